/* One camera for everyone here: it frames them, and the rivals near them, up to the whole arena. */
#pragma once

#include "view/camera.h"
#include "view/moment.h"

/* Start it zeroed. */
typedef struct {
    Rect now, before; /* what it must show, this tick and the last */
    Rect speed;       /* of each edge */
} GroupCamera;

/* `members` has a bit for each seat to frame, and is never 0. This is how much of the widest
 * readable picture they need: above 1, they do not fit. */
float group_spread(const Moment *moment, unsigned members);

/* Whether the whole arena is one readable picture. */
bool group_fits_anywhere(const Level *level);

/* Call one of these once a tick. The first eases, and the second jumps. */
void group_camera_follow(GroupCamera *camera, const Moment *moment, unsigned members);
void group_camera_cut(GroupCamera *camera, const Moment *moment, unsigned members);

/* From the world to pixels, with all that it must show inside `stage`. */
Transform group_camera_transform(const GroupCamera *camera, float blend, Rect stage, Rect bounds);
