/* What each pilot is seen to be doing with the hook, a wall or a rival, beyond running about. */
#pragma once

#include "game/level/level.h"
#include "game/scene/scene.h"

typedef enum {
    ACT_NONE,
    ACT_THROWING,
    ACT_SWINGING,
    ACT_REELED, /* to a ship, or along on a friend's line */
    ACT_PRYING,
    ACT_ON_WALL,
    ACT_WALL_JUMP,
    ACT_STOMP,
    ACT_YANKED,
    ACT_TUMBLING, /* thrown out of a ship, or off one */
    ACT_COUNT
} Act;

/* Zeroed, it is no posture at all. */
typedef struct {
    Act act;
    int ticks_left; /* of an act that an event began */
    Vec2 direction; /* along the rope, toward the wall, or of the throw */
    float tilt;     /* of the whole figure, clockwise */
} Posture;

/* Call it once for each scene. */
void postures_step(Posture postures[MAX_SEATS], const Level *level, const Scene *scene);
