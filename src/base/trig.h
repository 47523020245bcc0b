/* Trigonometry from + - * / alone, because libm's results differ between machines.
 * Angles are radians: 0 points right, and positive turns clockwise on the screen.
 * Results are within 1e-4 for angles of up to a hundred turns. */
#pragma once

#include <stdbool.h>

#include "base/vec2.h"

#define PI 3.14159265f
#define TAU 6.28318531f

float trig_sin(float angle);
float trig_cos(float angle);

/* The same direction, between -PI and PI. */
float angle_wrap(float angle);

/* Turns `angle` toward `goal` the short way round, by at most `step`. */
float angle_approach(float angle, float goal, float step);

/* The angle must be between -PI and PI. */
static inline bool angle_points_left(float angle)
{
    return absf(angle) > PI / 2;
}

Vec2 vec2_from_angle(float angle);

/* 0 for the zero vector. */
float vec2_angle(Vec2 v);
