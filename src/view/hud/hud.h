/* What is drawn over a player's view. */
#pragma once

#include "view/gfx/palette.h"
#include "view/moment.h"
#include "view/world/overview.h"

#define HUD_MARGIN 14.0f
#define HUD_PANEL_SIZE ((Vec2){272, 60})

enum {
    MAX_CLAIMS = 192
};

/* The parts of the screen that are taken in this frame, in pixels. What matters most is drawn
 * first, and the rest gives way to it. */
typedef struct {
    Rect boxes[MAX_CLAIMS];
    int count;
} Claims;

typedef struct {
    Canvas *canvas;
    const Level *level;
    const Scene *scene;
    const Roster *roster;
    float unit; /* in pixels */
    float time, flashes;
    Claims *claims;

    int seat;
    const KeyLabels *keys; /* NULL for someone who only watches */
    float hurt;            /* from 0 to 1 */
    unsigned viewers;      /* a bit for `seat`, or for each whose view has merged with it */

    float merged; /* from 0, with views apart, to 1 */
    Rect panel;   /* set by hud_dock() */

    /* Set by hud_place(), in the HUD's units from the area's corner. */
    Vec2 size;
    Transform world;
} Hud;

float hud_unit(Vec2 screen, int view_count, float hud_size);

/* Sets the canvas to draw in this part of the screen, and nowhere else. */
void hud_place(Hud *hud, Rect pixels, Transform world);

/* Finds the panel's place in a placed view: at the bottom left, and as views merge, toward the
 * corner of the screen that is the view's own. */
void hud_dock(Hud *hud, int view_count, int index);

static inline bool hud_is_shared(const Hud *hud)
{
    return hud->merged > 0.5f;
}

/* Takes a box, whatever else is there. */
void hud_reserve(const Hud *hud, Rect box);

/* Takes a box only if it is free, and wholly in view. */
bool hud_claim(const Hud *hud, Rect box);

/* Draws text on a dark plate, only if it can claim its place. */
void hud_label(const Hud *hud, Vec2 at, TextStyle style, const char *text);

/* Whether the match was played out. One that --ticks stopped has no verdict. */
bool hud_is_decided(const Hud *hud);

/* The red edge of a view whose player is hit, or nearly dead. */
void draw_hud_alarm(const Hud *hud);

void draw_hud_panel(const Hud *hud);
void draw_hud_prompts(const Hud *hud);
void draw_hud_countdown(const Hud *hud);

/* A badge over each viewer, and names over the other players who are in view. */
void draw_hud_tags(const Hud *hud);

void draw_hud_arrows(const Hud *hud);

/* The map in the quarter that three players leave spare. The canvas must be set to pixels. */
void draw_minimap(const Hud *hud, Thumbnail *picture, Rect pixels);

static inline bool hud_shows(const Hud *hud, Vec2 at)
{
    return rect_contains((Rect){{0, 0}, hud->size}, at);
}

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
