/* Keycards, and the doors of their colour. A card that anyone takes is everyone's. */
#pragma once

#include "game/kinds.h"

/* The variants of a KEYCARD and a DOOR, in the order in which a raid's arrows lead to the cards. */
typedef enum {
    KEY_RED,
    KEY_GOLD,
    KEY_BLUE,
    KEY_COLOUR_COUNT,
} KeyColour;

enum {
    EVERY_KEY_COLOUR = (1 << KEY_COLOUR_COUNT) - 1
};

/* "RED"; NULL past the last. */
const char *key_colour_name(int colour);

void keycard_touch(const Step *step, Entity *self, Entity *body);

/* Opens for good when a player comes near and its card has been taken. One that is wired
 * heeds only its links. */
void door_tick(const Step *step, Entity *self);
void door_show(const Zone *zone, const Entity *self, Thing *thing);
