/* These tables are version 1 of the format. The order, counts, scales and predictions of their
 * fields decide what old files mean, so none may change: a later version adds tables of its own.
 * Only ranges may widen. */
#include "formats/replay/frame_tables.h"

#include <limits.h>

#include "formats/replay.h"

_Static_assert(MAX_SEATS == 8 && TEAM_COUNT == 2 && CONE_RAYS == 25 && TALLY_COUNTS == 13 &&
                   PLAYER_NAME_SIZE == 32,
               "version 1 of the replay format stores arrays of these lengths");
_Static_assert(MAX_THINGS >= 1072 && MAX_SHOTS >= 512 && MAX_CONES >= 32 && MAX_EVENTS >= 96 &&
                   MAX_MARKERS >= 24,
               "old replays may hold this many");
_Static_assert(sizeof(EntityKind) == sizeof(int32_t), "enums are stored as ints are");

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
    WHOLE(Scene, phase, 0, PHASE_OVER),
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
};

static const RowField NAME[] = {
    BYTES(RosterSeat, name, PLAYER_NAME_SIZE),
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
};

static const RowField PLAYER[] = {
    WHOLE(SceneSeat, status, 0, STATUS_OUT),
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
    FIELD(Thing, flags, STORED_U16, 1, 0, UINT16_MAX),
    ANGLE(Thing, angle),
    MOTION(Thing),
};

static const RowField SHOT[] = {
    ID(Shot, id),        WHOLE(Shot, weapon, 0, UINT8_MAX),    SEAT(Shot, seat),
    FLAG(Shot, lingers), SHARE(Shot, progress, PREDICT_TREND), MOTION(Shot),
};

static const RowField CONE[] = {
    ID(Cone, thing_id),
    POINT(Cone, eye, PREDICT_TREND),
    ANGLE(Cone, angle),
    FIELD(Cone, spread, STORED_REAL, 1, 0, 3, 512),
    FIELD(Cone, reach, STORED_REAL, CONE_RAYS, 0, REPLAY_MAX_REACH, 0.5f),
};

#define AT(member) offsetof(ReplayFrame, member)

const FrameTable FRAME_TABLES[FRAME_TABLE_COUNT] = {
    {LAYOUT(MATCH), AT(scene), sizeof(Scene), .capacity = 1},
    {LAYOUT(NAME), AT(roster.seats), sizeof(RosterSeat), .capacity = MAX_SEATS},
    {LAYOUT(TALLY), AT(scene.rules.carried.tallies), sizeof(Tally), .capacity = MAX_SEATS},
    {LAYOUT(TALLY), AT(scene.seats[0].tally), sizeof(SceneSeat), .capacity = MAX_SEATS},
    {LAYOUT(PLAYER), AT(scene.seats), sizeof(SceneSeat), .capacity = MAX_SEATS},
    {LAYOUT(MARKER), AT(scene.guide.markers), sizeof(Marker), MAX_MARKERS, ROWS_LISTED,
     AT(scene.guide.marker_count)},
    {LAYOUT(EVENT), AT(scene.events.items), sizeof(Event), MAX_EVENTS, ROWS_FRESH,
     AT(scene.events.count)},
    {LAYOUT(THING), AT(scene.things), sizeof(Thing), MAX_THINGS, ROWS_KEYED, AT(scene.thing_count)},
    {LAYOUT(SHOT), AT(scene.shots), sizeof(Shot), MAX_SHOTS, ROWS_KEYED, AT(scene.shot_count)},
    {LAYOUT(CONE), AT(scene.cones), sizeof(Cone), MAX_CONES, ROWS_KEYED, AT(scene.cone_count)},
};
