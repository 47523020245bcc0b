#include "bots/moves/footwork.h"

#include "bots/moves/unstick.h"
#include "game/boarding.h"

enum {
    LONGEST_WALK_TICKS = 30,
    LONGEST_AIR_TICKS = 90, /* after which, going nowhere, it is held up by water or wind */

    RASH_TICKS = 200, /* of staying in one place */
    RECKLESS_TICKS = 400,
    FALLING_MANOEUVRES = 6 /* the first few, which do not jump */
};

static const float STRIDE = 88;
static const float STOPPING_TICKS = 2.6f;
static const float SAFE_DROP = 1.5f * TILE_SIZE;
static const float OFF_THE_MAP = 400; /* as bad as landing this much further off */
static const float IN_A_PITFALL = 4000;
static const float HURT_OR_LOST = 40000;

static bool just_sprung(const Bot *bot)
{
    return bot->player->gait.launched &&
           bot->player->gait.boost_ticks == bot->tuning->move.jump_boost_ticks;
}

int footwork_foothold(const Bot *bot)
{
    const Body *body = &bot->self->body;
    if (just_sprung(bot)) {
        const int spring = solids_find_fixture(&bot->solids, body_box(body), KIND_LAUNCHES);
        return spring == NO_PLACEMENT ? NO_FOOTHOLD : bot_footholds(bot)->of_placement[spring];
    }
    return body->grounded ? foothold_under(bot_footholds(bot), body) : NO_FOOTHOLD;
}

Trial footwork_trial(const Bot *bot)
{
    return (Trial){bot->self->body, bot->player->gait,     bot->solids, &bot->tuning->move,
                   STRIDE,          bot->mind->destination};
}

bool footwork_would_board(const Bot *bot, int manoeuvre)
{
    return manoeuvre_numbered(manoeuvre).drops &&
           ship_within_reach(bot->zone, &bot->solids, bot->self);
}

Outcome footwork_rehearse(const Bot *bot, int manoeuvre)
{
    if (footwork_would_board(bot, manoeuvre)) {
        return (Outcome){.body = bot->self->body, NO_PLACEMENT, NO_PLACEMENT, NO_PLACEMENT};
    }
    return manoeuvre_rehearse(manoeuvre_numbered(manoeuvre), footwork_trial(bot));
}

/* A jump needs a fresh press. */
bool footwork_can_begin(const Bot *bot)
{
    return !bot->mind->attempting && !player_is_dashing(bot->player) &&
           !(bot->self->body.grounded && bot->player->input.buttons & BUTTON_JUMP);
}

void footwork_begin(const Bot *bot, int manoeuvre, bool casual)
{
    bot->mind->attempt = (Attempt){.manoeuvre = manoeuvre_numbered(manoeuvre)};
    bot->mind->attempting = true;
    bot->mind->evasion_ticks = 0;
    bot->mind->attempt_is_casual = casual;
}

void footwork_update(const Bot *bot)
{
    const Attempt *attempt = &bot->mind->attempt;
    const Body *body = &bot->self->body;
    const bool landed = body->grounded && (attempt->air_ticks > 0 || body->velocity.x == 0 ||
                                           attempt->ticks > LONGEST_WALK_TICKS);
    const bool knocked = bot->self->hurt_ticks >= HURT_TICKS - 1 && body->velocity.y >= 0;
    const bool afloat = (body->swimming && !attempt->swam && bot->mind->attempt_is_casual) ||
                        (attempt->air_ticks > LONGEST_AIR_TICKS && absf(body->velocity.x) < 1);
    bot->mind->attempting &=
        !(attempt->ticks > 0 && (just_sprung(bot) || landed || knocked || afloat));
}

static bool is_new_pitfall(const Bot *bot, int foothold)
{
    const bool *pitfalls = bot->navmap->pitfalls;
    return pitfalls[foothold] && (bot->foothold == NO_FOOTHOLD || !pitfalls[bot->foothold]);
}

bool footwork_ends_well(const Bot *bot, const Outcome *outcome)
{
    const int foothold = foothold_reached(bot_footholds(bot), outcome);
    return foothold != NO_FOOTHOLD && !is_new_pitfall(bot, foothold);
}

bool footwork_try_hop(const Bot *bot, int manoeuvre)
{
    if (!footwork_can_begin(bot) || !bot->self->body.grounded) {
        return false;
    }
    const Outcome outcome = footwork_rehearse(bot, manoeuvre);
    if (footwork_ends_well(bot, &outcome) && outcome.left_ground &&
        outcome.body.position.y < bot->self->body.position.y + SAFE_DROP) {
        footwork_begin(bot, manoeuvre, true);
    }
    return bot->mind->attempting;
}

static float badness_of(const Bot *bot, const Outcome *outcome, Vec2 toward)
{
    const int foothold = foothold_reached(bot_footholds(bot), outcome);
    const float miss = vec2_distance(outcome->body.position, toward);
    if (!outcome->arrived) {
        return miss + HURT_OR_LOST;
    }
    if (foothold == NO_FOOTHOLD || outcome->spring != NO_PLACEMENT) {
        return miss + OFF_THE_MAP;
    }
    return miss + (is_new_pitfall(bot, foothold) ? IN_A_PITFALL : 0);
}

void footwork_recover(const Bot *bot, Vec2 toward)
{
    if (!footwork_can_begin(bot)) {
        return;
    }
    const int choices = bot->self->body.grounded ? MANOEUVRE_COUNT : FALLING_MANOEUVRES;
    int best = 0;
    float least = FLT_MAX;
    for (int manoeuvre = 0; manoeuvre < choices; manoeuvre++) {
        const Outcome outcome = footwork_rehearse(bot, manoeuvre);
        const float badness = badness_of(bot, &outcome, toward);
        if (badness < least) {
            least = badness;
            best = manoeuvre;
        }
    }
    footwork_begin(bot, best, true);
}

static float remoteness_of(const Bot *bot, Vec2 place)
{
    return vec2_distance(place, bot->mind->anchor) + vec2_distance(place, bot->self->body.position);
}

/* Pitfalls, and at last spikes, are better than staying. */
static float promise_of(const Bot *bot, const Outcome *outcome)
{
    const int idle_ticks = bot->mind->idle_ticks;
    const bool acceptable = footwork_ends_well(bot, outcome) ||
                            idle_ticks > (outcome->arrived ? RASH_TICKS : RECKLESS_TICKS);
    return acceptable ? remoteness_of(bot, outcome->body.position) + OFF_THE_MAP : 0;
}

void footwork_escape(const Bot *bot)
{
    if (!footwork_can_begin(bot)) {
        return;
    }
    int best = 0;
    float most = 0;
    float furthest = 0;
    for (int manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        const Outcome outcome = footwork_rehearse(bot, manoeuvre);
        const float promise =
            promise_of(bot, &outcome) + rng_between(&bot->mind->rng, 0, TILE_SIZE);
        if (outcome.arrived) {
            furthest =
                maxf(furthest, vec2_distance(outcome.body.position, bot->self->body.position));
        }
        if (promise > most) {
            most = promise;
            best = manoeuvre;
        }
    }
    if (furthest > STRIDE + FOOTHOLD_SPACING || !unstick_begin(bot, furthest + FOOTHOLD_SPACING)) {
        footwork_begin(bot, best, true);
    }
}

bool footwork_can_run(const Bot *bot, bool leftward, float distance)
{
    Trial trial = footwork_trial(bot);
    trial.stride = distance;
    const Outcome outcome =
        manoeuvre_rehearse(manoeuvre_numbered(leftward ? WALK_LEFT : WALK_RIGHT), trial);
    return outcome.arrived && !outcome.left_ground && outcome.spring == NO_PLACEMENT;
}

unsigned run_toward(float offset)
{
    return offset < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

unsigned footwork_stand_at(const Bot *bot, float x)
{
    const Body *body = &bot->self->body;
    const float offset = x - body->position.x - body->velocity.x * STOPPING_TICKS;
    return absf(offset) > STOPPING_TICKS ? run_toward(offset) : 0;
}
