#include "bots/sports/ball_play.h"

#include "base/trig.h"
#include "bots/arms.h"
#include "bots/moves/moves.h"
#include "bots/routes/journey.h"
#include "bots/tasks.h"
#include "game/modes/ball/ball.h"
#include "game/physics/sight.h"

enum {
    PLANNING_TICKS = 12,
    LONGEST_LEAD_TICKS = 30,
    LONGEST_THROW_TICKS = 70,
};

static const float WALKING_PENALTY = 600; /* ticks: a pilot would much rather have a ship */
static const float WRONG_SIDE_PENALTY = 250;
static const float RUN_UP = 150;
static const float SHOOTING_RANGE = 620;
static const float RAMMING_RANGE = 190;
static const float RAMMING_ARC = 0.2f;
static const float THRUST_ARC = 0.6f;
static const float KEEPING_DISTANCE = 330; /* in front of its goal */
static const float DANGER_RANGE = 900;     /* of the ball from its own goal */
/* Cosines, of the angle between the way that the ball would be sent and the way that is wanted. */
static const float ON_TARGET = 0.88f;
static const float UPFIELD = 0.3f;

typedef struct {
    const Entity *ball;
    Vec2 own_goal, their_goal;
    bool tows, friend_tows, rival_tows;
} Pitch;

static const Entity *nearest_ball(const Bot *bot)
{
    const Entities *entities = &bot->zone->entities;
    const Entity *nearest = NULL;
    float best = FLT_MAX;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        const Entity *ball = &entities->slots[slot];
        const float distance = vec2_distance(ball->body.position, bot->self->body.position);
        if (ball->kind == ENTITY_BALL && !ball->absent && distance < best) {
            nearest = ball;
            best = distance;
        }
    }
    return nearest;
}

static bool survey_pitch(const Bot *bot, Pitch *pitch)
{
    const int own = (int)bot->self->seat;
    const Entity *ball = nearest_ball(bot);
    const Entity *own_goal = goal_defended_by(bot->zone, own);
    const Entity *their_goal = goal_attacked_by(bot->zone, own);
    if (!ball || !own_goal || !their_goal) {
        return false;
    }
    const unsigned towers = ball_towers(bot->zone, ball);
    *pitch = (Pitch){ball, own_goal->body.position, their_goal->body.position,
                     .tows = towers >> own & 1};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const bool friendly = rules_allied(&bot->zone->rules, seat, own);
        pitch->friend_tows |= towers >> seat & 1 && friendly && seat != own;
        pitch->rival_tows |= towers >> seat & 1 && !friendly;
    }
    return true;
}

/* The cosine of the angle by which a blow from here would miss their goal. */
static float alignment(const Pitch *pitch, Vec2 from)
{
    const Vec2 ball = pitch->ball->body.position;
    return vec2_dot(vec2_toward(from, ball), vec2_toward(ball, pitch->their_goal));
}

static float cost_of_attacking(const Pitch *pitch, Vec2 from)
{
    return vec2_distance(from, pitch->ball->body.position) -
           WRONG_SIDE_PENALTY * alignment(pitch, from);
}

typedef enum {
    ROLE_STRIKER,
    ROLE_KEEPER,
    ROLE_ESCORT,
} Role;

static Role role_of(const Bot *bot, const Pitch *pitch)
{
    const Vec2 here = bot->self->body.position;
    int better_placed = pitch->friend_tows;
    int further_back = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *mate = player_body(bot->zone, seat);
        if (!mate || mate == bot->self || !rules_allied(&bot->zone->rules, seat, bot->self->seat)) {
            continue;
        }
        const Vec2 there = mate->body.position;
        const bool strikes = cost_of_attacking(pitch, there) < cost_of_attacking(pitch, here);
        better_placed += strikes;
        further_back += !strikes && vec2_distance(there, pitch->own_goal) <
                                        vec2_distance(here, pitch->own_goal);
    }
    if (better_placed == 0) {
        return ROLE_STRIKER;
    }
    const Vec2 ball = pitch->ball->body.position;
    const bool threatened = !pitch->friend_tows && vec2_distance(ball, pitch->own_goal) <
                                                       vec2_distance(ball, pitch->their_goal);
    return further_back == 0 && (threatened || pitch->rival_tows) ? ROLE_KEEPER : ROLE_ESCORT;
}

static Input move(const Bot *bot, const Entity *foe)
{
    return bot->self->kind == ENTITY_SHIP ? flying_input(bot, foe) : walking_input(bot, foe);
}

static Input fight(const Bot *bot, const Entity *foe)
{
    tasks_update(bot, foe);
    return move(bot, foe);
}

/* With no way there, it fights until it next looks for one. */
static Input go_to(const Bot *bot, Vec2 place, const Entity *foe)
{
    Mind *mind = bot->mind;
    const bool flies = bot->self->kind == ENTITY_SHIP;
    const Rect box = rect_around(place, vec2(TILE_SIZE, flies ? TILE_SIZE : 3 * TILE_SIZE));
    if (bot_every(bot, PLANNING_TICKS) && (flies || bot->foothold != NO_FOOTHOLD)) {
        Planner planner;
        planner_start(&planner, bot);
        const Journey journey =
            planner_journey(&planner, (Target){APPROACH_TOUCH, .box = box}, WALKING_PENALTY);
        mind->on_errand = journey.ticks < NO_WAY;
        if (mind->on_errand) {
            mind->task = TASK_FETCH;
            mind->objective = (Handle){0};
            mind->journey = journey;
            mind->route.count = 0;
            mind->idle_ticks = 0;
        }
    }
    if (!mind->on_errand) {
        return fight(bot, foe);
    }
    const Entity *ship =
        mind->journey.leg == LEG_TO_SHIP ? bot_find(bot, mind->journey.ship) : NULL;
    mind->destination = ship ? body_box(&ship->body) : box;
    return move(bot, foe);
}

/* Where the ball will be by the time that the bot could be there. */
static Vec2 meeting_place(const Bot *bot, const Entity *ball)
{
    const float distance = vec2_distance(bot->self->body.position, ball->body.position);
    const float ticks =
        minf(distance / bot->ship->top_speed, LONGEST_LEAD_TICKS) * bot->aptitude->lead;
    const Vec2 way = vec2_scale(ball->body.velocity, ticks);
    return vec2_along(ball->body.position, way,
                      solids_sweep_circle(&bot->solids, body_circle(&ball->body), way).t);
}

static Vec2 behind_ball(const Bot *bot, const Pitch *pitch)
{
    const Vec2 ball = meeting_place(bot, pitch->ball);
    const Vec2 back = vec2_scale(vec2_toward(pitch->their_goal, ball), RUN_UP);
    const Circle hull = {ball, bot->self->body.size.x / 2};
    return vec2_along(ball, back, solids_sweep_circle(&bot->solids, hull, back).t);
}

static Input with_hook_pressed(const Bot *bot, Input input)
{
    input.buttons |= bot->player->input.buttons & BUTTON_HOOK ? 0 : BUTTON_HOOK;
    return input;
}

static bool would_fly_in(const Bot *bot, const Pitch *pitch)
{
    const Body *ball = &pitch->ball->body;
    const float ticks =
        vec2_distance(ball->position, pitch->their_goal) / maxf(vec2_length(ball->velocity), 1);
    Vec2 end = vec2_along(ball->position, ball->velocity, ticks);
    end.y += ball_fall(bot->tuning) * ticks * ticks / 2;
    return ticks < LONGEST_THROW_TICKS &&
           vec2_distance(end, pitch->their_goal) < ENTITY_KINDS[ENTITY_GOAL].size.x / 2 &&
           sight_is_clear(&bot->solids, ball->position, end);
}

/* It flies on through the goal, as far as there is room, so that the ball is dragged in. */
static Input tow(const Bot *bot, const Pitch *pitch)
{
    const Vec2 on = vec2_scale(vec2_toward(pitch->ball->body.position, pitch->their_goal),
                               bot->tuning->hook.tow_length);
    const Circle hull = {pitch->their_goal, bot->self->body.size.x};
    const Vec2 beyond = vec2_along(hull.centre, on, solids_sweep_circle(&bot->solids, hull, on).t);
    Input input = go_to(bot, beyond, NULL);
    const Vec2 ahead = vec2_scale(vec2_from_angle(bot->self->angle), 2 * SHOOTING_RANGE);
    input.buttons |=
        solids_ray(&bot->solids, bot->self->body.position, ahead).breaks ? BUTTON_FIRE : 0;
    const bool arrived = vec2_distance(bot->self->body.position, beyond) < TILE_SIZE / 2.0f;
    return arrived || would_fly_in(bot, pitch) ? with_hook_pressed(bot, input) : input;
}

static bool has_shot_at(const Bot *bot, const Entity *ball)
{
    return vec2_distance(bot->self->body.position, ball->body.position) < SHOOTING_RANGE &&
           sight_is_clear(&bot->solids, bot->self->body.position, ball->body.position);
}

/* A ship turns on the ball, fires, and if it `rams` dashes into it. A pilot fires as it runs. */
static Input strike(const Bot *bot, const Entity *ball, bool rams)
{
    const Vec2 here = bot->self->body.position;
    const Vec2 aim = vec2_rotate(arms_aim(bot, here, ball), vec2_from_angle(bot->mind->aim_wobble));
    const uint8_t heading = heading_from_angle(vec2_angle(aim));
    if (bot->self->kind == ENTITY_PILOT) {
        const unsigned moving = go_to(bot, ball->body.position, NULL).buttons;
        return (Input){(uint16_t)(moving | BUTTON_AIM | arms_trigger(bot, ball, true)),
                       .aim = heading};
    }
    const float off = absf(angle_wrap(vec2_angle(aim) - bot->self->angle));
    const bool dashes = rams && bot->mind->bold && off < RAMMING_ARC &&
                        vec2_distance(here, ball->body.position) < RAMMING_RANGE &&
                        !(bot->player->input.buttons & BUTTON_DASH);
    const unsigned engine = rams && off < THRUST_ARC ? BUTTON_THRUST : BUTTON_DOWN;
    bot->mind->route.count = 0;
    return (Input){
        (uint16_t)(BUTTON_STICK | engine | (dashes ? BUTTON_DASH : 0u) |
                   arms_trigger(bot, ball, off * vec2_length(aim) < ball->body.size.x / 2)),
        .heading = heading};
}

/* Whether a blow from here would stop a goal: it cuts a rival's line, or clears the ball. */
static bool can_clear(const Bot *bot, const Pitch *pitch)
{
    const Vec2 ball = pitch->ball->body.position;
    const float outward =
        vec2_dot(vec2_toward(bot->self->body.position, ball), vec2_toward(pitch->own_goal, ball));
    return pitch->rival_tows ||
           (vec2_distance(ball, pitch->own_goal) < DANGER_RANGE && outward > UPFIELD);
}

static Input play_striker(const Bot *bot, const Pitch *pitch, const Entity *foe)
{
    const Entity *ball = pitch->ball;
    const bool has_line = bot->self->kind == ENTITY_SHIP && bot_has_hook(bot);
    const float aligned = alignment(pitch, bot->self->body.position);
    const Hit between = solids_ray(&bot->solids, ball->body.position,
                                   vec2_sub(pitch->their_goal, ball->body.position));
    const bool open = !between.blocked || between.breaks;
    const bool on_target = has_line ? aligned > ON_TARGET && open : aligned > UPFIELD;
    if (has_shot_at(bot, ball) && (on_target || can_clear(bot, pitch))) {
        return strike(bot, ball, !pitch->rival_tows || aligned > 0);
    }
    if (!has_line) {
        return go_to(bot, behind_ball(bot, pitch), foe);
    }
    const Input input = go_to(bot, meeting_place(bot, ball), NULL);
    const bool hooks = bot->mind->bold && hook_is_ready(bot->zone, bot->self->seat) &&
                       hook_aim(bot->zone, &bot->solids, bot->self, input).target == ball;
    return hooks ? with_hook_pressed(bot, input) : input;
}

static Input play_keeper(const Bot *bot, const Pitch *pitch, const Entity *foe)
{
    if (has_shot_at(bot, pitch->ball) && can_clear(bot, pitch)) {
        return strike(bot, pitch->ball, false);
    }
    const Vec2 out = vec2_sub(pitch->ball->body.position, pitch->own_goal);
    return go_to(
        bot, vec2_add(pitch->own_goal, vec2_limit(vec2_scale(out, 0.5f), KEEPING_DISTANCE)), foe);
}

Input ball_play_input(const Bot *bot, const Entity *foe)
{
    Pitch pitch;
    if (!survey_pitch(bot, &pitch)) {
        return fight(bot, foe);
    }
    if (pitch.tows) {
        /* A tug of war would never end, unless someone shot the other line off. */
        return pitch.rival_tows ? strike(bot, pitch.ball, false) : tow(bot, &pitch);
    }
    switch (role_of(bot, &pitch)) {
    case ROLE_STRIKER:
        return play_striker(bot, &pitch, foe);
    case ROLE_KEEPER:
        return play_keeper(bot, &pitch, foe);
    default:
        bot->mind->on_errand = false;
        return fight(bot, foe);
    }
}
