#include "game/hook/hijack.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/damage.h"
#include "game/entities/core.h"
#include "game/physics/motion.h"
#include "game/physics/sight.h"
#include "game/step.h"

enum {
    STALLED_HIJACK_PACE = 4,
    LONGEST_REEL_TICKS = 45 /* by then the pilot is caught on something */
};

/* Both are beyond the hull. */
static const float MOUNTING_REACH = 38;
static const float RIDING_HEIGHT = 12;
static const Vec2 THROWN_VELOCITY = {8, -12};

static bool is_hooked_to(const Zone *zone, const Player *player, const Entity *ship)
{
    return hook_is_in_ship(&player->hook) &&
           entities_find(&zone->entities, player->hook.target) == ship;
}

static int ticks_ridden(const Player *player)
{
    return player->hook.state == HOOK_RIDING ? player->hook.ticks : 0;
}

const Player *hijacker_of(const Zone *zone, const Entity *ship)
{
    const Player *first = NULL;
    for (const Player *player = zone->players; player < zone->players + MAX_SEATS; player++) {
        if (is_hooked_to(zone, player, ship) &&
            (!first || ticks_ridden(player) > ticks_ridden(first))) {
            first = player;
        }
    }
    return first;
}

const Entity *ship_ridden_by(const Zone *zone, const Entity *entity)
{
    const Player *player = entity->kind == ENTITY_PILOT ? player_of(zone, entity) : NULL;
    return player && player->hook.state == HOOK_RIDING
               ? entities_find(&zone->entities, player->hook.target)
               : NULL;
}

bool hijack_is_a_fight(const Zone *zone, const Entity *entity)
{
    return ENTITY_KINDS[entity->kind].prised ||
           (entity->kind == ENTITY_SHIP && player_of(zone, entity));
}

void hijack_begin(const Step *step, const Entity *pilot, const Entity *ship)
{
    Player *player = &step->zone->players[pilot->seat];
    player->hook = (Hook){HOOK_REELING, ship->body.position,
                          .target = entity_handle(&step->zone->entities, ship)};
    if (hijack_is_a_fight(step->zone, ship)) {
        step_report(step, EVENT_HIJACK_BEGUN, pilot->seat, ship, vec2(0, 0));
    }
}

static void throw_behind(Player *player, Entity *pilot, const Entity *ship)
{
    const float behind = angle_points_left(ship->angle) ? 1 : -1;
    gait_fling(&player->gait, &pilot->body, vec2(behind * THROWN_VELOCITY.x, THROWN_VELOCITY.y));
}

static void knock_off(const Step *step, Entity *pilot, const Entity *ship)
{
    Player *player = &step->zone->players[pilot->seat];

    hook_release(step, pilot->seat);
    player->hook.wait_ticks = step->tuning->hook.shaken_ticks;
    throw_behind(player, pilot, ship);
}

static void shake_off(const Step *step, Entity *pilot, const Entity *ship, bool scraped)
{
    knock_off(step, pilot, ship);
    if (ship->seat != NO_SEAT) {
        step->zone->players[ship->seat].tally.shake_offs += step->zone->phase != PHASE_OVER;
    }
    events_add(&step->zone->events,
               (Event){EVENT_SHAKEN_OFF, pilot->seat, ship->seat, ENTITY_PILOT,
                       pilot->body.position, vec2_unit(pilot->body.velocity), scraped ? 1 : 0});
}

void hijack_scrape(const Step *step, const Entity *ship, Vec2 impact)
{
    if (ship->ailments.stalled_ticks > 0) {
        return;
    }
    for (int seat = 0; seat < MAX_SEATS && vec2_length(impact) >= step->tuning->hook.scrape_speed;
         seat++) {
        Entity *pilot = player_body(step->zone, seat);
        const Player *player = &step->zone->players[seat];
        if (pilot && player->hook.state == HOOK_RIDING && is_hooked_to(step->zone, player, ship)) {
            shake_off(step, pilot, ship, true);
            damage_deal(step, pilot,
                        (Blow){step->tuning->weapons[WEAPON_RAM].damage, ship->seat,
                               pilot->body.position, vec2_unit(impact), .weapon = WEAPON_RAM});
        }
    }
}

/* The core on its line goes with the ship. Anyone else who had a hook in it has lost the race. */
static void take_ship(const Step *step, Entity *pilot, Entity *ship)
{
    Zone *zone = step->zone;
    const int seat = (int)pilot->seat;
    for (int other = 0; other < MAX_SEATS; other++) {
        if (other != seat && is_hooked_to(zone, &zone->players[other], ship)) {
            knock_off(step, player_body(zone, other), ship);
        }
    }
    if (ENTITY_KINDS[ship->kind].prised) {
        knock_off(step, pilot, ship);
        ENTITY_KINDS[ship->kind].prised(step, ship, pilot);
        return;
    }
    Player *victim = player_of(zone, ship);
    Entity *core = victim ? core_carried_by(zone, ship->seat) : NULL;
    if (victim) {
        const int ousted = (int)ship->seat;
        step_report(step, EVENT_HIJACKED, seat, ship, vec2(0, -1));
        zone->players[seat].tally.hijacks++;
        boarding_throw_clear(step, ship, step->tuning->hook.ousted_ticks);
        throw_behind(victim, player_body(zone, ousted), ship);
        damage_blame(victim, seat, WEAPON_HAZARD);
    }
    boarding_board(step, pilot, ship);
    if (core && !core_carried_by(zone, seat)) {
        core_take(step, core, seat);
    }
}

/* It starts from inside the hull, where a pilot always fits, and goes up as far as there is room.
 */
static void ride(const Step *step, Entity *pilot, const Entity *ship)
{
    Player *player = &step->zone->players[pilot->seat];
    pilot->body = (Body){ship->body.position, ENTITY_KINDS[ENTITY_PILOT].size, ship->body.velocity,
                         .floor = NO_PLACEMENT};
    player->gait.ducking = false;
    body_shove(&pilot->body, false, &step->solids, vec2(0, -ship->body.size.y / 2 - RIDING_HEIGHT));
}

static void reel(const Step *step, Entity *pilot, const Entity *ship)
{
    Player *player = &step->zone->players[pilot->seat];
    Body *body = &pilot->body;
    const Vec2 way =
        vec2_limit(vec2_sub(ship->body.position, body->position), step->tuning->hook.reel_speed);
    Solids past_ledges = step->solids;
    past_ledges.ignored_kinds = KIND_BIT(ENTITY_LEDGE);
    gait_fling(&player->gait, body, vec2_add(way, vec2_scale(ship->body.velocity, 0.5f)));
    body_walk(body, &past_ledges);
    if (vec2_distance(ship->body.position, body->position) <
            ship->body.size.x / 2 + MOUNTING_REACH &&
        sight_is_clear(&step->solids, body->position, ship->body.position)) {
        player->hook.state = HOOK_RIDING;
        player->hook.ticks = 0;
        ride(step, pilot, ship);
    } else if (++player->hook.ticks >= LONGEST_REEL_TICKS) {
        hook_release(step, pilot->seat);
    }
}

void hijack_step(const Step *step, Entity *pilot)
{
    Hook *hook = &step->zone->players[pilot->seat].hook;
    Entity *ship = entities_find(&step->zone->entities, hook->target);
    const Player *driver = ship ? player_of(step->zone, ship) : NULL;
    if (!ship || ship->absent ||
        (driver && rules_allied(&step->zone->rules, ship->seat, pilot->seat))) {
        hook_release(step, pilot->seat);
        return;
    }
    hook->tip = ship->body.position;
    const KindInfo *kind = &ENTITY_KINDS[ship->kind];
    if (driver ? player_is_dashing(driver) : kind->prised && !kind->takes_hook(ship)) {
        shake_off(step, pilot, ship, false);
    } else if (hook->state == HOOK_REELING) {
        reel(step, pilot, ship);
    } else {
        const int needed =
            hijack_is_a_fight(step->zone, ship) ? step->tuning->hook.hijack_ticks : 0;
        ride(step, pilot, ship);
        const int pace = ship->ailments.stalled_ticks > 0 ? STALLED_HIJACK_PACE : 1;
        hook->ticks = mini(hook->ticks + pace, needed);
        if (hook->ticks >= needed && step_counts(step)) {
            take_ship(step, pilot, ship);
        }
    }
}
