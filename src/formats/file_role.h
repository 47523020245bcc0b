/* What a file in a level maker's folder is, judged from its beginning. */
#pragma once

#include <stdbool.h>

typedef enum {
    ROLE_OTHER, /* sound, art, or another program's data */
    ROLE_PROSE,
    ROLE_DOUBTFUL,  /* mostly prose, but with lines that could be a zone's */
    ROLE_TEXT_ZONE, /* meant as one, though it may be mistyped */
    ROLE_TILE_MAP,  /* a Tiled map with a tile layer */
    ROLE_SHAPE_MAP, /* a Tiled map with only objects */
} FileRole;

FileRole file_role(const char *path);

static inline bool role_is_map(FileRole role)
{
    return role == ROLE_TILE_MAP || role == ROLE_SHAPE_MAP;
}
