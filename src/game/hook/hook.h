/* A pilot's hook and a ship's tow line, which are the same line. */
#pragma once

#include "game/entities/entities.h"
#include "game/frame.h"

#define HOOK_FIELDS(X)                                                                             \
    X(HookState, state)                                                                            \
    X(Vec2, tip)                                                                                   \
    X(Vec2, direction)    /* while it flies */                                                     \
    X(Handle, target)     /* what it leans toward while it flies, and then what it has caught */   \
    X(float, length)      /* of a tow line, which winds in */                                      \
    X(int, ticks)         /* in this state */                                                      \
    X(int, wait_ticks)    /* until it can be thrown again */                                       \
    X(int, fraying)       /* the damage that rivals have done to the ball on it */                 \
    X(int, snagged_ticks) /* for which a tow line has run through something solid */
typedef struct {
    HOOK_FIELDS(DECLARE_FIELD)
} Hook;

/* Where a throw would go. */
typedef struct {
    Vec2 direction;
    const Entity *target; /* that it leans toward, or NULL */
} Throw;

static inline float hook_reach(const Tuning *tuning, const Entity *body)
{
    return body->kind == ENTITY_SHIP ? tuning->hook.tow_reach : tuning->hook.reach;
}

bool hook_is_ready(const Zone *zone, int seat);

/* What a throw by this ship or pilot would do with this input. */
Throw hook_aim(const Zone *zone, const Solids *solids, const Entity *body, Input input);

/* Whether the body's line would take hold of the entity, or else pass it by. */
bool hook_can_catch(const Zone *zone, const Entity *body, const Entity *entity);

/* Does nothing unless it is ready. */
void hook_throw(const Step *step, const Entity *body);

/* Lets go of whatever the seat's line holds. */
void hook_release(const Step *step, int seat);

/* Lets go of a ship's or pilot's own line, and of every line to it. Whoever rides it stays on. */
void hooks_cut_from(const Step *step, const Entity *body);

/* Whether the hook is in a ship, so that the pilot goes where that does. */
static inline bool hook_is_in_ship(const Hook *hook)
{
    return hook->state == HOOK_REELING || hook->state == HOOK_RIDING;
}

/* Moves every line and what hangs from it, once everything else has moved. */
void hooks_step(const Step *step);
