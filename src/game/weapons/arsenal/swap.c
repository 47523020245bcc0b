#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "game/weapons/strikes.h"

static const float ROOM_REACH = 2 * NUDGE_REACH; /* a ship needs more than a pilot leaves */

static bool can_be_swapped(const Entity *entity)
{
    return kind_is(entity->kind, KIND_MOBILE) &&
           (!kind_is(entity->kind, KIND_PROP) || entity->kind == ENTITY_BARREL ||
            entity->kind == ENTITY_BOULDER);
}

static bool find_room(const Step *step, const Entity *entity, Vec2 place, Body *moved)
{
    *moved = (Body){place, entity->body.size, .floor = NO_PLACEMENT};
    return body_find_room(moved, kind_is(entity->kind, KIND_ROUND), &step->solids, ROOM_REACH);
}

static void arrive(const Step *step, Entity *entity, Body moved)
{
    const Vec2 way = vec2_sub(moved.position, entity->body.position);
    Player *player = player_of(step->zone, entity);
    step_announce(step, EVENT_TELEPORT, entity, vec2_unit(way), vec2_length(way));
    entity->body = moved;
    if (player) {
        hooks_cut_from(step, entity);
        player->last_position = moved.position;
    }
}

static void turn_to_face(Player *player, Entity *body, Vec2 place)
{
    body->angle = vec2_angle(vec2_sub(place, body->body.position));
    player->gait.faces_left = angle_points_left(body->angle);
}

/* They were flying at the place where the victim now is. */
static void steal_shots(const Step *step, const Entity *victim, int thief)
{
    Bullets *bullets = &step->zone->bullets;
    for (Bullet *shot = bullets->slots; shot < bullets->slots + bullets->count; shot++) {
        if (shot->ticks_left > 0 && shot->seat == victim->seat &&
            !bullet_lingers(step->tuning, shot) && shot->weapon != WEAPON_BLADE) {
            shot->seat = (int8_t)thief;
            shot->deflected = true;
        }
    }
}

void swap_strike(const Step *step, Bullet *bolt, Entity *victim)
{
    Entity *owner = bullet_owner(step->zone, bolt);
    Body owner_moved;
    Body victim_moved;
    bullet_end(step, bolt);
    if (!owner || !can_be_swapped(victim) || !ailments_can_take(step, victim) ||
        !find_room(step, owner, victim->body.position, &owner_moved) ||
        !find_room(step, victim, owner->body.position, &victim_moved)) {
        strike_announce(step, EVENT_SHOT_STOPPED, bolt, vec2_unit(vec2_scale(bolt->velocity, -1)),
                        0);
        return;
    }
    arrive(step, owner, owner_moved);
    arrive(step, victim, victim_moved);
    turn_to_face(&step->zone->players[owner->seat], owner, victim_moved.position);
    if (strike_is_foe(step->zone, owner->seat, victim)) {
        ailments_stall(step, victim, step->tuning->weapons[bolt->weapon].effect_ticks);
        steal_shots(step, victim, owner->seat);
        strike_count_hit(step, bolt);
    }
    Player *rival = player_of(step->zone, victim);
    if (rival) {
        damage_blame(rival, owner->seat, bolt->weapon);
    }
}
