#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/scalar.h"
#include "base/utf8.h"

/* A longer path loses its end, so that the cause always has room. */
enum {
    LONGEST_PATH = MESSAGE_SIZE / 2
};

static void compose(Error *error, Origin origin, const char *format, va_list arguments)
{
    char raw[MESSAGE_SIZE];
    int used = 0;
    if (origin.file && origin.line > 0) {
        used = snprintf(raw, sizeof raw, "%.*s:%d: ", LONGEST_PATH, origin.file, origin.line);
    } else if (origin.file) {
        used = snprintf(raw, sizeof raw, "%.*s: ", LONGEST_PATH, origin.file);
    }
    used = maxi(used, 0);
    vsnprintf(raw + used, sizeof raw - (size_t)used, format, arguments);
    utf8_copy_printable(error->text, sizeof error->text, raw);
}

void error_set(Error *error, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compose(error, origin, format, arguments);
    va_end(arguments);
}

void diagnostics_warn(Diagnostics *diagnostics, Origin origin, const char *format, ...)
{
    if (diagnostics->warning_count >= MAX_WARNINGS - 1) {
        diagnostics->warning_count = MAX_WARNINGS;
        diagnostics->warnings_left_out++;
        error_set(&diagnostics->warnings[MAX_WARNINGS - 1], (Origin){origin.file, 0},
                  "and %d more like these", diagnostics->warnings_left_out);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    compose(&diagnostics->warnings[diagnostics->warning_count++], origin, format, arguments);
    va_end(arguments);
}
