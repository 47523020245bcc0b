/* What the game sounds like. Each effect is sound/NAME.wav, in lower case. */
#pragma once

#include "platform/audio/audio.h"
#include "view/split.h"

/* clang-format off */
#define SOUND_NAMES(X) \
    X(ALERT) X(BLAST) X(BOARD) X(BOSS_ROAR) X(BOSS_WARNING) X(BOUNCE) X(CAPTURE) X(CHECKPOINT) \
    X(CORE_DROPPED) X(CORE_RETURNED) X(CORE_TAKEN) X(COUNTDOWN) X(CRUMBLE) X(DASH) X(DEFEAT) \
    X(DEFLECT) X(DOOR) X(EJECT) X(EMPTY) X(ENGINE) X(EXIT_OPENED) X(EXPLOSION) X(GO) X(GRENADE) \
    X(GUARD_SHOT) X(HIT) X(JUMP) X(KEYCARD) X(KILL) X(LAND) X(LOW_HEALTH) X(MATCH_OVER) \
    X(MATCH_POINT) X(MENU_BACK) X(MENU_JOIN) X(MENU_MOVE) X(MENU_SELECT) X(MINE) X(PICKUP) \
    X(POP) X(POWER_UP) X(RAIL) X(RAIL_CHARGE) X(REVIVE) X(RICOCHET) X(ROCKET) X(ROCKET_ALARM) \
    X(ROUND_OVER) X(SHIELD_BROKEN) X(SHIELDED) X(SHIP_ARRIVED) X(SHOT) X(SHOT_BOUNCE) X(SPAWN) \
    X(SPREAD) X(SPRING) X(SUDDEN_DEATH) X(VORTEX) X(WALL) X(WEAPON)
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

/* How something at `position` is heard. */
typedef struct {
    float gain, pan;
} Hearing;

Hearing sound_hear(const Split *split, Vec2 position);

/* The piece for a level, or with NULL the title's. */
bool sound_play_music(Audio *audio, const Level *level, Error *error);
