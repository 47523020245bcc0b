#include "bots/sports/race_play.h"

#include <string.h>

#include "base/trig.h"
#include "bots/arms.h"
#include "bots/sports/race_trial.h"

enum {
    THINKING_TICKS = 4,
    FLYING_HORIZON = 64,
    RUNNING_HORIZON = 100,
    SCORING_TICKS = 4,
    SHORTEST_MOVE = 5,
    LONGEST_MOVE = 26,
    DESPERATE_TRIALS = 40,
    STRUGGLING_TICKS = SECONDS(1.5), /* with no headway */
    GIVING_UP_TICKS = SECONDS(6),
};

static const float DOOM_COST = 1e7f;
static const float SHORT_CUT_SPEED = 30; /* credited for each tick left when a leg is done */
static const float WIDEST_SWERVE = 1.1f;
/* The ways that keys throw a hook, as seen by someone who runs to the right. */
static const float THROWS[] = {-PI / 4, -PI / 4, -PI / 4, -PI / 2, -3 * PI / 4};

typedef struct {
    const Bot *bot;
    RaceMap *map;
    Rng *rng;
} Planning;

static const GateMap *gate_map(const Planning *planning, int number)
{
    const Bot *bot = planning->bot;
    return race_map_gate(planning->map, bot->navmap->level, bot->zone, number);
}

static Input invent_flight(const Planning *planning, const RaceTrial *trial, Vec2 way)
{
    Rng *rng = planning->rng;
    const Bot *bot = planning->bot;
    const Vec2 push =
        vec2_along(vec2_scale(way, 2 * bot->ship->top_speed), trial->body.velocity, -1);
    const float boldness = rng_between(rng, 0, WIDEST_SWERVE);
    const float angle = vec2_angle(push) + boldness * rng_between(rng, -1, 1);
    unsigned buttons = BUTTON_STICK | (rng_chance(rng, 0.9f) ? BUTTON_THRUST : BUTTON_DOWN);
    if (bot->aptitude->cunning && buttons & BUTTON_THRUST && trial->dash_wait_ticks == 0 &&
        rng_chance(rng, 0.6f)) {
        buttons |= BUTTON_DASH;
    }
    return (Input){(uint16_t)buttons, .heading = heading_from_angle(angle)};
}

static Input invent_stride(const Planning *planning, const RaceTrial *trial, Vec2 way)
{
    Rng *rng = planning->rng;
    const bool leftward = rng_chance(rng, 0.5f - 0.45f * way.x);
    unsigned buttons = rng_chance(rng, 0.92f) ? (leftward ? BUTTON_LEFT : BUTTON_RIGHT) : 0;
    const float throw = THROWS[rng_below(rng, COUNT_OF(THROWS))];
    if (trial->gait.swinging) {
        buttons |= rng_chance(rng, 0.35f) ? BUTTON_HOOK : 0;
        buttons |= buttons & BUTTON_HOOK && rng_chance(rng, 0.3f) ? BUTTON_DOWN : 0;
    } else if (rng_chance(rng, trial->body.grounded ? 0.2f : 0.6f)) {
        buttons |= BUTTON_HOOK;
    } else if (rng_chance(rng, 0.5f)) {
        buttons |= BUTTON_JUMP;
    } else if (planning->bot->aptitude->cunning && trial->dash_wait_ticks == 0) {
        buttons |= BUTTON_DASH;
    }
    return (Input){(uint16_t)(buttons | BUTTON_AIM),
                   .aim = heading_from_angle(leftward ? PI - throw : throw)};
}

static RaceMove invent_move(const Planning *planning, const RaceTrial *trial, const GateMap *gate)
{
    const Vec2 way = gate_map_downhill(gate, trial->body.position);
    const Input input =
        trial->flies ? invent_flight(planning, trial, way) : invent_stride(planning, trial, way);
    return (RaceMove){input,
                      SHORTEST_MOVE + rng_below(planning->rng, LONGEST_MOVE - SHORTEST_MOVE)};
}

/* A lesser bot eases off the throttle. */
static Input throttled(const Bot *bot, Input input, Vec2 velocity)
{
    const float pace = bot->aptitude->race_pace;
    if (pace < 1 && vec2_length(velocity) > pace * bot->ship->top_speed) {
        input.buttons &= (uint16_t)~BUTTON_THRUST;
    }
    return input;
}

static bool is_struggling(const Bot *bot)
{
    return bot->mind->race.stalled_ticks > STRUGGLING_TICKS;
}

/* On foot it keeps to a pace instead: being ahead of that is as bad as being behind. */
static float paced(const Bot *bot, float left, float whole_way, int ticks)
{
    const float due = whole_way - bot->aptitude->swing_pace * (float)ticks;
    return is_struggling(bot) ? left : due + absf(left - due);
}

/* How far a trial has got. */
typedef struct {
    int number;
    const GateMap *gate;
    float beyond; /* the length of the legs that it has entered since it began */
    bool done;
} Headway;

static void pass_gates(const Planning *planning, Headway *headway, Vec2 position)
{
    if (vec2_distance(position, headway->gate->position) >= GATE_REACH - TILE_SIZE / 4.0f) {
        return;
    }
    const GateMap *next = headway->gate->ends_leg ? NULL : gate_map(planning, headway->number + 1);
    if (next) {
        headway->beyond +=
            gate_map_distance(next, position) - gate_map_distance(headway->gate, position);
        headway->number++;
        headway->gate = next;
    }
    headway->done = !next;
}

/* Plays the plan out, making it up where it runs short. The cost is the distance that is left,
 * summed along the way and weighted toward the end. */
static float rehearse(const Planning *planning, RacePlan *plan)
{
    const Bot *bot = planning->bot;
    RaceTrial trial = race_trial_begin(bot);
    const int horizon = trial.flies ? FLYING_HORIZON : RUNNING_HORIZON;
    Headway headway = {bot->mind->race.gate, .gate = gate_map(planning, bot->mind->race.gate)};
    float cost = 0;
    const float whole_way = gate_map_distance(headway.gate, trial.body.position);
    float left = whole_way;
    for (int tick = 1, move = 0, held = 0; tick <= horizon; tick++) {
        if (!headway.done) {
            if (move == plan->count) {
                plan->moves[plan->count++] = invent_move(planning, &trial, headway.gate);
            }
            race_trial_step(bot, &trial,
                            throttled(bot, plan->moves[move].input, trial.body.velocity));
            pass_gates(planning, &headway, trial.body.position);
            if (++held >= plan->moves[move].ticks && move + 1 < MOST_PLANNED_MOVES) {
                move++;
                held = 0;
            }
        }
        if (trial.doomed) {
            return DOOM_COST * (2 - share(tick, horizon));
        }
        if (tick % SCORING_TICKS == 0) {
            left = headway.done
                       ? minf(left, -headway.beyond) - SHORT_CUT_SPEED * SCORING_TICKS
                       : gate_map_distance(headway.gate, trial.body.position) - headway.beyond;
            cost += (trial.flies || headway.done ? left : paced(bot, left, whole_way, tick)) *
                    share(tick, horizon) / (float)horizon;
        }
    }
    return cost;
}

/* Either makes up the rest afresh from some move on, or changes one move's length. */
static RacePlan vary(Rng *rng, RacePlan plan)
{
    const int at = rng_below(rng, plan.count);
    RaceMove *move = &plan.moves[at];
    if (rng_chance(rng, 0.25f)) {
        move->ticks = maxi(move->ticks + rng_below(rng, 2 * SHORTEST_MOVE + 1) - SHORTEST_MOVE, 1);
    } else if (rng_chance(rng, 0.5f)) {
        move->ticks = 1 + rng_below(rng, move->ticks);
        plan.count = at + 1;
    } else {
        plan.count = rng_below(rng, at + 1);
    }
    return plan;
}

static void think(const Planning *planning)
{
    RacePlan *plan = &planning->bot->mind->race.plan;
    float least = rehearse(planning, plan);
    const int usual =
        is_struggling(planning->bot) ? DESPERATE_TRIALS : planning->bot->aptitude->race_trials;
    for (int i = 0; i < (least < DOOM_COST ? usual : DESPERATE_TRIALS); i++) {
        RacePlan other = vary(planning->rng, *plan);
        const float cost = rehearse(planning, &other);
        if (cost < least) {
            least = cost;
            *plan = other;
        }
    }
}

static Input follow(RacePlan *plan)
{
    const Input input = plan->moves[0].input;
    if (--plan->moves[0].ticks == 0) {
        memmove(plan->moves, plan->moves + 1, (size_t)--plan->count * sizeof(RaceMove));
    }
    return input;
}

/* It is here to race: it seldom uses the pulse gun, shoots only at what it need not turn for, and
 * never as it throws its hook. */
static Input with_gun(const Bot *bot, Input input, const Entity *foe)
{
    const bool keen =
        bot->player->gear.weapon != WEAPON_PULSE || (bot->mind->bold && bot->mind->wary);
    if (!foe || !keen ||
        input.buttons & ~bot->player->input.buttons & (BUTTON_JUMP | BUTTON_HOOK)) {
        return input;
    }
    const Vec2 aim = vec2_rotate(arms_aim(bot, bot->self->body.position, foe),
                                 vec2_from_angle(bot->mind->aim_wobble));
    const float range = vec2_length(aim);
    const float off = absf(angle_wrap(vec2_angle(aim) - bot->self->angle));
    const bool ahead = vec2_dot(aim, bot->self->body.velocity) > 0;
    if (bot->self->kind == ENTITY_PILOT && ahead) {
        input.aim = heading_from_angle(vec2_angle(aim));
    }
    input.buttons |=
        (uint16_t)arms_trigger(bot, foe, ahead && off * range < arms_tolerance(bot, foe, range));
    return input;
}

static void note_headway(RaceMind *race, int gate, float distance)
{
    if (gate != race->gate || race->nearest == 0 || distance < race->nearest - TILE_SIZE) {
        race->nearest = distance;
        race->stalled_ticks = 0;
    }
    race->gate = gate;
    race->stalled_ticks++;
}

Input race_play_input(const Bot *bot, RaceMap *map, const Entity *foe)
{
    const Planning planning = {bot, map, &bot->mind->rng};
    RaceMind *race = &bot->mind->race;
    const GateMap *gate = gate_map(&planning, bot->player->tally.score);
    if (!gate) {
        return (Input){0};
    }
    note_headway(race, bot->player->tally.score, gate_map_distance(gate, bot->self->body.position));
    if (race->stalled_ticks > GIVING_UP_TICKS) {
        const bool stale = bot->player->racer.retry_ticks > RETRY_HOLD_TICKS;
        return (Input){.buttons = stale ? 0 : BUTTON_DOWN | BUTTON_DASH};
    }
    if (race->plan.count == 0 || bot_every(bot, THINKING_TICKS)) {
        think(&planning);
    }
    return with_gun(bot, throttled(bot, follow(&race->plan), bot->self->body.velocity), foe);
}
