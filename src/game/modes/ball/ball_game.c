#include "game/modes/ball/ball_game.h"

#include "game/modes/ball/ball.h"
#include "game/modes/referee.h"
#include "game/step.h"

/* A shot that a defender only deflects within this time is still the attacker's goal. */
enum {
    DEFLECTION_TICKS = SECONDS(3)
};

static const float SHOCK_REACH = 900;
static const float SHOCK_SPEED = 26;

const char *ball_game_lacks(const Level *level)
{
    bool has_goal[TEAM_COUNT] = {false};
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind == ENTITY_GOAL) {
            has_goal[level->placements[i].variant] = true;
        }
    }
    if (level_count(level, ENTITY_BALL) == 0) {
        return "Ball needs a BALL to play with.";
    }
    return has_goal[0] && has_goal[1] ? NULL : "Ball needs a BLUE GOAL and an ORANGE one.";
}

static bool attacks(const Zone *zone, int seat, const Entity *goal)
{
    return seat != NO_SEAT && zone->players[seat].seated &&
           rules_side(&zone->rules, seat) != goal->variant;
}

/* The attacker who touched it last, or failing that any. NO_SEAT if that team is empty. */
static int scorer_of(const Zone *zone, const BallState *ball, const Entity *goal)
{
    if (attacks(zone, ball->last_seat, goal)) {
        return ball->last_seat;
    }
    if (attacks(zone, ball->last_rival, goal)) {
        return ball->last_rival;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (attacks(zone, seat, goal)) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void throw_everyone_back(Zone *zone, Vec2 centre)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Entity *body = player_body(zone, seat);
        if (!body) {
            continue;
        }
        const float force = maxf(1 - vec2_distance(centre, body->body.position) / SHOCK_REACH, 0);
        body->body.velocity = vec2_along(
            body->body.velocity, vec2_toward(centre, body->body.position), SHOCK_SPEED * force);
        if (body->kind == ENTITY_PILOT) {
            gait_fling(&zone->players[seat].gait, &body->body, body->body.velocity);
        }
        zone->players[seat].protected_ticks = CELEBRATION_TICKS;
    }
}

static void score(const Step *step, Entity *ball, const Entity *goal)
{
    Zone *zone = step->zone;
    const BallState *state = &ball->ball;
    const int scorer = scorer_of(zone, state, goal);
    const bool own_goal = !attacks(zone, state->last_seat, goal) &&
                          (scorer != state->last_rival || state->rival_ticks > DEFLECTION_TICKS);
    if (scorer != NO_SEAT) {
        zone->players[scorer].tally.score++;
        events_add(&zone->events,
                   (Event){EVENT_GOAL, (int8_t)scorer,
                           (int8_t)(own_goal ? state->last_seat : NO_SEAT), ENTITY_BALL,
                           ball->body.position, vec2_unit(ball->body.velocity),
                           vec2_length(ball->body.velocity)});
    }
    throw_everyone_back(zone, ball->body.position);
    ball->seat = (int8_t)scorer;
    ball->body.velocity = vec2(0, 0);
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        if (zone->entities.slots[slot].kind == ENTITY_BALL) {
            entity_hide(step, &zone->entities.slots[slot], CELEBRATION_TICKS);
        }
    }
}

static void line_up(const Step *step)
{
    Zone *zone = step->zone;
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        zone->bullets.slots[slot].ticks_left = 0;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_withdraw(step, seat);
    }
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        Player *player = &zone->players[step->turns[turn]];
        if (player->seated && player->out_tick == 0) {
            player_bring_in(step, step->turns[turn]);
            player->held_ticks = KICK_OFF_TICKS;
        }
    }
    events_add(&zone->events, (Event){EVENT_COUNTDOWN, NO_SEAT, NO_SEAT, .amount = 1});
}

static bool is_about_to_restart(const Zone *zone)
{
    bool restarts = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        restarts |= zone->players[seat].held_ticks == 1;
    }
    return restarts;
}

void ball_game_judge(const Step *step)
{
    Zone *zone = step->zone;
    bool kicks_off = false;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        Entity *ball = &zone->entities.slots[slot];
        if (ball->kind != ENTITY_BALL) {
            continue;
        }
        const Entity *goal = !ball->absent && ball->ball.in_play ? goal_holding(zone, ball) : NULL;
        if (goal) {
            score(step, ball, goal);
        }
        /* It is back in the next tick. One that was never in play had no room on its spot. */
        kicks_off |= ball->absent && ball->return_ticks == 0 && ball->ball.in_play;
    }
    if (kicks_off) {
        line_up(step);
    } else if (is_about_to_restart(zone)) {
        events_add(&zone->events, (Event){EVENT_GO, NO_SEAT, .other = NO_SEAT});
    }
    referee_judge_goals(step);
}

static uint8_t seats_of_team(const Rules *rules, int team)
{
    unsigned seats = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seats |= (unsigned)(rules_side(rules, seat) == team) << seat;
    }
    return (uint8_t)seats;
}

static void guide_to_ball(const Zone *zone, const Entity *ball, Guide *guide)
{
    const unsigned towers = ball_towers(zone, ball);
    guide_mark(guide, (Marker){MARKER_BALL, (uint8_t)~towers, 0, ball->body.position});
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (towers >> seat & 1) {
            guide->objectives[seat] = OBJECTIVE_TOW_TO_GOAL;
        } else if (towers &
                   ~(unsigned)seats_of_team(&zone->rules, rules_side(&zone->rules, seat))) {
            guide->objectives[seat] = OBJECTIVE_CUT_LINE;
        }
    }
}

void ball_game_guide(const Zone *zone, Guide *guide)
{
    guide_tell_everyone(guide, OBJECTIVE_SCORE);
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == ENTITY_BALL && !entity->absent) {
            guide_to_ball(zone, entity, guide);
        } else if (entity->kind == ENTITY_GOAL) {
            guide_mark(guide,
                       (Marker){MARKER_GOAL, (uint8_t)~seats_of_team(&zone->rules, entity->variant),
                                entity->variant, entity->body.position});
        }
    }
}
