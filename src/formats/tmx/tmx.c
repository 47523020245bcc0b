#include "formats/tmx/tmx.h"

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

static void read_text(const Map *map, Property property, char text[LEVEL_TEXT_SIZE])
{
    if (map->properties.values[property]) {
        utf8_copy_printable(text, LEVEL_TEXT_SIZE, map->properties.values[property]);
        if (strlen(map->properties.values[property]) >= LEVEL_TEXT_SIZE) {
            diagnostics_warn(map->diagnostics, map->root->origin, "\"%s\" is cut to %d bytes", text,
                             LEVEL_TEXT_SIZE - 1);
        }
    }
}

static void read_aspect(const Conversion *conversion, Property property, Aspect aspect,
                        uint8_t *choice)
{
    const Theme theme = conversion->draft->info.theme;
    char name[LEVEL_TEXT_SIZE] = "";
    read_text(conversion->map, property, name);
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
    read_text(map, PROPERTY_NAME, info->name);
    read_text(map, PROPERTY_AUTHOR, info->author);
    read_text(map, PROPERTY_THEME, theme);
    if (theme[0] && !theme_named(theme, &info->theme)) {
        doubt(conversion->doubts, map->root->origin, "the unknown theme \"%s\" is ignored", theme);
    }
    read_aspect(conversion, PROPERTY_LANDMARK, ASPECT_LANDMARK, &info->landmark);
    read_aspect(conversion, PROPERTY_LIGHT, ASPECT_LIGHT, &info->light);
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
    int kept = 0;
    for (int i = 0; i < draft->placement_count; i++) {
        if (kind == LEVEL_MIXED || draft->placements[i].kind != ENTITY_PAD) {
            draft->placements[kept++] = draft->placements[i];
        } else {
            doubt(conversion->doubts, origin, "a SHIP is left out, since the map's kind is %s",
                  level_kind_name(kind));
        }
    }
    draft->placement_count = kept;
}

static void doubt_layers(const Conversion *conversion)
{
    const Map *map = conversion->map;
    doubt_property_name(conversion->doubts, map->root->origin, map->properties.misspelt);
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        doubt_property_name(conversion->doubts, layer->element->origin, layer->misspelt);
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
    Conversion conversion = {map, draft, NEW_ARRAY(Doubts, 1), .shapes = tile_shapes_create(map)};
    const bool converted = convert_extent(&conversion) && convert_terrain(&conversion) &&
                           convert_tiles(&conversion) && convert_entities(&conversion);
    if (converted) {
        read_info(&conversion);
        read_kind(&conversion);
        doubt_layers(&conversion);
        doubts_report(conversion.doubts, map->diagnostics);
        draft->ends_at_tiles |= holds_its_entities(draft);
        reading->shaped_tiles += conversion.shaped_cells;
    }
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
