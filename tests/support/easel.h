/* A canvas in memory, for testing what the view draws. */
#pragma once

#include "view/view.h"

typedef struct {
    SDL_Surface *surface;
    Canvas *canvas;
    Models models;
} Easel;

Easel easel_create(int width, int height);
void easel_free(Easel *easel);

/* Starts a black frame. */
void easel_wipe(Easel *easel);

/* The pixels of `area` that are within a few levels of `colour`. */
int easel_count(const Easel *easel, Rect area, Colour colour);

/* Equal for equal pictures. */
uint64_t easel_fingerprint(const Easel *easel);

/* The first `count` seats, each with keys. */
Audience audience_of(int count);
