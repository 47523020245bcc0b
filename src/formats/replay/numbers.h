/* How names are stored as numbers, so that a release can add names and still play older files. */
#pragma once

#include "game/level/level.h"
#include "game/scene/scene.h"

/* How many names this release has, in the lists whose numbers are stored in fields that several
 * share, such as a variant. A list stored with CHOICE() need not be added. The lists only grow, so
 * a file with a larger total may hold a number that means nothing here. */
enum {
    REPLAY_VOCABULARY = ENTITY_KIND_COUNT + EVENT_KIND_COUNT + WEAPON_COUNT + HINT_COUNT +
                        KEY_COLOUR_COUNT + OBJECTIVE_COUNT + MARKER_KIND_COUNT + BOSS_ATTACK_COUNT +
                        MODE_COUNT + THEME_COUNT
};

/* Turns each shot's and event's Weapon into its stored number, or back again. Players' weapons
 * count up from 0 and the rest down from 255, so that either group can grow. No number may exceed
 * 255. */
void scene_renumber_weapons(Scene *scene);
