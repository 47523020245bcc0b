/* Each guest's ping and loss. */
#pragma once

#include "view/hud/hud.h"

typedef struct {
    char text[32];
    Colour colour; /* muted, unless the line is poor enough to be felt */
} LineText;

/* "42 ms", "42 ms, 3% lost", or "50 ms, TCP" where UDP does not get through. */
LineText line_text(int ping_ms, int loss_percent, bool tcp_only);

/* Beside the scoreboard: every guest's before and after play, and during it the poor ones. */
void draw_line_table(const Hud *hud);
