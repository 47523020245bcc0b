#include "platform/calendar.h"

Timestamp calendar_now(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (Timestamp){now.tv_sec, (int)(now.tv_nsec / 1000)};
}

bool calendar_utc(int64_t seconds, struct tm *date)
{
    return gmtime_r(&(time_t){(time_t)seconds}, date) != NULL;
}

bool calendar_local(int64_t seconds, struct tm *date)
{
    return localtime_r(&(time_t){(time_t)seconds}, date) != NULL;
}
