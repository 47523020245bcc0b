#include "formats/random/arena.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/random/plan.h"
#include "nav/auto_place.h"

enum {
    LEVEL_KINDS = LEVEL_MIXED + 1
};

LevelKind arena_kind_for(uint64_t seed)
{
    return (LevelKind)(seed % LEVEL_KINDS);
}

bool arena_make(Level *level, LevelKind kind, uint64_t seed, Diagnostics *diagnostics)
{
    Plan plan = {.kind = kind, .rng = rng_seeded(seed * LEVEL_KINDS + kind)};
    plan.landmark = piece_pick(kind == LEVEL_AIR ? AIR_LANDMARKS : BUILT_LANDMARKS, &plan.rng);
    plan.setting = setting_pick(plan.landmark->themes, &plan.rng);
    plan_lay_out(&plan);

    Draft draft = {.has_kind = true, .kind = kind};
    setting_describe(plan.setting, plan.landmark, &plan.rng, &draft.info);
    snprintf(draft.info.author, sizeof draft.info.author, "seed %" PRIu64, seed);
    draft.gravity = kind == LEVEL_AIR ? 1 : plan.setting->gravity;
    *level = (Level){0};
    const bool made = plan_draft_rock(&plan, &draft, diagnostics) &&
                      plan_draft_contents(&plan, &draft, diagnostics) &&
                      level_build_playable(level, &draft, draft.info.name, diagnostics);
    draft_free(&draft);
    return made;
}
