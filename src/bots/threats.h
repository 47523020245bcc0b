/* What a bot can see coming at it, and whether a path would keep clear. */
#pragma once

#include "bots/mind.h"

enum {
    FORESIGHT_TICKS = 26,
    MOST_THREATS = 24
};

/* A moving disc, or a line for a beam, that does harm between two ticks from now. */
typedef struct {
    Vec2 position, velocity;
    Vec2 extent;
    float gravity;
    float radius;
    int first_tick, last_tick;
} Threat;

typedef struct {
    int count;
    Threat items[MOST_THREATS];
} Threats;

/* Whether it is a foe's, in view, and has been long enough for the bot to react. */
bool threat_is_noticed(const Bot *bot, const Bullet *bullet);

void threats_gather(const Bot *bot, Threats *threats);

/* How many would touch a body that is there in this many ticks. */
int threats_meeting(const Threats *threats, const Body *body, int tick);

/* Whether to dash now, into a shot that is about to land or out of a vortex. */
bool threats_call_for_dash(const Bot *bot, Vec2 facing);
