/* What is drawn over a player's view. */
#pragma once

#include "formats/best_run.h"
#include "view/gfx/palette.h"
#include "view/moment.h"
#include "view/world/overview.h"

#define HUD_MARGIN 14.0f
#define HUD_PANEL_SIZE ((Vec2){272, 60})
/* In one picture: the width that each viewer has along the bottom, and the height of a prompt. */
#define HUD_SLOT_WIDTH 324.0f
#define HUD_SHARED_ROW 32.0f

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
    Chance tip;            /* the move to tell them of, or 0 */
    float hurt;            /* from 0 to 1 */
    unsigned viewers;      /* a bit for `seat`, or for each whose view has merged with it */

    bool shared;      /* several viewers have one picture */
    float slot_width; /* what each of them has of it */
    Rect panel;       /* set by hud_dock() */

    /* Set by hud_place(), in the HUD's units from the area's corner. */
    Vec2 size;
    Transform world;

    const Bearing *bearing; /* of `seat`, or NULL */
    const BestRun *ghost;   /* that splits are compared with, or NULL */
} Hud;

float hud_unit(Vec2 screen, int view_count, float hud_size);

/* The unit in one picture, which is smaller if the panels would not fit in a row. */
float hud_shared_unit(Vec2 screen, int view_count, float unit);

/* The pixels that are left clear in one picture. `controls` is from hud_room_for_controls(). */
Rect hud_stage(Vec2 screen, int view_count, float unit, float controls);

/* 1 while a match's start lists the keys, and then easing to 0. */
float hud_room_for_controls(const Scene *scene, float blend);

/* Sets the canvas to draw in this part of the screen, and nowhere else. */
void hud_place(Hud *hud, Rect pixels, Transform world);

/* Finds the panel's place in a placed view: at the bottom left, or in one picture in a row along
 * the bottom. */
void hud_dock(Hud *hud, int view_count, int index);

/* Takes a box, whatever else is there. */
void hud_reserve(const Hud *hud, Rect box);

/* Takes a box only if it is free, and wholly in view. */
bool hud_claim(const Hud *hud, Rect box);

/* Whether any of the box, which may be a point, has been reserved or claimed. */
bool hud_covers(const Hud *hud, Rect box);

/* Draws text on a dark plate, only if it can claim its place. */
void hud_label(const Hud *hud, Vec2 at, TextStyle style, const char *text);

/* Whether the match was played out. One that --ticks stopped has no verdict. */
bool hud_is_decided(const Hud *hud);

/* The red edge of a view whose player is hit, hijacked or nearly dead. */
void draw_hud_alarm(const Hud *hud);

/* Whether a tip for this seat would be seen, with nothing more pressing in its place. */
bool hud_has_room_for_tip(const Scene *scene, int seat);

void draw_hud_panel(const Hud *hud);
void draw_hud_prompts(const Hud *hud);
void draw_hud_countdown(const Hud *hud);

/* A hijack's victim is warned and told the answer, and its hijacker sees how far it has got. */
void draw_hud_hijack(const Hud *hud);

/* The boss that is awake, centred below `top`. */
void draw_hud_boss(const Hud *hud, Vec2 top);

/* A badge over each viewer, and names over the other players who are in view. */
void draw_hud_tags(const Hud *hud);

void draw_hud_arrows(const Hud *hud);

/* The map in the quarter that three players leave spare. The canvas must be set to pixels. */
void draw_minimap(const Hud *hud, Thumbnail *picture, const Scenery *scenery, Rect pixels);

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

static inline bool seat_is_hooked_to_ship(const SceneSeat *seat)
{
    return seat->hook.state == HOOK_REELING || seat->hook.state == HOOK_RIDING;
}

/* One more hit from the pulse gun would nearly do it. */
static inline bool seat_is_failing(const SceneSeat *seat)
{
    return seat->health > 0 && 3 * seat->health <= seat->full_health;
}
