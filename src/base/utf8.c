#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

static int continuation_count(unsigned char lead)
{
    if (lead >= 0xf0) {
        return lead < 0xf8 ? 3 : 0;
    }
    return (lead >= 0xc0) + (lead >= 0xe0);
}

uint32_t utf8_next(const char **text)
{
    static const uint32_t SMALLEST[] = {0x100, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    const int count = continuation_count(bytes[0]);
    uint32_t code = bytes[0] & (0x3fu >> count);
    for (int i = 1; i <= count; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UTF8_INVALID;
        }
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    if (code < SMALLEST[count] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
        return UTF8_INVALID;
    }
    *text += count;
    return code;
}

static bool is_printable(uint32_t code)
{
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && code != UTF8_INVALID;
}

void utf8_copy_printable(char *copy, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        const char *start = text;
        const bool printable = is_printable(utf8_next(&text));
        const size_t length = printable ? (size_t)(text - start) : 1;
        if (used + length >= size) {
            break;
        }
        memmove(copy + used, printable ? start : "?", length);
        used += length;
    }
    copy[used] = '\0';
}
