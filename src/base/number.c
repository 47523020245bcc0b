#include "base/number.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NUMBER = 63
};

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
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t before = uselocale(plain);
    char *end = NULL;
    *value = strtod(digits, &end);
    uselocale(before);
    freelocale(plain);
    return *end == '\0' && isfinite(*value);
}
