/* Ships, which are triangle models. */
#pragma once

#include "formats/model.h"
#include "game/scene/scene.h"
#include "view/gfx/shapes.h"

typedef struct {
    Model ships[SHIP_CLASS_COUNT];
    /* For each vertex, whether the side that starts there is on the hull's outline. */
    bool outlines[SHIP_CLASS_COUNT][3 * MAX_MODEL_TRIANGLES];
} Models;

bool models_load(Models *models, Error *error);

/* All in one colour, as menus show it. `flash`, from 0 to 1, whitens it. */
void draw_hull(Canvas *canvas, const Model *model, Pose pose, Colour colour, float flash);

typedef struct {
    Colour colour;       /* of whoever flies it now, or ditched it */
    Colour paint;        /* of its first owner */
    float recoil, flash; /* from 0 to 1 */
    float shudder;       /* from 0 to 1, as its canopy is prised open */
} Livery;

void draw_ship(Canvas *canvas, const Models *models, const Thing *ship, Livery livery, float time);
