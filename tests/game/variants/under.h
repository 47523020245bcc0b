/* A match in the hall under some variants, for the tests of their rules. */
#pragma once

#include "game/variants/play.h"
#include "support/check.h"
#include "support/hall.h"

/* Seats stand far apart, unprotected, and face right. */
static inline Stage *hall_with(int players, Rules rules)
{
    Stage *stage = stage_hall(players, rules);
    for (int seat = 0; seat < players; seat++) {
        stage_on_foot(stage, seat, vec2(300 + 500 * (float)seat, HALL_STANDING))->angle = 0;
        stage->zone.players[seat].gait.faces_left = false;
    }
    stage_play(stage, 0, 2);
    return stage;
}

static inline Stage *hall_under(Variant variant, uint8_t seats, int players)
{
    Rules rules = {0};
    rules.variants[variant] = seats;
    return hall_with(players, rules);
}

static inline Entity *body_of(const Stage *stage, int seat)
{
    Entity *body = player_body(&stage->zone, seat);
    assert_non_null(body);
    return body;
}

/* Of seat 0's, while it holds the buttons. */
static inline int count_over(Stage *stage, unsigned buttons, int ticks, EventKind kind)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        stage_play(stage, buttons, 1);
        count += stage_count_events(stage, kind);
    }
    return count;
}

/* Gives the killer a point, and brings the victim back. */
static inline void kill_and_wait(Stage *stage, int victim, int killer)
{
    stage_destroy(stage, victim, killer);
    stage_play(stage, 0, USUAL.respawn_ticks + 1);
}
