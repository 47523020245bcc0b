#include "game/weapons/behaviours.h"

#include "game/physics/forces.h"
#include "game/rock/lumps.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "game/weapons/strikes.h"

static bool is_in_liquid(const Step *step, Vec2 point)
{
    const Forces forces = forces_at(&step->solids, point);
    return forces.in_water || forces.in_lava;
}

void frost_tick(const Step *step, Bullet *shard)
{
    if (is_in_liquid(step, shard->position) &&
        !is_in_liquid(step, vec2_sub(shard->position, shard->velocity)) && lump_set(step, shard)) {
        bullet_end(step, shard);
    }
}

/* One that shatters ice makes none, since what has just thawed cannot be frozen. */
void frost_strike(const Step *step, Bullet *shard, Entity *victim)
{
    strike_and_count(step, shard, victim);
    ailments_freeze(step, victim, step->tuning->weapons[shard->weapon].effect_ticks);
    bullet_end(step, shard);
}
