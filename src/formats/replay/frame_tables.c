/* To store something new, append a field to its table, or a table to FRAME_TABLES: it reads as zero
 * from older files. The order, counts, scales and predictions of what is already here decide what
 * those files mean, so none may change. The order of a struct's own members does not matter. */
#include "formats/replay/frame_tables.h"

#include <limits.h>

#include "formats/replay.h"
#include "game/level/attributes.h"
#include "game/survival/survival.h"
#include "game/survival/waves.h"
#include "game/variants/timings.h"

_Static_assert(MAX_SEATS == 8 && TEAM_COUNT == 2 && CONE_RAYS == 25 && PLAYER_NAME_SIZE == 32,
               "replays store arrays of these lengths");
_Static_assert(MAX_THINGS >= 1072 && MAX_SHOTS >= 512 && MAX_CONES >= 32 && MAX_EVENTS >= 96 &&
                   MAX_MARKERS >= 24,
               "old replays may hold this many");
_Static_assert(sizeof(Objective) == sizeof(int32_t), "an array of them is stored as ints");

#define REAL(type, member, count, most, ...)                                                       \
    FIELD(type, member, STORED_REAL, count, -(most), most, __VA_ARGS__)
#define SEAT(type, member) FIELD(type, member, STORED_I8, 1, NO_SEAT, MAX_SEATS - 1)
#define ID(type, member) FIELD(type, member, STORED_U32, 1)
#define COUNTS(type, member, count) FIELD(type, member, STORED_I32, count, 0, REPLAY_MAX_COUNT)
#define TIMER(type, member, most)                                                                  \
    FIELD(type, member, STORED_I32, 1, 0, most, .prediction = PREDICT_TREND)
/* Most durations divide this scale, so that a share which fills evenly is predicted exactly. */
#define SHARE(type, member, prediction) FIELD(type, member, STORED_REAL, 1, 0, 1, 3600, prediction)
#define ANGLE(type, member) REAL(type, member, 1, REPLAY_MAX_ANGLE, 512, PREDICT_TREND)
#define POINT(type, member, prediction) REAL(type, member, 2, REPLAY_MAX_POSITION, 4, prediction)
#define MOTION(type)                                                                               \
    REAL(type, velocity, 2, REPLAY_MAX_SPEED, 32),                                                 \
        REAL(type, position, 2, REPLAY_MAX_POSITION, 32, PREDICT_MOTION)

static const RowField MATCH[] = {
    TIMER(Scene, tick, REPLAY_MAX_COUNT),
    TIMER(Scene, clock, REPLAY_MAX_COUNT),
    CHOICE(Scene, rules.mode, MODE_COUNT),
    FLAG(Scene, rules.teams),
    WHOLE(Scene, rules.score, 0, MAX_SCORE_GOAL),
    WHOLE(Scene, rules.lives, 0, MAX_LIVES),
    WHOLE(Scene, rules.seconds, 0, MAX_TIME_LIMIT),
    WHOLE(Scene, rules.tick_limit, 0, INT_MAX),
    WIDE(Scene, rules.seed),
    COUNTS(Scene, rules.carried.rounds, 1),
    COUNTS(Scene, rules.carried.ticks, 1),
    CHOICE(Scene, phase, PHASE_OVER + 1),
    COUNTS(Scene, phase_tick, 1),
    SEAT(Scene, winner),
    FLAG(Scene, more_rounds),
    FLAG(Scene, mission_won),
    FLAG(Scene, match_point),
    FIELD(Scene, keycards, STORED_U8, 1, 0, (1 << KEY_COLOUR_COUNT) - 1),
    COUNTS(Scene, team_scores, TEAM_COUNT),
    FIELD(Scene, guide.objectives, STORED_I32, MAX_SEATS, 0, OBJECTIVE_COUNT - 1),
    WHOLE(Scene, guide.done, 0, MAX_PLACED),
    WHOLE(Scene, guide.total, 0, MAX_PLACED),
    ID(Scene, boss.thing_id),
    SHARE(Scene, boss.health, PREDICT_SAME),
    CHOICE(Scene, boss.stage, BOSS_STAGES),
    CHOICE(Scene, boss.attack, BOSS_ATTACK_COUNT),
    SHARE(Scene, boss.warning, PREDICT_TREND),
    POINT(Scene, boss.aim_end, PREDICT_TREND),
    FIELD(Scene, rules.ships, STORED_U8, MAX_SEATS, 0, SHIP_CLASS_COUNT - 1),
    BYTES(Scene, rules.variants, MAX_VARIANTS),
    COUNTS(Scene, shards_broken, 1),
    FLAG(Scene, broken.all_soft),
    WHOLE(Scene, broken.broken_count, 0, MAX_SHARDS),
    FIELD(Scene, rules.sides, STORED_U8, MAX_SEATS, 0, TEAM_COUNT),
    FIELD(Scene, rules.colours, STORED_U8, MAX_SEATS, 0, COLOUR_COUNT),
    FIELD(Scene, rules.helmets, STORED_U8, MAX_SEATS, 0, HELMET_COUNT - 1),
    CHOICE(Scene, rules.difficulty, DIFFICULTY_COUNT),
    WIDE(Scene, rules.surprises),
    FIELD(Scene, variants.lava_depth, STORED_REAL, 1, 0, REPLAY_MAX_POSITION, 32, PREDICT_TREND),
    BYTES(Scene, variants.crowned, 1),
    BYTES(Scene, variants.bombed, 1),
    TIMER(Scene, variants.bomb_ticks, POTATO_TICKS),
    BYTES(Scene, rules.granted, MAX_VARIANTS),
    WHOLE(Scene, waves.wave, 0, MOST_WAVES),
    COUNTS(Scene, waves.left, 1),
    COUNTS(Scene, waves.size, 1),
    TIMER(Scene, waves.breather_ticks, BREATHER_TICKS),
    POINT(Scene, waves.rift, PREDICT_SAME),
    SHARE(Scene, waves.opening, PREDICT_TREND),
    FLAG(Scene, relic_found),
    WHOLE(Scene, guide.objective, 0, MAX_PLACED),
    WHOLE(Scene, guide.clock, 0, MAX_PLACED),
    TIMER(Scene, guide.clock_ticks, SECONDS(LONGEST_DELAY_SECONDS)),
    COUNTS(Scene, guide.seconds_left, 1),
};

static const RowField NAME[] = {
    TEXT_FIELD(RosterSeat, name),
    FLAG(RosterSeat, is_bot),
};

static const RowField TALLY[] = {
    COUNTS(Tally, score, 1),
    COUNTS(Tally, kills, 1),
    COUNTS(Tally, deaths, 1),
    COUNTS(Tally, shots, 1),
    COUNTS(Tally, hits, 1),
    WHOLE(Tally, lives, 0, MAX_LIVES),
    COUNTS(Tally, streak, 1),
    COUNTS(Tally, best_streak, 1),
    COUNTS(Tally, deflections, 1),
    COUNTS(Tally, ships_stolen, 1),
    COUNTS(Tally, pickups, 1),
    COUNTS(Tally, revives, 1),
    COUNTS(Tally, guards, 1),
    FIELD(Tally, distance, STORED_FLOAT_BITS, 1, 0, 1 << 30, .prediction = PREDICT_TREND),
    COUNTS(Tally, hijacks, 1),
    COUNTS(Tally, ditch_kills, 1),
    COUNTS(Tally, shake_offs, 1),
    COUNTS(Tally, stomps, 1),
    COUNTS(Tally, rams, 1),
    COUNTS(Tally, swings, 1),
    COUNTS(Tally, wall_jumps, 1),
    COUNTS(Tally, tows, 1),
};

_Static_assert(COUNT_OF(TALLY) == TALLY_COUNTS + 1, "append the new count to TALLY");

static const RowField PLAYER[] = {
    CHOICE(SceneSeat, status, STATUS_OUT + 1),
    WHOLE(SceneSeat, rank, 0, MAX_SEATS),
    ID(SceneSeat, thing_id),
    REAL(SceneSeat, velocity, 2, REPLAY_MAX_SPEED, 32),
    POINT(SceneSeat, position, PREDICT_SAME),
    WHOLE(SceneSeat, health, 0, REPLAY_MAX_GAUGE),
    WHOLE(SceneSeat, full_health, 0, REPLAY_MAX_GAUGE),
    TIMER(SceneSeat, respawn_ticks, REPLAY_MAX_COUNT),
    SEAT(SceneSeat, killer),
    SHARE(SceneSeat, dash_charge, PREDICT_TREND),
    FLAG(SceneSeat, can_board),
    CHOICE(SceneSeat, weapon, PLAYER_WEAPON_COUNT),
    WHOLE(SceneSeat, ammo, 0, REPLAY_MAX_GAUGE),
    SHARE(SceneSeat, charge, PREDICT_TREND),
    WHOLE(SceneSeat, shield, 0, SHIELD_STRENGTH),
    TIMER(SceneSeat, shield_ticks, SHIELD_TICKS),
    TIMER(SceneSeat, speed_ticks, SPEED_TICKS),
    FLAG(SceneSeat, rocket_incoming),
    FLAG(SceneSeat, has_core),
    FLAG(SceneSeat, fallen),
    SHARE(SceneSeat, revival, PREDICT_TREND),
    CHOICE(SceneSeat, hook.state, HOOK_STATE_COUNT),
    POINT(SceneSeat, hook.tip, PREDICT_TREND),
    ID(SceneSeat, hook.thing_id),
    BYTES(SceneSeat, chances, 1),
    FLAG(SceneSeat, hijacked),
    SHARE(SceneSeat, hijack, PREDICT_TREND),
    FLAG(SceneSeat, ghost),
    SHARE(SceneSeat, stillness, PREDICT_TREND),
    TIMER(SceneSeat, held_ticks, COUNTDOWN_TICKS),
    SHARE(SceneSeat, recharge, PREDICT_TREND),
    FLAG(SceneSeat, jammed),
    COUNTS(SceneSeat, split_ticks, 1),
    COUNTS(SceneSeat, gap_ticks, 1),
    FLAG(SceneSeat, finished),
    SHARE(SceneSeat, retry, PREDICT_TREND),
};

static const RowField MARKER[] = {
    CHOICE(Marker, kind, MARKER_KIND_COUNT),
    BYTES(Marker, seats, 1),
    BYTES(Marker, detail, 1),
    POINT(Marker, position, PREDICT_TREND),
};

static const RowField EVENT[] = {
    CHOICE(Event, kind, EVENT_KIND_COUNT),
    SEAT(Event, seat),
    SEAT(Event, other),
    BYTES(Event, subject, 1),
    POINT(Event, position, PREDICT_SAME),
    REAL(Event, direction, 2, REPLAY_MAX_SPEED, 1024),
    REAL(Event, amount, 1, REPLAY_MAX_REACH, 16),
};

static const RowField THING[] = {
    ID(Thing, id),
    CHOICE(Thing, kind, ENTITY_KIND_COUNT),
    SEAT(Thing, seat),
    BYTES(Thing, variant, 1),
    FIELD(Thing, size, STORED_REAL, 2, 1, REPLAY_MAX_SIZE, 8),
    SHARE(Thing, health, PREDICT_SAME),
    SHARE(Thing, progress, PREDICT_TREND),
    CHOICE(Thing, flags, 2 * (THING_AFTER_LAST_FLAG - 1)),
    ANGLE(Thing, angle),
    MOTION(Thing),
    FIELD(Thing, ship_class, STORED_U8, 1, 0, SHIP_CLASS_COUNT - 1),
    FLAG(Thing, painted),
    FIELD(Thing, paint, STORED_U8, 1, 0, MAX_SEATS - 1),
    WHOLE(Thing, placement, 0, MAX_PLACED + MAX_AUTOMATIC),
};

static const RowField SHOT[] = {
    ID(Shot, id),
    WHOLE(Shot, weapon, 0, UINT8_MAX),
    SEAT(Shot, seat),
    FLAG(Shot, lingers),
    SHARE(Shot, progress, PREDICT_TREND),
    MOTION(Shot),
    ANGLE(Shot, angle),
    FLAG(Shot, solid),
};

static const RowField CONE[] = {
    ID(Cone, thing_id),
    POINT(Cone, eye, PREDICT_TREND),
    ANGLE(Cone, angle),
    FIELD(Cone, spread, STORED_REAL, 1, 0, 3, 512),
    FIELD(Cone, reach, STORED_REAL, CONE_RAYS, 0, REPLAY_MAX_REACH, 0.5f),
};

static const RowField SHARD_WORD[] = {{.offset = 0, STORED_U32, 1}};

#define AT(member) offsetof(ReplayFrame, member)

const FrameTable FRAME_TABLES[] = {
    {ROW_FORMAT(MATCH, 1), AT(scene), sizeof(Scene), .matching = ROWS_FIXED},
    {ROW_FORMAT(NAME, MAX_SEATS), AT(roster.seats), sizeof(RosterSeat), .matching = ROWS_FIXED},
    {ROW_FORMAT(TALLY, MAX_SEATS), AT(scene.rules.carried.tallies), sizeof(Tally),
     .matching = ROWS_FIXED},
    {ROW_FORMAT(TALLY, MAX_SEATS), AT(scene.seats[0].tally), sizeof(SceneSeat),
     .matching = ROWS_FIXED},
    {ROW_FORMAT(PLAYER, MAX_SEATS), AT(scene.seats), sizeof(SceneSeat), .matching = ROWS_FIXED},
    {ROW_FORMAT(MARKER, MAX_MARKERS), AT(scene.guide.markers), sizeof(Marker), ROWS_LISTED,
     AT(scene.guide.marker_count)},
    {ROW_FORMAT(EVENT, MAX_EVENTS), AT(scene.events.items), sizeof(Event), ROWS_FRESH,
     AT(scene.events.count)},
    {ROW_FORMAT(THING, MAX_THINGS), AT(scene.things), sizeof(Thing), ROWS_KEYED,
     AT(scene.thing_count)},
    {ROW_FORMAT(SHOT, MAX_SHOTS), AT(scene.shots), sizeof(Shot), ROWS_KEYED, AT(scene.shot_count)},
    {ROW_FORMAT(CONE, MAX_CONES), AT(scene.cones), sizeof(Cone), ROWS_KEYED, AT(scene.cone_count)},
    {ROW_FORMAT(SHARD_WORD, SHARD_WORDS), AT(scene.broken.words), sizeof(uint32_t), ROWS_LISTED,
     AT(scene.broken.word_count)},
};

const int FRAME_TABLE_COUNT = COUNT_OF(FRAME_TABLES);

_Static_assert(COUNT_OF(FRAME_TABLES) <= MAX_SCHEMA_TABLES, "raise MAX_SCHEMA_TABLES");

Schema frame_schema(void)
{
    Schema schema = {.table_count = FRAME_TABLE_COUNT};
    for (int i = 0; i < FRAME_TABLE_COUNT; i++) {
        schema.tables[i] = FRAME_TABLES[i].format;
    }
    return schema;
}
