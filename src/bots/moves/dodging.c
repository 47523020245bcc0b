#include "bots/moves/dodging.h"

#include "base/trig.h"
#include "bots/moves/footwork.h"
#include "bots/threats.h"
#include "game/entities/ship.h"

enum {
    GLANCE_TICKS = 4,
    EVASION_TICKS = 2 * GLANCE_TICKS + 1,
    HEADINGS_TRIED = 6,
};

static const float RUNNING_ROOM = 80;

/* Gathers the threats on the ticks when the bot looks for them. */
static bool glance(const Bot *bot, Threats *threats)
{
    Mind *mind = bot->mind;
    mind->evasion_ticks -= mind->evasion_ticks > 0;
    if (!mind->wary || !bot_every(bot, GLANCE_TICKS) ||
        bot->player->protected_ticks > FORESIGHT_TICKS) {
        return false;
    }
    threats_gather(bot, threats);
    return threats->count > 0;
}

static void evade(const Bot *bot, Input input)
{
    bot->mind->evasion = input;
    bot->mind->evasion_ticks = EVASION_TICKS;
}

/* Holding the buttons, or else making the attempt. */
static int danger_on_foot(const Bot *bot, const Threats *threats, unsigned held, Attempt *attempt)
{
    Trial trial = footwork_trial(bot);
    unsigned before = 0;
    int danger = 0;
    for (int tick = 1; tick <= FORESIGHT_TICKS; tick++) {
        held = attempt ? attempt_buttons(attempt, &trial.body) : held;
        gait_step(&trial.gait, &trial.body, (Controls){held, held & ~before}, 0, &trial.solids,
                  trial.tuning);
        before = held;
        danger += threats_meeting(threats, &trial.body, tick);
    }
    return danger;
}

static void try_jumping_clear(const Bot *bot, const Threats *threats, int least)
{
    const int jumps[] = {UPWARD_JUMP, LONG_JUMP, LONG_JUMP + 1};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        Attempt attempt = {.manoeuvre = manoeuvre_numbered(jumps[i])};
        if (2 * danger_on_foot(bot, threats, 0, &attempt) < least &&
            footwork_try_hop(bot, jumps[i])) {
            return;
        }
    }
}

static void find_cover_on_foot(const Bot *bot, const Threats *threats, unsigned buttons)
{
    const unsigned stances[] = {0, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    int least = danger_on_foot(bot, threats, buttons, NULL);
    for (int i = 0; i < COUNT_OF(stances) && least > 0; i++) {
        const int danger = danger_on_foot(bot, threats, stances[i], NULL);
        if (danger < least && (!(stances[i] & SIDEWAYS) ||
                               footwork_can_run(bot, stances[i] == BUTTON_LEFT, RUNNING_ROOM))) {
            least = danger;
            evade(bot, (Input){.buttons = (uint16_t)stances[i]});
        }
    }
    if (least > 0) {
        try_jumping_clear(bot, threats, least);
    }
}

unsigned dodge_on_foot(const Bot *bot, unsigned buttons)
{
    Threats threats;
    if (glance(bot, &threats) && bot->self->body.grounded) {
        find_cover_on_foot(bot, &threats, buttons);
    }
    return bot->mind->evasion_ticks > 0 ? bot->mind->evasion.buttons : buttons;
}

static int danger_in_air(const Bot *bot, const Threats *threats, Input input)
{
    Body body = bot->self->body;
    float angle = bot->self->angle;
    int danger = 0;
    for (int tick = 1; tick <= FORESIGHT_TICKS; tick++) {
        angle = angle_approach(angle, heading_to_angle(input.heading), bot->ship->turn_rate);
        body.velocity =
            ship_cruise(bot->ship, body.velocity, vec2_from_angle(angle), input.buttons, 1);
        body.position = vec2_add(body.position, body.velocity);
        danger += threats_meeting(threats, &body, tick);
    }
    return danger;
}

Input dodge_in_air(const Bot *bot, Input input)
{
    Threats threats;
    int least = glance(bot, &threats) ? danger_in_air(bot, &threats, input) : 0;
    for (int i = 0; i <= HEADINGS_TRIED && least > 0; i++) {
        const float turn = TAU * (float)(i % 2 == 0 ? -i / 2 : i / 2 + 1) / HEADINGS_TRIED;
        const Input swerve = {BUTTON_STICK | BUTTON_THRUST,
                              .heading = heading_from_angle(bot->self->angle + turn)};
        const Input option = i < HEADINGS_TRIED
                                 ? swerve
                                 : (Input){BUTTON_STICK | BUTTON_DOWN, .heading = input.heading};
        const int danger = danger_in_air(bot, &threats, option);
        if (2 * danger < least) {
            least = danger;
            evade(bot, option);
        }
    }
    return bot->mind->evasion_ticks > 0 ? bot->mind->evasion : input;
}
