#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "formats/entity_attributes.h"
#include "formats/text_zone.h"

enum {
    WORD_SIZE = 32,
    LIST_SIZE = 768
};

typedef struct {
    int fewest, most; /* fields after the name */
    const char *pattern;
} LineForm;

static const LineForm FORMS[] = {
    [FORM_POINT] = {2, 2, "x y"},
    [FORM_FACING] = {2, 3, "x y [LEFT|RIGHT]"},
    [FORM_SPAN] = {2, 3, "x y [width]"},
    [FORM_PATH] = {4, 4, "x1 y1 x2 y2"},
    [FORM_CHOICE] = {2, 3, "x y [variant]"},
    [FORM_POINTING] = {2, 3, "x y [UP|RIGHT|DOWN|LEFT]"},
    [FORM_AREA] = {4, 5, "x y width height [rise]"},
    [FORM_REGION] = {4, 5, "x y width height [variant]"},
};

/* Of an area that pushes. */
static const LineForm PUSHING_FORM = {4, 6, "x y width height [UP|RIGHT|DOWN|LEFT [strength]]"};
static const LineForm PLAIN_REGION_FORM = {4, 4, "x y width height"};

static void append(char list[LIST_SIZE], const char *name)
{
    const size_t used = strlen(list);
    snprintf(list + used, LIST_SIZE - used, "%s%s", used > 0 ? ", " : "", name);
}

static bool refuse_name(const Lines *lines, const char *name)
{
    char known[LIST_SIZE] = "";
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name) {
            append(known, ENTITY_KINDS[kind].name);
        }
    }
    for (int weapon = 1; weapon < kind_variant_count(ENTITY_WEAPON); weapon++) {
        append(known, ENTITY_KINDS[ENTITY_WEAPON].variant_name(weapon));
    }
    return LINES_FAIL(lines,
                      "unknown entity \"%s\"; the known names are %s, NAME, AUTHOR, THEME, "
                      "LANDMARK, LIGHT, BRIEFING, DESCRIPTION, ROCK",
                      name, known);
}

static bool read_facing(const Lines *lines, int index, bool *faces_left)
{
    char word[WORD_SIZE];
    lines_word(lines, index, word, sizeof word);
    *faces_left = equal_ignoring_case(word, "left");
    return *faces_left || equal_ignoring_case(word, "right") ||
           LINES_FAIL(lines, "\"%s\" should be LEFT or RIGHT", word);
}

static bool refuse_word(const Lines *lines, const char *word, const char *(*name_of)(int))
{
    char known[LIST_SIZE] = "";
    for (int each = 0; name_of(each); each++) {
        append(known, name_of(each));
    }
    return LINES_FAIL(lines, "\"%s\" should be one of %s", word, known);
}

static bool read_variant(const Lines *lines, int index, Placement *placement)
{
    char word[WORD_SIZE];
    lines_word(lines, index, word, sizeof word);
    const int variant = kind_variant_named(placement->kind, word);
    placement->variant = (uint8_t)variant;
    return variant >= 0 || refuse_word(lines, word, ENTITY_KINDS[placement->kind].variant_name);
}

static bool read_direction(const Lines *lines, int index, Placement *placement)
{
    char word[WORD_SIZE];
    Direction direction = DIRECTION_UP;
    lines_word(lines, index, word, sizeof word);
    const bool known = direction_named(word, &direction);
    placement->direction = (uint8_t)direction;
    return known || refuse_word(lines, word, direction_name);
}

/* A strength of 0 would be played as 1. */
static bool read_strength(const Lines *lines, int index, Placement *area)
{
    return lines_number(lines, index, &area->amount) &&
           ((area->amount > 0 && area->amount <= MOST_STRENGTH) ||
            LINES_FAIL(lines, "the strength of %s must be above 0 and at most %g",
                       placement_name(area), (double)MOST_STRENGTH));
}

static bool read_area(const Lines *lines, Placement *area)
{
    enum {
        WIDTH = 3,
        HEIGHT,
        RISE,
        VARIANT = RISE,
        DIRECTION = RISE,
        STRENGTH
    };
    area->direction = (uint8_t)direction_usual(area->kind);
    if (!lines_number(lines, WIDTH, &area->width) || !lines_number(lines, HEIGHT, &area->height)) {
        return false;
    }
    if (ENTITY_KINDS[area->kind].form == FORM_REGION) {
        return lines->count <= VARIANT || read_variant(lines, VARIANT, area);
    }
    if (!kind_is(area->kind, KIND_PUSHES)) {
        return lines->count <= RISE || lines_number(lines, RISE, &area->amount);
    }
    return (lines->count <= DIRECTION || read_direction(lines, DIRECTION, area)) &&
           (lines->count <= STRENGTH || read_strength(lines, STRENGTH, area));
}

/* What comes after the first x and y. */
static bool read_extras(const Lines *lines, Placement *placement)
{
    if (lines->count == 3) {
        return true;
    }
    switch (ENTITY_KINDS[placement->kind].form) {
    case FORM_FACING:
        return read_facing(lines, 3, &placement->faces_left);
    case FORM_CHOICE:
        return read_variant(lines, 3, placement);
    case FORM_SPAN:
        return lines_number(lines, 3, &placement->width);
    case FORM_POINTING:
        return read_direction(lines, 3, placement);
    case FORM_AREA:
    case FORM_REGION:
        return read_area(lines, placement);
    default:
        return lines_point(lines, 3, &placement->end);
    }
}

static const LineForm *form_of(EntityKind kind)
{
    if (ENTITY_KINDS[kind].form == FORM_REGION && !ENTITY_KINDS[kind].variant_name) {
        return &PLAIN_REGION_FORM;
    }
    return kind_is(kind, KIND_PUSHES) ? &PUSHING_FORM : &FORMS[ENTITY_KINDS[kind].form];
}

static bool read_placement(Draft *draft, Lines *lines, Placement placement)
{
    const LineForm *form = form_of(placement.kind);
    const int fields = lines->count;
    lines->count = entity_attributes_begin(lines);
    const int given = lines->count - 1;
    if (given < form->fewest || given > form->most) {
        return LINES_FAIL(lines, "%s takes %s, but is followed by %d value%s",
                          placement_name(&placement), form->pattern, given, given == 1 ? "" : "s");
    }
    return lines_point(lines, 1, &placement.position) && read_extras(lines, &placement) &&
           (fields == lines->count || entity_attributes_read(lines, lines->count, &placement)) &&
           draft_place(draft, placement, lines->origin, lines->diagnostics);
}

static bool read_text(const Lines *lines, const char *key, char *text, size_t size)
{
    if (lines->count == 1) {
        return LINES_FAIL(lines, "%s needs some text after it", key);
    }
    if (text[0]) {
        return LINES_FAIL(lines, "%s is given twice", key);
    }
    char whole[2 * LEVEL_BRIEFING_SIZE];
    lines_remainder(lines, 1, whole, sizeof whole);
    lines_remainder(lines, 1, text, size);
    if (strlen(whole) > strlen(text)) {
        diagnostics_warn(lines->diagnostics, lines->origin, "%s is cut to %d bytes", key,
                         (int)size - 1);
    }
    return true;
}

static bool read_theme(const Lines *lines, Theme *theme)
{
    char name[LEVEL_TEXT_SIZE] = "";
    if (*theme != THEME_NONE) {
        return LINES_FAIL(lines, "THEME is given twice");
    }
    if (!read_text(lines, "THEME", name, sizeof name)) {
        return false;
    }
    char known[LIST_SIZE] = "";
    for (Theme each = 0; each < THEME_COUNT; each++) {
        append(known, theme_name(each));
    }
    return theme_named(name, theme) ||
           LINES_FAIL(lines, "unknown theme \"%s\"; the known ones are %s", name, known);
}

/* Its names are those of the theme that has been read so far. */
static bool read_aspect(const Lines *lines, const char *key, Theme theme, Aspect aspect,
                        uint8_t *choice)
{
    char name[LEVEL_TEXT_SIZE] = "";
    if (*choice) {
        return LINES_FAIL(lines, "%s is given twice", key);
    }
    if (theme == THEME_NONE) {
        return LINES_FAIL(lines, "%s must come after a THEME other than random", key);
    }
    return read_text(lines, key, name, sizeof name) &&
           (aspect_choice_named(theme, aspect, name, choice) ||
            LINES_FAIL(lines, "unknown %s \"%s\"; this theme has %s, %s and %s", key, name,
                       aspect_choice_name(theme, aspect, 1), aspect_choice_name(theme, aspect, 2),
                       aspect_choice_name(theme, aspect, 3)));
}

static bool read_rock(Draft *draft, const Lines *lines)
{
    char name[LEVEL_TEXT_SIZE] = "";
    if (draft->has_rock) {
        return LINES_FAIL(lines, "ROCK is given twice");
    }
    draft->has_rock = true;
    return read_text(lines, "ROCK", name, sizeof name) &&
           (material_named(name, &draft->rock) || refuse_word(lines, name, material_name));
}

/* With one number and no box, it is the whole zone's. */
static bool read_gravity(Draft *draft, const Lines *lines)
{
    if (draft->gravity != 0) {
        return LINES_FAIL(lines, "the zone's GRAVITY is given twice");
    }
    return lines_number(lines, 1, &draft->gravity) &&
           ((draft->gravity >= LEAST_GRAVITY && draft->gravity <= MOST_GRAVITY) ||
            LINES_FAIL(lines, "the zone's GRAVITY must be from %g to %g", (double)LEAST_GRAVITY,
                       (double)MOST_GRAVITY));
}

static bool read_line(Draft *draft, Lines *lines)
{
    char name[WORD_SIZE];
    lines_word(lines, 0, name, sizeof name);
    if (!name[0]) {
        return LINES_FAIL(lines, "field 1 is empty, where an entity's name should be");
    }
    if (equal_ignoring_case(name, "NAME")) {
        return read_text(lines, "NAME", draft->info.name, sizeof draft->info.name);
    }
    if (equal_ignoring_case(name, "AUTHOR")) {
        return read_text(lines, "AUTHOR", draft->info.author, sizeof draft->info.author);
    }
    if (equal_ignoring_case(name, "DESCRIPTION")) {
        return read_text(lines, "DESCRIPTION", draft->info.description,
                         sizeof draft->info.description);
    }
    if (equal_ignoring_case(name, "BRIEFING")) {
        return read_text(lines, "BRIEFING", draft->info.briefing, sizeof draft->info.briefing);
    }
    if (equal_ignoring_case(name, "ROCK")) {
        return read_rock(draft, lines);
    }
    if (equal_ignoring_case(name, "GRAVITY") && lines->count == 2) {
        return read_gravity(draft, lines);
    }
    if (equal_ignoring_case(name, "THEME")) {
        return read_theme(lines, &draft->info.theme);
    }
    if (equal_ignoring_case(name, "LANDMARK")) {
        return read_aspect(lines, "LANDMARK", draft->info.theme, ASPECT_LANDMARK,
                           &draft->info.landmark);
    }
    if (equal_ignoring_case(name, "LIGHT")) {
        return read_aspect(lines, "LIGHT", draft->info.theme, ASPECT_LIGHT, &draft->info.light);
    }
    const Placement named = placement_named(name);
    return named.kind == ENTITY_NONE ? refuse_name(lines, name)
                                     : read_placement(draft, lines, named);
}

bool entity_list_read(Draft *draft, Lines *lines)
{
    do {
        if (!read_line(draft, lines)) {
            return false;
        }
    } while (lines_next(lines));
    return true;
}
