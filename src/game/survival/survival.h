/* Survival: wave after wave of guards, until everyone is out. Each wave that is cleared brings back
 * the fallen, heals everyone, and offers rewards for the length of a breather. */
#pragma once

#include "game/level/level.h"
#include "game/scene/scene.h"

enum {
    FIRST_BREATHER_TICKS = SECONDS(3),
    BREATHER_TICKS = SECONDS(14),
    HURRIED_BREATHER_TICKS = SECONDS(3), /* what is left of it once everyone has chosen */
    /* With no guard coming or going for this long, those who stand are called back, and wasps are
     * sent for them. Otherwise one that is stuck out of reach would hold up the match. */
    STALEMATE_TICKS = SECONDS(25),
};

/* It has a RIFT. Any other level can be played too, but is not offered. */
bool survival_is_made_for(const Level *level);

void survival_judge(const Step *step);
void survival_guide(const Zone *zone, Guide *guide);

/* What a blow that no seat dealt takes from a player: in Survival, more with every wave. */
int survival_damage(const Zone *zone, int usual);

/* Zeroed, in a mode without waves. */
SceneWaves survival_capture(const Zone *zone);
