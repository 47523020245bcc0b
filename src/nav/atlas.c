#include "nav/atlas.h"

Clearance *atlas_ships(Atlas *atlas)
{
    if (!atlas->ships.cells) {
        clearance_build_for_ships(&atlas->ships, atlas->level);
    }
    return &atlas->ships;
}

Clearance *atlas_pilots(Atlas *atlas)
{
    if (!atlas->pilots.cells) {
        clearance_build(&atlas->pilots, atlas->level, ENTITY_KINDS[ENTITY_PILOT].size.x / 2);
    }
    return &atlas->pilots;
}

Footpaths *atlas_paths(Atlas *atlas)
{
    if (!atlas->paths.ranges) {
        footpaths_build(&atlas->paths, atlas->level, &USUAL_MOVEMENT);
    }
    return &atlas->paths;
}

void atlas_free(Atlas *atlas)
{
    clearance_free(&atlas->ships);
    clearance_free(&atlas->pilots);
    footpaths_free(&atlas->paths);
}
