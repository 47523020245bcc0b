#include "game/entities/behaviours.h"

#include "game/damage.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    SPRING_RECOIL_TICKS = 16
};

/* Enough to throw a victim clear, so that one misstep is one wound. */
static const float SPIKE_BOUNCE = 16;

void spring_tick(const Step *step, Entity *self)
{
    (void)step;
    self->spring.recoil_ticks -= self->spring.recoil_ticks > 0;
}

void spring_touch(const Step *step, Entity *self, Entity *body)
{
    const Vec2 way = direction_vector(entity_post(step, self)->direction);
    /* One in a wall throws whoever runs into it or falls past it, once. */
    if (body->kind == ENTITY_PILOT && vec2_dot(body->body.velocity, way) <= 0) {
        gait_launch(&step->zone->players[body->seat].gait, &body->body, way, &step->tuning->move);
        self->spring.recoil_ticks = SPRING_RECOIL_TICKS;
        step_announce(step, EVENT_SPRING, self, way, 0);
    }
}

void spring_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing->progress = share(self->spring.recoil_ticks, SPRING_RECOIL_TICKS);
}

void spikes_touch(const Step *step, Entity *self, Entity *body)
{
    const Vec2 way = direction_vector(entity_post(step, self)->direction);
    const float leaving = vec2_dot(body->body.velocity, way);
    if (body->hurt_ticks == 0 && leaving < SPIKE_BOUNCE / 2) {
        const Vec2 wound = vec2_along(body->body.position, way, -body->body.size.y / 2);
        body->body.velocity = vec2_along(body->body.velocity, way, SPIKE_BOUNCE - leaving);
        damage_deal(step, body,
                    (Blow){step->tuning->weapons[WEAPON_HAZARD].damage, NO_SEAT, wound, way,
                           .weapon = WEAPON_HAZARD});
    }
}

void teleport_touch(const Step *step, Entity *self, Entity *body)
{
    Body moved = body->body;
    if (hook_is_in_ship(&step->zone->players[body->seat].hook) ||
        !body_teleport(&moved, body->kind == ENTITY_SHIP, &step->solids, entity_post(step, self))) {
        return;
    }
    const Vec2 way = vec2_sub(moved.position, body->body.position);
    step_announce(step, EVENT_TELEPORT, body, vec2_unit(way), vec2_length(way));
    hooks_cut_from(step, body);
    body->body = moved;
    step->zone->players[body->seat].last_position = moved.position;
}
