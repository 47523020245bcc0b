#include "bots/wriggling.h"

#include "bots/footwork.h"

enum {
    WRIGGLES_TRIED = 40,
    MOVE_TICKS = 9,
    LANDING_TICKS = 40
};

unsigned wriggle_buttons(Wriggle *wriggle)
{
    return wriggle->moves[--wriggle->ticks_left / MOVE_TICKS];
}

/* Most moves keep to the direction of the one before, or it would seldom get anywhere. */
static Wriggle random_wriggle(Rng *rng)
{
    const unsigned postures[] = {0, BUTTON_JUMP, BUTTON_DOWN};
    const float turn_chance = 0.25f;
    Wriggle wriggle = {.ticks_left = WRIGGLE_MOVES * MOVE_TICKS};
    unsigned direction = rng_chance(rng, 0.5f) ? BUTTON_LEFT : BUTTON_RIGHT;
    for (int i = 0; i < WRIGGLE_MOVES; i++) {
        direction ^= rng_chance(rng, turn_chance) ? SIDEWAYS : 0;
        wriggle.moves[i] = direction | postures[rng_below(rng, COUNT_OF(postures))];
    }
    return wriggle;
}

static float distance_made(const Bot *bot, Wriggle wriggle)
{
    Trial trial = footwork_trial(bot);
    unsigned before = bot->player->input.buttons;
    while (wriggle.ticks_left > 0) {
        const unsigned held = wriggle_buttons(&wriggle);
        gait_step(&trial.gait, &trial.body, (Controls){held, held & ~before}, 0, &trial.solids);
        before = held;
    }
    for (int tick = 0; tick < LANDING_TICKS && !trial.body.grounded; tick++) {
        gait_step(&trial.gait, &trial.body, (Controls){0}, 0, &trial.solids);
    }
    return vec2_distance(trial.body.position, bot->self->body.position);
}

bool wriggle_begin(const Bot *bot, float least)
{
    Mind *mind = bot->mind;
    for (int i = 0; i < WRIGGLES_TRIED; i++) {
        const Wriggle wriggle = random_wriggle(&mind->rng);
        const float distance = distance_made(bot, wriggle);
        if (distance > least) {
            least = distance;
            mind->wriggle = wriggle;
        }
    }
    return mind->wriggle.ticks_left > 0;
}
