/* Ships, which are triangle models. */
#pragma once

#include "formats/model.h"
#include "game/scene/scene.h"
#include "view/gfx/shapes.h"

enum {
    SHIP_MODELS = 2
};

typedef struct {
    Model ships[SHIP_MODELS];
} Models;

bool models_load(Models *models, Error *error);

/* `flash`, from 0 to 1, whitens it. */
void draw_hull(Canvas *canvas, const Model *model, Pose pose, Colour colour, float flash);

typedef struct {
    Colour colour;
    float recoil, flash; /* from 0 to 1 */
} Livery;

void draw_ship(Canvas *canvas, const Models *models, const Thing *ship, Livery livery, float time);
