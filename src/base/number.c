#include "base/number.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum {
    LONGEST_NUMBER = 63
};

/* A library may have set a locale with a decimal comma. None does on Windows. */
static double read_with_a_point(const char *digits, char **end)
{
#ifdef _WIN32
    return strtod(digits, end);
#else
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t before = uselocale(plain);
    const double value = strtod(digits, end);
    uselocale(before);
    freelocale(plain);
    return value;
#endif
}

bool number_parse(const char *text, size_t length, double *value)
{
    char digits[LONGEST_NUMBER + 1] = "";
    if (length == 0 || length > LONGEST_NUMBER) {
        return false;
    }
    memcpy(digits, text, length);
    /* strtod() would also take hexadecimal, "inf" and "nan". */
    if (strspn(digits, "0123456789+-.eE") != length) {
        return false;
    }
    char *end = NULL;
    *value = read_with_a_point(digits, &end);
    return *end == '\0' && isfinite(*value);
}
