#include "game/modes/ball/ball.h"

#include "game/zone.h"

static const Entity *find_goal(const Zone *zone, int seat, bool own)
{
    const Entities *entities = &zone->entities;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        const Entity *goal = &entities->slots[slot];
        if (goal->kind == ENTITY_GOAL && (goal->variant == rules_side(&zone->rules, seat)) == own) {
            return goal;
        }
    }
    return NULL;
}

const Entity *goal_defended_by(const Zone *zone, int seat)
{
    return find_goal(zone, seat, true);
}

const Entity *goal_attacked_by(const Zone *zone, int seat)
{
    return find_goal(zone, seat, false);
}

static bool holds(const Entity *goal, const Entity *ball)
{
    return vec2_distance(goal->body.position, ball->body.position) < goal->body.size.x / 2;
}

const Entity *goal_holding(const Zone *zone, const Entity *ball)
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *goal = &zone->entities.slots[slot];
        if (goal->kind == ENTITY_GOAL && holds(goal, ball)) {
            return goal;
        }
    }
    return NULL;
}

/* A ball that has gone in waits there, absent, for the kick-off. */
void goal_show(const Zone *zone, const Entity *self, Thing *thing)
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *ball = &zone->entities.slots[slot];
        if (ball->kind == ENTITY_BALL && ball->absent && holds(self, ball)) {
            thing->flags |= THING_ACTIVE;
            thing->seat = ball->seat;
            thing->progress = 1 - share(ball->return_ticks, CELEBRATION_TICKS);
        }
    }
}

const char *goal_team_name(int team)
{
    static const char *const NAMES[TEAM_COUNT] = {"BLUE", "ORANGE"};
    return team < TEAM_COUNT ? NAMES[team] : NULL;
}
