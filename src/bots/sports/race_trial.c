#include "bots/sports/race_trial.h"

#include "base/trig.h"
#include "game/entities/ship.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"

RaceTrial race_trial_begin(const Bot *bot)
{
    const Player *player = bot->player;
    return (RaceTrial){bot->self->kind == ENTITY_SHIP,
                       bot->self->body,
                       bot->self->angle,
                       player->gait,
                       player->hook,
                       player->input.buttons,
                       player->dash_ticks,
                       player->dash_wait_ticks,
                       .solids = bot->solids};
}

static bool try_dash(const Bot *bot, RaceTrial *trial, Controls controls)
{
    if (!(controls.pressed & BUTTON_DASH) || trial->dash_wait_ticks > 0) {
        return false;
    }
    trial->dash_ticks = trial->flies ? bot->ship->dash_ticks : bot->tuning->dash_ticks;
    trial->dash_wait_ticks = dash_recharge_ticks(bot->tuning, bot->self);
    return true;
}

static void fly(const Bot *bot, RaceTrial *trial, Input input, Controls controls)
{
    Body *body = &trial->body;
    trial->angle =
        angle_approach(trial->angle, heading_to_angle(input.heading), bot->ship->turn_rate);
    const Vec2 nose = vec2_from_angle(trial->angle);
    if (try_dash(bot, trial, controls)) {
        body->velocity = vec2_scale(nose, bot->ship->dash_speed);
    } else if (trial->dash_ticks == 0) {
        const float pace = bot->player->gear.speed_ticks > 0 ? bot->tuning->move.haste : 1;
        const Forces forces = forces_at(&trial->solids, body->position);
        body->velocity = forces_on_flier(
            &forces, ship_cruise(bot->ship, body->velocity, nose, controls.held, pace), 0);
    }
    body_fly(body, &trial->solids, bot->ship->bounciness);
}

static void let_go(const Bot *bot, RaceTrial *trial)
{
    if (trial->hook.state == HOOK_FLYING || trial->hook.state == HOOK_SWINGING) {
        trial->hook = (Hook){HOOK_STOWED, .wait_ticks = bot->tuning->hook.wait_ticks};
        trial->gait.swinging = false;
    }
}

static void move_hook(const Bot *bot, RaceTrial *trial, bool held)
{
    const HookTuning *tuning = &bot->tuning->hook;
    Hook *hook = &trial->hook;
    hook->wait_ticks -= hook->wait_ticks > 0;
    if (hook->state == HOOK_SWINGING && !held) {
        let_go(bot, trial);
    } else if (hook->state == HOOK_FLYING) {
        const Vec2 move =
            vec2_scale(hook->direction, minf(tuning->speed, tuning->reach - hook->length));
        const Hit rock = solids_ray(&trial->solids, hook->tip, move);
        hook->tip = vec2_along(hook->tip, move, rock.t);
        hook->length += tuning->speed;
        if (rock.blocked && held && rock.material != MATERIAL_ICE) {
            hook->state = HOOK_SWINGING;
            trial->gait.swinging = true;
            trial->gait.anchor = hook->tip;
        } else if (rock.blocked || hook->length >= tuning->reach) {
            let_go(bot, trial);
        }
    }
}

static void walk(const Bot *bot, RaceTrial *trial, Input input, Controls controls)
{
    const MoveTuning *move = &bot->tuning->move;
    const float facing = trial->gait.faces_left ? -1 : 1;
    const GaitResult result =
        gait_step(&trial->gait, &trial->body, controls,
                  trial->dash_ticks > 0 ? facing * move->dash_speed : 0, &trial->solids, move);
    if (try_dash(bot, trial, controls)) {
        trial->gait.boost_ticks = 0;
        let_go(bot, trial);
    }
    const bool ready = bot_has_hook(bot) && trial->hook.wait_ticks == 0 &&
                       trial->hook.state != HOOK_FLYING && trial->hook.state != HOOK_SWINGING;
    if (ready && (result == GAIT_PRESSED_IN_AIR || controls.pressed & BUTTON_HOOK)) {
        trial->hook = (Hook){HOOK_FLYING, trial->body.position,
                             .direction = vec2_from_angle(heading_to_angle(input.aim))};
    }
    move_hook(bot, trial, controls.held & (BUTTON_JUMP | BUTTON_HOOK));
}

static void meet_fixtures(const Bot *bot, RaceTrial *trial)
{
    const int met =
        solids_find_fixture(&trial->solids, body_box(&trial->body), KIND_HAZARD | KIND_LAUNCHES);
    if (met == NO_PLACEMENT) {
        return;
    }
    const Placement *fixture = &trial->solids.level->placements[met];
    const Vec2 way = direction_vector(fixture->direction);
    if (kind_is(fixture->kind, KIND_HAZARD)) {
        trial->doomed = true;
    } else if (!trial->flies && vec2_dot(trial->body.velocity, way) <= 0) {
        gait_launch(&trial->gait, &trial->body, way, &bot->tuning->move);
    }
}

void race_trial_step(const Bot *bot, RaceTrial *trial, Input input)
{
    const Controls controls = {input.buttons, input.buttons & ~trial->held};
    trial->held = input.buttons;
    trial->dash_ticks -= trial->dash_ticks > 0;
    trial->dash_wait_ticks -= trial->dash_wait_ticks > 0;
    trial->solids.lookahead++;
    if (trial->flies) {
        fly(bot, trial, input, controls);
    } else {
        walk(bot, trial, input, controls);
    }
    meet_fixtures(bot, trial);
    trial->doomed |= forces_at(&trial->solids, body_feet(&trial->body)).in_lava;
}
