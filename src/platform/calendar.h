/* The date and the time of day. For measuring time, see clock.h. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

typedef struct {
    int64_t seconds; /* since 1970 */
    int microseconds;
} Timestamp;

Timestamp calendar_now(void);

/* Each splits seconds since 1970 into fields for strftime(), or fails if the year is too large. */
bool calendar_utc(int64_t seconds, struct tm *date);
bool calendar_local(int64_t seconds, struct tm *date);
