#include "platform/calendar.h"

#include <sys/time.h>

Timestamp calendar_now(void)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    return (Timestamp){now.tv_sec, (int)now.tv_usec};
}

bool calendar_utc(int64_t seconds, struct tm *date)
{
    return gmtime_r(&(time_t){(time_t)seconds}, date) != NULL;
}

bool calendar_local(int64_t seconds, struct tm *date)
{
    return localtime_r(&(time_t){(time_t)seconds}, date) != NULL;
}
