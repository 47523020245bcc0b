#include "view/effects/sound.h"

#include <stdio.h>

#include "platform/storage/folders.h"
#include "view/hud/hud.h"

enum {
    ROCKET_ALARM_TICKS = 24,
    HEARTBEAT_TICKS = 70,
    PRY_TICKS = 8,
    SHARDS_IN_A_ROCKFALL = 6
};

/* Each seat's engine has the loop of its own number. */
enum {
    ALARM_LOOP = MAX_SEATS,
    MISSILE_LOOP
};

/* Within the first distance everything is at full volume, and past the second silent. */
static const float NEAR = 350;
static const float EARSHOT = 1700;
static const float WIDEST_PAN = 0.8f;
static const float PAN_DISTANCE = 650;
static const float IDLE_ENGINE = 0.12f;
static const float THRUSTING_ENGINE = 0.6f;
static const float FIRST_ALARM_GAIN = 0.8f;
static const float LAST_ALARM_PITCH = 1.6f;

static const struct {
    Sound sound;
    bool everywhere;
} EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_COUNTDOWN] = {SOUND_COUNTDOWN, true},
    [EVENT_GO] = {SOUND_GO, true},
    [EVENT_SUDDEN_DEATH] = {SOUND_SUDDEN_DEATH, true},
    [EVENT_MATCH_OVER] = {SOUND_MATCH_OVER, true},
    [EVENT_ROUND_OVER] = {SOUND_ROUND_OVER, true},
    [EVENT_SPAWN] = {SOUND_SPAWN, false},
    [EVENT_SHOT_STOPPED] = {SOUND_WALL, false},
    [EVENT_SHOT_BOUNCED] = {SOUND_SHOT_BOUNCE, false},
    [EVENT_HIT] = {SOUND_HIT, false},
    [EVENT_SHIELDED] = {SOUND_SHIELDED, false},
    [EVENT_SHIELD_BROKEN] = {SOUND_SHIELD_BROKEN, false},
    [EVENT_DEFLECT] = {SOUND_DEFLECT, false},
    [EVENT_DESTROYED] = {SOUND_EXPLOSION, false},
    [EVENT_KILL] = {SOUND_KILL, false},
    [EVENT_BOUNCE] = {SOUND_BOUNCE, false},
    [EVENT_DASH] = {SOUND_DASH, false},
    [EVENT_PICKUP] = {SOUND_PICKUP, false},
    [EVENT_JUMP] = {SOUND_JUMP, false},
    [EVENT_LAND] = {SOUND_LAND, false},
    [EVENT_SPRING] = {SOUND_SPRING, false},
    [EVENT_EJECT] = {SOUND_EJECT, false},
    [EVENT_BOARD] = {SOUND_BOARD, false},
    [EVENT_SHIP_ARRIVED] = {SOUND_SHIP_ARRIVED, false},
    [EVENT_ALERT] = {SOUND_ALERT, false},
    [EVENT_CHARGE] = {SOUND_RAIL_CHARGE, false},
    [EVENT_BLAST] = {SOUND_BLAST, false},
    [EVENT_OUT_OF_AMMO] = {SOUND_EMPTY, false},
    [EVENT_CORE_TAKEN] = {SOUND_CORE_TAKEN, true},
    [EVENT_CORE_DROPPED] = {SOUND_CORE_DROPPED, true},
    [EVENT_CORE_RETURNED] = {SOUND_CORE_RETURNED, true},
    [EVENT_CORE_CAPTURED] = {SOUND_CAPTURE, true},
    [EVENT_GATE] = {SOUND_GATE, false},
    [EVENT_FINISH] = {SOUND_FINISH, true},
    [EVENT_KICK] = {SOUND_KICK, false},
    [EVENT_LINE_CUT] = {SOUND_LINE_CUT, false},
    [EVENT_GOAL] = {SOUND_GOAL, true},
    [EVENT_DOOR_OPENED] = {SOUND_DOOR, false},
    [EVENT_WAVE_BEGUN] = {SOUND_SUDDEN_DEATH, true},
    [EVENT_WAVE_CLEARED] = {SOUND_ROUND_OVER, true},
    [EVENT_RIFT_OPENED] = {SOUND_SHIP_ARRIVED, false},
    [EVENT_CHECKPOINT] = {SOUND_CHECKPOINT, true},
    [EVENT_EXIT_OPENED] = {SOUND_EXIT_OPENED, true},
    [EVENT_REVIVED] = {SOUND_REVIVE, false},
    [EVENT_BOSS_OPENED] = {SOUND_BOSS_OPENED, true},
    [EVENT_BOSS_STAGE] = {SOUND_BOSS_ROAR, true},
    [EVENT_BOSS_WARNING] = {SOUND_BOSS_WARNING, false},
    [EVENT_HOOK_THROWN] = {SOUND_HOOK_THROW, false},
    [EVENT_HOOK_CAUGHT] = {SOUND_HOOK_BITE, false},
    [EVENT_YANK] = {SOUND_YANK, false},
    [EVENT_HIJACK_BEGUN] = {SOUND_HIJACK_BEGUN, false},
    [EVENT_HIJACKED] = {SOUND_HIJACKED, false},
    [EVENT_SHAKEN_OFF] = {SOUND_SHAKEN_OFF, false},
    [EVENT_DITCH] = {SOUND_DITCH, false},
    [EVENT_TOW] = {SOUND_TOW, false},
    [EVENT_TOW_ENDED] = {SOUND_TOW_ENDED, false},
    [EVENT_WALL_JUMP] = {SOUND_WALL_JUMP, false},
    [EVENT_STOMP] = {SOUND_STOMP, false},
    [EVENT_RAM] = {SOUND_RAM, false},
    [EVENT_DRILL] = {SOUND_DRILL, false},
    [EVENT_ROCK_BROKEN] = {SOUND_CHIP, false},
    [EVENT_SPLASH] = {SOUND_SPLASH, false},
    [EVENT_LOOSENED] = {SOUND_LOOSENED, false},
    [EVENT_TELEPORT] = {SOUND_TELEPORT, false},
    [EVENT_TOOK_EFFECT] = {SOUND_CHIP, false},
    [EVENT_SHATTERED] = {SOUND_CRUMBLE, false},
    [EVENT_SWITCHED] = {SOUND_SWITCH, false},
    [EVENT_OBJECTIVE_DONE] = {SOUND_OBJECTIVE, true},
    [EVENT_ALARM] = {SOUND_ALARM, true},
    [EVENT_RELIC_FOUND] = {SOUND_RELIC, true},
};

static const Sound SHOT_SOUNDS[WEAPON_COUNT] = {
    [WEAPON_PULSE] = SOUND_SHOT,
    [WEAPON_SPREAD] = SOUND_SPREAD,
    [WEAPON_RAIL] = SOUND_RAIL,
    [WEAPON_ROCKETS] = SOUND_ROCKET,
    [WEAPON_GRENADES] = SOUND_GRENADE,
    [WEAPON_MINES] = SOUND_MINE,
    [WEAPON_RICOCHET] = SOUND_RICOCHET,
    [WEAPON_VORTEX] = SOUND_VORTEX,
    [WEAPON_GUARD] = SOUND_GUARD_SHOT,
    [WEAPON_SHELL] = SOUND_MORTAR,
    [WEAPON_FOAM] = SOUND_FOAM,
    [WEAPON_DRILL] = SOUND_DRILL_SHOT,
    [WEAPON_EMP] = SOUND_EMP,
    [WEAPON_BLADE] = SOUND_BLADE,
    [WEAPON_GUIDED] = SOUND_GUIDED,
    [WEAPON_SENTRY] = SOUND_SENTRY,
    [WEAPON_CLOAK] = SOUND_CLOAK,
    [WEAPON_SWAP] = SOUND_SWAP,
    [WEAPON_FLAME] = SOUND_FLAME,
    [WEAPON_FROST] = SOUND_FROST,
    [WEAPON_LIGHTNING] = SOUND_LIGHTNING,
    [WEAPON_LIMPET] = SOUND_LIMPET,
};

/* For EVENT_TOOK_EFFECT. */
static const Sound EFFECT_SOUNDS[WEAPON_COUNT] = {
    [WEAPON_DRILL] = SOUND_DRILL,     [WEAPON_EMP] = SOUND_POWER_DOWN,
    [WEAPON_BLADE] = SOUND_TOW_ENDED, [WEAPON_FLAME] = SOUND_SIZZLE,
    [WEAPON_FROST] = SOUND_FREEZE,    [WEAPON_LIMPET] = SOUND_STUCK,
};

/* For kinds that sound unlike the rest when they are taken or destroyed. */
static const Sound KIND_SOUNDS[ENTITY_KIND_COUNT] = {
    [ENTITY_WEAPON] = SOUND_WEAPON,      [ENTITY_SHIELD] = SOUND_POWER_UP,
    [ENTITY_SPEED] = SOUND_POWER_UP,     [ENTITY_KEYCARD] = SOUND_KEYCARD,
    [ENTITY_PILOT] = SOUND_POP,          [ENTITY_SOLDIER] = SOUND_POP,
    [ENTITY_DRONE] = SOUND_POP,          [ENTITY_BREAKABLE] = SOUND_CRUMBLE,
    [ENTITY_STALACTITE] = SOUND_CRUMBLE, [ENTITY_BOULDER] = SOUND_CRUMBLE,
    [ENTITY_BARREL] = SOUND_POP,         [ENTITY_WARDEN] = SOUND_POP,
    [ENTITY_SNIPER] = SOUND_POP,         [ENTITY_WASP] = SOUND_POP,
};

/* For foes that can be told by ear as they warn. */
static const Sound ALERT_SOUNDS[ENTITY_KIND_COUNT] = {
    [ENTITY_FIGHTER] = SOUND_FIGHTER_ALERT, [ENTITY_WARDEN] = SOUND_WARDEN_ALERT,
    [ENTITY_SNIPER] = SOUND_SNIPER_ALERT,   [ENTITY_MORTAR] = SOUND_MORTAR_ALERT,
    [ENTITY_WASP] = SOUND_WASP_ALERT,       [ENTITY_CRAB] = SOUND_CRAB_WARNING,
    [ENTITY_WORM] = SOUND_WORM_WARNING,
};

static const struct {
    Sound dash;
    float engine_pitch;
} HULL_SOUNDS[SHIP_CLASS_COUNT] = {
    [SHIP_DART] = {SOUND_DASH, 1},
    [SHIP_BULL] = {SOUND_DASH_BULL, 0.65f},
    [SHIP_MOLE] = {SOUND_DASH_MOLE, 0.8f},
    [SHIP_MOTH] = {SOUND_DASH_MOTH, 1.4f},
};

#define SOUND_FILE(name) "sound/" #name ".wav",

bool sound_load(Audio *audio, Error *error)
{
    static const char *const FILES[] = {NULL, SOUND_NAMES(SOUND_FILE)};
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Path name = path_from(FILES[sound]);
        const Path path = folders_asset(SDL_strlwr(name.text));
        if (!audio_load(audio, sound, path.text, error)) {
            return false;
        }
    }
    return true;
}

void sound_play(Audio *audio, Sound sound)
{
    audio_play(audio, (int)sound, 1, 0, 1);
}

Hearing sound_hear(const Split *split, Vec2 position)
{
    Vec2 nearest = {EARSHOT, 0};
    for (int i = 0; i < split->count; i++) {
        const Vec2 offset = vec2_sub(position, split->panes[i].camera.now.centre);
        nearest = vec2_length(offset) < vec2_length(nearest) ? offset : nearest;
    }
    const float closeness = clampf((EARSHOT - vec2_length(nearest)) / (EARSHOT - NEAR), 0, 1);
    /* In one picture a sound comes from its side of the screen, whoever it is nearest to. */
    const Rect picture = split->group.now;
    const float side = split->together ? (position.x - rect_centre(picture).x) /
                                             maxf(rect_size(picture).x / 2, PAN_DISTANCE)
                                       : nearest.x / PAN_DISTANCE;
    return (Hearing){closeness * closeness, WIDEST_PAN * clampf(side, -1, 1)};
}

/* A dart, for a seat that has no ship. */
static int class_flown(const Scene *scene, int seat)
{
    const Thing *body =
        seat == NO_SEAT ? NULL : scene_find_thing(scene, scene->seats[seat].thing_id);
    return body ? body->ship_class % SHIP_CLASS_COUNT : SHIP_DART;
}

/* What the weapon or the kind of thing in an event sounds like, or SOUND_NONE. */
static Sound sound_of_subject(const Event *event)
{
    const Sound of_kind = KIND_SOUNDS[event->subject % ENTITY_KIND_COUNT];
    if (event->kind == EVENT_SHOT) {
        const Sound own = SHOT_SOUNDS[event->subject % WEAPON_COUNT];
        return own != SOUND_NONE ? own : SOUND_SHOT;
    }
    if ((event->kind == EVENT_PICKUP || event->kind == EVENT_DESTROYED) && of_kind) {
        return of_kind;
    }
    if ((event->kind == EVENT_ALERT || event->kind == EVENT_BOSS_WARNING) &&
        ALERT_SOUNDS[event->subject % ENTITY_KIND_COUNT]) {
        return ALERT_SOUNDS[event->subject % ENTITY_KIND_COUNT];
    }
    if ((event->kind == EVENT_HIT || event->kind == EVENT_BOUNCE) &&
        event->subject == ENTITY_BALL) {
        return SOUND_BALL_BOUNCE;
    }
    if (event->kind == EVENT_TOOK_EFFECT && EFFECT_SOUNDS[event->subject % WEAPON_COUNT]) {
        return EFFECT_SOUNDS[event->subject % WEAPON_COUNT];
    }
    if (event->kind == EVENT_SHATTERED && event->subject == WEAPON_FROST) {
        return SOUND_SHIELD_BROKEN;
    }
    if (event->kind == EVENT_SPAWN && event->subject == ENTITY_DOOR) {
        return SOUND_DOOR;
    }
    return SOUND_NONE;
}

Sound sound_of(const Scene *scene, const Event *event)
{
    const Sound own = sound_of_subject(event);
    if (own != SOUND_NONE) {
        return own;
    }
    if (event->kind == EVENT_DASH) {
        return HULL_SOUNDS[class_flown(scene, event->seat)].dash;
    }
    if (event->kind == EVENT_HOOK_CAUGHT && event->subject != ENTITY_NONE) {
        return SOUND_HOOK_CLANG;
    }
    if (event->kind == EVENT_SHAKEN_OFF && event->amount > 0) {
        return SOUND_SCRAPED_OFF;
    }
    if (event->kind == EVENT_ROCK_BROKEN && event->amount >= SHARDS_IN_A_ROCKFALL) {
        return SOUND_ROCKFALL;
    }
    if (event->kind == EVENT_SPLASH && event->subject == ENTITY_LAVA) {
        return SOUND_SIZZLE;
    }
    if (event->kind == EVENT_MATCH_OVER && event->seat == NO_SEAT && !scene->mission_won) {
        return SOUND_DEFEAT;
    }
    return EVENT_SOUNDS[event->kind].sound;
}

static void play_engines(Audio *audio, const Scene *scene, const Split *split, float pitch)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SceneSeat *shown = &scene->seats[seat];
        const Thing *ship =
            shown->status == STATUS_FLYING ? scene_find_thing(scene, shown->thing_id) : NULL;
        const Hearing heard = sound_hear(split, shown->position);
        const float power = ship && ship->flags & (THING_THRUSTING | THING_DASHING)
                                ? THRUSTING_ENGINE
                                : IDLE_ENGINE;
        audio_loop(audio, seat, SOUND_ENGINE, ship ? power * heard.gain : 0, heard.pan,
                   pitch * HULL_SOUNDS[class_flown(scene, seat)].engine_pitch *
                       (0.8f + minf(vec2_length(shown->velocity) * 0.04f, 0.7f)));
    }
}

/* One voice serves for all ditched ships: the nearest is the one that matters. */
static void play_missiles(Audio *audio, const Scene *scene, const Split *split, float pitch)
{
    Hearing loudest = {0, 0};
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (thing->flags & THING_DITCHED) {
            const Hearing heard = sound_hear(split, thing->position);
            loudest = heard.gain > loudest.gain ? heard : loudest;
        }
    }
    audio_loop(audio, MISSILE_LOOP, SOUND_MISSILE, loudest.gain, loudest.pan, pitch);
}

Alarm sound_hijack_alarm(const Scene *scene, const Split *split)
{
    Alarm alarm = {0, 1};
    for (int i = 0; i < split->count && scene->phase != PHASE_OVER; i++) {
        const SceneSeat *seat = &scene->seats[split->panes[i].seat];
        if (seat->hijacked) {
            alarm.gain = maxf(alarm.gain, lerpf(FIRST_ALARM_GAIN, 1, seat->hijack));
            alarm.pitch = maxf(alarm.pitch, lerpf(1, LAST_ALARM_PITCH, seat->hijack));
        }
    }
    return alarm;
}

static void play_hijacks(Audio *audio, const Moment *moment, const Split *split, float pitch)
{
    const Scene *scene = moment->scene;
    const Alarm alarm = sound_hijack_alarm(scene, split);
    audio_loop(audio, ALARM_LOOP, SOUND_HIJACK_ALARM, alarm.gain, 0, pitch * alarm.pitch);
    if (scene->tick % PRY_TICKS != 0 || scene->tick == moment->previous->tick) {
        return;
    }
    for (const SceneSeat *seat = scene->seats; seat < scene->seats + MAX_SEATS; seat++) {
        if (seat->hook.state == HOOK_RIDING) {
            const Hearing heard = sound_hear(split, seat->position);
            audio_play(audio, SOUND_PRY, heard.gain, heard.pan,
                       pitch * lerpf(1, LAST_ALARM_PITCH, seat->hijack));
        }
    }
}

static void play_warnings(Audio *audio, const Moment *moment, const Split *split)
{
    const Scene *scene = moment->scene;
    bool hunted = false;
    bool failing = false;
    for (int i = 0; i < split->count; i++) {
        hunted |= scene->seats[split->panes[i].seat].rocket_incoming;
        failing |= seat_is_failing(&scene->seats[split->panes[i].seat]);
    }
    if (scene->phase == PHASE_OVER || scene->tick == moment->previous->tick) {
        return;
    }
    if (hunted && scene->tick % ROCKET_ALARM_TICKS == 0) {
        sound_play(audio, SOUND_ROCKET_ALARM);
    }
    if (failing && scene->tick % HEARTBEAT_TICKS == 0) {
        audio_play(audio, SOUND_LOW_HEALTH, 0.6f, 0, 1);
    }
    if (scene->match_point && !moment->previous->match_point) {
        sound_play(audio, SOUND_MATCH_POINT);
    }
}

void sound_step(Audio *audio, const Moment *moment, const Split *split, float pitch)
{
    const Scene *scene = moment->scene;
    for (const Event *event = scene->events.items;
         event < scene->events.items + scene->events.count; event++) {
        const Hearing heard = EVENT_SOUNDS[event->kind].everywhere
                                  ? (Hearing){1, 0}
                                  : sound_hear(split, event->position);
        if (heard.gain > 0) {
            audio_play(audio, (int)sound_of(scene, event), heard.gain, heard.pan, pitch);
        }
    }
    play_engines(audio, scene, split, pitch);
    play_missiles(audio, scene, split, pitch);
    play_hijacks(audio, moment, split, pitch);
    play_warnings(audio, moment, split);
}
