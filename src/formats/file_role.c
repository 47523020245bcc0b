#include "formats/file_role.h"

#include <ctype.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/letter_case.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/path.h"
#include "formats/lines.h"
#include "game/level/placement.h"

enum {
    HEAD_SIZE = 65536,
    LINES_JUDGED = 50,
    WORD_SIZE = 32
};

/* Empty unless it is a regular file that can be read. */
static Source read_head(const char *path)
{
    Source head = {path, NEW_ARRAY(char, HEAD_SIZE + 1), 0};
    FILE *file = file_info(path).kind == FILE_REGULAR ? file_open(path) : NULL;
    if (file) {
        head.size = fread(head.text, 1, HEAD_SIZE, file);
        fclose(file);
    }
    return head;
}

static bool has(const Source *head, const char *text)
{
    return strstr(head->text, text) != NULL;
}

static bool is_map(const Source *head)
{
    if (source_first_letter(head) == '{') {
        return has(head, "\"layers\"") &&
               (has(head, "\"infinite\"") || has(head, "\"tilewidth\"") ||
                has(head, "\"tilelayer\""));
    }
    return source_first_letter(head) == '<' && has(head, "<map") && has(head, "tilewidth");
}

/* Tiled's automapping keeps its rules in maps, whose layers are named for the purpose. */
static FileRole role_of_map(const Source *head)
{
    if (has(head, "\"input_") && has(head, "\"output_")) {
        return ROLE_OTHER;
    }
    const bool tiled = has(head, "<layer") || has(head, "\"data\"") || head->size >= HEAD_SIZE / 2;
    return tiled ? ROLE_TILE_MAP : ROLE_SHAPE_MAP;
}

/* Numbers; a word and numbers; or what starts as an entity list's line does. */
static bool could_be_zone_data(const Lines *lines)
{
    int numbers = 0;
    int coordinates = 0;
    for (int i = 0; i < mini(lines->count, MAX_FIELDS); i++) {
        double value;
        const bool numeric =
            number_parse(lines->fields[i].text, (size_t)lines->fields[i].length, &value);
        numbers += numeric;
        coordinates += numeric && (i == 1 || i == 2);
    }
    char word[WORD_SIZE];
    lines_word(lines, 0, word, sizeof word);
    bool capitals = true;
    for (const char *letter = word; *letter; letter++) {
        capitals &= !islower((unsigned char)*letter);
    }
    const bool known = placement_named(word).kind != ENTITY_NONE ||
                       equal_ignoring_case(word, "NAME") || equal_ignoring_case(word, "AUTHOR") ||
                       equal_ignoring_case(word, "THEME") ||
                       (equal_ignoring_case(word, "ROCK") && lines->count == 2);
    const int words = mini(lines->count, MAX_FIELDS) - numbers;
    return words == 0 || numbers > words || (coordinates == 2 && words <= 2) ||
           (known && (capitals || (numbers > 0 && words <= 2)));
}

static FileRole role_of_text(Source *head)
{
    Diagnostics unheard = {0};
    Lines lines;
    int judged = 0;
    int likely = 0;
    for (bool more = lines_open(&lines, head, &unheard); more && judged < LINES_JUDGED;
         more = lines_next(&lines)) {
        judged++;
        likely += could_be_zone_data(&lines);
    }
    if (likely == 0) {
        return ROLE_PROSE;
    }
    return 2 * likely >= judged ? ROLE_TEXT_ZONE : ROLE_DOUBTFUL;
}

FileRole file_role(const char *path)
{
    Source head = read_head(path);
    Error unheard;
    const bool is_text = source_decode(&head, &unheard);
    FileRole role = ROLE_OTHER;
    if (path_ends_with(path, ".tmx") || path_ends_with(path, ".tmj") ||
        (is_text && is_map(&head))) {
        role = role_of_map(&head);
    } else if (is_text && !strchr("<{[", source_first_letter(&head))) {
        role = role_of_text(&head);
    }
    source_free(&head);
    return role;
}
