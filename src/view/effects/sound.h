/* What the game sounds like. Each effect is sound/NAME.wav, in lower case. */
#pragma once

#include "platform/audio/audio.h"
#include "view/split.h"

/* clang-format off */
#define SOUND_NAMES(X) \
    X(ALERT) X(BLAST) X(BOARD) X(BOSS_ROAR) X(BOSS_WARNING) X(BOUNCE) X(CAPTURE) X(CHECKPOINT) \
    X(CORE_DROPPED) X(CORE_RETURNED) X(CORE_TAKEN) X(COUNTDOWN) X(CRUMBLE) X(DASH) X(DASH_BULL) \
    X(DASH_MOLE) X(DASH_MOTH) X(DEFEAT) X(DEFLECT) X(DITCH) X(DOOR) X(DRILL) X(EJECT) X(EMPTY) \
    X(ENGINE) X(EXIT_OPENED) X(EXPLOSION) X(GO) X(GRENADE) X(GUARD_SHOT) X(HIJACKED) \
    X(HIJACK_ALARM) X(HIJACK_BEGUN) X(HIT) X(HOOK_BITE) X(HOOK_CLANG) X(HOOK_THROW) X(JUMP) \
    X(KEYCARD) X(KILL) X(LAND) X(LOW_HEALTH) X(MATCH_OVER) X(MATCH_POINT) X(MENU_BACK) \
    X(MENU_JOIN) X(MENU_MOVE) X(MENU_SELECT) X(MINE) X(MISSILE) X(PICKUP) X(POP) X(POWER_UP) \
    X(PRY) X(RAIL) X(RAIL_CHARGE) X(RAM) X(REVIVE) X(RICOCHET) X(ROCKET) X(ROCKET_ALARM) \
    X(BALL_BOUNCE) X(FINISH) X(GATE) X(GOAL) X(KICK) X(LINE_CUT) \
    X(ROUND_OVER) X(SCRAPED_OFF) X(SHAKEN_OFF) X(SHIELDED) X(SHIELD_BROKEN) X(SHIP_ARRIVED) \
    X(SHOT) X(SHOT_BOUNCE) X(SPAWN) X(SPREAD) X(SPRING) X(STOMP) X(SUDDEN_DEATH) X(TOW) \
    X(TOW_ENDED) X(VORTEX) X(WALL) X(WALL_JUMP) X(WEAPON) X(YANK) \
    X(CHIP) X(LOOSENED) X(ROCKFALL) X(SIZZLE) X(SPLASH) X(TELEPORT) \
    X(FIGHTER_ALERT) X(MORTAR) X(MORTAR_ALERT) X(SNIPER_ALERT) X(WARDEN_ALERT) X(WASP_ALERT) \
    X(BLADE) X(CLOAK) X(DRILL_SHOT) X(EMP) X(FLAME) X(FOAM) X(FREEZE) X(FROST) X(GUIDED) \
    X(LIGHTNING) X(LIMPET) X(POWER_DOWN) X(SENTRY) X(STUCK) X(SWAP) \
    X(BOSS_OPENED) X(CRAB_WARNING) X(WORM_WARNING) \
    X(ALARM) X(OBJECTIVE) X(RELIC) X(SWITCH)
/* clang-format on */

#define SOUND_CONSTANT(name) SOUND_##name,

typedef enum {
    SOUND_NONE,
    SOUND_NAMES(SOUND_CONSTANT) SOUND_COUNT
} Sound;

bool sound_load(Audio *audio, Error *error);

/* From no place in the world, as a menu's are. */
void sound_play(Audio *audio, Sound sound);

Sound sound_of(const Scene *scene, const Event *event);

/* Call it once for each scene. Each event is heard from the nearest of the split's cameras.
 * `pitch` is 1, or less in slow motion. */
void sound_step(Audio *audio, const Moment *moment, const Split *split, float pitch);

/* A loop's voice, as audio_loop() takes it. */
typedef struct {
    float gain, pitch;
} Alarm;

/* It sounds while a rival's hook is in a ship that has a view, and rises as the hijack goes on. */
Alarm sound_hijack_alarm(const Scene *scene, const Split *split);

/* How something at `position` is heard. */
typedef struct {
    float gain, pan;
} Hearing;

Hearing sound_hear(const Split *split, Vec2 position);
