#include "bots/walking.h"

#include "bots/combat.h"
#include "bots/wayfaring.h"
#include "game/boarding.h"
#include "game/pilot.h"

enum {
    HOP_TICKS = 20,
    SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT
};

static const float STANDOFF = 260;
static const float HOP_CHANCE = 0.35f;
static const float DASH_LENGTH = 170;

/* Whether a shot fired while holding these buttons would come near the foe. */
static bool lines_up(const Bot *bot, const Entity *foe, unsigned held)
{
    Gait gait = bot->player->gait;
    gait.faces_left = held & SIDEWAYS ? held & BUTTON_LEFT : gait.faces_left;
    const Vec2 barrel = gait_aim(&gait, &bot->self->body, held);
    const Vec2 wanted = combat_lead(bot, gun_position(&bot->self->body), foe);
    const float range = vec2_dot(barrel, wanted);
    const float slack = foe->body.size.y * 0.7f + range * bot->aptitude->aim_error;
    return range > -foe->body.size.x / 2 && absf(vec2_cross(barrel, wanted)) < slack;
}

/* Whether there is level, harmless floor for this far to one side. */
static bool can_run(const Bot *bot, bool leftward, float distance)
{
    const Outcome outcome =
        manoeuvre_rehearse(manoeuvre_numbered(leftward ? 0 : 1), bot->self->body, bot->player->gait,
                           bot->solids, distance);
    return outcome.arrived && !outcome.left_ground;
}

/* Adds up or down to the buttons that it holds anyway, if that brings the gun to bear. */
static unsigned shoot_in_passing(const Bot *bot, const Entity *foe, unsigned held)
{
    const unsigned tilts[] = {0, BUTTON_UP, bot->self->body.grounded ? 0 : BUTTON_DOWN};
    for (int i = 0; i < COUNT_OF(tilts); i++) {
        if (lines_up(bot, foe, held | tilts[i])) {
            return held | tilts[i] | combat_trigger(bot);
        }
    }
    return held;
}

/* Turns to shoot, if any way that it can face would do; otherwise 0. */
static unsigned stand_and_fight(const Bot *bot, const Entity *foe)
{
    const float offset = foe->body.position.x - bot->self->body.position.x;
    const unsigned toward = offset < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (lines_up(bot, foe, toward)) {
        const bool turns = bot->player->gait.faces_left != (offset < 0);
        const bool advances = absf(offset) > STANDOFF && can_run(bot, offset < 0, FOOTHOLD_SPACING);
        const bool stoops = foe->kind == ENTITY_PILOT && bot->zone->players[foe->seat].gait.ducking;
        return (turns || advances ? toward : 0) | (stoops ? BUTTON_DOWN : 0) | BUTTON_FIRE;
    }
    if (lines_up(bot, foe, BUTTON_UP)) {
        return BUTTON_UP | BUTTON_FIRE;
    }
    const bool slants =
        lines_up(bot, foe, toward | BUTTON_UP) && can_run(bot, offset < 0, FOOTHOLD_SPACING);
    return slants ? toward | BUTTON_UP | BUTTON_FIRE : 0;
}

static unsigned fight(const Bot *bot, const Entity *foe, unsigned travel)
{
    Mind *mind = bot->mind;
    const bool is_free = bot->self->body.grounded && !mind->attempting;
    const bool keen = mind->errand == ERRAND_HUNT || kind_is(foe->kind, KIND_HOSTILE);
    const unsigned stance = is_free && keen && !mind->holds_fire ? stand_and_fight(bot, foe) : 0;
    if (stance == 0) {
        return shoot_in_passing(bot, foe, travel);
    }
    mind->waiting_ticks = 0;
    if (bot_every(bot, HOP_TICKS) && rng_chance(&mind->rng, HOP_CHANCE) &&
        wayfaring_try_hop(bot, rng_below(&mind->rng, MANOEUVRE_COUNT))) {
        return attempt_buttons(&mind->attempt, &bot->self->body);
    }
    return stance;
}

Input walking_input(const Bot *bot, const Entity *foe)
{
    const Mind *mind = bot->mind;
    if (mind->errand == ERRAND_BOARD && !(bot->player->input.buttons & BUTTON_DOWN) &&
        ship_within_reach(bot->zone, &bot->solids, bot->self)) {
        return (Input){.buttons = BUTTON_DOWN};
    }
    unsigned buttons = wayfaring_buttons(bot);
    if (foe) {
        buttons = fight(bot, foe, buttons);
    }
    const bool leftward = buttons & SIDEWAYS ? buttons & BUTTON_LEFT : bot->player->gait.faces_left;
    if (!mind->attempting && bot->self->body.grounded && combat_should_parry(bot) &&
        can_run(bot, leftward, DASH_LENGTH)) {
        buttons |= BUTTON_DASH;
    }
    return (Input){.buttons = (uint16_t)buttons};
}
