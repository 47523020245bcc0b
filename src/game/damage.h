/* Hurting things, and what follows when their health runs out. */
#pragma once

#include "game/entities/entities.h"
#include "game/player.h"

struct Blow {
    int damage;
    int seat; /* who dealt it, or NO_SEAT */
    Vec2 position;
    Vec2 push; /* added to the victim's velocity */
    Weapon weapon;
    bool kills_pilot; /* nobody is thrown clear of a ship that it destroys */
};

/* False if it did no harm: the victim is protected, or the match is not in play. A blow that a
 * shield takes counts as harm. The victim may be gone afterwards. */
bool damage_deal(const Step *step, Entity *victim, Blow blow);

/* The seat gets the kill if a guard or a hazard soon finishes the victim. */
void damage_blame(Player *victim, int seat, Weapon weapon);
