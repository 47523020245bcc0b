#include "game/survival/rifts.h"

#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/guards.h"
#include "game/physics/forces.h"
#include "game/step.h"
#include "game/survival/survival.h"
#include "game/survival/waves.h"

enum {
    FILE_TICKS = 20 /* between one of a squad and the next */
};

static const float FAIR_DISTANCE = 6 * TILE_SIZE; /* from the nearest player */
static const float WORST_LUCK = 0.2f;
static const float MISFIT_SHARE = 0.05f; /* of its merit, for a rift that does not suit the kind */
static const float SPREAD = 2.5f * TILE_SIZE;

static Squad squad_due(const Step *step)
{
    const Waves *waves = &step->zone->waves;
    return waves->stalled
               ? (Squad){ENTITY_WASP, .count = 3}
               : wave_squad(waves->cleared + 1, waves->squads, waves->players, step->level->kind);
}

static float merit_of(const Step *step, Vec2 place, EntityKind kind)
{
    const Entity *player = nearest_player(step->zone, place);
    const float distance = player ? vec2_distance(place, player->body.position) : FAIR_DISTANCE;
    const float fairness = minf(distance / FAIR_DISTANCE, 1);
    const bool on_floor =
        solids_sweep_box(&step->solids, rect_around(place, vec2(8, 8)), vec2(0, 1.5f * TILE_SIZE))
            .blocked;
    const bool suits =
        on_floor == kind_is(kind, KIND_ON_FLOOR) && !forces_at(&step->solids, place).in_lava;
    return fairness * fairness * fairness * (suits ? 1 : MISFIT_SHARE);
}

static void open_rift(const Step *step)
{
    Waves *waves = &step->zone->waves;
    const Level *level = step->level;
    const Squad squad = squad_due(step);
    const EntityKind source = survival_is_made_for(level) ? ENTITY_RIFT : ENTITY_SPAWN;
    float best = -1;
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind != source || level->placements[i].unusable) {
            continue;
        }
        const Vec2 place = rect_centre(placement_footprint(&level->placements[i]));
        const float merit =
            merit_of(step, place, squad.kind) * rng_between(&step->zone->rng, WORST_LUCK, 1);
        waves->rift = merit > best ? place : waves->rift;
        best = maxf(best, merit);
    }
    waves->squad_left = mini(squad.count, waves->size - waves->sent);
    waves->rift_ticks = 0;
    events_add(&step->zone->events,
               (Event){EVENT_RIFT_OPENED, NO_SEAT, NO_SEAT, ENTITY_RIFT, .position = waves->rift});
}

/* Those that never move would otherwise stand inside each other. */
static Vec2 place_beside(const Step *step, Vec2 rift, EntityKind kind)
{
    const Rect box = rect_around(rift, ENTITY_KINDS[kind].size);
    const Vec2 aside = {rng_between(&step->zone->rng, -SPREAD, SPREAD), 0};
    const bool stays = kind == ENTITY_SNIPER || kind == ENTITY_MORTAR || kind == ENTITY_TURRET;
    const Vec2 place = vec2_along(rift, aside, solids_sweep_box(&step->solids, box, aside).t);
    const bool has_footing =
        !kind_is(kind, KIND_ON_FLOOR) ||
        solids_sweep_box(&step->solids, rect_around(place, vec2(8, 8)), vec2(0, TILE_SIZE)).blocked;
    return stays && has_footing ? place : rift;
}

/* A drone goes in place of one who does not fit. If that does not either, the wave is one short. */
static void send_one(const Step *step)
{
    Waves *waves = &step->zone->waves;
    const Squad squad = squad_due(step);
    if (guards_spawned(step->zone) == MAX_SPAWNED_GUARDS) {
        return;
    }
    const Vec2 place = place_beside(step, waves->rift, squad.kind);
    if (!guard_spawn(step, squad.kind, (int)squad.ship_class, place, true)) {
        guard_spawn(step, ENTITY_DRONE, 0, waves->rift, true);
    }
    waves->sent++;
    waves->squads += --waves->squad_left == 0;
}

void rifts_step(const Step *step)
{
    Waves *waves = &step->zone->waves;
    if (waves->squad_left > 0) {
        const int open_for = ++waves->rift_ticks - RIFT_WARNING_TICKS;
        if (open_for >= 0 && open_for % FILE_TICKS == 0) {
            send_one(step);
        }
    } else if (waves->sent < waves->size &&
               guards_spawned(step->zone) < wave_at_once(waves->cleared + 1, waves->players)) {
        open_rift(step);
    }
}
