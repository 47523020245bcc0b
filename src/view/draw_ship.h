/* Ships, which are triangle models. */
#pragma once

#include "formats/model.h"
#include "game/scene.h"
#include "view/shapes.h"

enum {
    SHIP_MODELS = 2
};

typedef struct {
    Model ships[SHIP_MODELS];
} Models;

bool models_load(Models *models, Error *error);

/* `flash`, from 0 to 1, whitens it. */
void draw_hull(Canvas *canvas, const Model *model, Pose pose, Colour colour, float flash);

/* `recoil` is from 0 to 1. */
void draw_ship(Canvas *canvas, const Models *models, const Thing *ship, float recoil, float flash,
               float time);
