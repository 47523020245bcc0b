/* The context for drawing the things in one view. */
#pragma once

#include "formats/best_run.h"
#include "game/scene/scene.h"
#include "view/effects/effects.h"
#include "view/gfx/palette.h"
#include "view/things/draw_ship.h"

typedef struct {
    Canvas *canvas; /* set to the world's units */
    const Palette *palette;
    const Models *models;
    const Scene *scene;
    const Effects *effects;
    Rect area;        /* the part of the world that is seen */
    float time;       /* in ticks */
    float flashes;    /* the setting, from 0 to 1 */
    int seat;         /* whose view it is */
    unsigned viewers; /* a bit for each seat that is played at this screen */
    const Level *level;
    bool is_split;        /* other players at this screen have views of their own */
    bool merged;          /* all the viewers have this one picture */
    const BestRun *ghost; /* or NULL */
    float race_clock;     /* in ticks */
} Props;

typedef void DrawThing(const Props *props, const Thing *thing);

/* How white a thing that has just been hit is, from 0 to 1. */
static inline float props_flash(const Props *props, const Thing *thing)
{
    return thing->flags & THING_HURT ? 0.7f * props->flashes : 0;
}

/* Swings between 0 and 1, or rests at a half when flashes are off. */
static inline float props_pulse(const Props *props, float rate)
{
    return 0.5f + 0.5f * props->flashes * sinf(props->time * rate);
}

/* A size in the world's units, grown if need be to stay readable when the camera is far out. */
static inline float props_at_least(const Props *props, float units, float pixels)
{
    return maxf(units, pixels / props->canvas->transform.scale);
}

static inline Rect thing_box(const Thing *thing)
{
    return rect_around(thing->position, thing->size);
}
