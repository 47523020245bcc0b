#include "game/entities/ship.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/entities/core.h"
#include "game/entities/ditch.h"
#include "game/entities/pads.h"
#include "game/hook/hijack.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/rock/craters.h"
#include "game/step.h"
#include "game/variants/play.h"
#include "game/weapons/strikes.h"

enum {
    TURN_RAMP_TICKS = 5,
    DRILL_SOUND_TICKS = 6,
    MOST_BLOCKS_DRILLED = 3, /* in a tick: as many as a hull can touch at once */
    SCRAP_TICKS = SECONDS(20)
};

static const float OVERSPEED_DRAG = 0.93f;
static const float AUDIBLE_IMPACT = 2;
static const float HULL_BOUNCINESS = 0.55f; /* of one ship on another */
static const float BORE_CLEARANCE = 26;     /* so that no shard that is left reaches the hull */
static const float NOSE_LENGTH = 46;
static const float RAM_REACH = 10; /* beyond the hull */

static const float EMPTY_BOUNCINESS = 0.25f;
static const float GROUND_DRAG = 0.8f;
static const float RESTING_SPEED = 1;

void ship_fit_out(const Step *step, Entity *ship, ShipClass ship_class)
{
    ship->ship.ship_class = ship_class;
    ship->health = entity_full_health(step->tuning, ship);
}

void ship_take_over(Entity *ship)
{
    ship->ailments.stalled_ticks = 0;
    ship->ship.empty_ticks = 0;
    ship->ship.ditch_ticks = 0;
    if (!ship->ship.painted) {
        ship->ship.painted = true;
        ship->ship.paint = ship->seat;
    }
}

/* A key's turn starts gently, so that a tap is a fine correction. */
static void turn(const ShipTuning *tuning, Player *player, Entity *ship)
{
    const unsigned held = player->input.buttons;
    const int direction = buttons_steering(held);
    player->turn_ticks = direction != 0 ? mini(player->turn_ticks + 1, TURN_RAMP_TICKS) : 0;
    if (direction != 0) {
        const float rate = tuning->turn_rate * (float)player->turn_ticks / TURN_RAMP_TICKS;
        ship->angle = angle_wrap(ship->angle + rate * (float)direction);
    } else if (held & BUTTON_STICK) {
        ship->angle =
            angle_approach(ship->angle, heading_to_angle(player->input.heading), tuning->turn_rate);
    }
}

/* Speed above the top speed, from a dash or a blow, bleeds away instead of stopping short. */
Vec2 ship_cruise(const ShipTuning *tuning, Vec2 velocity, Vec2 nose, unsigned held, float pace)
{
    const float limit = maxf(tuning->top_speed * pace, vec2_length(velocity) * OVERSPEED_DRAG);
    if (held & (BUTTON_UP | BUTTON_THRUST)) {
        velocity = vec2_along(velocity, nose, tuning->thrust * pace);
    }
    return vec2_limit(vec2_scale(velocity, held & BUTTON_DOWN ? tuning->brake_drag : tuning->drag),
                      limit);
}

/* Returns the speed at which it struck anything. */
static float move(const Step *step, Entity *ship, float bounciness)
{
    const Vec2 impact = body_fly(&ship->body, &step->solids, bounciness);
    if (vec2_length(impact) > AUDIBLE_IMPACT) {
        step_announce(step, EVENT_BOUNCE, ship, vec2_unit(impact), vec2_length(impact));
    }
    if (player_of(step->zone, ship)) {
        hijack_scrape(step, ship, impact);
    }
    return vec2_length(impact);
}

Vec2 ship_dash_direction(const ShipTuning *tuning, float angle, unsigned held)
{
    const Vec2 nose = vec2_from_angle(angle);
    if (tuning->sidesteps && held & BUTTON_DOWN) {
        return vec2_scale(nose, -1);
    }
    const int side = tuning->sidesteps ? buttons_steering(held) : 0;
    return side != 0 ? vec2_scale(vec2_perp(nose), (float)-side) : nose;
}

static void drill(const Step *step, const Entity *ship)
{
    const Body *body = &ship->body;
    const Circle bore = {vec2_along(body->position, body->velocity, 1),
                         body->size.x / 2 + BORE_CLEARANCE};
    const int broken = step->zone->broken.broken_count;
    rock_break(step, bore, ship->seat);
    if (step->zone->broken.broken_count > broken && step->zone->tick % DRILL_SOUND_TICKS == 0) {
        step_announce(step, EVENT_DRILL, ship, vec2_unit(body->velocity), 0);
    }
    for (int block = 0; block < MOST_BLOCKS_DRILLED; block++) {
        Entity *breakable = strike_breakable_at(
            step, solids_sweep_circle(&step->solids, body_circle(body), body->velocity));
        if (!breakable) {
            return;
        }
        step_report(step, EVENT_DRILL, ship->seat, breakable, vec2_unit(body->velocity));
        damage_deal(
            step, breakable,
            (Blow){breakable->health, ship->seat, breakable->body.position, .weapon = WEAPON_RAM});
        if (!breakable->absent) {
            return;
        }
    }
}

static void ram(const Step *step, Player *player, const Entity *ship, int damage)
{
    const Vec2 way = vec2_unit(ship->body.velocity);
    for (int slot = 0; slot < step->zone->entities.count && !player->dash_spent; slot++) {
        Entity *foe = &step->zone->entities.slots[slot];
        if (strike_is_foe(step->zone, ship->seat, foe) &&
            strike_reaches(step, ship->body.position, ship->body.size.x / 2 + RAM_REACH, foe)) {
            player->dash_spent = true;
            player->tally.rams += step->zone->phase != PHASE_OVER;
            step_report(step, EVENT_RAM, ship->seat, foe, way);
            damage_deal(step, foe,
                        (Blow){damage, ship->seat, foe->body.position,
                               vec2_scale(way, step->tuning->weapons[WEAPON_RAM].knockback),
                               .weapon = WEAPON_RAM});
        }
    }
}

void ship_fly(const Step *step, Player *player, Entity *ship)
{
    Body *body = &ship->body;
    const ShipTuning *tuning = ship_tuning(step->tuning, ship);
    turn(tuning, player, ship);
    const Vec2 nose = vec2_from_angle(ship->angle);
    const Vec2 dash = ship_dash_direction(tuning, ship->angle, player->input.buttons);
    if (player_try_dash(step, ship, dash)) {
        body->velocity = vec2_scale(dash, tuning->dash_speed);
    } else if (!player_is_dashing(player)) {
        const float pace =
            (player->gear.speed_ticks > 0 ? step->tuning->move.haste : 1) *
            (core_carried_by(step->zone, ship->seat) ? step->tuning->core_burden : 1);
        body->velocity = ship_cruise(tuning, body->velocity, nose, player->input.buttons, pace);
        const Forces forces = forces_at(&step->solids, body->position);
        body->velocity = forces_on_flier(&forces, body->velocity, 0);
    }
    if (player_is_dashing(player) && tuning->drills) {
        drill(step, ship);
    }
    const float impact = move(step, ship, tuning->bounciness);
    if (player_is_dashing(player) && tuning->ram_damage > 0) {
        ram(step, player, ship, tuning->ram_damage);
    }
    const float recoil = gear_try_fire(step, ship, body->position, NOSE_LENGTH);
    body->velocity = vec2_along(body->velocity, nose, -recoil / tuning->mass);
    if (player_of(step->zone, ship)) {
        variants_crash(step, ship, impact);
    }
}

static void settle(const Step *step, Entity *ship)
{
    Body *body = &ship->body;
    const ShipTuning *tuning = ship_tuning(step->tuning, ship);
    ship->angle = angle_approach(ship->angle, -PI / 2, tuning->turn_rate / 2);
    if (body->grounded && vec2_length(body->velocity) < RESTING_SPEED) {
        const Hit below = solids_sweep_circle(&step->solids, body_circle(body), vec2(0, 1));
        if (is_floor(below.normal)) {
            body->velocity = vec2(0, 0);
            body->floor = below.placement;
            return;
        }
    }
    body->velocity = vec2_scale(body->velocity, body->grounded ? GROUND_DRAG : tuning->drag);
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity = forces_on_flier(&forces, body->velocity, step->tuning->empty_ship_gravity);
    body->velocity.y = minf(body->velocity.y, step->tuning->move.fastest_fall);
    move(step, ship, EMPTY_BOUNCINESS);
}

static bool awaits_its_pilot(const Zone *zone, const Entity *ship)
{
    const Entity *pilot = ship->seat != NO_SEAT ? player_body(zone, ship->seat) : NULL;
    return pilot && pilot->kind == ENTITY_PILOT;
}

void ship_tick(const Step *step, Entity *ship)
{
    if (player_of(step->zone, ship)) {
        return;
    }
    if (ship->ship.ditch_ticks > 0) {
        ditch_tick(step, ship);
        return;
    }
    settle(step, ship);
    ship->ship.empty_ticks++;
    if (ship->ship.empty_ticks % SCRAP_TICKS == 0 && !awaits_its_pilot(step->zone, ship) &&
        !pad_is_under(step, ship)) {
        step_announce(step, EVENT_DESTROYED, ship, vec2(0, 0), 0);
        entity_remove(step, ship);
    }
}

void ship_show(const Zone *zone, const Entity *self, Thing *thing)
{
    if (!player_of(zone, self)) {
        thing->flags |= THING_EMPTY;
        thing->variant = (uint8_t)self->ship.armament.weapon;
    }
    thing_flag_if(thing, self->ship.ditch_ticks > 0, THING_DITCHED);
    thing->ship_class = (uint8_t)self->ship.ship_class;
    thing->painted = self->ship.painted;
    thing->paint = self->ship.paint;
}

static void bounce_apart(const Step *step, Entity *a, Entity *b)
{
    const float distance = vec2_distance(a->body.position, b->body.position);
    const float overlap = a->body.size.x - distance;
    if (overlap <= 0) {
        return;
    }
    const Vec2 normal = distance > 0 ? vec2_toward(b->body.position, a->body.position) : vec2(1, 0);
    body_shove(&a->body, true, &step->solids, vec2_scale(normal, overlap / 2));
    body_shove(&b->body, true, &step->solids, vec2_scale(normal, -overlap / 2));
    const float closing = -vec2_dot(vec2_sub(a->body.velocity, b->body.velocity), normal);
    if (closing > 0) {
        const float mass_a = ship_tuning(step->tuning, a)->mass;
        const float mass_b = ship_tuning(step->tuning, b)->mass;
        const float impulse = closing * (1 + HULL_BOUNCINESS) / (mass_a + mass_b);
        a->body.velocity = vec2_along(a->body.velocity, normal, impulse * mass_b);
        b->body.velocity = vec2_along(b->body.velocity, normal, -impulse * mass_a);
    }
    if (closing > AUDIBLE_IMPACT) {
        step_announce(step, EVENT_BOUNCE, a, normal, closing);
    }
}

void ships_collide(const Step *step)
{
    Entity *ships[FIRST_PLACED_SLOT];
    int count = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->kind == ENTITY_SHIP && entity->ship.ditch_ticks == 0) {
            for (int other = 0; other < count; other++) {
                bounce_apart(step, ships[other], entity);
            }
            ships[count++] = entity;
        }
    }
}
