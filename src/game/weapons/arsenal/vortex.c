#include "game/weapons/behaviours.h"

#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float PULL_SPEED = 5;
static const float SWALLOW_RADIUS = 70;

static bool is_held(const Step *step, const Bullet *vortex, const Entity *entity)
{
    if (!kind_is(entity->kind, KIND_MOBILE) || kind_is(entity->kind, KIND_MASSIVE) ||
        !strike_can_meet(step->zone, vortex->seat, entity)) {
        return false;
    }
    const Player *player = player_of(step->zone, entity);
    return !(player && (player_is_dashing(player) || player->protected_ticks > 0)) &&
           strike_reaches(step, vortex->position, step->tuning->weapons[vortex->weapon].pull_radius,
                          entity);
}

void vortex_tick(const Step *step, Bullet *vortex)
{
    Zone *zone = step->zone;
    if (!bullet_lingers(step->tuning, vortex)) {
        return;
    }
    for (int slot = 0; slot < zone->entities.count; slot++) {
        Entity *entity = &zone->entities.slots[slot];
        if (is_held(step, vortex, entity)) {
            const Vec2 pull =
                vec2_limit(vec2_sub(vortex->position, entity->body.position), PULL_SPEED);
            body_shove(&entity->body, kind_is(entity->kind, KIND_ROUND), &step->solids, pull);
        }
    }
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *shot = &zone->bullets.slots[slot];
        if (!bullet_lingers(step->tuning, shot) &&
            vec2_distance(shot->position, vortex->position) < SWALLOW_RADIUS &&
            !rules_allied(&zone->rules, shot->seat, vortex->seat)) {
            shot->ticks_left = 0;
            strike_announce(step, EVENT_SHOT_STOPPED, shot,
                            vec2_toward(shot->position, vortex->position), 0);
        }
    }
}
