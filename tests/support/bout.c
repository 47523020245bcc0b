#include "support/bout.h"

#include "base/memory.h"

Bout bout_timed(int seats, Skill skill, int seconds, uint64_t seed)
{
    Bout bout = {{.tick_limit = COUNTDOWN_TICKS + SECONDS(seconds), .seed = seed}, .seats = seats};
    for (int seat = 0; seat < seats; seat++) {
        bout.skills[seat] = skill;
    }
    return bout;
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
        result->events[zone->events.items[i].kind]++;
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
            frame.inputs[seat] = bots_input(bots, zone, seat, bout->skills[seat]);
        }
        zone_step(zone, level, &frame);
        count_events(zone, &result);
        for (int seat = 0; seat < bout->seats; seat++) {
            follow_stay(zone, seat, &stays[seat]);
            if (stays[seat].ticks > result.longest_stay.ticks) {
                result.longest_stay = stays[seat];
            }
        }
    }
    result.ticks = zone->tick - rules_countdown(&bout->rules);
    result.mission_won = zone->mission_won;
    result.winner = (int)zone->winner;
    for (int seat = 0; seat < bout->seats; seat++) {
        result.tallies[seat] = zone->players[seat].tally;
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
