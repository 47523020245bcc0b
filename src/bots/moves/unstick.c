#include "bots/moves/unstick.h"

#include "bots/moves/footwork.h"

enum {
    ESCAPES_TRIED = 40,
    MOVE_TICKS = 9,
    LANDING_TICKS = 40
};

unsigned unstick_buttons(Unstick *unstick)
{
    return unstick->moves[--unstick->ticks_left / MOVE_TICKS];
}

/* Most moves keep to the direction of the one before, or it would seldom get anywhere. */
static Unstick random_moves(Rng *rng)
{
    const unsigned postures[] = {0, BUTTON_JUMP, BUTTON_DOWN};
    const float turn_chance = 0.25f;
    Unstick unstick = {.ticks_left = UNSTICK_MOVES * MOVE_TICKS};
    unsigned direction = rng_chance(rng, 0.5f) ? BUTTON_LEFT : BUTTON_RIGHT;
    for (int i = 0; i < UNSTICK_MOVES; i++) {
        direction ^= rng_chance(rng, turn_chance) ? SIDEWAYS : 0;
        unstick.moves[i] = direction | postures[rng_below(rng, COUNT_OF(postures))];
    }
    return unstick;
}

static float distance_made(const Bot *bot, Unstick unstick)
{
    Trial trial = footwork_trial(bot);
    unsigned before = bot->player->input.buttons;
    while (unstick.ticks_left > 0) {
        const unsigned held = unstick_buttons(&unstick);
        gait_step(&trial.gait, &trial.body, (Controls){held, held & ~before}, 0, &trial.solids,
                  trial.tuning);
        before = held;
    }
    for (int tick = 0; tick < LANDING_TICKS && !trial.body.grounded; tick++) {
        gait_step(&trial.gait, &trial.body, (Controls){0}, 0, &trial.solids, trial.tuning);
    }
    return vec2_distance(trial.body.position, bot->self->body.position);
}

bool unstick_begin(const Bot *bot, float least)
{
    Mind *mind = bot->mind;
    for (int i = 0; i < ESCAPES_TRIED; i++) {
        const Unstick unstick = random_moves(&mind->rng);
        const float distance = distance_made(bot, unstick);
        if (distance > least) {
            least = distance;
            mind->unstick = unstick;
        }
    }
    return mind->unstick.ticks_left > 0;
}
