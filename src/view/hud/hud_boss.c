/* A boss's name and health, and a line on how it can be hurt just now. */
#include "view/hud/hud.h"

#include "view/gfx/widgets.h"

static const float WIDEST_BAR = 420;

static const struct {
    const char *name, *weakness;
} BOSSES[ENTITY_KIND_COUNT] = {
    [ENTITY_BOSS] = {"THE IRON CROWN", "Steal a fighter, and ditch it into the shield"},
    [ENTITY_CRAB] = {"THE WRECKER", "Dodge its charge, then hook the ring on its back"},
    [ENTITY_WORM] = {"THE SAND KING", "Lure its lunge into a barrel or a boulder"},
};

/* NULL while there is nothing to do but shoot or wait. */
static const char *advice(const Thing *boss)
{
    if (boss->progress > 0) {
        return "It is open: fire!";
    }
    if (boss->flags & THING_DUCKING) {
        return "Hook it now!";
    }
    return boss->flags & THING_SHIELDED ? BOSSES[boss->kind].weakness : NULL;
}

void draw_hud_boss(const Hud *hud, Vec2 top)
{
    Canvas *canvas = hud->canvas;
    const Thing *boss = scene_find_thing(hud->scene, hud->scene->boss.thing_id);
    if (!boss || !BOSSES[boss->kind].name) {
        return;
    }
    const float width = minf(WIDEST_BAR, hud->size.x / 2);
    const Rect bar = rect_around(vec2(top.x, top.y + 28), vec2(width, 10));
    const bool named = boss->flags & THING_PROTECTED || !advice(boss);
    const bool urgent = boss->progress > 0 || boss->flags & THING_DUCKING;
    const Rect plate = {{bar.min.x - 6, top.y + 2}, {bar.max.x + 6, bar.max.y + 6}};
    hud_reserve(hud, plate);
    fill(canvas, polygon_chamfered(plate, 5), colour_fade(INK, 0.88f));
    text_draw(canvas, vec2(top.x, top.y + 12),
              (TextStyle){14,
                          named    ? HOSTILE
                          : urgent ? OBJECTIVE
                                   : PAPER,
                          ALIGN_CENTRE, width, .face = named ? FACE_DISPLAY : FACE_TEXT},
              named ? BOSSES[boss->kind].name : advice(boss));
    draw_meter(canvas, bar, hud->scene->boss.health, boss->progress > 0 ? OBJECTIVE : HOSTILE);
    for (int stage = 1; stage < BOSS_STAGES; stage++) {
        const float x = lerpf(bar.min.x, bar.max.x, (float)stage / BOSS_STAGES);
        canvas_rect(canvas, rect_around(vec2(x, rect_centre(bar).y), vec2(3, 10)), INK);
    }
}
