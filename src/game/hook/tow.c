#include "game/hook/tow.h"

#include "game/entities/behaviours.h"
#include "game/entities/ditch.h"
#include "game/entities/ship.h"
#include "game/physics/sight.h"
#include "game/step.h"

enum {
    LONGEST_SNAG_TICKS = 45
};

static const float WINDING_SPEED = 6;
static const float EMPTY_HULL_SHARE = 0.3f; /* of its mass, or no ship could lift another */
static const float LOAD_MASS = 0.3f;        /* of a core, a boulder or a barrel */
static const float BALL_ON_LINE_MASS = 0.8f;
/* Gravity pulls on a pilot so hard that no ship could lift more. */
static const float PILOT_MASS = 0.1f;
/* The share of any stretch that is taken up in a tick, and the most speed that this adds. */
static const float STIFFNESS = 0.15f;
static const float HARDEST_TUG = 8;

Entity *tow_load(const Zone *zone, int seat)
{
    const Hook *hook = &zone->players[seat].hook;
    return hook->state == HOOK_TOWING ? entities_find(&zone->entities, hook->target) : NULL;
}

void tow_begin(const Step *step, const Entity *ship, const Entity *load)
{
    Player *player = &step->zone->players[ship->seat];
    const float distance = vec2_distance(ship->body.position, load->body.position);
    player->hook = (Hook){HOOK_TOWING, load->body.position,
                          .target = entity_handle(&step->zone->entities, load),
                          .length = maxf(distance, step->tuning->hook.tow_length)};
    player->tally.tows += step->zone->phase != PHASE_OVER;
    step_report(step, EVENT_TOW, ship->seat, load, vec2(0, 0));
}

static void tow_end(const Step *step, const Entity *ship)
{
    step_announce(step, EVENT_TOW_ENDED, ship, vec2(0, 0), 0);
    hook_release(step, ship->seat);
}

void tow_toggle(const Step *step, const Entity *ship)
{
    Entity *load = tow_load(step->zone, ship->seat);
    if (!load) {
        hook_throw(step, ship);
        return;
    }
    tow_end(step, ship);
    if (load->kind == ENTITY_SHIP && !player_of(step->zone, load) &&
        ditch_is_possible(step->tuning, load)) {
        ditch_launch(step, load, ship->seat, vec2_unit(load->body.velocity));
    }
}

static float mass_of(const Tuning *tuning, const Entity *entity)
{
    if (entity->kind == ENTITY_SHIP) {
        return ship_tuning(tuning, entity)->mass;
    }
    if (entity->kind == ENTITY_BALL) {
        return BALL_ON_LINE_MASS;
    }
    return entity->kind == ENTITY_PILOT ? PILOT_MASS : LOAD_MASS;
}

static void pull(const Step *step, Entity *ship, Entity *load, float stretch)
{
    const Vec2 inward = vec2_toward(load->body.position, ship->body.position);
    const float parting = vec2_dot(vec2_sub(ship->body.velocity, load->body.velocity), inward);
    const float tug = maxf(parting + minf(stretch * STIFFNESS, HARDEST_TUG), 0);
    const bool empty = load->kind == ENTITY_SHIP && !player_of(step->zone, load);
    const float load_mass = mass_of(step->tuning, load) * (empty ? EMPTY_HULL_SHARE : 1);
    const float ship_share = load_mass / (load_mass + mass_of(step->tuning, ship));
    ship->body.velocity = vec2_along(ship->body.velocity, inward, -tug * ship_share);
    load->body.velocity = vec2_along(load->body.velocity, inward, tug * (1 - ship_share));
    if (load->kind == ENTITY_PILOT) {
        gait_fling(&step->zone->players[load->seat].gait, &load->body, load->body.velocity);
    }
}

static bool has_broken_free(const Zone *zone, const Entity *ship, const Entity *load)
{
    const Player *player = player_of(zone, load);
    if (load->kind == ENTITY_CORE) {
        return load->seat != ship->seat;
    }
    return !hook_can_catch(zone, ship, load) || (player && player_is_dashing(player));
}

void tow_step(const Step *step, Entity *ship)
{
    Hook *hook = &step->zone->players[ship->seat].hook;
    Entity *load = tow_load(step->zone, ship->seat);
    if (!load || load->absent || has_broken_free(step->zone, ship, load) ||
        hook->snagged_ticks >= LONGEST_SNAG_TICKS) {
        tow_end(step, ship);
        return;
    }
    hook->tip = load->body.position;
    hook->length = approachf(hook->length, step->tuning->hook.tow_length, WINDING_SPEED);
    hook->snagged_ticks =
        sight_is_clear(&step->solids, ship->body.position, hook->tip) ? 0 : hook->snagged_ticks + 1;
    const float stretch = vec2_distance(ship->body.position, hook->tip) - hook->length;
    if (stretch > 0) {
        pull(step, ship, load, stretch);
    }
    if (load->kind == ENTITY_SHIP) {
        load->ship.empty_ticks = 0;
    } else if (load->kind == ENTITY_BOULDER) {
        boulder_struck(step, load, ship->seat);
    }
}
