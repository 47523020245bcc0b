#include "nav/atlas.h"

#include "game/tuning.h"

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
        const Tuning tuning = tuning_on_level(tuning_default(), atlas->level->gravity);
        footpaths_build(&atlas->paths, atlas->level, &tuning.move);
    }
    return &atlas->paths;
}

void atlas_free(Atlas *atlas)
{
    clearance_free(&atlas->ships);
    clearance_free(&atlas->pilots);
    footpaths_free(&atlas->paths);
}
