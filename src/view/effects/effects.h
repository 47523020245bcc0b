/* What a scene's events look like: particles, and how each figure flinches. */
#pragma once

#include "game/scene/scene.h"
#include "view/effects/particles.h"
#include "view/effects/postures.h"
#include "view/gfx/palette.h"

enum {
    MAX_RECOILS = 16
};

/* Start it zeroed. */
typedef struct {
    Particles particles;
    /* Each is 1 as it happens, and falls back to 0. */
    struct {
        float recoil, squash, hurt;
        float twang;      /* of its rope */
        Vec2 wingtips[2]; /* where its wake ends */
    } seats[MAX_SEATS];
    Posture postures[MAX_SEATS];
    /* Of the guards that fired last. */
    struct {
        uint32_t thing_id;
        float recoil;
    } guards[MAX_RECOILS];
    int next_guard;
} Effects;

/* Call it once for each scene. */
void effects_step(Effects *effects, const Level *level, const Palette *palette, const Scene *scene);

/* From 1, as a guard fires, back to 0. */
float effects_guard_recoil(const Effects *effects, const Thing *guard);

/* How hard an event shakes the camera of a seat that is at `position`. */
float effects_trauma(const Event *event, int seat, Vec2 position);
