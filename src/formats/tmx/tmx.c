#include "formats/tmx/tmx.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "formats/tmx/solid_rule.h"
#include "formats/tmx/tile_shapes.h"
#include "game/level/level.h"

bool tmx_recognises(const Source *source)
{
    const char first = source_first_letter(source);
    return first == '<' || first == '{';
}

static void read_text(const Map *map, Property property, char *text, size_t size)
{
    if (map->properties.values[property]) {
        char line[2 * LEVEL_BRIEFING_SIZE];
        snprintf(line, sizeof line, "%s", map->properties.values[property]);
        utf8_join_lines(line);
        utf8_copy_printable(text, size, line);
        if (strlen(line) >= size) {
            diagnostics_warn(map->diagnostics, map->root->origin, "\"%s\" is cut to %d bytes", text,
                             (int)size - 1);
        }
    }
}

static void read_aspect(const Conversion *conversion, Property property, Aspect aspect,
                        uint8_t *choice)
{
    const Theme theme = conversion->draft->info.theme;
    char name[LEVEL_TEXT_SIZE] = "";
    read_text(conversion->map, property, name, sizeof name);
    if (name[0] && !aspect_choice_named(theme, aspect, name, choice)) {
        doubt(conversion->doubts, conversion->map->root->origin,
              "the unknown %s \"%s\" is ignored; this theme has %s, %s and %s",
              property_name(property), name, aspect_choice_name(theme, aspect, 1),
              aspect_choice_name(theme, aspect, 2), aspect_choice_name(theme, aspect, 3));
    }
}

/* Another game's map may have a theme of its own, which is no reason to refuse it. */
static void read_info(const Conversion *conversion)
{
    const Map *map = conversion->map;
    LevelInfo *info = &conversion->draft->info;
    char theme[LEVEL_TEXT_SIZE] = "";
    read_text(map, PROPERTY_NAME, info->name, sizeof info->name);
    read_text(map, PROPERTY_AUTHOR, info->author, sizeof info->author);
    read_text(map, PROPERTY_DESCRIPTION, info->description, sizeof info->description);
    read_text(map, PROPERTY_BRIEFING, info->briefing, sizeof info->briefing);
    read_text(map, PROPERTY_THEME, theme, sizeof theme);
    if (theme[0] && !theme_named(theme, &info->theme)) {
        doubt(conversion->doubts, map->root->origin, "the unknown theme \"%s\" is ignored", theme);
    }
    read_aspect(conversion, PROPERTY_LANDMARK, ASPECT_LANDMARK, &info->landmark);
    read_aspect(conversion, PROPERTY_LIGHT, ASPECT_LIGHT, &info->light);
}

static void read_gravity(const Conversion *conversion)
{
    const char *value = conversion->map->properties.values[PROPERTY_GRAVITY];
    double gravity = 0;
    if (value && number_within(value, 0, MOST_GRAVITY, &gravity) &&
        (float)gravity >= LEAST_GRAVITY) {
        /* The template states the usual, which leaves an entity list free to change it. */
        conversion->draft->gravity = gravity == 1 ? conversion->draft->gravity : (float)gravity;
    } else if (value) {
        doubt_value(conversion->doubts, conversion->map->root->origin, ENTITY_NONE,
                    PROPERTY_GRAVITY, value);
    }
}

static void read_kind(const Conversion *conversion)
{
    const Origin origin = conversion->map->root->origin;
    const char *name = conversion->map->properties.values[PROPERTY_KIND];
    Draft *draft = conversion->draft;
    if (!name) {
        return;
    }
    LevelKind kind = LEVEL_AIR;
    while (kind <= LEVEL_MIXED && !equal_ignoring_case(name, level_kind_name(kind))) {
        kind++;
    }
    if (kind > LEVEL_MIXED) {
        doubt(conversion->doubts, origin,
              "the unknown kind \"%.32s\" is ignored: it must be air, foot or mixed", name);
        return;
    }
    draft->has_kind = true;
    draft->kind = kind;
    for (int i = draft->placement_count - 1; i >= 0 && kind != LEVEL_MIXED; i--) {
        if (draft->placements[i].kind == ENTITY_PAD) {
            draft_unplace(draft, i);
            doubt(conversion->doubts, origin, "a SHIP is left out, since the map's kind is %s",
                  level_kind_name(kind));
        }
    }
}

static void doubt_layers(const Conversion *conversion)
{
    const Map *map = conversion->map;
    doubt_property_name(conversion->doubts, map->root->origin, map->properties.misspelt);
    if (map->properties.values[PROPERTY_MATERIAL]) {
        doubt(conversion->doubts, map->root->origin,
              "the map's material is ignored: give it to a layer, an object or a tile");
    }
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        doubt_property_name(conversion->doubts, layer->element->origin, layer->misspelt);
        if (layer->bad_material) {
            doubt_value(conversion->doubts, layer->element->origin, ENTITY_NONE, PROPERTY_MATERIAL,
                        layer->bad_material);
        }
        if (layer->type == LAYER_IMAGE) {
            doubt(conversion->doubts, layer->element->origin, "an image layer is left out");
        }
    }
}

/* A map that has entities out among its shapes is played out there too. */
static bool holds_its_entities(const Draft *draft)
{
    const Rect area = {{0, 0}, tile_box(draft->tiles.columns, draft->tiles.rows).min};
    bool held = draft->tiles.cells != NULL;
    for (int i = 0; held && i < draft->placement_count; i++) {
        held = rect_contains(area, rect_centre(placement_box(&draft->placements[i])));
    }
    return held;
}

static bool convert(const Map *map, Draft *draft, Reading *reading)
{
    PaintedAreas areas = {0};
    Conversion conversion = {map, draft, NEW_ARRAY(Doubts, 1), tile_shapes_create(map),
                             .areas = &areas};
    const bool converted = convert_extent(&conversion) && convert_terrain(&conversion) &&
                           convert_tiles(&conversion) && convert_entities(&conversion) &&
                           painted_areas_place(&areas, draft, map->root->origin, map->diagnostics);
    if (converted) {
        read_info(&conversion);
        read_kind(&conversion);
        read_gravity(&conversion);
        doubt_layers(&conversion);
        doubts_report(conversion.doubts, map->diagnostics);
        draft->ends_at_tiles |= holds_its_entities(draft);
        reading->shaped_tiles += conversion.shaped_cells;
    }
    draft->material = MATERIAL_HARD;
    tile_shapes_destroy(conversion.shapes);
    free(conversion.doubts);
    return converted;
}

bool tmx_read(Draft *draft, Source *source, Reading *reading)
{
    Map map;
    const bool read = map_read(&map, source, reading) &&
                      solid_rule_apply(&map, reading->solid_rule) && convert(&map, draft, reading);
    map_free(&map);
    return read;
}
