#include "game/rock/blasts.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

static const float FUSE_SPACING = 56;

void fuse_light(const Step *step, Vec2 position, int ticks, int seat)
{
    Fuse *spare = NULL;
    for (Fuse *fuse = step->zone->fuses; fuse < step->zone->fuses + MAX_FUSES; fuse++) {
        if (fuse->ticks_left == 0) {
            spare = fuse;
        } else if (vec2_distance(fuse->position, position) < FUSE_SPACING) {
            return;
        }
    }
    if (spare) {
        *spare = (Fuse){ticks, (int8_t)seat, position};
    }
}

/* A fuse waits for the host's word, since the rock does. */
void fuses_step(const Step *step)
{
    for (int i = 0; i < MAX_FUSES && !step->tentative; i++) {
        Fuse *fuse = &step->zone->fuses[i];
        if (fuse->ticks_left > 0 && --fuse->ticks_left == 0) {
            /* Marked as deflected, so that it stays out of anyone's accuracy. */
            strike_around(step, &(Bullet){.seat = fuse->seat,
                                          .deflected = true,
                                          .weapon = WEAPON_BLAST,
                                          .position = fuse->position});
        }
    }
}
