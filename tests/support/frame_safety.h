/* What the view takes for granted in a frame, stated apart from the reader that sees to it. It is
 * all in a header so that the fuzzer can use it without cmocka. */
#pragma once

#include <math.h>
#include <string.h>

#include "formats/replay.h"

static inline bool is_index(int value, int count)
{
    return value >= 0 && value < count;
}

static inline bool is_seat_or_none(int seat)
{
    return seat == NO_SEAT || is_index(seat, MAX_SEATS);
}

static inline bool is_share(float value)
{
    return value >= 0 && value <= 1;
}

static inline bool is_tame(Vec2 point)
{
    return fabsf(point.x) < 1e6f && fabsf(point.y) < 1e6f;
}

static inline bool is_variant(EntityKind kind, int variant)
{
    if (kind == ENTITY_SHIP || kind == ENTITY_PILOT) {
        return is_index(variant, PLAYER_WEAPON_COUNT);
    }
    const bool boss = kind == ENTITY_BOSS || kind == ENTITY_CRAB || kind == ENTITY_WORM;
    return kind == ENTITY_BASE || is_index(variant, boss ? BOSS_STAGES : kind_variant_count(kind));
}

static inline bool thing_is_safe(const Thing *thing)
{
    return is_index((int)thing->kind, ENTITY_KIND_COUNT) &&
           is_variant(thing->kind, thing->variant) && is_seat_or_none(thing->seat) &&
           (thing->kind != ENTITY_PILOT || thing->seat != NO_SEAT) && is_tame(thing->position) &&
           is_tame(thing->velocity) && is_tame(thing->size) && thing->size.x > 0 &&
           thing->size.y > 0 && isfinite(thing->angle) && is_share(thing->health) &&
           is_share(thing->progress);
}

static inline bool event_is_safe(const Event *event)
{
    if (!is_index((int)event->kind, EVENT_KIND_COUNT) ||
        !is_index(event->subject, ENTITY_KIND_COUNT) || !is_seat_or_none(event->seat) ||
        !is_seat_or_none(event->other) || !is_tame(event->position) || !is_tame(event->direction) ||
        !is_share(event->amount / 1e4f)) {
        return false;
    }
    switch (event->kind) {
    case EVENT_KILL:
        return event->seat != NO_SEAT && event->subject < WEAPON_COUNT;
    case EVENT_SHOT:
    case EVENT_SHOT_STOPPED:
    case EVENT_SHOT_BOUNCED:
    case EVENT_DEFLECT:
    case EVENT_BEAM:
    case EVENT_BLAST:
        return event->subject < WEAPON_COUNT;
    case EVENT_PICKUP:
        return event->seat != NO_SEAT && is_variant(event->subject, (int)event->amount);
    case EVENT_DOOR_OPENED:
        return event->amount < KEY_COLOUR_COUNT;
    case EVENT_BOSS_STAGE:
        return event->amount < BOSS_STAGES;
    case EVENT_BOSS_WARNING:
        return event->amount < BOSS_ATTACK_COUNT;
    default:
        return true;
    }
}

static inline bool seat_is_safe(const Scene *scene, const SceneSeat *seat)
{
    const bool alive = seat->status == STATUS_FLYING || seat->status == STATUS_ON_FOOT;
    return is_index((int)seat->status, STATUS_OUT + 1) &&
           (!alive || scene_find_thing(scene, seat->thing_id)) &&
           (seat->status == STATUS_ABSENT ||
            (is_index(seat->rank - 1, MAX_SEATS) && seat->full_health > 0)) &&
           is_index(seat->health, seat->full_health + 1) &&
           is_index((int)seat->weapon, PLAYER_WEAPON_COUNT) && is_seat_or_none(seat->killer) &&
           is_tame(seat->position) && is_tame(seat->velocity) && is_share(seat->dash_charge) &&
           is_share(seat->charge) && is_share(seat->revival) &&
           is_index(seat->tally.lives, MAX_LIVES + 1) && isfinite(seat->tally.distance);
}

static inline bool lists_are_safe(const Scene *scene)
{
    bool safe = is_index(scene->thing_count, MAX_THINGS + 1) &&
                is_index(scene->shot_count, MAX_SHOTS + 1) &&
                is_index(scene->cone_count, MAX_CONES + 1) &&
                is_index(scene->events.count, MAX_EVENTS + 1) &&
                is_index(scene->guide.marker_count, MAX_MARKERS + 1);
    for (int i = 0; safe && i < scene->thing_count; i++) {
        safe = thing_is_safe(&scene->things[i]) &&
               (i == 0 || scene->things[i - 1].id < scene->things[i].id);
    }
    for (int i = 0; safe && i < scene->shot_count; i++) {
        const Shot *shot = &scene->shots[i];
        safe = is_index((int)shot->weapon, WEAPON_COUNT) && is_seat_or_none(shot->seat) &&
               is_tame(shot->position) && is_share(shot->progress) &&
               (i == 0 || shot[-1].id < shot->id);
    }
    for (int i = 0; safe && i < scene->cone_count; i++) {
        safe = scene_find_thing(scene, scene->cones[i].thing_id) && is_tame(scene->cones[i].eye);
    }
    for (int i = 0; safe && i < scene->events.count; i++) {
        safe = event_is_safe(&scene->events.items[i]);
    }
    for (int i = 0; safe && i < scene->guide.marker_count; i++) {
        const Marker *marker = &scene->guide.markers[i];
        safe = is_index((int)marker->kind, MARKER_KIND_COUNT) && is_tame(marker->position) &&
               marker->detail < (marker->kind == MARKER_KEYCARD ? KEY_COLOUR_COUNT : MAX_SEATS);
    }
    return safe;
}

static inline bool level_is_safe(const Level *level)
{
    bool safe = is_index((int)level->info.theme, THEME_COUNT) &&
                is_index((int)level->kind, LEVEL_MIXED + 1) &&
                memchr(level->info.name, 0, LEVEL_TEXT_SIZE) && is_tame(level->bounds.min) &&
                is_tame(level->bounds.max) && rect_size(level->bounds).x > 0 &&
                rect_size(level->bounds).y > 0;
    for (int i = 0; safe && i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        safe = is_index((int)placement->kind, ENTITY_KIND_COUNT) &&
               is_variant(placement->kind, placement->variant) && is_tame(placement->position);
    }
    return safe;
}

static inline bool frame_is_safe(const ReplayFrame *frame)
{
    const Scene *scene = &frame->scene;
    bool safe = level_is_safe(frame->level) && lists_are_safe(scene) &&
                is_index((int)scene->rules.mode, MODE_COUNT) &&
                is_index((int)scene->phase, PHASE_OVER + 1) && is_seat_or_none(scene->winner) &&
                is_index(scene->boss.stage, BOSS_STAGES) &&
                is_index((int)scene->boss.attack, BOSS_ATTACK_COUNT) &&
                (scene->boss.thing_id == 0 || scene_find_thing(scene, scene->boss.thing_id));
    for (int seat = 0; safe && seat < MAX_SEATS; seat++) {
        safe = seat_is_safe(scene, &scene->seats[seat]) &&
               is_index((int)scene->guide.objectives[seat], OBJECTIVE_COUNT) &&
               memchr(frame->roster.seats[seat].name, 0, PLAYER_NAME_SIZE);
    }
    return safe;
}
