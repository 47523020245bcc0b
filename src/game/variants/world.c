/* Variants of the place itself. */
#include "game/variants/behaviours.h"

#include "base/trig.h"
#include "game/entities/behaviours.h"
#include "game/step.h"
#include "game/variants/play.h"

enum {
    SHELL_TICKS = SECONDS(0.9)
};

static const float LOW_GRAVITY = 0.4f;
static const float SLOW_FALL = 0.6f;
static const float GALE_STRENGTH = 0.8f;
static const float LOWEST_PEAK = 0.3f; /* of rising lava, as a share of the level's height */
static const float HIGHEST_PEAK = 0.55f;
static const float SHELL_HEIGHT = 7 * TILE_SIZE;
static const float SHELL_SCATTER = 5 * TILE_SIZE;
static const float LOWEST_SHELL = 2.5f * TILE_SIZE; /* from its mark: any nearer cannot be dodged */
static const float SHELL_SLANT = 0.5f;

void crumble_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->all_rock_soft = true;
}

void low_gravity_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->move.gravity *= LOW_GRAVITY;
    tuning->move.fastest_fall *= SLOW_FALL;
    tuning->empty_ship_gravity *= LOW_GRAVITY;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        tuning->weapons[weapon].gravity *= LOW_GRAVITY;
    }
}

void gale_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->elements.gale = GALE_STRENGTH;
}

void rising_lava_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->elements.lava_rises = true;
}

float rising_lava_peak(const Level *level)
{
    float heights = 0;
    int spawns = 0;
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind == ENTITY_SPAWN && !level->placements[i].unusable) {
            heights += level->bounds.max.y - placement_box(&level->placements[i]).max.y;
            spawns++;
        }
    }
    const float height = rect_size(level->bounds).y;
    return clampf(heights / (float)maxi(spawns, 1), LOWEST_PEAK * height, HIGHEST_PEAK * height);
}

void rising_lava_tick(const Step *step)
{
    Rect lava = step->level->bounds;
    lava.min.y = lava.max.y - elements_lava_depth(&step->tuning->elements, step->zone->tick);
    if (lava.min.y < lava.max.y) {
        lava_burn(step, lava);
    }
}

/* From the open air above someone, so that a cave has its share. */
void bombardment_tick(const Step *step)
{
    Zone *zone = step->zone;
    if (!step_counts(step) || zone->tick % SHELL_TICKS != 0) {
        return;
    }
    const Entity *mark = NULL;
    for (int turn = 0; turn < MAX_SEATS && !mark; turn++) {
        mark = player_body(zone, step->turns[turn]);
    }
    const Vec2 up = {rng_between(&zone->rng, -SHELL_SCATTER, SHELL_SCATTER), -SHELL_HEIGHT};
    const float slant = rng_between(&zone->rng, -SHELL_SLANT, SHELL_SLANT);
    const float open = mark ? solids_ray(&step->solids, mark->body.position, up).t : 0;
    if (mark && open * vec2_length(up) > LOWEST_SHELL) {
        bullet_fire(step, (Firing){.weapon = WEAPON_GRENADES,
                                   .seat = NO_SEAT,
                                   .from = vec2_along(mark->body.position, up, open * 0.95f),
                                   .angle = PI / 2 + slant});
    }
}
