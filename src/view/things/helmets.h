/* The helmets that pilots wear. Each has an outline of its own, so that it tells team-mates apart.
 */
#pragma once

#include "game/rules.h"
#include "view/gfx/shapes.h"

typedef struct {
    int style; /* below HELMET_COUNT */
    Colour shell, visor;
    Colour trim; /* its wearer's own colour */
} Helmet;

/* Capitalised: "Viking". */
const char *helmet_name(int style);

Helmet helmet_of(const Rules *rules, int seat);

/* It faces along `neck.x`. The head is about 20 units each way above the neck, and a hat adds up
 * to 18. */
void draw_helmet(Canvas *canvas, Pose neck, const Helmet *helmet);

/* False in a replay from before there were helmets, where only a pilot on foot shows a head. */
bool seat_shows_head(const Rules *rules, int seat);

/* A seat's head by itself, as a badge about 30 units tall around `middle.origin`. */
void draw_seat_head(Canvas *canvas, const Rules *rules, int seat, Pose middle);
