/* What is drawn over a player's view. */
#pragma once

#include "view/moment.h"
#include "view/palette.h"

#define HUD_MARGIN 14.0f
#define HUD_PANEL_SIZE ((Vec2){272, 60})

typedef struct {
    Canvas *canvas;
    const Level *level;
    const Scene *scene;
    const Roster *roster;
    float unit; /* in pixels */
    float time, flashes;

    int seat;
    const KeyLabels *keys; /* NULL for someone who only watches */
    float hurt;            /* from 0 to 1 */
    bool shared;           /* the views have merged */

    /* Set by hud_place(), in the HUD's units from the area's corner. */
    Vec2 size;
    Transform world;
} Hud;

float hud_unit(Vec2 screen, int view_count, float hud_size);

/* Sets the canvas to draw in this part of the screen, and nowhere else. */
void hud_place(Hud *hud, Rect pixels, Transform world);

/* The seat's panel, warnings and prompts. */
void draw_hud(const Hud *hud);

/* Names over players who are in view, and arrows to rivals and objectives that are not. */
void draw_hud_arrows(const Hud *hud);

/* The parts of draw_hud(). */
void draw_hud_panel(const Hud *hud);
void draw_hud_prompts(const Hud *hud);

static inline Colour hud_colour(const Hud *hud, int seat)
{
    return side_colour(&hud->scene->rules, seat);
}

/* Swings between 0 and 1, or rests at a half when flashes are off. */
static inline float hud_pulse(const Hud *hud, float rate)
{
    return 0.5f + 0.5f * hud->flashes * sinf(hud->time * rate);
}

/* One more hit from the pulse gun would nearly do it. */
static inline bool seat_is_failing(const SceneSeat *seat)
{
    return seat->health > 0 && 3 * seat->health <= seat->full_health;
}
