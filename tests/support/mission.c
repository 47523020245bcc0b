#include "support/mission.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "formats/text_zone.h"
#include "support/zone_files.h"

static Bytes in_units(const char *entities)
{
    Bytes text = {0};
    for (const char *at = entities; *at;) {
        char *end = NULL;
        const double tiles = isdigit((unsigned char)*at) ? strtod(at, &end) : 0;
        char units[32];
        if (end && *end == 't') {
            bytes_append(&text, units, snprintf(units, sizeof units, "%g", tiles * TILE_SIZE));
            at = end + 1;
        } else {
            bytes_append(&text, at++, 1);
        }
    }
    return text;
}

void draft_mission(Draft *draft, const char *picture, const char *entities)
{
    static Diagnostics diagnostics;
    Bytes text = in_units(entities);
    const Path file = scratch_write_bytes("mission.dat", text.data, (size_t)text.size);
    Source source;
    draft_from_picture(draft, picture);
    if (!source_read(&source, file.text, &diagnostics.error) ||
        !text_zone_read(draft, &source, &diagnostics)) {
        fail_msg("%s", diagnostics.error.text);
    }
    source_free(&source);
    bytes_free(&text);
}

Stage *stage_mission(const char *picture, const char *entities, int players)
{
    Draft draft = {0};
    draft_mission(&draft, picture, entities);
    return stage_from_draft(&draft, players, &(Rules){.mode = MODE_RAID});
}

Entity *stage_placed(Stage *stage, EntityKind kind, int skipped)
{
    for (int i = 0; i < stage->level.placement_count; i++) {
        if (stage->level.placements[i].kind == kind && skipped-- == 0) {
            return &stage->zone.entities.slots[FIRST_PLACED_SLOT + i];
        }
    }
    fail_msg("there is no such %s", ENTITY_KINDS[kind].name);
    return &stage->zone.entities.slots[0];
}
