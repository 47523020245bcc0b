/* What a triangle or a tile is made of. */
#pragma once

#include <stdbool.h>

/* These numbers are sent over the LAN and stored in replays: add new ones at the end. */
typedef enum {
    MATERIAL_HARD,
    MATERIAL_SOFT,     /* breaks into shards */
    MATERIAL_ICE,      /* feet slide on it, and no hook holds */
    MATERIAL_BOUNCY,   /* throws back whatever hits it */
    MATERIAL_VOLATILE, /* soft, and it explodes in chains */
    MATERIAL_COUNT,
} Material;

/* As in zone files: "soft"; NULL past the last. */
const char *material_name(int material);

/* In any letter case. False, changing nothing, if there is none. */
bool material_named(const char *name, Material *material);

/* `all_soft` is the crumble variant. */
static inline bool material_breaks(Material material, bool all_soft)
{
    return all_soft || material == MATERIAL_SOFT || material == MATERIAL_VOLATILE;
}
