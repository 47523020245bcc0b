/* The `darkness` variant: all is black but for what is near a lamp, a shot or lava. */
#pragma once

#include "view/things/props.h"

/* Whether a place is lit for these seats, whose friends' lamps count too. Without the variant,
 * everywhere is. With no seats, as for someone who only watches, every player has a lamp. */
bool darkness_spares(const Scene *scene, unsigned viewers, Vec2 place);

/* Over all that has been drawn of the world so far. */
void draw_darkness(const Props *props);
