/* Text from players, files and peers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_INVALID = 0xfffd
};

/* Reads one character and moves *text past it. Returns 0, without moving, at the end of the string,
 * and UTF8_INVALID for each byte that is not part of well-formed UTF-8. */
uint32_t utf8_next(const char **text);

/* Copies as many whole characters as fit in `size` bytes with the terminator. Bad bytes, control
 * characters and direction overrides become '?', so the copy is safe to print or draw. */
void utf8_copy_printable(char *copy, size_t size, const char *text);

/* Puts one space in place of each run of line breaks and tabs. */
void utf8_join_lines(char *text);

/* Whether it would draw as nothing: it is empty, or all spaces and invisible characters. */
bool utf8_is_blank(const char *text);
