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

static bool is_invisible(uint32_t code)
{
    /* Unicode's White_Space and Default_Ignorable_Code_Point, and a few placeholders. */
    static const uint32_t RANGES[][2] = {
        {0, 0x20},          {0x7f, 0xa0},       {0xad, 0xad},     {0x34f, 0x34f},
        {0x61c, 0x61c},     {0x115f, 0x1160},   {0x1680, 0x1680}, {0x17b4, 0x17b5},
        {0x180b, 0x180f},   {0x2000, 0x200f},   {0x2028, 0x202f}, {0x205f, 0x206f},
        {0x2800, 0x2800},   {0x3000, 0x3000},   {0x3164, 0x3164}, {0xfe00, 0xfe0f},
        {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfffc}, {0x1bca0, 0x1bca3},
        {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
    };
    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++) {
        if (code >= RANGES[i][0] && code <= RANGES[i][1]) {
            return true;
        }
    }
    return false;
}

bool utf8_is_blank(const char *text)
{
    while (*text) {
        if (!is_invisible(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

void utf8_join_lines(char *text)
{
    char *kept = text;
    bool in_break = false;
    for (; *text; text++) {
        const bool breaks = *text == '\n' || *text == '\r' || *text == '\t';
        if (!breaks || !in_break) {
            *kept++ = (char)(breaks ? ' ' : *text);
        }
        in_break = breaks;
    }
    *kept = '\0';
}
