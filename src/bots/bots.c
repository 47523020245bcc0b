#include "bots/bots.h"

#include "base/memory.h"
#include "bots/combat.h"
#include "bots/errands.h"
#include "bots/flying.h"
#include "bots/walking.h"

enum {
    FOOTHOLDS_STUDIED_A_TICK = 3
};

struct Bots {
    Atlas atlas;
    Mind minds[MAX_SEATS];
    int last_study_tick;
};

static const Aptitude APTITUDES[SKILL_COUNT] = {
    [SKILL_EASY] = {"easy", .reaction_ticks = 36, .aim_error = 0.22f, .lead = 0.3f,
                    .parry_chance = 0, .trigger_time = 0.45f},
    [SKILL_NORMAL] = {"normal", .reaction_ticks = 18, .aim_error = 0.1f, .lead = 0.8f,
                      .parry_chance = 0.2f, .trigger_time = 0.8f},
    [SKILL_HARD] = {"hard", .reaction_ticks = 8, .aim_error = 0.03f, .lead = 1,
                    .parry_chance = 0.7f, .trigger_time = 1},
};

const char *skill_name(Skill skill)
{
    return APTITUDES[skill].name;
}

Bots *bots_create(const Level *level, uint64_t seed)
{
    Bots *bots = NEW_ARRAY(Bots, 1);
    atlas_create(&bots->atlas, level);
    bots_restart(bots, seed);
    return bots;
}

void bots_restart(Bots *bots, uint64_t seed)
{
    Rng seeds = rng_seeded(~seed);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bots->minds[seat] = (Mind){.rng = rng_seeded(rng_next(&seeds))};
    }
}

void bots_destroy(Bots *bots)
{
    if (bots) {
        atlas_destroy(&bots->atlas);
        free(bots);
    }
}

Input bots_input(Bots *bots, const Zone *zone, int seat, Skill skill)
{
    if (bots->last_study_tick != zone->tick) {
        bots->last_study_tick = zone->tick;
        atlas_study(&bots->atlas, FOOTHOLDS_STUDIED_A_TICK);
    }
    const Entity *self = player_body(zone, seat);
    if (!self || zone->phase == PHASE_COUNTDOWN) {
        return (Input){0};
    }
    Mind *mind = &bots->minds[seat];
    const Player *player = &zone->players[seat];
    if (entities_find(&zone->entities, mind->body) != self) {
        *mind = (Mind){.rng = mind->rng, .body = player->body};
    }
    const Bot bot = {mind,
                     &APTITUDES[skill],
                     &bots->atlas,
                     zone,
                     solids_live(bots->atlas.level, &zone->entities),
                     player,
                     self};
    errands_update(&bot);
    const Entity *foe = combat_find_foe(&bot);
    return self->kind == ENTITY_SHIP ? flying_input(&bot, foe) : walking_input(&bot, foe);
}
