/* Three companions beside a hard bot that stands in for a person, with that person's arrow. */
#include "base/memory.h"
#include "tools/tables.h"

enum {
    PERSON = 0,
    WAITING_SECONDS = 30, /* for which the person first stands at the start */
    MISSION_SECONDS = 420,
    LEAST_NEAR_PERCENT = 50,
    LEAST_ROUTED_PERCENT = 70
};

static const float NEAR = 10 * TILE_SIZE;

typedef struct {
    int ticks, near_ticks, arrow_ticks, routed_ticks;
    bool won_alone;
} Outing;

static void watch(const Zone *zone, Bots *maps, Outing *outing)
{
    Guide guide;
    guide_build(&guide, zone);
    const bool has_arrow = player_body(zone, PERSON) && guide.marker_count > 0;
    const bool routed = bots_bearing(maps, zone, PERSON).known;
    outing->arrow_ticks += has_arrow;
    outing->routed_ticks += has_arrow && routed;
    outing->ticks++;
    for (int seat = PERSON + 1; seat < SEATS; seat++) {
        outing->near_ticks += vec2_distance(zone->players[seat].last_position,
                                            zone->players[PERSON].last_position) < NEAR;
    }
}

static bool companions_row(const Tournament *tournament, const Venue *venue)
{
    Zone *zone = NEW_ARRAY(Zone, 1);
    Bots *person = bots_create(&venue->level, tournament->seed);
    Bots *maps = bots_create(&venue->level, tournament->seed);
    Rules rules = bout_timed(SEATS, SKILL_HARD, MISSION_SECONDS, tournament->seed).rules;
    rules.mode = MODE_RAID;
    Frame frame = {.seated = (1 << SEATS) - 1};
    Outing outing = {0};
    bots_restart(venue->bots, rules.seed);
    bots_set_people(venue->bots, 1u << PERSON);
    zone_start(zone, &venue->level, &rules);
    while (zone->phase != PHASE_OVER) {
        const bool waits = zone->tick < SECONDS(WAITING_SECONDS);
        frame.inputs[PERSON] = waits ? (Input){0} : bots_input(person, zone, PERSON, SKILL_HARD);
        for (int seat = PERSON + 1; seat < SEATS; seat++) {
            frame.inputs[seat] = bots_input(venue->bots, zone, seat, SKILL_HARD);
        }
        zone_step(zone, &venue->level, &frame);
        outing.won_alone = waits && zone->mission_won;
        if (!waits) {
            watch(zone, maps, &outing);
        }
    }
    const int near = 100 * outing.near_ticks / maxi(outing.ticks * (SEATS - 1), 1);
    const int routed = 100 * outing.routed_ticks / maxi(outing.arrow_ticks, 1);
    const bool met = zone->mission_won && !outing.won_alone && near >= LEAST_NEAR_PERCENT &&
                     routed >= LEAST_ROUTED_PERCENT;
    printf("%-22s %-8s %5.0f s %4d%% %5d%%", venue->name.text, zone->mission_won ? "yes" : "no",
           in_seconds(outing.ticks), near, routed);
    bots_set_people(venue->bots, 0);
    bots_destroy(person);
    bots_destroy(maps);
    free(zone);
    return end_row(met);
}

bool table_companions(const Tournament *tournament)
{
    printf("Companions: no win while the person waits, %d%% of the time within ten tiles, and an "
           "arrow with a route %d%% of it\n",
           LEAST_NEAR_PERCENT, LEAST_ROUTED_PERCENT);
    printf("%-22s %-8s %7s %5s %6s\n", "mission", "finished", "time", "near", "routed");
    bool met = true;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !level_offers(&tournament->venues[i].level, MODE_RAID) ||
               companions_row(tournament, &tournament->venues[i]);
    }
    return met;
}
