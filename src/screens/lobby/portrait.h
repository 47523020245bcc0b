/* The picture at the top of a seat's card: its pilot, in front of its ship. */
#pragma once

#include "app/app.h"

/* `cheer` falls from 1 to 0 as the pilot hops for joy. */
void portrait_draw(App *app, const Rules *rules, int seat, Rect box, float cheer);

/* A dim figure, for a seat that is still to be taken. */
void portrait_draw_vacant(App *app, Rect box);
