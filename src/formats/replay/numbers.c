#include "formats/replay/numbers.h"

static unsigned renumbered(unsigned weapon)
{
    return weapon < PLAYER_WEAPON_COUNT ? weapon : UINT8_MAX - (weapon - PLAYER_WEAPON_COUNT);
}

void scene_renumber_weapons(Scene *scene)
{
    for (int i = 0; i < scene->shot_count; i++) {
        scene->shots[i].weapon = (Weapon)renumbered(scene->shots[i].weapon);
    }
    for (int i = 0; i < scene->events.count; i++) {
        Event *event = &scene->events.items[i];
        if (event_names_weapon(event->kind)) {
            event->subject = (uint8_t)renumbered(event->subject);
        }
    }
}

/* The numbers that released replays hold. Changing one would change what every old file means, so
 * it fails the build. A new name goes at the end of its list, and is pinned here when it is
 * released. */
#define STORED(condition) _Static_assert(condition, "replays store these numbers; see above")

STORED(ENTITY_NONE == 0 && ENTITY_SHIP == 1 && ENTITY_PILOT == 2 && ENTITY_SPAWN == 3 &&
       ENTITY_HEALTH == 4 && ENTITY_BLOCK == 5 && ENTITY_PLATFORM == 6 && ENTITY_LEDGE == 7 &&
       ENTITY_SPRING == 8 && ENTITY_SPIKES == 9 && ENTITY_BREAKABLE == 10 && ENTITY_PAD == 11 &&
       ENTITY_SOLDIER == 12 && ENTITY_TURRET == 13 && ENTITY_DRONE == 14 && ENTITY_WEAPON == 15 &&
       ENTITY_SHIELD == 16 && ENTITY_SPEED == 17 && ENTITY_CORE == 18 && ENTITY_BASE == 19 &&
       ENTITY_GENERATOR == 20 && ENTITY_EXIT == 21 && ENTITY_BOSS == 22 && ENTITY_KEYCARD == 23 &&
       ENTITY_DOOR == 24 && ENTITY_CHECKPOINT == 25 && ENTITY_SIGN == 26);

STORED(THING_FACES_LEFT == 1 && THING_GROUNDED == 2 && THING_DUCKING == 4 && THING_THRUSTING == 8 &&
       THING_BRAKING == 16 && THING_DASHING == 32 && THING_PROTECTED == 64 && THING_HURT == 128 &&
       THING_EMPTY == 256 && THING_ABSENT == 512 && THING_ALERT == 1024 &&
       THING_SEARCHING == 2048 && THING_SHIELDED == 4096 && THING_HASTED == 8192 &&
       THING_CARRIED == 16384 && THING_ACTIVE == 32768);

STORED(EVENT_COUNTDOWN == 0 && EVENT_GO == 1 && EVENT_SUDDEN_DEATH == 2 && EVENT_MATCH_OVER == 3 &&
       EVENT_SPAWN == 4 && EVENT_SHOT == 5 && EVENT_SHOT_STOPPED == 6 && EVENT_HIT == 7 &&
       EVENT_SHIELDED == 8 && EVENT_DEFLECT == 9 && EVENT_DESTROYED == 10 && EVENT_KILL == 11 &&
       EVENT_BOUNCE == 12 && EVENT_DASH == 13 && EVENT_PICKUP == 14 && EVENT_JUMP == 15 &&
       EVENT_LAND == 16 && EVENT_SPRING == 17 && EVENT_EJECT == 18 && EVENT_BOARD == 19 &&
       EVENT_SHIP_ARRIVED == 20 && EVENT_ALERT == 21 && EVENT_SHOT_BOUNCED == 22 &&
       EVENT_CHARGE == 23 && EVENT_BEAM == 24 && EVENT_BLAST == 25 && EVENT_OUT_OF_AMMO == 26 &&
       EVENT_SHIELD_BROKEN == 27 && EVENT_CORE_TAKEN == 28 && EVENT_CORE_DROPPED == 29 &&
       EVENT_CORE_RETURNED == 30 && EVENT_CORE_CAPTURED == 31 && EVENT_DOOR_OPENED == 32 &&
       EVENT_CHECKPOINT == 33 && EVENT_EXIT_OPENED == 34 && EVENT_REVIVED == 35 &&
       EVENT_BOSS_STAGE == 36 && EVENT_BOSS_WARNING == 37 && EVENT_ROUND_OVER == 38);

STORED(WEAPON_PULSE == 0 && WEAPON_SPREAD == 1 && WEAPON_RAIL == 2 && WEAPON_ROCKETS == 3 &&
       WEAPON_GRENADES == 4 && WEAPON_MINES == 5 && WEAPON_RICOCHET == 6 && WEAPON_VORTEX == 7 &&
       WEAPON_GUARD - PLAYER_WEAPON_COUNT == 0 && WEAPON_HAZARD - PLAYER_WEAPON_COUNT == 1);

STORED(HINT_MOVE == 0 && HINT_JUMP == 1 && HINT_FIRE == 2 && HINT_AIM == 3 && HINT_DASH == 4 &&
       HINT_DUCK == 5 && HINT_DROP == 6 && HINT_BOARD == 7 && HINT_FLY == 8 && HINT_EJECT == 9 &&
       HINT_SNEAK == 10 && HINT_REVIVE == 11 && HINT_KEYCARD == 12 && HINT_CHECKPOINT == 13 &&
       HINT_GENERATOR == 14);

STORED(KEY_RED == 0 && KEY_GOLD == 1 && KEY_BLUE == 2);

STORED(OBJECTIVE_NONE == 0 && OBJECTIVE_FIGHT == 1 && OBJECTIVE_SURVIVE == 2 &&
       OBJECTIVE_TAKE_CORE == 3 && OBJECTIVE_BOARD_SHIP == 4 && OBJECTIVE_FLY_HOME == 5 &&
       OBJECTIVE_STOP_CARRIER == 6 && OBJECTIVE_ESCORT_CARRIER == 7 &&
       OBJECTIVE_FIND_KEYCARD == 8 && OBJECTIVE_DESTROY_GENERATORS == 9 &&
       OBJECTIVE_DEFEAT_BOSS == 10 && OBJECTIVE_REACH_EXIT == 11);

STORED(MARKER_CORE == 0 && MARKER_CARRIER == 1 && MARKER_SHIP == 2 && MARKER_BASE == 3 &&
       MARKER_KEYCARD == 4 && MARKER_GENERATOR == 5 && MARKER_BOSS == 6 && MARKER_EXIT == 7 &&
       MARKER_FALLEN == 8);

STORED(BOSS_FAN == 0 && BOSS_RING == 1 && BOSS_BEAM == 2 && BOSS_ROCKETS == 3 && BOSS_RAM == 4);

STORED(STATUS_ABSENT == 0 && STATUS_FLYING == 1 && STATUS_ON_FOOT == 2 && STATUS_DEAD == 3 &&
       STATUS_OUT == 4);

STORED(PHASE_COUNTDOWN == 0 && PHASE_PLAY == 1 && PHASE_SUDDEN_DEATH == 2 && PHASE_OVER == 3);

STORED(MODE_DEATHMATCH == 0 && MODE_HEIST == 1 && MODE_RAID == 2 && MODE_CUP == 3);

STORED(THEME_NONE == 0 && THEME_DUSK == 1 && THEME_GLACIER == 2 && THEME_EMBER == 3 &&
       THEME_MOSS == 4 && THEME_DUNES == 5 && THEME_ORBIT == 6 && THEME_CITY == 7);

STORED(LEVEL_AIR == 0 && LEVEL_FOOT == 1 && LEVEL_MIXED == 2);
