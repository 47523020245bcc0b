#include "bots/moves/roaming.h"

#include "base/trig.h"
#include "game/physics/forces.h"
#include "game/physics/sight.h"

enum {
    PLACES_TRIED = 10,
    SLACK_TICKS = 20,
    FEWEST_CHOICES = 3 /* of footholds that are worth going to */
};

static const float COVER_WORTH = 300; /* in units of distance */
static const float TURNING_COST = 2;  /* the same, for each tick */
static const float WORTH_GOING = 2.5f * TILE_SIZE;
static const float RUN_SHARE = 0.9f; /* so that it stops short of the wall */

static float appeal_of(const Bot *bot, Vec2 place, const Vec2 *threat)
{
    if (lava_is_coming(&bot->solids, place)) {
        return 0;
    }
    if (!threat) {
        return vec2_distance(place, bot->self->body.position);
    }
    return vec2_distance(place, *threat) +
           (sight_is_clear(&bot->solids, place, *threat) ? 0 : COVER_WORTH);
}

static void set_out(const Bot *bot, Vec2 place, int goal, float ticks)
{
    Mind *mind = bot->mind;
    mind->objective = (Handle){0};
    mind->journey = (Journey){LEG_DIRECT, goal, .ticks = ticks};
    mind->destination = (Rect){place, place};
    mind->task_ticks = (int)ticks + SLACK_TICKS;
    mind->route.count = 0;
}

/* The best of a few clear runs, allowing for the time that it takes to turn. */
static void roam_in_air(const Bot *bot, const Vec2 *threat, int ticks)
{
    const Body *body = &bot->self->body;
    Vec2 best = body->position;
    float best_appeal = -FLT_MAX;
    float best_turning = 0;
    for (int i = 0; i < PLACES_TRIED; i++) {
        const float turn = rng_between(&bot->mind->rng, -PI, PI);
        const float turning = absf(turn) / bot->ship->turn_rate;
        const Vec2 run = vec2_scale(vec2_from_angle(bot->self->angle + turn),
                                    (float)ticks * bot->ship->top_speed);
        const Hit hit = solids_sweep_circle(&bot->solids, body_circle(body), run);
        const Vec2 place = vec2_along(body->position, run, hit.t * RUN_SHARE);
        const float appeal = appeal_of(bot, place, threat) - turning * TURNING_COST;
        if (appeal > best_appeal) {
            best = place;
            best_turning = turning;
            best_appeal = appeal;
        }
    }
    set_out(bot, best, NO_CELL, (float)ticks + best_turning - SLACK_TICKS);
}

/* How many of the flood's footholds to choose among: those in time, and more while none of those is
 * far enough away to be worth going to. */
static int count_within(const Bot *bot, const Flood *flood, int ticks)
{
    const Foothold *footholds = bot_footholds(bot)->items;
    int far = 0;
    int count = 0;
    for (; count < flood->count; count++) {
        const float taken = flood_ticks_to(flood, flood->order[count]);
        if (taken >= PITFALL_TICKS || (taken > (float)ticks && far >= FEWEST_CHOICES)) {
            break;
        }
        far += vec2_distance(footholds[flood->order[count]].position, bot->self->body.position) >
               WORTH_GOING;
    }
    return count;
}

static void roam_on_foot(const Bot *bot, const Vec2 *threat, int ticks)
{
    Flood *flood = &bot->floods->walked;
    const Walker walker = bot_as_walker(bot);
    const Foothold *footholds = bot_footholds(bot)->items;
    flood_from_foothold(flood, &walker, bot->foothold);
    const int count = count_within(bot, flood, ticks);
    int best = bot->foothold;
    float best_appeal = -1;
    for (int i = 0; i < PLACES_TRIED; i++) {
        const int foothold = flood->order[rng_below(&bot->mind->rng, count)];
        const float appeal = appeal_of(bot, footholds[foothold].position, threat);
        if (appeal > best_appeal) {
            best = foothold;
            best_appeal = appeal;
        }
    }
    set_out(bot, footholds[best].position, best, flood_ticks_to(flood, best));
}

static void wander(const Bot *bot, const Vec2 *threat, int ticks)
{
    bot->mind->task = threat ? TASK_RETREAT : TASK_ROAM;
    if (bot->self->kind == ENTITY_SHIP) {
        roam_in_air(bot, threat, ticks);
    } else {
        roam_on_foot(bot, threat, ticks);
    }
}

void roam(const Bot *bot, int ticks)
{
    wander(bot, NULL, ticks);
}

void retreat_from(const Bot *bot, Vec2 threat, int ticks)
{
    wander(bot, &threat, ticks);
}

void flee_lava(const Bot *bot)
{
    Flood *flood = &bot->floods->walked;
    const Walker walker = bot_as_walker(bot);
    flood_from_foothold(flood, &walker, bot->foothold);
    int refuge = bot->foothold;
    for (int i = 0; i < flood->count; i++) {
        const Body there = pilot_standing_at(bot_footholds(bot)->items[flood->order[i]].position);
        refuge = there.position.y < bot_footholds(bot)->items[refuge].position.y ? flood->order[i]
                                                                                 : refuge;
        if (!lava_threatens(&bot->solids, body_box(&there))) {
            refuge = flood->order[i];
            break;
        }
    }
    bot->mind->task = TASK_RETREAT;
    set_out(bot, bot_footholds(bot)->items[refuge].position, refuge,
            minf(flood_ticks_to(flood, refuge), SECONDS(1)));
}
