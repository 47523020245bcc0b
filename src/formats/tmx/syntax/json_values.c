/* cJSON keeps no line numbers, has no limits, and would spend 80 bytes on every tile. So the text
 * is gone through once before cJSON sees it. */
#include <string.h>

#include "base/memory.h"
#include "formats/tmx/syntax/json.h"

enum {
    VALUES_PER_ELEMENT = 2,
    MAX_VALUES = VALUES_PER_ELEMENT * MAX_ELEMENTS,
    MAX_JSON_DEPTH = 2 * MAX_DEPTH /* an element's children are objects within a list */
};

#define NUMBER_LETTERS "0123456789+-.eE"

typedef struct {
    const char *from;
    char *to;
    Origin origin;
    int depth, value_count;
    bool after_data; /* the latest string was "data" */
    int *lines;      /* of each object, in the order that they open */
    int line_count, line_capacity;
} Scanner;

static void copy(Scanner *scanner, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const char letter = *scanner->from++;
        scanner->origin.line += letter == '\n' || (letter == '\r' && *scanner->from != '\n');
        *scanner->to++ = letter;
    }
}

static void copy_quoted(Scanner *scanner, size_t length)
{
    *scanner->to++ = '"';
    copy(scanner, length);
    *scanner->to++ = '"';
}

static void copy_string(Scanner *scanner)
{
    const char *text = scanner->from;
    size_t length = 1;
    while (text[length] && text[length] != '"') {
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    }
    scanner->after_data = strncmp(text, "\"data\"", strlen("\"data\"")) == 0;
    copy(scanner, length + (text[length] == '"'));
}

static bool copy_tile_list(Scanner *scanner)
{
    const size_t length = strspn(scanner->from + 1, NUMBER_LETTERS ", \t\r\n");
    if (scanner->from[length + 1] != ']') {
        return false;
    }
    scanner->from++;
    copy_quoted(scanner, length);
    scanner->from++;
    return true;
}

static void copy_token(Scanner *scanner)
{
    const char letter = *scanner->from;
    if (letter == '"') {
        copy_string(scanner);
    } else if (letter == '-' || (letter >= '0' && letter <= '9')) {
        copy_quoted(scanner, strspn(scanner->from, NUMBER_LETTERS));
    } else if (letter != '[' || !scanner->after_data || !copy_tile_list(scanner)) {
        const bool opens = letter == '{' || letter == '[';
        scanner->depth += opens - (letter == '}' || letter == ']');
        scanner->value_count += opens || letter == ',';
        if (letter == '{') {
            RESERVE(scanner->lines, scanner->line_capacity, scanner->line_count + 1);
            scanner->lines[scanner->line_count++] = scanner->origin.line;
        }
        copy(scanner, 1);
    }
}

static bool scan(Scanner *scanner, Error *error)
{
    while (*scanner->from) {
        copy_token(scanner);
        if (scanner->depth > MAX_JSON_DEPTH) {
            return FAIL_AT(error, scanner->origin, "the JSON is nested too deeply");
        }
        if (scanner->value_count > MAX_VALUES) {
            return FAIL_AT(error, scanner->origin, "the map is past the limit of %d JSON values",
                           MAX_VALUES);
        }
    }
    return true;
}

static void number_lines(cJSON *root, const Scanner *scanner)
{
    cJSON *waiting[MAX_JSON_DEPTH + 2] = {root};
    int objects = 0;
    for (int depth = 0; depth >= 0;) {
        cJSON *item = waiting[depth];
        if (!item) {
            depth--;
            continue;
        }
        if (cJSON_IsObject(item) && objects < scanner->line_count) {
            item->valueint = scanner->lines[objects++];
        }
        waiting[depth] = item->next;
        waiting[++depth] = item->child;
    }
}

cJSON *json_values(const Source *source, int *element_count, Error *error)
{
    /* At worst, every other letter is a number, and gains two quotes. */
    Source quoted = {source->path, NEW_ARRAY(char, 2 * source->size + 4), 0};
    Scanner scanner = {source->text, quoted.text, .origin = {source->path, 1},
                       .value_count = *element_count * VALUES_PER_ELEMENT};
    cJSON *root = NULL;
    if (scan(&scanner, error)) {
        const char *end = quoted.text;
        quoted.size = (size_t)(scanner.to - quoted.text);
        root = cJSON_ParseWithOpts(quoted.text, &end, true);
        if (!root) {
            const int line = source_line_at(&quoted, (size_t)(end - quoted.text));
            error_set(error, (Origin){source->path, line}, "the JSON is damaged or cut short");
        }
    }
    number_lines(root, &scanner);
    *element_count = scanner.value_count / VALUES_PER_ELEMENT;
    free(scanner.lines);
    source_free(&quoted);
    return root;
}
