#include "formats/lines.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/utf8.h"

enum {
    QUOTED_SIZE = 32
};

static const double LARGEST_INTEGER = 1e15;

/* The length of the space at `text`, which is two bytes for a no-break one, or 0. */
static int space_at(const char *text)
{
    if (text[0] == '\xc2' && text[1] == '\xa0') {
        return 2;
    }
    return *text == ' ' || *text == '\t' || *text == '\f' || *text == '\v';
}

static bool is_comma(char letter)
{
    return letter == ',' || letter == ';';
}

static Field unquoted(const char *start, const char *end)
{
    const bool quoted = end - start >= 2 && *start == '"' && end[-1] == '"';
    return (Field){start + quoted, (int)(end - start) - 2 * quoted};
}

/* Empty fields at the end of a line are a spreadsheet's padding, and do not count. */
static void split(Lines *lines, const char *at, const char *end)
{
    int seen = 0;
    bool after_field = false;
    lines->count = 0;
    while (at < end) {
        const char *start = at;
        if (space_at(at)) {
            at += space_at(at);
            continue;
        }
        if (is_comma(*at) && after_field) {
            after_field = false;
            at++;
            continue;
        }
        while (at < end && !space_at(at) && !is_comma(*at)) {
            at++;
        }
        const Field field = unquoted(start, at);
        if (seen < MAX_FIELDS) {
            lines->fields[seen] = field;
        }
        seen++;
        after_field = true;
        if (field.length > 0) {
            lines->count = seen;
            lines->end = field.text + field.length;
        }
    }
}

/* A spreadsheet's error value is data gone wrong. As a comment it would hide a whole row. */
static bool is_spreadsheet_error(const char *text)
{
    static const char *const ERRORS[] = {"#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                                         "#NAME?", "#NUM!", "#NULL!"};
    for (int i = 0; *text == '#' && i < COUNT_OF(ERRORS); i++) {
        if (strncmp(text, ERRORS[i], strlen(ERRORS[i])) == 0) {
            return true;
        }
    }
    return false;
}

bool lines_next(Lines *lines)
{
    int line = lines->origin.line;
    while (*lines->rest) {
        const char *start = lines->rest;
        const char *end = start + strcspn(start, "\r\n");
        lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        line++;
        const char *comment = start + strcspn(start, "#\r\n");
        split(lines, start, is_spreadsheet_error(comment) ? end : comment);
        if (lines->count > 0) {
            lines->origin.line = line;
            return true;
        }
    }
    return false;
}

bool lines_open(Lines *lines, Source *source, Diagnostics *diagnostics)
{
    if (!source_decode(source, &diagnostics->error)) {
        return false;
    }
    *lines = (Lines){.rest = source->text, .origin.file = source->path, .diagnostics = diagnostics};
    return lines_next(lines) ||
           FAIL_AT(&diagnostics->error, ((Origin){source->path, 1}), "the file is empty");
}

static void copy_field(Field field, char *copy, size_t size)
{
    char whole[MESSAGE_SIZE];
    snprintf(whole, sizeof whole, "%.*s", mini(field.length, MESSAGE_SIZE - 1), field.text);
    for (char *tab = strchr(whole, '\t'); tab; tab = strchr(tab, '\t')) {
        *tab = ' ';
    }
    utf8_copy_printable(copy, size, whole);
}

void lines_word(const Lines *lines, int index, char *word, size_t size)
{
    copy_field(lines->fields[index], word, size);
}

void lines_remainder(const Lines *lines, int index, char *text, size_t size)
{
    const char *start = lines->fields[index].text;
    copy_field(unquoted(start, lines->end), text, size);
}

static bool refuse_field(const Lines *lines, int index, const char *fault)
{
    char word[QUOTED_SIZE];
    lines_word(lines, index, word, sizeof word);
    return word[0] ? LINES_FAIL(lines, "\"%s\" %s", word, fault)
                   : LINES_FAIL(lines, "field %d is empty", index + 1);
}

static bool read_double(const Lines *lines, int index, double largest, double *value)
{
    const Field field = lines->fields[index];
    if (!number_parse(field.text, (size_t)field.length, value)) {
        return refuse_field(lines, index, "is not a number");
    }
    return fabs(*value) <= largest || refuse_field(lines, index, "is far outside the limits");
}

bool lines_number(const Lines *lines, int index, float *value)
{
    double number = 0;
    if (!read_double(lines, index, FLT_MAX, &number)) {
        return false;
    }
    *value = (float)number;
    return true;
}

bool lines_integer(const Lines *lines, int index, long long *value)
{
    double number = 0;
    if (!read_double(lines, index, LARGEST_INTEGER, &number)) {
        return false;
    }
    *value = (long long)number;
    return (double)*value == number || refuse_field(lines, index, "is not a whole number");
}

bool lines_point(const Lines *lines, int index, Vec2 *point)
{
    return lines_number(lines, index, &point->x) && lines_number(lines, index + 1, &point->y);
}
