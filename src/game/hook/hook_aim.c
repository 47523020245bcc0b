#include "game/hook/hook.h"

#include "base/trig.h"
#include "game/entities/core.h"
#include "game/hook/hijack.h"
#include "game/physics/sight.h"
#include "game/weapons/ailments.h"
#include "game/zone.h"

/* How far off its line a throw leans, in radians. Keys aim only eight ways and never level, so
 * theirs toward a rival's ship reaches from below level to past straight up. */
static const float KEY_LEAN = 1.3f;
static const float LEAN = 0.35f;
static const float PILOT_LEAN = 0.15f;

bool hook_is_ready(const Zone *zone, int seat)
{
    const Hook *hook = &zone->players[seat].hook;
    return !(zone->rules.tuning.hookless_seats >> seat & 1) && hook->wait_ticks == 0 &&
           (hook->state == HOOK_STOWED || hook->state == HOOK_RETURNING);
}

bool hook_can_catch(const Zone *zone, const Entity *body, const Entity *entity)
{
    if (entity->kind == ENTITY_CORE) {
        return core_can_be_hooked(zone, entity, body);
    }
    if (ENTITY_KINDS[entity->kind].takes_hook) {
        return body->kind == ENTITY_PILOT && ENTITY_KINDS[entity->kind].takes_hook(entity);
    }
    if (entity->kind == ENTITY_BALL) {
        return true;
    }
    if (entity->kind == ENTITY_BOULDER || entity->kind == ENTITY_BARREL ||
        entity->kind == ENTITY_REACTOR) {
        return body->kind == ENTITY_SHIP;
    }
    if ((entity->kind != ENTITY_SHIP && entity->kind != ENTITY_PILOT) || entity == body) {
        return false;
    }
    const Player *other = player_of(zone, entity);
    const bool friendly = rules_allied(&zone->rules, body->seat, entity->seat);
    if (!other) {
        /* A rival's missile can be caught, but one's own would only get in the way of a swing. */
        return entity->ship.ditch_ticks == 0 || (!friendly && body->kind == ENTITY_PILOT);
    }
    if (hook_is_in_ship(&other->hook)) {
        return false;
    }
    return body->kind == ENTITY_SHIP ? friendly : !friendly && other->protected_ticks == 0;
}

/* Where a pilot aims, or else up and forward. */
static Vec2 pilot_line(const Player *player, const Entity *pilot, Input input)
{
    if (input.buttons & BUTTON_AIM) {
        return vec2_from_angle(heading_to_angle(input.aim));
    }
    const unsigned held = input_buttons_on_foot(input);
    const Vec2 aim = gait_aim(&player->gait, &pilot->body, held);
    return aim.y != 0 ? aim : vec2_unit(vec2(aim.x, -1));
}

/* A ship cannot aim its line, so that goes to whatever is nearest. */
static float widest_lean(const Zone *zone, const Entity *body, const Entity *entity, Input input)
{
    if (body->kind == ENTITY_SHIP) {
        return TAU;
    }
    if (entity->kind == ENTITY_PILOT) {
        return PILOT_LEAN;
    }
    const bool prize = entity->kind == ENTITY_CORE || player_of(zone, entity) ||
                       kind_is(entity->kind, KIND_HOSTILE);
    return prize && !(input.buttons & BUTTON_AIM) ? KEY_LEAN : LEAN;
}

/* Lower is better: the core, then a flown ship, then whatever is nearest. */
static float rank_of(const Zone *zone, const Entity *entity, float distance)
{
    const float reach = zone->rules.tuning.hook.reach;
    if (entity->kind == ENTITY_CORE || entity->kind == ENTITY_BALL) {
        return distance;
    }
    return distance + (hijack_is_a_fight(zone, entity) ? reach : 2 * reach);
}

Throw hook_aim(const Zone *zone, const Solids *solids, const Entity *body, Input input)
{
    const Vec2 from = body->body.position;
    const Vec2 line = body->kind == ENTITY_SHIP
                          ? vec2_from_angle(body->angle)
                          : pilot_line(&zone->players[body->seat], body, input);
    Throw throw = {line, NULL};
    float best = FLT_MAX;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (!entity_present(entity) || !hook_can_catch(zone, body, entity) ||
            entity_is_hidden(zone, entity)) {
            continue;
        }
        const Vec2 offset = vec2_sub(entity->body.position, from);
        const float distance = vec2_length(offset);
        const float rank = rank_of(zone, entity, distance);
        if (distance < hook_reach(&zone->rules.tuning, body) && rank < best &&
            absf(angle_wrap(vec2_angle(offset) - vec2_angle(line))) <=
                widest_lean(zone, body, entity, input) &&
            sight_is_clear(solids, from, entity->body.position)) {
            best = rank;
            throw = (Throw){distance > 0 ? vec2_unit(offset) : line, entity};
        }
    }
    return throw;
}
