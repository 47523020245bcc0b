/* The top of the screen, which every view shares: the clock, the scores and the boss. */
#pragma once

#include "view/hud/hud.h"

void draw_scoreboard(const Hud *hud);

/* How a match or a round that is over came out: "Nova wins", "Draw". */
typedef struct {
    char text[2 * PLAYER_NAME_SIZE];
    Colour colour;
} Verdict;

Verdict verdict_of(const Scene *scene, const Roster *roster);
