/* Whether bots finish each mission, and whether any of it is empty travel. */
#include "base/memory.h"
#include "tools/tables.h"

enum {
    MATCHES = 3,
    MISSION_SECONDS = 600,
    STALLED_SECONDS = 120, /* with nothing achieved, after which an attempt is given up */
    LONGEST_LULL_SECONDS = 15,
    RAIDERS = 2
};

static const float FIGHT_RANGE = 10 * TILE_SIZE;
static const float HAZARD_RANGE = 2 * TILE_SIZE;
static const float LAVA_RANGE = 4 * TILE_SIZE;

/* A stretch in which no player met a fight, a choice or a hazard. */
typedef struct {
    int ticks;
    Vec2 from, to;
} Lull;

typedef struct {
    bool won;
    int ticks, deaths;
    Lull lull;
    Vec2 places[RAIDERS];
    int objective; /* as in Guide */
} Attempt;

/* Something is achieved. */
static bool is_progress(const Event *event)
{
    const bool foe_fell = event->kind == EVENT_DESTROYED && event->seat == NO_SEAT &&
                          !kind_is(event->subject, KIND_PROP | KIND_SOLID);
    return foe_fell || event->kind == EVENT_OBJECTIVE_DONE || event->kind == EVENT_CHECKPOINT ||
           event->kind == EVENT_DOOR_OPENED || event->kind == EVENT_BOSS_STAGE ||
           event->kind == EVENT_HIJACKED ||
           (event->kind == EVENT_SWITCHED && event->seat != NO_SEAT) ||
           (event->kind == EVENT_PICKUP && event->subject == ENTITY_KEYCARD);
}

static bool is_fight_or_choice(const Event *event)
{
    switch (event->kind) {
    case EVENT_HIT:
    case EVENT_ALERT:
    case EVENT_DEFLECT:
    case EVENT_BOSS_WARNING:
    case EVENT_HIJACK_BEGUN:
    case EVENT_LOOSENED:
    case EVENT_PICKUP:
    case EVENT_TOW:
        return true;
    default:
        return is_progress(event) && event->kind != EVENT_CHECKPOINT;
    }
}

static bool is_in_peril(const Zone *zone, const Level *level, const Entity *body)
{
    const Solids solids = zone_solids(zone, level);
    const Vec2 here = body->body.position;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *other = &zone->entities.slots[slot];
        if (!entity_present(other)) {
            continue;
        }
        const Vec2 nearest = rect_nearest(body_box(&other->body), here);
        const float distance = vec2_distance(nearest, here);
        const bool threatens = (kind_is(other->kind, KIND_HOSTILE) && distance < FIGHT_RANGE) ||
                               (kind_is(other->kind, KIND_HAZARD) && distance < HAZARD_RANGE) ||
                               (other->kind == ENTITY_LAVA && distance < LAVA_RANGE);
        if (threatens &&
            !solids_ray(&solids, here, vec2_scale(vec2_sub(nearest, here), 0.95f)).blocked) {
            return true;
        }
    }
    return false;
}

static bool is_lively(const Zone *zone, const Level *level)
{
    bool lively = zone->phase == PHASE_COUNTDOWN;
    for (int i = 0; i < zone->events.count; i++) {
        lively |= is_fight_or_choice(&zone->events.items[i]);
    }
    for (int seat = 0; seat < RAIDERS && !lively; seat++) {
        const Entity *body = player_body(zone, seat);
        lively = body && is_in_peril(zone, level, body);
    }
    return lively;
}

static Attempt attempt_mission(const Venue *venue, Rules rules, Skill skill, int seats)
{
    Zone *zone = NEW_ARRAY(Zone, 1);
    Frame frame = {.seated = (uint8_t)((1 << seats) - 1)};
    Attempt attempt = {.won = false};
    Lull lull = {0};
    int progress_tick = 0;
    bots_restart(venue->bots, rules.seed);
    zone_start(zone, &venue->level, &rules);
    while (zone->phase != PHASE_OVER && zone->tick - progress_tick < SECONDS(STALLED_SECONDS)) {
        for (int seat = 0; seat < seats; seat++) {
            frame.inputs[seat] = bots_input(venue->bots, zone, seat, skill);
        }
        zone_step(zone, &venue->level, &frame);
        for (int i = 0; i < zone->events.count; i++) {
            attempt.deaths += zone->events.items[i].kind == EVENT_KILL;
            progress_tick = is_progress(&zone->events.items[i]) ? zone->tick : progress_tick;
        }
        const Vec2 here = zone->players[0].last_position;
        lull = is_lively(zone, &venue->level) ? (Lull){0, here, here}
                                              : (Lull){lull.ticks + 1, lull.from, here};
        attempt.lull = lull.ticks > attempt.lull.ticks ? lull : attempt.lull;
        Guide guide;
        guide_build(&guide, zone);
        attempt.objective = zone->phase == PHASE_OVER ? attempt.objective : guide.objective;
    }
    attempt.won = zone->mission_won;
    attempt.ticks = zone->tick - rules_countdown(&rules);
    for (int seat = 0; seat < RAIDERS; seat++) {
        attempt.places[seat] = zone->players[mini(seat, seats - 1)].last_position;
    }
    free(zone);
    return attempt;
}

static void print_failure(const Level *level, const Attempt *attempt, uint64_t seed)
{
    const Placement *objective = scene_placement(level, attempt->objective);
    printf("  seed %d ended after %.0f s and %d deaths, at tiles %d,%d and %d,%d, on \"%s\"\n",
           (int)seed, in_seconds(attempt->ticks), attempt->deaths, tile_index(attempt->places[0].x),
           tile_index(attempt->places[0].y), tile_index(attempt->places[1].x),
           tile_index(attempt->places[1].y), objective ? objective->attributes.text : "");
}

/* Who plays, and how hard it is. */
typedef struct {
    Skill skill;
    int seats;
    Difficulty difficulty;
} Party;

/* Adds its mean time to *all_ticks. */
static bool mission_row(const Tournament *tournament, const Venue *venue, Party party,
                        int *all_ticks)
{
    const int matches = matches_or(tournament, MATCHES);
    Attempt *attempts = NEW_ARRAY(Attempt, matches);
    int finished = 0;
    int ticks = 0;
    int deaths = 0;
    Lull lull = {0};
    for (int match = 0; match < matches; match++) {
        Rules rules =
            bout_timed(1, party.skill, MISSION_SECONDS, tournament->seed + (uint64_t)match).rules;
        rules.mode = MODE_RAID;
        rules.lives = MODES[MODE_RAID].lives;
        rules.difficulty = party.difficulty;
        const Attempt attempt = attempts[match] =
            attempt_mission(venue, rules, party.skill, party.seats);
        finished += attempt.won;
        ticks += attempt.won ? attempt.ticks : 0;
        deaths += attempt.deaths;
        lull = attempt.won && attempt.lull.ticks > lull.ticks ? attempt.lull : lull;
    }
    *all_ticks += ticks / maxi(finished, 1);
    printf("%-22s %3d of %-3d %5.0f s %6.1f %6.1f s  from %d,%d to %d,%d", venue->name.text,
           finished, matches, in_seconds(ticks / maxi(finished, 1)), (double)deaths / matches,
           in_seconds(lull.ticks), tile_index(lull.from.x), tile_index(lull.from.y),
           tile_index(lull.to.x), tile_index(lull.to.y));
    const bool paced = party.seats < RAIDERS || lull.ticks < SECONDS(LONGEST_LULL_SECONDS);
    const bool met = end_row(finished == matches && paced);
    for (int match = 0; match < matches; match++) {
        if (!attempts[match].won) {
            print_failure(&venue->level, &attempts[match], tournament->seed + (uint64_t)match);
        }
    }
    free(attempts);
    return met;
}

static bool print_missions(const Tournament *tournament, Party party)
{
    printf("%-22s %-10s %7s %6s  %s\n", "mission", "  finished", "time", "deaths",
           "longest lull, and its tiles");
    bool met = true;
    int ticks = 0;
    for (int i = 0; i < tournament->venue_count; i++) {
        met &= !level_offers(&tournament->venues[i].level, MODE_RAID) ||
               mission_row(tournament, &tournament->venues[i], party, &ticks);
    }
    printf("%.1f minutes in all\n", in_seconds(ticks) / 60);
    return met;
}

bool table_missions(const Tournament *tournament)
{
    printf("Missions, two hard bots: every attempt finishes, with no lull of %d s\n",
           LONGEST_LULL_SECONDS);
    return print_missions(tournament, (Party){SKILL_HARD, RAIDERS, DIFFICULTY_NORMAL});
}

bool table_missions_easy(const Tournament *tournament)
{
    puts("Missions, one normal bot on easy: every attempt finishes");
    return print_missions(tournament, (Party){SKILL_NORMAL, 1, DIFFICULTY_EASY});
}

/* Losing is allowed here, so it has no target. */
bool table_missions_hard(const Tournament *tournament)
{
    puts("Missions, two hard bots on hard");
    print_missions(tournament, (Party){SKILL_HARD, RAIDERS, DIFFICULTY_HARD});
    return true;
}
