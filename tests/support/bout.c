#include "support/bout.h"

#include "base/memory.h"
#include "base/trig.h"

enum {
    BEGINNER_THINKING_TICKS = 8,
    BEGINNER_HOP_TICKS = 48
};

static const float BEGINNER_AIM = 0.1f; /* radians */
static const float BEGINNER_THRUST_ARC = 0.5f;
static const float BEGINNER_STANDOFF = 400;

Bout bout_timed(int seats, Skill skill, int seconds, uint64_t seed)
{
    Bout bout = {{.tick_limit = COUNTDOWN_TICKS + SECONDS(seconds), .seed = seed}, .seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        bout.skills[seat] = skill;
    }
    return bout;
}

/* Heads straight for the other of two seats by the keys with fire held, and jumps if blocked or
 * below. It never leads a shot, aims up, dodges, dashes, boards, or looks for a way round. */
static Input beginner_input(const Zone *zone, int seat, Input held)
{
    const Entity *self = player_body(zone, seat);
    const Entity *rival = player_body(zone, 1 - seat);
    if (!self || !rival || zone->tick % BEGINNER_THINKING_TICKS != 0) {
        return held;
    }
    const Vec2 way = vec2_sub(rival->body.position, self->body.position);
    const float turn =
        self->kind == ENTITY_SHIP ? angle_wrap(vec2_angle(way) - self->angle) : way.x;
    const unsigned steer = turn < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    unsigned buttons = BUTTON_FIRE | (absf(turn) > BEGINNER_AIM ? steer : 0);
    if (self->kind == ENTITY_SHIP) {
        const bool thrusts =
            absf(turn) < BEGINNER_THRUST_ARC && vec2_length(way) > BEGINNER_STANDOFF;
        buttons |= thrusts ? BUTTON_THRUST : 0;
    } else if (self->body.velocity.x == 0 || way.y < -TILE_SIZE) {
        buttons |= zone->tick % BEGINNER_HOP_TICKS < BEGINNER_HOP_TICKS / 2 ? BUTTON_JUMP : 0;
    }
    return (Input){.buttons = (uint16_t)buttons};
}

static void follow_stay(const Zone *zone, int seat, Stay *stay)
{
    const Entity *body = player_body(zone, seat);
    const Vec2 place = body ? body->body.position : stay->place;
    if (!body || zone->phase == PHASE_COUNTDOWN || vec2_distance(place, stay->place) > TILE_SIZE) {
        *stay = (Stay){.seat = seat, .place = place};
    }
    stay->ticks++;
    stay->ended = zone->tick;
}

static void count_events(const Zone *zone, BoutResult *result)
{
    for (int i = 0; i < zone->events.count; i++) {
        const Event *event = &zone->events.items[i];
        result->events[event->kind]++;
        if (event->kind == EVENT_KILL && event->other != NO_SEAT) {
            result->weapon_kills[event->subject]++;
        } else if (event->kind == EVENT_PICKUP && event->subject == ENTITY_WEAPON) {
            result->weapon_pickups[(int)event->amount]++;
        }
    }
}

static void hand_out_gifts(Zone *zone, const Bout *bout)
{
    for (int i = 0; i < zone->events.count; i++) {
        const Event *event = &zone->events.items[i];
        if (event->kind == EVENT_SPAWN && event->seat != NO_SEAT && bout->gifts[event->seat]) {
            Gear *gear = &zone->players[event->seat].gear;
            gear->weapon = bout->gifts[event->seat];
            gear->ammo = zone->rules.tuning.weapons[gear->weapon].ammo;
        }
    }
}

BoutResult bout_play_with(Bots *bots, const Level *level, const Bout *bout)
{
    Zone *zone = NEW_ARRAY(Zone, 1);
    Frame frame = {.seated = (uint8_t)((1 << bout->seats) - 1)};
    Stay stays[MAX_SEATS] = {0};
    BoutResult result = {0};
    bots_restart(bots, bout->rules.seed);
    zone_start(zone, level, &bout->rules);
    while (zone->phase != PHASE_OVER) {
        for (int seat = 0; seat < bout->seats; seat++) {
            frame.inputs[seat] = bout->beginners >> seat & 1
                                     ? beginner_input(zone, seat, frame.inputs[seat])
                                     : bots_input(bots, zone, seat, bout->skills[seat]);
        }
        zone_step(zone, level, &frame);
        count_events(zone, &result);
        hand_out_gifts(zone, bout);
        for (int seat = 0; seat < bout->seats; seat++) {
            follow_stay(zone, seat, &stays[seat]);
            if (stays[seat].ticks > result.longest_stay.ticks) {
                result.longest_stay = stays[seat];
            }
        }
    }
    result.ticks = zone->tick - rules_countdown(&bout->rules);
    result.mission_won = zone->mission_won;
    result.wave = zone->waves.cleared + zone->waves.fighting;
    result.winner = (int)zone->winner;
    for (int seat = 0; seat < bout->seats; seat++) {
        result.tallies[seat] = zone->players[seat].tally;
        result.split_ticks[seat] = zone->players[seat].racer.split_ticks;
        result.last_places[seat] = zone->players[seat].last_position;
        result.kills += result.tallies[seat].kills;
    }
    free(zone);
    return result;
}

BoutResult bout_play(const Level *level, const Bout *bout)
{
    Bots *bots = bots_create(level, bout->rules.seed);
    const BoutResult result = bout_play_with(bots, level, bout);
    bots_destroy(bots);
    return result;
}
