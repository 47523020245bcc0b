/* The lines and fields of the text formats, as editors and spreadsheets save them: any line ending,
 * `#` comments, blank lines, and fields parted by spaces, tabs, commas or semicolons. */
#pragma once

#include "base/source.h"
#include "base/vec2.h"
#include "game/units.h"

enum {
    MAX_FIELDS = MAX_TILES_ACROSS
};

/* Part of a line, without its quotes. Nothing between two commas is an empty field. */
typedef struct {
    const char *text;
    int length;
} Field;

typedef struct {
    const char *rest;
    Origin origin; /* of the current line */
    Diagnostics *diagnostics;
    int count; /* of the line's fields; only the first MAX_FIELDS are kept */
    Field fields[MAX_FIELDS];
    const char *end; /* of the line's last field */
} Lines;

/* Sets the error at the current line, and gives false. */
#define LINES_FAIL(lines, ...) FAIL_AT(&(lines)->diagnostics->error, (lines)->origin, __VA_ARGS__)

/* Decodes the source, which must outlive `lines`, and moves to its first line of data. Fails if it
 * has none. */
bool lines_open(Lines *lines, Source *source, Diagnostics *diagnostics);

/* Moves to the next line of data. At the end it gives false, and `origin` stays on the last one. */
bool lines_next(Lines *lines);

/* Each reads from field `index` of the current line, or fails saying why. */
bool lines_number(const Lines *lines, int index, float *value);
bool lines_integer(const Lines *lines, int index, long long *value);
bool lines_point(const Lines *lines, int index, Vec2 *point);

/* Copies as much of a field as fits, made printable. */
void lines_word(const Lines *lines, int index, char *word, size_t size);

/* The same for everything from that field to the end of the line. */
void lines_remainder(const Lines *lines, int index, char *text, size_t size);
