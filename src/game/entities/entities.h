/* The pool of live entities. Ships and pilots come and go in its first slots; each of the level's
 * placements has one of the rest for the whole match. */
#pragma once

#include "game/level/placement.h"
#include "game/physics/body.h"
#include "game/scene/scene.h"

enum {
    FIRST_PLACED_SLOT = MAX_THINGS - MAX_PLACED - MAX_AUTOMATIC,
    HURT_TICKS = 8
};

/* Names an entity for as long as it lives. Zeroed, it names nothing. */
typedef struct {
    uint16_t slot, generation;
} Handle;

typedef enum {
    WATCH_PATROL,
    WATCH_SEARCH,
    WATCH_WARN,
    WATCH_FIRE,
} WatchState;

/* A guard's mind. */
typedef struct {
    WatchState state;
    int ticks; /* left in this state, or until the next shot */
    int shots_left;
    Vec2 suspect; /* where it last saw or heard a player */
} Watch;

struct Entity {
    EntityKind kind;
    uint16_t generation;
    int8_t seat;
    bool absent;     /* a placed one that was taken or destroyed, until `timer` runs out */
    uint8_t variant; /* see EntityKind */
    Body body;
    float angle;
    int health;
    int hurt_ticks;
    int timer; /* its kind's own */
    Watch watch;
};

typedef struct {
    int count; /* of slots that are ever used */
    Entity slots[MAX_THINGS];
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

/* A placed entity becomes absent; any other is gone for good. */
void entity_remove(const Step *step, Entity *entity);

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

bool entity_overlaps(const Entity *entity, Rect box);
