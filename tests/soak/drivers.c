#include "soak/drivers.h"

#include "game/step.h"

enum {
    BEAT_SHIPS,
    BEAT_SHOTS,
    BEAT_BLASTS,
    BEAT_LASTING_SHOTS,
    FLOOD_INTERVAL =
        SECONDS(1.5), /* which divides every countdown, so that play starts on a flood */
};

static const float SEAT_CHANGE_CHANCE = 0.002f; /* in a tick */
static const float PAUSE_CHANCE = 0.01f;

static void ask_bots(Stage *stage, Bots *bots)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (stage->frame.seated >> seat & 1) {
            const Skill skill = (Skill)(seat % SKILL_COUNT);
            stage->frame.inputs[seat] = bots_input(bots, &stage->zone, seat, skill);
        }
    }
}

static void step_bots(Stage *stage, Bots *bots, Rng *rng)
{
    (void)rng;
    ask_bots(stage, bots);
    zone_step(&stage->zone, &stage->level, &stage->frame);
}

static void step_mashing(Stage *stage, Bots *bots, Rng *rng)
{
    (void)bots;
    stage_mash(stage, rng);
}

static void step_stirring(Stage *stage, Bots *bots, Rng *rng)
{
    (void)bots;
    stage_stir(stage, rng);
}

/* Seats come and go, the game pauses, and bots take over from random input every other second. */
static void step_restless(Stage *stage, Bots *bots, Rng *rng)
{
    if (rng_chance(rng, SEAT_CHANGE_CHANCE)) {
        stage->frame.seated ^= (uint8_t)(1u << rng_below(rng, MAX_SEATS));
    }
    stage->frame.paused = rng_chance(rng, PAUSE_CHANCE);
    if (stage->zone.tick / TICKS_PER_SECOND % 2) {
        ask_bots(stage, bots);
    }
    stage_stir(stage, rng);
}

static void flood_with_shots(const Step *step, const Entity *body, Rng *rng)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        const Weapon weapon = (Weapon)rng_below(rng, PLAYER_WEAPON_COUNT);
        const float angle = heading_to_angle((uint8_t)rng_next(rng));
        bullet_fire(step, (Firing){weapon, body->seat, body->body.position, .angle = angle});
    }
}

static void set_off_shots(Bullets *bullets)
{
    for (int slot = 0; slot < bullets->count; slot++) {
        bullets->slots[slot].ticks_left = mini(bullets->slots[slot].ticks_left, 1);
    }
}

/* Bots play on through more empty ships, shots and blasts than the pools can hold. */
static void step_flooding(Stage *stage, Bots *bots, Rng *rng)
{
    const Step step = step_for(&stage->zone, &stage->level);
    const Entity *body = player_body(&stage->zone, 0);
    const int beat = stage->zone.tick % FLOOD_INTERVAL;
    if (beat == BEAT_SHIPS && body && body->kind == ENTITY_SHIP) {
        for (int i = 0; i < FIRST_PLACED_SLOT; i++) {
            entity_spawn(&step, ENTITY_SHIP, body->body.position, NO_SEAT);
        }
    } else if ((beat == BEAT_SHOTS || beat == BEAT_LASTING_SHOTS) && body) {
        flood_with_shots(&step, body, rng);
    } else if (beat == BEAT_BLASTS) {
        set_off_shots(&stage->zone.bullets);
    }
    step_bots(stage, bots, rng);
}

const Driver DRIVERS[DRIVER_COUNT] = {
    {"bots", step_bots, 40},        {"random input", step_mashing, 20},
    {"stirred", step_stirring, 20}, {"restless", step_restless, 19},
    {"flooded", step_flooding, 1},
};
