/* What variants, and a cup's ghosts, add to the picture. */
#pragma once

#include "view/hud/hud.h"
#include "view/things/props.h"

/* Rising lava and the gale, in front of the rock. */
void draw_elements(const Props *props);

/* Ghosts, and the crown, the bomb and the ring of keep-moving on those who have them. */
void draw_variant_marks(const Props *props);

/* Under the scoreboard: the variants as a round starts, and then the count to a body swap. */
void draw_hud_variants(const Hud *hud);

/* The variants that this seat has and others may not: its handicap, and its rewards. */
void draw_hud_perks(const Hud *hud, Vec2 left);

/* How far down the screen the first of those reaches, in the HUD's units; 0 with no variants. */
float hud_variants_depth(const Rules *rules);
