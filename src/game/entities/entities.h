/* The pool of live entities. Ships, pilots and the enemies that are spawned in play come and go in
 * its first slots; each of the level's placements has one of the rest for the whole match. */
#pragma once

#include "game/entities/states.h"
#include "game/fields.h"
#include "game/level/placement.h"
#include "game/links/link_state.h"
#include "game/physics/body.h"
#include "game/physics/solids.h"
#include "game/scene/scene.h"

enum {
    FIRST_PLACED_SLOT = MAX_THINGS - MAX_PLACED - MAX_AUTOMATIC,
    HURT_TICKS = 8
};

#define ENTITY_FIELDS(X)                                                                           \
    X(EntityKind, kind)                                                                            \
    X(uint16_t, generation)                                                                        \
    X(int8_t, seat)                                                                                \
    X(bool, absent)      /* a placed one that was taken or destroyed */                            \
    X(int, return_ticks) /* while absent, until it comes back; or NEVER */                         \
    X(uint8_t, variant)  /* of a FORM_CHOICE kind; see EntityKind */                               \
    X(LinkState, link)                                                                             \
    X(Body, body)                                                                                  \
    X(float, angle)                                                                                \
    X(int, health)                                                                                 \
    X(int, hurt_ticks)                                                                             \
    X(Ailments, ailments)                                                                          \
    X(bool, in_water)
struct Entity {
    ENTITY_FIELDS(DECLARE_FIELD)
    union {
        ENTITY_STATES(DECLARE_STATE)
        Watch watch; /* of any KIND_WATCHFUL */
    };
};

typedef struct {
    int count; /* of slots that are ever used */
    Entity slots[MAX_THINGS];
    Fixture fixtures[MAX_PLACED + MAX_AUTOMATIC]; /* what collisions need of the placed ones */
} Entities;

/* A guard placed in a wall steps out of it if that is near, and otherwise never appears. Nor does a
 * kind that is not for this mode, whose slot is absent and of ENTITY_NONE. */
void entities_start(const Step *step);

/* Brings back what is due, runs every kind's `tick`, then every `touch`. */
void entities_step(const Step *step);

static inline const Entity *entities_placed(const Entities *entities, int placement)
{
    return &entities->slots[FIRST_PLACED_SLOT + placement];
}

/* NULL once the entity is gone. As with strchr(), the result is as const as the pool was. */
Entity *entities_find(const Entities *entities, Handle handle);

/* When the pool is full, the ship that has stood empty for longest makes way. */
Entity *entity_spawn(const Step *step, EntityKind kind, Vec2 position, int seat);

/* A placed entity becomes absent, which is its end to links; any other is gone for good. */
void entity_remove(const Step *step, Entity *entity);

/* Makes a placed entity absent for this long, or NEVER. */
void entity_hide(const Step *step, Entity *entity, int ticks);

/* Makes a placed entity new again, where it was placed. */
void entity_restore(const Step *step, Entity *entity);

/* Of the placed ones of a kind, those that are present. */
int entities_count(const Entities *entities, EntityKind kind);

Handle entity_handle(const Entities *entities, const Entity *entity);

/* Its index among the level's placements; negative for a ship or pilot. */
int entity_placement(const Step *step, const Entity *entity);

/* Where and how the level places it. Not for a ship or a pilot. */
const Placement *entity_post(const Step *step, const Entity *entity);

static inline bool entity_present(const Entity *entity)
{
    return entity->kind != ENTITY_NONE && !entity->absent;
}

/* Against blows and on a tow line; a dart's is 1. */
float entity_mass(const Tuning *tuning, const Entity *entity);

int entity_full_health(const Tuning *tuning, const Entity *entity);

bool entity_overlaps(const Entity *entity, Rect box);
