#include "view/variants/draw_waves.h"

#include <stdio.h>

#include "base/trig.h"
#include "game/survival/rewards.h"
#include "game/survival/waves.h"
#include "view/things/draw_pickups.h"
#include "view/things/weapon_looks.h"

enum {
    RIFT_ARMS = 3
};

static const float BAR_Y = 56;
static const Vec2 BAR_SIZE = {280, 26};

static void draw_swirl(const Props *props, Vec2 at, float radius, float speed, float strength)
{
    fill_disc(props->canvas, at, radius * 0.8f, colour_fade(INK, 0.85f * strength));
    for (int arm = 0; arm < 2 * RIFT_ARMS; arm++) {
        const bool inner = arm >= RIFT_ARMS;
        const float angle =
            props->time * speed * (inner ? -1.6f : 1) + TAU * (float)arm / RIFT_ARMS;
        stroke_arc(props->canvas, at, radius * (inner ? 0.5f : 1), angle, 0.22f, radius / 7,
                   colour_fade(HOSTILE, strength));
    }
}

void draw_rift(const Props *props, const Thing *rift)
{
    draw_swirl(props, rift->position, 24, 0.012f, 0.5f);
}

void draw_open_rift(const Props *props)
{
    const SceneWaves *waves = &props->scene->waves;
    if (waves->opening > 0) {
        canvas_glow(props->canvas, waves->rift, 80 + 110 * waves->opening,
                    colour_fade(HOSTILE, 0.55f + 0.3f * props_pulse(props, 0.4f)));
        draw_swirl(props, waves->rift, lerpf(24, 52, waves->opening), 0.12f, 1);
    }
}

static void draw_heart(Canvas *canvas, Pose pose, Colour colour)
{
    fill(
        canvas,
        polygon_posed(pose, POLYGON({0, -0.4f}, {0.45f, -0.85f}, {0.95f, -0.5f}, {0.9f, 0.05f},
                                    {0, 0.95f}, {-0.9f, 0.05f}, {-0.95f, -0.5f}, {-0.45f, -0.85f})),
        colour);
}

static void draw_sights(Canvas *canvas, Pose pose, Colour colour)
{
    const float radius = vec2_length(pose.x);
    stroke_arc(canvas, pose.origin, 0.8f * radius, 0, 1, radius / 4, colour);
    fill_disc(canvas, pose.origin, 0.3f * radius, colour);
}

static void draw_fangs(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, POLYGON({-0.9f, -0.7f}, {-0.1f, -0.7f}, {-0.45f, 1})), colour);
    fill(canvas, polygon_posed(pose, POLYGON({0.9f, -0.7f}, {0.1f, -0.7f}, {0.45f, 1})), colour);
}

void draw_reward(const Props *props, const Thing *reward)
{
    void (*const icons[REWARD_COUNT])(Canvas *, Pose, Colour) = {
        [REWARD_LIFE] = draw_heart,
        [REWARD_ARSENAL] = WEAPON_LOOKS[WEAPON_ROCKETS].draw_icon,
        [REWARD_HOMING] = draw_sights,
        [REWARD_DASH] = draw_speed_icon,
        [REWARD_VAMPIRE] = draw_fangs,
        [REWARD_MENDING] = draw_cross_icon,
        [REWARD_ARMOUR] = draw_shield_icon};
    if (reward->flags & THING_ABSENT) {
        return;
    }
    Canvas *canvas = props->canvas;
    const Vec2 at = {reward->position.x, reward->position.y - 6 + 3 * sinf(props->time * 0.06f)};
    const float radius = 32 * (0.3f + 0.7f * reward->progress);
    const Polygon badge = polygon_regular(at, radius, 4, 0);
    const RewardInfo *info = &REWARDS[reward->variant % REWARD_COUNT];
    canvas_glow(canvas, at, 110, colour_fade(OBJECTIVE, 0.55f));
    fill_outlined(canvas, badge, OBJECTIVE);
    icons[reward->variant % REWARD_COUNT](canvas, pose_at(at, 0, 0.45f * radius), INK);

    const float size = props_at_least(props, 19, 10);
    const TextStyle words = {size, PAPER, .align = ALIGN_CENTRE};
    const Vec2 middle = {at.x, reward->position.y - 74 - size};
    fill(canvas,
         polygon_chamfered(
             rect_around(middle,
                         vec2(text_width(canvas, words, info->description) + size, 2.8f * size)),
             6),
         colour_fade(INK, 0.85f));
    text_draw(canvas, vec2(middle.x, middle.y - 0.6f * size),
              (TextStyle){size, OBJECTIVE, ALIGN_CENTRE, .face = FACE_DISPLAY}, info->name);
    text_draw(canvas, vec2(middle.x, middle.y + 0.65f * size), words, info->description);
}

void draw_hud_wave(const Hud *hud)
{
    const SceneWaves *waves = &hud->scene->waves;
    if (waves->wave == 0 || hud->scene->phase == PHASE_COUNTDOWN || hud_is_decided(hud)) {
        return;
    }
    const WaveInfo *info = wave_info(waves->wave);
    const bool resting = waves->breather_ticks > 0;
    const Rect bar = rect_around(vec2(hud->size.x / 2, BAR_Y), BAR_SIZE);
    const float y = BAR_Y - 2;
    TextStyle style = {15, resting ? HEALING : PAPER, .room = 200, .face = FACE_DISPLAY};
    hud_reserve(hud, bar);
    fill(hud->canvas, polygon_chamfered(bar, 6), colour_fade(INK, 0.92f));
    text_printf(hud->canvas, vec2(bar.min.x + 10, y), style, "WAVE %d  %s", waves->wave,
                info->name);
    style.align = ALIGN_RIGHT;
    style.room = 56;
    style.colour = resting ? HEALING : HOSTILE;
    if (resting) {
        text_printf(hud->canvas, vec2(bar.max.x - 10, y), style, "IN %d",
                    (waves->breather_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        hud_label(hud, vec2(hud->size.x / 2, bar.max.y + 16),
                  (TextStyle){16, PAPER, ALIGN_CENTRE, .room = hud->size.x - 4 * HUD_MARGIN},
                  info->advice);
    } else {
        text_printf(hud->canvas, vec2(bar.max.x - 10, y), style, "%d", waves->left);
        draw_meter(hud->canvas,
                   (Rect){{bar.min.x + 10, bar.max.y - 6}, {bar.max.x - 10, bar.max.y - 3}},
                   minf(share(waves->left, maxi(waves->size, 1)), 1), HOSTILE);
    }
}
