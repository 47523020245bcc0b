#include "formats/tmx/tmx.h"

#include "base/utf8.h"
#include "formats/tmx/convert.h"
#include "formats/tmx/solid_rule.h"

bool tmx_recognises(const Source *source)
{
    const char first = source_first_letter(source);
    return first == '<' || first == '{';
}

static void read_text(const Map *map, const char *name, char text[LEVEL_TEXT_SIZE])
{
    const char *value = property_named(map->root, name);
    if (value && value[0]) {
        utf8_copy_printable(text, LEVEL_TEXT_SIZE, value);
    }
}

/* Another game's map may have a theme of its own, which is no reason to refuse it. */
static void read_info(const Map *map, LevelInfo *info)
{
    char theme[LEVEL_TEXT_SIZE] = "";
    read_text(map, "name", info->name);
    read_text(map, "author", info->author);
    read_text(map, "theme", theme);
    if (theme[0] && !theme_named(theme, &info->theme)) {
        diagnostics_warn(map->diagnostics, map->root->origin, "the unknown theme \"%s\" is ignored",
                         theme);
    }
}

bool tmx_read(Draft *draft, Source *source, Reading *reading)
{
    Map map;
    Conversion conversion = {.map = &map, .draft = draft};
    const bool read = map_read(&map, source, reading) &&
                      solid_rule_apply(&map, reading->solid_rule) && convert_extent(&conversion) &&
                      convert_terrain(&conversion) && convert_tiles(&conversion) &&
                      convert_entities(&conversion);
    if (read) {
        read_info(&map, &draft->info);
    }
    map_free(&map);
    return read;
}
