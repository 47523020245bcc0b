#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "formats/text_zone.h"

enum {
    WORD_SIZE = 32,
    LIST_SIZE = 512
};

static const struct {
    int fewest, most; /* fields after the name */
    const char *pattern;
} FORMS[] = {
    [FORM_POINT] = {2, 2, "x y"},
    [FORM_FACING] = {2, 3, "x y [LEFT|RIGHT]"},
    [FORM_SPAN] = {2, 3, "x y [width]"},
    [FORM_PATH] = {4, 4, "x1 y1 x2 y2"},
    [FORM_CHOICE] = {2, 3, "x y [variant]"},
    [FORM_POINTING] = {2, 2, "x y"},
    [FORM_AREA] = {4, 4, "x y width height"},
};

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
    return LINES_FAIL(
        lines,
        "unknown entity \"%s\"; the known names are %s, NAME, AUTHOR, THEME, LANDMARK, LIGHT", name,
        known);
}

static bool read_facing(const Lines *lines, int index, bool *faces_left)
{
    char word[WORD_SIZE];
    lines_word(lines, index, word, sizeof word);
    *faces_left = equal_ignoring_case(word, "left");
    return *faces_left || equal_ignoring_case(word, "right") ||
           LINES_FAIL(lines, "\"%s\" should be LEFT or RIGHT", word);
}

static bool read_variant(const Lines *lines, int index, Placement *placement)
{
    char word[WORD_SIZE];
    char known[LIST_SIZE] = "";
    lines_word(lines, index, word, sizeof word);
    for (int each = 0; each < kind_variant_count(placement->kind); each++) {
        append(known, ENTITY_KINDS[placement->kind].variant_name(each));
    }
    const int variant = kind_variant_named(placement->kind, word);
    placement->variant = (uint8_t)variant;
    return variant >= 0 || LINES_FAIL(lines, "\"%s\" should be one of %s", word, known);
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
    default:
        return lines_point(lines, 3, &placement->end);
    }
}

static bool read_placement(Draft *draft, const Lines *lines, Placement placement)
{
    const KindInfo *info = &ENTITY_KINDS[placement.kind];
    const int given = lines->count - 1;
    if (given < FORMS[info->form].fewest || given > FORMS[info->form].most) {
        return LINES_FAIL(lines, "%s takes %s, but is followed by %d value%s",
                          placement_name(&placement), FORMS[info->form].pattern, given,
                          given == 1 ? "" : "s");
    }
    return lines_point(lines, 1, &placement.position) && read_extras(lines, &placement) &&
           draft_place(draft, placement, lines->origin, lines->diagnostics);
}

static bool read_text(const Lines *lines, const char *key, char text[LEVEL_TEXT_SIZE])
{
    if (lines->count == 1) {
        return LINES_FAIL(lines, "%s needs some text after it", key);
    }
    if (text[0]) {
        return LINES_FAIL(lines, "%s is given twice", key);
    }
    char whole[2 * LEVEL_TEXT_SIZE];
    lines_remainder(lines, 1, whole, sizeof whole);
    lines_remainder(lines, 1, text, LEVEL_TEXT_SIZE);
    if (strlen(whole) > strlen(text)) {
        diagnostics_warn(lines->diagnostics, lines->origin, "%s is cut to %d bytes", key,
                         LEVEL_TEXT_SIZE - 1);
    }
    return true;
}

static bool read_theme(const Lines *lines, Theme *theme)
{
    char name[LEVEL_TEXT_SIZE] = "";
    if (*theme != THEME_NONE) {
        return LINES_FAIL(lines, "THEME is given twice");
    }
    if (!read_text(lines, "THEME", name)) {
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
    return read_text(lines, key, name) &&
           (aspect_choice_named(theme, aspect, name, choice) ||
            LINES_FAIL(lines, "unknown %s \"%s\"; this theme has %s, %s and %s", key, name,
                       aspect_choice_name(theme, aspect, 1), aspect_choice_name(theme, aspect, 2),
                       aspect_choice_name(theme, aspect, 3)));
}

static bool read_line(Draft *draft, const Lines *lines)
{
    char name[WORD_SIZE];
    lines_word(lines, 0, name, sizeof name);
    if (!name[0]) {
        return LINES_FAIL(lines, "field 1 is empty, where an entity's name should be");
    }
    if (equal_ignoring_case(name, "NAME")) {
        return read_text(lines, "NAME", draft->info.name);
    }
    if (equal_ignoring_case(name, "AUTHOR")) {
        return read_text(lines, "AUTHOR", draft->info.author);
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
