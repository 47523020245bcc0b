#include "game/entities/entities.h"

#include <string.h>

#include "base/trig.h"
#include "game/links/links.h"
#include "game/modes/ball/ball.h"
#include "game/modes/modes.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/ailments.h"

enum {
    RETRY_TICKS = 30
};

/* Generation 0 is kept for the handle that names nothing. */
static uint16_t next_generation(const Entity *entity)
{
    return (uint16_t)(entity->generation % UINT16_MAX + 1);
}

static void renew(Entity *entity, EntityKind kind, Vec2 position, Vec2 size)
{
    const uint16_t generation = next_generation(entity);
    /* An initialiser need zero only the first member of a union. */
    memset(entity, 0, sizeof *entity);
    entity->kind = kind;
    entity->generation = generation;
    entity->seat = NO_SEAT;
    entity->body = (Body){.position = position, .size = size, .floor = NO_PLACEMENT};
    entity->health = ENTITY_KINDS[kind].health;
}

static void renew_as_placed(Entity *entity, const Placement *placement)
{
    const Rect box = placement_box(placement);
    renew(entity, placement->kind, rect_centre(box), rect_size(box));
    const KindInfo *kind = &ENTITY_KINDS[placement->kind];
    const bool points = kind->form == FORM_POINTING || kind->flags & KIND_PUSHES;
    const float facing_angle = placement->faces_left ? PI : 0;
    entity->angle = points ? vec2_angle(direction_vector(placement->direction)) : facing_angle;
    entity->variant = placement->variant;
}

void entity_restore(const Step *step, Entity *entity)
{
    const LinkState link = entity->link;
    renew_as_placed(entity, entity_post(step, entity));
    entity->link = link;
    step->zone->entities.fixtures[entity_placement(step, entity)] = (Fixture){.present = true};
}

void entity_hide(const Step *step, Entity *entity, int ticks)
{
    entity->absent = true;
    entity->return_ticks = ticks;
    step->zone->entities.fixtures[entity_placement(step, entity)].present = false;
}

static bool find_room(const Step *step, Entity *entity)
{
    return !kind_is(entity->kind, KIND_MOBILE) ||
           body_find_room(&entity->body, kind_is(entity->kind, KIND_ROUND), &step->solids,
                          NUDGE_REACH);
}

void entities_start(const Step *step)
{
    Entities *entities = &step->zone->entities;
    entities->count = FIRST_PLACED_SLOT + step->level->placement_count;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        Entity *entity = &entities->slots[slot];
        entity_restore(step, entity);
        if (!kind_appears_in(entity->kind, step->zone->rules.mode)) {
            *entity = (Entity){.seat = NO_SEAT};
            entity_hide(step, entity, NEVER);
        }
    }
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        if (!find_room(step, &entities->slots[slot])) {
            entity_remove(step, &entities->slots[slot]);
        } else if (ENTITY_KINDS[entities->slots[slot].kind].start) {
            ENTITY_KINDS[entities->slots[slot].kind].start(step, &entities->slots[slot]);
        }
    }
}

Entity *entities_find(const Entities *entities, Handle handle)
{
    const Entity *entity = &entities->slots[handle.slot];
    const bool same = entity->kind != ENTITY_NONE && entity->generation == handle.generation;
    return same ? (Entity *)entity : NULL;
}

int entities_count(const Entities *entities, EntityKind kind)
{
    int count = 0;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        count += entities->slots[slot].kind == kind && !entities->slots[slot].absent;
    }
    return count;
}

Handle entity_handle(const Entities *entities, const Entity *entity)
{
    return (Handle){(uint16_t)(entity - entities->slots), entity->generation};
}

int entity_placement(const Step *step, const Entity *entity)
{
    return (int)(entity - step->zone->entities.slots) - FIRST_PLACED_SLOT;
}

const Placement *entity_post(const Step *step, const Entity *entity)
{
    return &step->level->placements[entity_placement(step, entity)];
}

float entity_mass(const Tuning *tuning, const Entity *entity)
{
    if (entity->kind == ENTITY_BALL) {
        return BALL_MASS;
    }
    return entity->kind == ENTITY_SHIP ? tuning->ships[entity->ship.ship_class].mass : 1;
}

int entity_full_health(const Tuning *tuning, const Entity *entity)
{
    return entity->kind == ENTITY_SHIP ? tuning->ships[entity->ship.ship_class].health
                                       : ENTITY_KINDS[entity->kind].health;
}

bool entity_overlaps(const Entity *entity, Rect box)
{
    return kind_is(entity->kind, KIND_ROUND) ? circle_hits_rect(body_circle(&entity->body), box)
                                             : rect_overlaps(body_box(&entity->body), box);
}

_Static_assert(FIRST_PLACED_SLOT > 2 * MAX_SEATS, "a full pool must hold an empty ship");

static int ticks_empty(const Entity *entity)
{
    return entity->kind == ENTITY_SHIP ? entity->ship.empty_ticks : 0;
}

static Entity *slot_to_take(Zone *zone)
{
    Entity *stalest = &zone->entities.slots[0];
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == ENTITY_NONE) {
            return entity;
        }
        if (player_of(zone, stalest) || ticks_empty(entity) > ticks_empty(stalest)) {
            stalest = entity;
        }
    }
    return stalest;
}

Entity *entity_spawn(const Step *step, EntityKind kind, Vec2 position, int seat)
{
    Entity *entity = slot_to_take(step->zone);
    renew(entity, kind, position, ENTITY_KINDS[kind].size);
    entity->seat = (int8_t)seat;
    return entity;
}

void entity_remove(const Step *step, Entity *entity)
{
    if (entity_placement(step, entity) >= 0) {
        const bool stays_dead =
            kind_is(entity->kind, KIND_HOSTILE) && MODES[step->zone->rules.mode].cooperative;
        entity_hide(step, entity, stays_dead ? NEVER : ENTITY_KINDS[entity->kind].return_ticks);
        links_note_end(step, entity);
    } else {
        *entity = (Entity){.generation = entity->generation};
    }
}

static bool anyone_within(const Entities *entities, Rect box)
{
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        if (entity_present(entity) && kind_is(entity->kind, KIND_MOBILE) &&
            entity_overlaps(entity, box)) {
            return true;
        }
    }
    return false;
}

/* Nothing comes back around someone, nor anyone inside something. */
static void return_when_due(const Step *step, Entity *entity)
{
    if (entity->return_ticks != 0) {
        entity->return_ticks -= entity->return_ticks != NEVER;
        return;
    }
    Entity fresh = *entity;
    renew_as_placed(&fresh, entity_post(step, entity));
    if (!find_room(step, &fresh) || (kind_is(fresh.kind, KIND_SOLID) &&
                                     anyone_within(&step->zone->entities, body_box(&fresh.body)))) {
        entity->return_ticks = RETRY_TICKS;
        return;
    }
    entity_restore(step, entity);
    entity->body = fresh.body;
    step_announce(step, EVENT_SPAWN, entity, vec2(0, 0), 0);
}

static void touch_players(const Step *step, Entity *entity)
{
    const Rect box = body_box(&entity->body);
    for (int turn = 0; turn < MAX_SEATS && entity_present(entity); turn++) {
        Entity *body = player_body(step->zone, step->turns[turn]);
        if (body && body_is_near(&body->body, box) && entity_overlaps(body, box)) {
            ENTITY_KINDS[entity->kind].touch(step, entity, body);
        }
    }
}

void entities_step(const Step *step)
{
    Entities *entities = &step->zone->entities;
    for (int slot = 0; slot < entities->count; slot++) {
        Entity *entity = &entities->slots[slot];
        entity->hurt_ticks -= entity->hurt_ticks > 0;
        if (entity->absent) {
            return_when_due(step, entity);
        } else if (ENTITY_KINDS[entity->kind].tick && !guard_is_disabled(entity)) {
            ENTITY_KINDS[entity->kind].tick(step, entity);
        }
    }
    for (int slot = 0; slot < entities->count; slot++) {
        if (ENTITY_KINDS[entities->slots[slot].kind].touch) {
            touch_players(step, &entities->slots[slot]);
        }
    }
}
