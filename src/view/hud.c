#include "view/hud.h"

#include "base/trig.h"

static const Vec2 USUAL_SCREEN = {1120, 720};
static const float QUARTER_SHARE = 0.86f;
static const float VIGNETTE_DEPTH = 70;

float hud_unit(Vec2 screen, int view_count, float hud_size)
{
    const float usual = minf(screen.x / USUAL_SCREEN.x, screen.y / USUAL_SCREEN.y);
    const Vec2 view = rect_size(layout_view(screen, view_count, 0));
    const float largest = minf(view.x / (HUD_PANEL_SIZE.x + 8 * HUD_MARGIN), view.y / 280);
    return minf(usual * hud_size * (view_count > 2 ? QUARTER_SHARE : 1), largest);
}

void hud_place(Hud *hud, Rect pixels, Transform world)
{
    canvas_clip(hud->canvas, &pixels);
    hud->canvas->transform = (Transform){hud->unit, pixels.min};
    hud->size = vec2_scale(rect_size(pixels), 1 / hud->unit);
    hud->world = (Transform){world.scale / hud->unit,
                             vec2_scale(vec2_sub(world.offset, pixels.min), 1 / hud->unit)};
}

static void draw_vignette(const Hud *hud, Colour colour)
{
    const Polygon outer = POLYGON({0, 0}, {hud->size.x, 0}, hud->size, {0, hud->size.y});
    const Vec2 middle = vec2_scale(hud->size, 0.5f);
    Vertex rim[4];
    Vertex inner[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = outer.corners[i];
        const Vec2 inward = {(float)sign_of(middle.x - corner.x),
                             (float)sign_of(middle.y - corner.y)};
        rim[i] = (Vertex){corner, colour};
        inner[i] = (Vertex){vec2_along(corner, inward, VIGNETTE_DEPTH), colour_fade(colour, 0)};
    }
    for (int i = 0; i < 4; i++) {
        canvas_triangle(hud->canvas, rim[i], rim[(i + 1) % 4], inner[i]);
        canvas_triangle(hud->canvas, inner[i], rim[(i + 1) % 4], inner[(i + 1) % 4]);
    }
}

static void draw_rocket_warning(const Hud *hud, const SceneSeat *seat)
{
    const Vec2 at = transform_point(hud->world, seat->position);
    const Colour colour = colour_fade(HOSTILE, 0.55f + 0.45f * hud_pulse(hud, 0.45f));
    for (int corner = 0; corner < 4; corner++) {
        stroke_arc(hud->canvas, at, 50, PI / 8 + PI / 2 * (float)corner, 0.125f, 3.5f, colour);
    }
    text_draw(hud->canvas, vec2(at.x, at.y + 66),
              (TextStyle){15, HOSTILE, ALIGN_CENTRE, .face = FACE_DISPLAY, .shadowed = true},
              "ROCKET");
}

void draw_hud(const Hud *hud)
{
    const SceneSeat *seat = &hud->scene->seats[hud->seat];
    if (seat->status == STATUS_ABSENT) {
        return;
    }
    const bool playing = hud->scene->phase != PHASE_OVER;
    const float failing =
        playing && seat_is_failing(seat) ? 0.14f + 0.16f * hud_pulse(hud, 0.12f) : 0;
    const float alarm = maxf(failing, 0.4f * hud->hurt * hud->flashes);
    if (alarm > 0 && !hud->shared) {
        draw_vignette(hud, colour_fade(HOSTILE, alarm));
    }
    if (seat->rocket_incoming) {
        draw_rocket_warning(hud, seat);
    }
    draw_hud_panel(hud);
    if (playing) {
        draw_hud_prompts(hud);
    }
}
