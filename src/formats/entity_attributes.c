#include "formats/entity_attributes.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/number.h"
#include "formats/attribute_text.h"
#include "game/level/path.h"

enum {
    KEY_SIZE = 32,
    KNOWN_SIZE = 160,
    LINE_SIZE = 4096
};

#define SEPARATORS " \t,;"

typedef struct {
    char key[KEY_SIZE];
    char value[MESSAGE_SIZE];
} Pair;

int entity_attributes_begin(const Lines *lines)
{
    for (int i = 1; i < mini(lines->count, MAX_FIELDS); i++) {
        if (memchr(lines->fields[i].text, '=', (size_t)lines->fields[i].length)) {
            return i;
        }
    }
    return lines->count;
}

static bool ends_line(const char *at)
{
    return *at == '\0' || *at == '\r' || *at == '\n' || *at == '#';
}

static size_t word_length(const char *at)
{
    return strcspn(at, SEPARATORS "=\"#\r\n");
}

/* With no quotes, a value runs to the next key. */
static const char *end_of_bare_value(const char *at)
{
    const char *end = at + strcspn(at, SEPARATORS "#\r\n");
    for (at = end + strspn(end, SEPARATORS);
         !ends_line(at) && *at != '"' && at[word_length(at)] != '=';
         at = end + strspn(end, SEPARATORS)) {
        end = at + strcspn(at, SEPARATORS "#\r\n");
    }
    return end;
}

/* Moves *at past it. A spreadsheet puts its quotes round the whole pair, and doubles those within.
 */
static bool read_pair(const Lines *lines, const char **at, Pair *pair)
{
    const bool is_cell = **at == '"';
    *at += is_cell;
    const size_t key_length = word_length(*at);
    snprintf(pair->key, sizeof pair->key, "%.*s",
             key_length < KEY_SIZE ? (int)key_length : KEY_SIZE, *at);
    if ((*at)[key_length] != '=') {
        return LINES_FAIL(lines, "\"%s\" should be an attribute, as key=value", pair->key);
    }
    const char *start = *at + key_length + 1;
    const bool quoted = is_cell || *start == '"';
    start += is_cell && start[0] == '"' && start[1] == '"' ? 2 : !is_cell && quoted;
    const char *end = quoted ? start + strcspn(start, "\"\r\n") : end_of_bare_value(start);
    if (quoted && *end != '"') {
        return LINES_FAIL(lines, "the value of %s has no closing quote", pair->key);
    }
    if (end - start >= MESSAGE_SIZE) {
        return LINES_FAIL(lines, "the value of %s is far too long", pair->key);
    }
    snprintf(pair->value, sizeof pair->value, "%.*s", (int)(end - start), start);
    *at = end + strspn(end, "\"");
    return true;
}

static bool read_coordinate(const char **at, float *coordinate)
{
    *at += strspn(*at, SEPARATORS);
    const size_t length = strcspn(*at, SEPARATORS);
    double number = 0;
    const bool valid = number_parse(*at, length, &number) && fabs(number) <= MAX_COORDINATE;
    *coordinate = valid ? (float)number : 0;
    *at += length;
    return valid;
}

/* The points are places for its top-left corner. A platform goes on to them from its second. */
static bool read_path(const Lines *lines, const char *value, Placement *placement)
{
    Bends *bends = &placement->bends;
    bends->count = 0;
    if (placement->kind == ENTITY_PLATFORM) {
        bends->offsets[bends->count++] = vec2_sub(placement->end, placement->position);
    }
    while (value[strspn(value, SEPARATORS)]) {
        Vec2 point;
        if (!read_coordinate(&value, &point.x) || !read_coordinate(&value, &point.y)) {
            return LINES_FAIL(lines, "path must be pairs of coordinates, as \"x y x y\"");
        }
        if (bends->count == MAX_BENDS) {
            return LINES_FAIL(lines, "the path is past the limit of %d points", MAX_BENDS + 1);
        }
        bends->offsets[bends->count++] = vec2_sub(point, placement->position);
        placement->end = point;
    }
    return true;
}

static bool refuse_key(const Lines *lines, const char *key, EntityKind kind)
{
    char known[KNOWN_SIZE] = "";
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const size_t used = strlen(known);
        if (kind_has_attribute(kind, attribute)) {
            snprintf(known + used, sizeof known - used, "%s%s", used > 0 ? ", " : "",
                     attribute_name((int)attribute));
        }
    }
    return LINES_FAIL(lines, "%s has no attribute \"%s\"; it has %s%s%s", ENTITY_KINDS[kind].name,
                      key, known[0] ? known : "none",
                      kind_is(kind, KIND_FOLLOWS_PATH) ? ", path" : "",
                      kind == ENTITY_PLATFORM ? ", width" : "");
}

static bool apply(const Lines *lines, const Pair *pair, Placement *placement)
{
    const char *value = pair->value;
    if (equal_ignoring_case(pair->key, "path") && kind_is(placement->kind, KIND_FOLLOWS_PATH)) {
        return read_path(lines, value, placement);
    }
    if (equal_ignoring_case(pair->key, "width") && placement->kind == ENTITY_PLATFORM) {
        return (read_coordinate(&value, &placement->width) && !*value) ||
               LINES_FAIL(lines, "width must be a number of units");
    }
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (equal_ignoring_case(pair->key, attribute_name((int)attribute)) &&
            kind_has_attribute(placement->kind, attribute)) {
            const char *wanted = attribute_read(&placement->attributes, attribute, value);
            return !wanted || LINES_FAIL(lines, "%s must be %s", pair->key, wanted);
        }
    }
    return refuse_key(lines, pair->key, placement->kind);
}

/* With plain spaces in place of no-break ones. False if it does not fit. */
static bool copy_rest_of_line(const char *from, char line[LINE_SIZE])
{
    int length = 0;
    for (; *from && *from != '\r' && *from != '\n' && length < LINE_SIZE - 1; from++) {
        const bool no_break = from[0] == '\xc2' && from[1] == '\xa0';
        line[length++] = (char)(no_break ? ' ' : *from);
        from += no_break;
    }
    line[length] = '\0';
    return length < LINE_SIZE - 1;
}

bool entity_attributes_read(const Lines *lines, int first, Placement *placement)
{
    const char *start = lines->fields[first].text;
    char line[LINE_SIZE];
    if (!copy_rest_of_line(start[-1] == '"' ? start - 1 : start, line)) {
        return LINES_FAIL(lines, "the attributes are past the limit of %d bytes", LINE_SIZE - 2);
    }
    for (const char *at = line; !ends_line(at); at += strspn(at, SEPARATORS)) {
        Pair pair;
        if (!read_pair(lines, &at, &pair) || !apply(lines, &pair, placement)) {
            return false;
        }
    }
    return true;
}
