#include "base/letter_case.h"

#include <string.h>
#include <strings.h>

bool equal_ignoring_case(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool starts_with_ignoring_case(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}
