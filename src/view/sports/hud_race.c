#include "view/sports/hud_race.h"

#include <stdio.h>

#include "base/trig.h"
#include "game/modes/modes.h"
#include "view/sports/draw_race.h"

enum {
    SPLIT_TICKS = SECONDS(1.6)
};

static const float NOTICE_MIDDLE = 56;
static const float LINE_STEP = 26;
static const float POINTER_ORBIT = 86; /* in the world's units */
static const float POINTER_REST = 260; /* nearer the gate than this, it would only be in the way */
static const float STALLED_SPEED = 0.5f;

static const char *const PLACES[MAX_SEATS] = {"1st", "2nd", "3rd", "4th",
                                              "5th", "6th", "7th", "8th"};

static bool is_alone(const Scene *scene)
{
    return scene_seats_taken(scene) == 1;
}

static int clock_of(const Scene *scene)
{
    return scene->tick - rules_countdown(&scene->rules);
}

void draw_race_notice(const Hud *hud)
{
    const Scene *scene = hud->scene;
    const Vec2 at = {hud->size.x / 2, NOTICE_MIDDLE};
    char text[MESSAGE_SIZE];
    if (!MODES[scene->rules.mode].is_race || scene->phase == PHASE_OVER) {
        return;
    }
    const Metal metal = medal_earned(hud->level, maxi(clock_of(scene), 1));
    if (scene->guide.seconds_left > 0) {
        snprintf(text, sizeof text, "%d s left to finish", scene->guide.seconds_left);
        hud_label(hud, at, (TextStyle){17, HOSTILE, .align = ALIGN_CENTRE}, text);
    } else if (is_alone(scene) && metal < METAL_COUNT) {
        snprintf(text, sizeof text, "%s %s", metal_name((int)metal),
                 race_time(medal_ticks(hud->level, metal)).text);
        hud_label(hud, at, (TextStyle){15, metal_colour(metal), .align = ALIGN_CENTRE}, text);
    }
}

static void draw_standing(const Hud *hud, const SceneSeat *seat, Vec2 at)
{
    const char *place = is_alone(hud->scene) ? "" : PLACES[clampi(seat->rank, 1, MAX_SEATS) - 1];
    const char *gap = place[0] ? "   " : "";
    char text[MESSAGE_SIZE];
    if (seat->finished) {
        snprintf(text, sizeof text, "%s%sFinished in %s", place, gap,
                 race_time(seat->split_ticks).text);
    } else {
        snprintf(text, sizeof text, "%s%sGate %d of %d", place, gap, seat->tally.score + 1,
                 level_count(hud->level, ENTITY_GATE));
    }
    hud_label(hud, at, (TextStyle){17, .colour = OBJECTIVE}, text);
}

/* Against the ghost, or else whoever was first through that gate. */
static void draw_split(const Hud *hud, const SceneSeat *seat, Vec2 at)
{
    const int gate = seat->tally.score - 1;
    const bool has_ghost = hud->ghost && gate < hud->ghost->gate_count;
    if (gate < 0 || clock_of(hud->scene) - seat->split_ticks > SPLIT_TICKS) {
        return;
    }
    const int gap = has_ghost ? seat->split_ticks - hud->ghost->splits[gate] : seat->gap_ticks;
    const bool compares = has_ghost || gap > 0;
    hud_label(hud, at,
              (TextStyle){20,
                          !compares ? PAPER
                          : gap > 0 ? HOSTILE
                                    : HEALING,
                          .align = ALIGN_CENTRE},
              compares ? race_gap(gap).text : race_time(seat->split_ticks).text);
}

static void point_to_gate(const Hud *hud, const SceneSeat *seat)
{
    const Guide *guide = &hud->scene->guide;
    for (const Marker *marker = guide->markers; marker < guide->markers + guide->marker_count;
         marker++) {
        if (marker->kind == MARKER_GATE && marker->seats >> hud->seat & 1 &&
            vec2_distance(marker->position, seat->position) > POINTER_REST) {
            const Vec2 way = vec2_toward(seat->position, marker->position);
            draw_pointer(
                hud->canvas,
                transform_point(hud->world, vec2_along(seat->position, way, POINTER_ORBIT)),
                vec2_angle(way), 11, OBJECTIVE);
        }
    }
}

static void draw_way_back(const Hud *hud, const SceneSeat *seat, Vec2 at)
{
    const Prompt prompt = {hud->keys->labels[KEY_DOWN], hud->keys->labels[KEY_DASH],
                           is_alone(hud->scene) ? "Hold both to start again"
                                                : "Hold both to go back to your gate"};
    const Rect box = draw_prompts(hud->canvas, at, 20, HUD_PANEL_SIZE.x, &prompt, 1);
    hud_reserve(hud, box);
    if (seat->retry > 0) {
        draw_meter(hud->canvas, (Rect){{box.min.x, box.min.y - 7}, {box.max.x, box.min.y - 2}},
                   seat->retry, OBJECTIVE);
    }
}

void draw_hud_race(const Hud *hud)
{
    const SceneSeat *seat = &hud->scene->seats[hud->seat];
    if (!MODES[hud->scene->rules.mode].is_race || hud_is_decided(hud)) {
        return;
    }
    const Vec2 above = {hud->panel.min.x + 8, hud->panel.min.y - LINE_STEP / 2 - 3};
    const Vec2 body = transform_point(hud->world, seat->position);
    draw_standing(hud, seat, above);
    draw_split(hud, seat, vec2(body.x, body.y + POINTER_ORBIT * hud->world.scale + LINE_STEP));
    if (seat->finished || seat->thing_id == 0) {
        return;
    }
    point_to_gate(hud, seat);
    const bool stalled =
        vec2_length(seat->velocity) < STALLED_SPEED && hud_room_for_controls(hud->scene, 0) == 0;
    if (hud->keys && (stalled || seat->retry > 0)) {
        draw_way_back(hud, seat, vec2(rect_centre(hud->panel).x, above.y - LINE_STEP - 4));
    }
}
