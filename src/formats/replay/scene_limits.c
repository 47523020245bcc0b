#include "formats/replay/frame_tables.h"
#include "game/level/placement.h"

enum {
    MAX_COUNTDOWN_SECONDS = 9,
    MAX_BODY_SIZE = 8 * TILE_SIZE, /* of anything but a span or an area */
};

typedef struct {
    bool needs_seat;
    int most; /* of its amount; 0 for the default */
} EventLimits;

static const EventLimits EVENT_LIMITS[EVENT_KIND_COUNT] = {
    [EVENT_COUNTDOWN] = {.most = MAX_COUNTDOWN_SECONDS},
    [EVENT_KILL] = {.needs_seat = true},
    [EVENT_BEAM] = {.most = REPLAY_MAX_REACH},
    [EVENT_PICKUP] = {.needs_seat = true},
    [EVENT_EJECT] = {.needs_seat = true},
    [EVENT_BOARD] = {.needs_seat = true},
    [EVENT_OUT_OF_AMMO] = {.needs_seat = true},
    [EVENT_SHIELD_BROKEN] = {.needs_seat = true},
    [EVENT_CORE_TAKEN] = {.needs_seat = true},
    [EVENT_CORE_CAPTURED] = {.needs_seat = true},
    [EVENT_GOAL] = {.needs_seat = true},
    [EVENT_REVIVED] = {.needs_seat = true},
    [EVENT_RELIC_FOUND] = {.needs_seat = true},
    [EVENT_DOOR_OPENED] = {.most = KEY_COLOUR_COUNT - 1},
    [EVENT_BOSS_STAGE] = {.most = BOSS_STAGES - 1},
    [EVENT_BOSS_WARNING] = {.most = BOSS_ATTACK_COUNT - 1},
    [EVENT_TELEPORT] = {.most = REPLAY_MAX_REACH},
};

static int last_variant(EntityKind kind)
{
    switch (kind) {
    case ENTITY_SHIP:
    case ENTITY_PILOT:
        return PLAYER_WEAPON_COUNT - 1;
    case ENTITY_BASE:
        return EVERY_SEAT;
    default:
        return (kind_is(kind, KIND_BOSS) ? BOSS_STAGES : kind_variant_count(kind)) - 1;
    }
}

static void clamp_event(Event *event)
{
    const EventLimits *limits = &EVENT_LIMITS[event->kind];
    const int subjects = event_names_weapon(event->kind) ? WEAPON_COUNT : ENTITY_KIND_COUNT;
    event->subject = (uint8_t)mini(event->subject, subjects - 1);
    int most = limits->most > 0 ? limits->most : REPLAY_MAX_GAUGE;
    if (event->kind == EVENT_PICKUP) {
        most = last_variant(event->subject);
    }
    event->amount = clampf(event->amount, 0, (float)most);
    if (limits->needs_seat && event->seat == NO_SEAT) {
        event->seat = 0;
    }
    if (event->kind == EVENT_BEAM || event->kind == EVENT_TELEPORT) {
        event->direction =
            vec2(clampf(event->direction.x, -1, 1), clampf(event->direction.y, -1, 1));
    }
}

static void clamp_thing(Thing *thing)
{
    thing->variant = (uint8_t)mini(thing->variant, last_variant(thing->kind));
    if (!kind_fills_a_box(thing->kind)) {
        const bool spans =
            ENTITY_KINDS[thing->kind].form == FORM_SPAN || thing->kind == ENTITY_PLATFORM;
        thing->size.x = spans ? thing->size.x : minf(thing->size.x, MAX_BODY_SIZE);
        thing->size.y = minf(thing->size.y, MAX_BODY_SIZE);
    }
    const bool flown = thing->kind == ENTITY_SHIP && !(thing->flags & THING_EMPTY);
    if (thing->seat == NO_SEAT &&
        (flown || thing->kind == ENTITY_PILOT || thing->flags & THING_CARRIED)) {
        thing->seat = 0;
    }
}

static void clamp_things(Scene *scene)
{
    int kept = 0;
    uint32_t last_id = 0;
    for (int i = 0; i < scene->thing_count; i++) {
        Thing thing = scene->things[i];
        if (thing.id > last_id && thing.kind != ENTITY_NONE) {
            last_id = thing.id;
            clamp_thing(&thing);
            scene->things[kept++] = thing;
        }
    }
    scene->thing_count = kept;
}

static void clamp_shots(Scene *scene)
{
    int kept = 0;
    for (int i = 0; i < scene->shot_count; i++) {
        if (scene->shots[i].id > (kept > 0 ? scene->shots[kept - 1].id : 0)) {
            scene->shots[i].weapon = (Weapon)mini((int)scene->shots[i].weapon, WEAPON_COUNT - 1);
            scene->shots[kept++] = scene->shots[i];
        }
    }
    scene->shot_count = kept;
}

static void clamp_cones(Scene *scene)
{
    int kept = 0;
    for (int i = 0; i < scene->cone_count; i++) {
        const uint32_t id = scene->cones[i].thing_id;
        if ((kept == 0 || id > scene->cones[kept - 1].thing_id) && scene_find_thing(scene, id)) {
            scene->cones[kept++] = scene->cones[i];
        }
    }
    scene->cone_count = kept;
}

static void clamp_seat(const Scene *scene, SceneSeat *seat)
{
    if (!scene_find_thing(scene, seat->thing_id)) {
        seat->thing_id = 0;
        if (seat->status == STATUS_FLYING || seat->status == STATUS_ON_FOOT) {
            seat->status = STATUS_DEAD;
        }
    }
    if (seat->status != STATUS_ABSENT) {
        seat->rank = maxi(seat->rank, 1);
        seat->full_health = maxi(seat->full_health, 1);
    }
    seat->health = mini(seat->health, seat->full_health);
}

static void clamp_guide(Guide *guide)
{
    guide->done = mini(guide->done, guide->total);
    for (int i = 0; i < guide->marker_count; i++) {
        Marker *marker = &guide->markers[i];
        const int details = marker->kind == MARKER_KEYCARD ? KEY_COLOUR_COUNT : MAX_SEATS;
        marker->detail = (uint8_t)mini(marker->detail, details - 1);
    }
}

void scene_clamp(Scene *scene)
{
    for (int word = scene->broken.word_count; word < SHARD_WORDS; word++) {
        scene->broken.words[word] = 0;
    }
    scene->rules.tuning = rules_tuning(&scene->rules);
    clamp_things(scene);
    clamp_shots(scene);
    clamp_cones(scene);
    clamp_guide(&scene->guide);
    for (int i = 0; i < scene->events.count; i++) {
        clamp_event(&scene->events.items[i]);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        clamp_seat(scene, &scene->seats[seat]);
    }
    if (!scene_find_thing(scene, scene->boss.thing_id)) {
        scene->boss.thing_id = 0;
    }
}
