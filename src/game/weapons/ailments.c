#include "game/weapons/ailments.h"

#include "game/damage.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    THAWED_TICKS = SECONDS(1),
    BURN_TICKS = 20, /* between one wound and the next */
    BURN_DAMAGE = 5,
    SPREAD_TICKS = 5,
    NEEDS_POWER = BUTTON_FIRE | BUTTON_DASH,
    NEEDS_ENGINE = NEEDS_POWER | BUTTON_UP | BUTTON_DOWN | BUTTON_THRUST,
};

static const float CATCHING_REACH = 12;
static const float DROPPED_DRAG = 0.96f;

static uint8_t as_timer(int ticks)
{
    return (uint8_t)clampi(ticks, 0, UINT8_MAX);
}

static void announce(const Step *step, EventKind kind, const Entity *entity, Weapon weapon)
{
    events_add(&step->zone->events, (Event){kind, entity->seat, NO_SEAT, (uint8_t)weapon,
                                            .position = entity->body.position});
}

bool ailments_can_take(const Step *step, const Entity *entity)
{
    const Player *player = player_of(step->zone, entity);
    return step_counts(step) && entity_present(entity) && entity->health > 0 &&
           !kind_is(entity->kind, KIND_MASSIVE) && !(player && player->protected_ticks > 0);
}

/* Whether it does anything that could be stopped. */
static bool is_lively(const Entity *entity)
{
    return entity->kind == ENTITY_SHIP || entity->kind == ENTITY_PILOT ||
           kind_is(entity->kind, KIND_HOSTILE);
}

void ailments_stall(const Step *step, Entity *entity, int ticks)
{
    if (ailments_can_take(step, entity) && is_lively(entity)) {
        entity->ailments.stalled_ticks = as_timer(maxi(ticks, entity->ailments.stalled_ticks));
    }
}

void ailments_freeze(const Step *step, Entity *entity, int ticks)
{
    Ailments *ailments = &entity->ailments;
    if (ailments_can_take(step, entity) && is_lively(entity) && ailments->thawed_ticks == 0) {
        ailments->frozen_ticks = as_timer(ticks);
        ailments->thawed_ticks = as_timer(ticks + THAWED_TICKS);
        ailments->burning_ticks = 0;
        announce(step, EVENT_TOOK_EFFECT, entity, WEAPON_FROST);
    }
}

static bool is_flammable(const Entity *entity)
{
    return is_lively(entity) || entity->kind == ENTITY_BARREL || entity->kind == ENTITY_BREAKABLE ||
           entity->kind == ENTITY_GENERATOR;
}

void ailments_ignite(const Step *step, Entity *entity, int ticks, int seat)
{
    Ailments *ailments = &entity->ailments;
    if (ailments_can_take(step, entity) && is_flammable(entity) && !entity->in_water &&
        ailments->burning_ticks == 0) {
        ailments->burning_ticks = as_timer(ticks);
        ailments->igniter = (int8_t)seat;
        ailments->frozen_ticks = 0;
        announce(step, EVENT_TOOK_EFFECT, entity, WEAPON_FLAME);
    }
}

int ailments_shatter(const Step *step, Entity *entity)
{
    if (entity->ailments.frozen_ticks == 0 || !step_counts(step)) {
        return 0;
    }
    entity->ailments.frozen_ticks = 0;
    entity->ailments.thawed_ticks = THAWED_TICKS;
    announce(step, EVENT_SHATTERED, entity, WEAPON_FROST);
    return SHATTER_DAMAGE;
}

unsigned ailments_allow(const Entity *body)
{
    if (body && body->ailments.frozen_ticks > 0) {
        return 0;
    }
    if (body && body->ailments.stalled_ticks > 0) {
        return BUTTON_ALL & ~(unsigned)(body->kind == ENTITY_SHIP ? NEEDS_ENGINE : NEEDS_POWER);
    }
    return BUTTON_ALL;
}

static bool is_ailing(const Ailments *ailments)
{
    return ailments->stalled_ticks || ailments->frozen_ticks || ailments->burning_ticks;
}

bool entity_is_hidden(const Zone *zone, const Entity *entity)
{
    const Player *player = player_of(zone, entity);
    return player && player->gear.cloak_ticks > 0 && entity->hurt_ticks == 0 &&
           !is_ailing(&entity->ailments);
}

/* A guard that misses its turn does not move itself. */
static void drop_guard(const Step *step, Entity *guard)
{
    Body *body = &guard->body;
    const bool flies = kind_is(guard->kind, KIND_ROUND);
    const float gravity = flies ? step->tuning->empty_ship_gravity : step->tuning->move.gravity;
    body->velocity = vec2(body->velocity.x * DROPPED_DRAG,
                          minf(body->velocity.y + gravity, step->tuning->move.fastest_fall));
    if (flies) {
        body_fly(body, &step->solids, 0);
    } else {
        body_walk(body, &step->solids);
    }
}

static void go_limp(const Step *step, Entity *entity)
{
    if (guard_is_disabled(entity) && kind_is(entity->kind, KIND_MOBILE)) {
        drop_guard(step, entity);
    } else if (entity->kind == ENTITY_PILOT && entity->ailments.frozen_ticks > 0) {
        entity->body.footing = MATERIAL_ICE;
    } else if (entity->kind == ENTITY_SHIP && entity->ailments.stalled_ticks > 0 &&
               player_of(step->zone, entity)) {
        entity->body.velocity.y += step->tuning->empty_ship_gravity;
    }
}

/* A body passes on only what is left of its fire, or two could keep each other alight for ever.
 * Whoever lit it can catch it too, and then it scores for the one who carried it. */
static void spread_fire(const Step *step, const Entity *torch)
{
    Zone *zone = step->zone;
    const Rect near = rect_grow(body_box(&torch->body), CATCHING_REACH);
    const int igniter = (int)torch->ailments.igniter;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        Entity *other = &zone->entities.slots[slot];
        if (other->kind == ENTITY_NONE || !entity_overlaps(other, near)) {
            continue;
        }
        const int ticks = is_lively(other) ? torch->ailments.burning_ticks
                                           : step->tuning->weapons[WEAPON_FLAME].effect_ticks;
        if (!is_lively(other) || strike_can_meet(zone, igniter, other)) {
            ailments_ignite(step, other, ticks, igniter);
        } else if (player_of(zone, torch) && strike_is_foe(zone, torch->seat, other)) {
            ailments_ignite(step, other, ticks, torch->seat);
        }
    }
}

/* The entity may be gone afterwards. */
static void burn(const Step *step, Entity *entity)
{
    Ailments *ailments = &entity->ailments;
    const Player *player = player_of(step->zone, entity);
    const int igniter = (int)ailments->igniter;
    if (entity->in_water || (player && player_is_dashing(player)) ||
        (igniter != NO_SEAT && !step->zone->players[igniter].seated)) {
        ailments->burning_ticks = 0;
        return;
    }
    if (ailments->burning_ticks % SPREAD_TICKS == 0) {
        spread_fire(step, entity);
    }
    /* Its igniter may have boarded it since. */
    const bool own = player && rules_allied(&step->zone->rules, igniter, entity->seat);
    if (--ailments->burning_ticks % BURN_TICKS == 0) {
        damage_deal(step, entity,
                    (Blow){BURN_DAMAGE, own ? NO_SEAT : igniter, entity->body.position,
                           .weapon = WEAPON_FLAME});
    }
}

void ailments_step(const Step *step)
{
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        Ailments *ailments = &entity->ailments;
        ailments->thawed_ticks = as_timer(ailments->thawed_ticks - 1);
        if (!is_ailing(ailments) || !entity_present(entity)) {
            continue;
        }
        go_limp(step, entity);
        ailments->stalled_ticks = as_timer(ailments->stalled_ticks - 1);
        ailments->frozen_ticks = as_timer(ailments->frozen_ticks - 1);
        if (ailments->burning_ticks > 0) {
            burn(step, entity);
        }
    }
}

void ailments_show(const Zone *zone, const Entity *entity, Thing *thing)
{
    thing_flag_if(thing, entity->ailments.stalled_ticks > 0, THING_STALLED);
    thing_flag_if(thing, entity->ailments.frozen_ticks > 0, THING_FROZEN);
    thing_flag_if(thing, entity->ailments.burning_ticks > 0, THING_BURNING);
    thing_flag_if(thing, entity_is_hidden(zone, entity), THING_CLOAKED);
}
