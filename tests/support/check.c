#include "support/check.h"

#include <string.h>

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

void check_near(float value, float wanted, float tolerance, const char *file, int line)
{
    if (!(value >= wanted - tolerance && value <= wanted + tolerance)) {
        print_error("%g is not within %g of %g\n", (double)value, (double)tolerance,
                    (double)wanted);
        _fail(file, line);
    }
}
