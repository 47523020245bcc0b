/* Pieces of small Tiled maps. A tile is 32 pixels, so a pixel is two units. */
#pragma once

#include <stdio.h>

#include "support/zone_files.h"

#define MAP_START(attributes)                                                                      \
    "<map orientation='orthogonal' tilewidth='32' tileheight='32' " attributes ">\n"

/* Three tiles by two. */
#define MAP(body) MAP_START("width='3' height='2'") body "</map>"
#define INFINITE_MAP(body) MAP_START("width='30' height='20' infinite='1'") body "</map>"

#define LAYER(attributes, csv) "<layer " attributes "><data encoding='csv'>" csv "</data></layer>\n"
#define FLOOR LAYER("name='solid'", "0,0,0,1,1,1")
#define SHAPES(objects) "<objectgroup name='solid'>" objects "</objectgroup>\n"
#define OBJECTS(objects) "<objectgroup name='things'>" objects "</objectgroup>\n"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"

static inline const Loaded *read_map(const char *text)
{
    return accepted(parse_zone("map.tmx", text));
}

static inline const char *tiles_of(const char *text)
{
    return tiles_as_text(&read_map(text)->draft.tiles);
}

/* One a line. Valid until the next call. */
static inline const char *warnings_of(const Loaded *loaded)
{
    static char text[MAX_WARNINGS * (MESSAGE_SIZE + 1)];
    const Diagnostics *diagnostics = &loaded->reading.diagnostics;
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < diagnostics->warning_count; i++) {
        used += (size_t)snprintf(text + used, sizeof text - used, "%s\n",
                                 diagnostics->warnings[i].text);
    }
    return text;
}

static inline const char *refusal_of(const char *text)
{
    const Loaded *loaded = parse_zone("map.tmx", text);
    assert_false(loaded->succeeded);
    return loaded->error;
}
