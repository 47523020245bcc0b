/* Messages for the player. A function that can fail returns false and fills in an Error; whoever
 * called it decides where that is shown. Messages are one line, and are made safe to print. */
#pragma once

#include <stdbool.h>

enum {
    MESSAGE_SIZE = 1024,
    MAX_WARNINGS = 32
};

typedef struct {
    char text[MESSAGE_SIZE];
} Error;

/* Where something was read. A message then starts "FILE:LINE: ", or "FILE: " for line 0. */
typedef struct {
    const char *file;
    int line;
} Origin;

/* What reading a file had to say. Start it zeroed. */
typedef struct {
    Error error;
    Error warnings[MAX_WARNINGS]; /* when there are more, the last one says how many */
    int warning_count;
    int warnings_left_out;
} Diagnostics;

/* Both set the error and give false: `return FAIL(error, "no %s", thing);` */
#define FAIL(error, ...) (error_set(error, (Origin){0}, __VA_ARGS__), false)
#define FAIL_AT(error, origin, ...) (error_set(error, origin, __VA_ARGS__), false)

void error_set(Error *error, Origin origin, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void diagnostics_warn(Diagnostics *diagnostics, Origin origin, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
