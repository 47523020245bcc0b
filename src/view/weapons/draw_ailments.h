/* What weapons have done to a thing, drawn over it; and who can see through a cloak. */
#pragma once

#include "view/things/props.h"

DrawThing draw_ailments;

/* How much of it shows in this view: 1 unless it is cloaked. */
float thing_opacity(const Props *props, const Thing *thing);

/* Whether no tag or arrow may give the seat away to these viewers, as bits. */
bool seat_is_hidden_from(const Scene *scene, int seat, unsigned viewers);
