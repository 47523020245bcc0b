/* A shape made of coloured triangles: a count, then three lines of `x y r g b` for each. */
#pragma once

#include <stdint.h>

#include "base/source.h"
#include "base/vec2.h"

enum {
    MAX_MODEL_TRIANGLES = 128
};

typedef struct {
    Vec2 position;
    uint8_t red, green, blue;
} ModelVertex;

typedef struct {
    int vertex_count; /* three for each triangle */
    ModelVertex vertices[3 * MAX_MODEL_TRIANGLES];
} Model;

/* A line may hold one vertex, or several. */
bool model_read(Model *model, Source *source, Diagnostics *diagnostics);
