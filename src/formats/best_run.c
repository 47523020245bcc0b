#include "formats/best_run.h"

#include <string.h>
#include <zlib.h>

#include "base/trig.h"
#include "base/wire.h"
#include "game/frame.h"

enum {
    CHECKSUM_SIZE = 8,
    FURTHEST = 2 * MAX_COORDINATE
};

static const char SIGNATURE[] = "\x89VSG\r\n\x1a\n";
/* A longer move between footprints was a return to a gate. */
static const float LONGEST_STRIDE = 3 * TILE_SIZE;

int best_run_ticks(const BestRun *run)
{
    return run->gate_count > 0 ? run->splits[run->gate_count - 1] : 0;
}

static Footprint footprint_of(const Scene *scene, const SceneSeat *seat)
{
    const Thing *body = scene_find_thing(scene, seat->thing_id);
    if (!body) {
        return (Footprint){.stance = STANCE_DEAD};
    }
    const Stance on_foot = body->flags & THING_GROUNDED ? STANCE_STANDING : STANCE_LEAPING;
    return (Footprint){body->kind == ENTITY_SHIP ? STANCE_FLYING : on_foot,
                       clampi((int)body->position.x, -FURTHEST, FURTHEST),
                       clampi((int)body->position.y, -FURTHEST, FURTHEST),
                       heading_from_angle(body->angle)};
}

void best_run_follow(BestRun *run, const Scene *scene, int seat)
{
    const SceneSeat *racer = &scene->seats[seat];
    const int clock = racer->finished ? racer->split_ticks + TICKS_PER_FOOTPRINT
                                      : maxi(scene->tick - rules_countdown(&scene->rules), 0);
    run->ship_class = scene->rules.ships[seat];
    while (run->gate_count < mini(racer->tally.score, MAX_GATES)) {
        run->splits[run->gate_count++] = racer->split_ticks;
    }
    while (run->footprint_count < mini(clock / TICKS_PER_FOOTPRINT + 1, MOST_FOOTPRINTS)) {
        run->footprints[run->footprint_count++] = footprint_of(scene, racer);
    }
}

static Vec2 place_of(const Footprint *footprint)
{
    return vec2((float)footprint->x, (float)footprint->y);
}

bool best_run_pose(const BestRun *run, float ticks, Thing *pose)
{
    const float along = maxf(ticks, 0) / TICKS_PER_FOOTPRINT;
    if (along >= (float)(run->footprint_count - 1)) {
        return false;
    }
    const Footprint *from = &run->footprints[(int)along];
    const bool leaps = vec2_distance(place_of(from), place_of(from + 1)) > LONGEST_STRIDE;
    const Footprint *to = leaps ? from : from + 1;
    const float t = along - (float)(int)along;
    const float angle = heading_to_angle(from->heading);
    const EntityKind kind = from->stance == STANCE_FLYING ? ENTITY_SHIP : ENTITY_PILOT;
    *pose = (Thing){
        .kind = kind,
        .ship_class = (uint8_t)run->ship_class,
        .position = vec2_lerp(place_of(from), place_of(to), t),
        .size = ENTITY_KINDS[kind].size,
        .velocity = vec2_scale(vec2_sub(place_of(to), place_of(from)), 1.0f / TICKS_PER_FOOTPRINT),
        .angle = angle + angle_wrap(heading_to_angle(to->heading) - angle) * t,
        .health = 1};
    thing_flag_if(pose, from->stance == STANCE_STANDING, THING_GROUNDED);
    thing_flag_if(pose, angle_points_left(angle), THING_FACES_LEFT);
    return from->stance != STANCE_DEAD;
}

static void wire_opening(Wire *wire, int *version)
{
    char signature[sizeof SIGNATURE - 1];
    memcpy(signature, SIGNATURE, sizeof signature);
    wire_raw(wire, signature, sizeof signature);
    wire_require(wire, memcmp(signature, SIGNATURE, sizeof signature) == 0);
    wire_int(wire, version, 0, UINT16_MAX);
}

static void wire_run(Wire *wire, BestRun *run)
{
    wire_u64(wire, &run->level);
    wire_int(wire, &run->ship_class, 0, SHIP_CLASS_COUNT - 1);
    wire_int(wire, &run->gate_count, 0, MAX_GATES);
    for (int gate = 0; gate < run->gate_count; gate++) {
        wire_int(wire, &run->splits[gate], 0, LONGEST_RUN_TICKS);
        wire_require(wire, run->splits[gate] >= (gate > 0 ? run->splits[gate - 1] : 1));
    }
    wire_int(wire, &run->footprint_count, 0, MOST_FOOTPRINTS);
    for (int i = 0; i < run->footprint_count; i++) {
        Footprint *footprint = &run->footprints[i];
        WIRE_ENUM(wire, footprint->stance, STANCE_COUNT);
        wire_int(wire, &footprint->x, -FURTHEST, FURTHEST);
        wire_int(wire, &footprint->y, -FURTHEST, FURTHEST);
        wire_u8(wire, &footprint->heading);
    }
}

Bytes best_run_pack(BestRun *run)
{
    Bytes bytes = {0};
    Wire wire = wire_writer(&bytes);
    int version = BEST_RUN_VERSION;
    wire_opening(&wire, &version);
    wire_run(&wire, run);
    uint64_t checksum = crc32(0, bytes.data, (uInt)bytes.size);
    wire_u64(&wire, &checksum);
    return bytes;
}

bool best_run_unpack(BestRun *run, const Source *file, Error *error)
{
    const Origin origin = {file->path, 0};
    const uint8_t *bytes = (const uint8_t *)file->text;
    Wire wire = wire_reader(bytes, (int)file->size);
    int version = 0;
    uint64_t checksum = 0;
    memset(run, 0, sizeof *run);
    wire_opening(&wire, &version);
    if (wire.failed) {
        return FAIL_AT(error, origin, "this is not a race's ghost");
    }
    if (version > BEST_RUN_VERSION) {
        return FAIL_AT(error, origin, "this ghost is from a newer release; update the game");
    }
    wire_run(&wire, run);
    wire_u64(&wire, &checksum);
    if (!wire_finished(&wire) || checksum != crc32(0, bytes, (uInt)(wire.size - CHECKSUM_SIZE))) {
        memset(run, 0, sizeof *run);
        return FAIL_AT(error, origin, "this ghost is damaged; delete it to keep a new one");
    }
    return true;
}
