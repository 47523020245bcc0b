#include "view/hud/hud.h"

static const Vec2 USUAL_SCREEN = {1120, 720};
/* In the HUD's units: what the panel, the prompts and the scoreboard need between them. */
static const Vec2 SMALLEST_VIEW = {400, 330};
static const float QUARTER_SHARE = 0.86f;
/* Any smaller, and names cannot be read. */
static const float SMALLEST_UNIT = 0.6f;
static const float SCOREBOARD_DEPTH = 40;
static const float UNDER_SHARED_PANEL = 4;
static const float EXTRA_CONTROL_ROWS = 2;
static const float LABEL_PADDING = 3.5f;
static const float VIGNETTE_DEPTH = 30;

float hud_unit(Vec2 screen, int view_count, float hud_size)
{
    const float usual = minf(screen.x / USUAL_SCREEN.x, screen.y / USUAL_SCREEN.y);
    const Vec2 view = rect_size(layout_view(screen, view_count, 0));
    const float wanted = usual * hud_size * (view_count > 2 ? QUARTER_SHARE : 1);
    return minf(maxf(wanted, SMALLEST_UNIT),
                minf(view.x / SMALLEST_VIEW.x, view.y / SMALLEST_VIEW.y));
}

float hud_shared_unit(Vec2 screen, int view_count, float unit)
{
    return minf(unit, screen.x / (HUD_SLOT_WIDTH * (float)view_count));
}

Rect hud_stage(Vec2 screen, int view_count, float unit, float controls)
{
    const float strip = UNDER_SHARED_PANEL + HUD_PANEL_SIZE.y +
                        HUD_SHARED_ROW * (1 + EXTRA_CONTROL_ROWS * controls);
    const float bottom = view_count > 1 ? strip * hud_shared_unit(screen, view_count, unit)
                                        : (HUD_MARGIN + HUD_PANEL_SIZE.y) * unit;
    return (Rect){{HUD_MARGIN * unit, SCOREBOARD_DEPTH * unit},
                  {screen.x - HUD_MARGIN * unit, screen.y - bottom}};
}

void hud_place(Hud *hud, Rect pixels, Transform world)
{
    canvas_clip(hud->canvas, &pixels);
    hud->canvas->transform = (Transform){hud->unit, pixels.min};
    hud->size = vec2_scale(rect_size(pixels), 1 / hud->unit);
    hud->world = (Transform){world.scale / hud->unit,
                             vec2_scale(vec2_sub(world.offset, pixels.min), 1 / hud->unit)};
}

void hud_dock(Hud *hud, int view_count, int index)
{
    hud->slot_width = hud->size.x / (float)view_count;
    const float slot = hud->slot_width * ((float)index + 0.5f);
    /* It stands a little left of its slot's middle, to leave room for what is carried. */
    const Vec2 corner =
        hud->shared ? vec2(slot - HUD_SLOT_WIDTH / 2 + HUD_MARGIN, hud->size.y - UNDER_SHARED_PANEL)
                    : vec2(HUD_MARGIN, hud->size.y - HUD_MARGIN);
    hud->panel = rect_at(vec2(corner.x, corner.y - HUD_PANEL_SIZE.y), HUD_PANEL_SIZE);
}

void hud_reserve(const Hud *hud, Rect box)
{
    if (hud->claims->count < MAX_CLAIMS) {
        hud->claims->boxes[hud->claims->count++] = transform_rect(hud->canvas->transform, box);
    }
}

bool hud_covers(const Hud *hud, Rect box)
{
    const Rect pixels = transform_rect(hud->canvas->transform, box);
    for (int i = hud->claims->count - 1; i >= 0; i--) {
        if (rect_overlaps(hud->claims->boxes[i], pixels)) {
            return true;
        }
    }
    return false;
}

bool hud_claim(const Hud *hud, Rect box)
{
    const bool vacant = hud_shows(hud, box.min) && hud_shows(hud, box.max) &&
                        hud->claims->count < MAX_CLAIMS && !hud_covers(hud, box);
    if (vacant) {
        hud_reserve(hud, box);
    }
    return vacant;
}

void hud_label(const Hud *hud, Vec2 at, TextStyle style, const char *text)
{
    const Vec2 size = {text_width(hud->canvas, style, text), style.size};
    const Vec2 corner = {at.x - size.x * (float)style.align / 2, at.y - size.y / 2};
    const Rect box = rect_grow(rect_at(corner, size), LABEL_PADDING);
    if (hud_claim(hud, box)) {
        const Vec2 wider = {LABEL_PADDING, 0};
        fill(hud->canvas,
             polygon_chamfered((Rect){vec2_sub(box.min, wider), vec2_add(box.max, wider)}, 4),
             colour_fade(INK, 0.7f));
        text_draw(hud->canvas, at, style, text);
    }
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

/* In one picture the screen's edge is nobody's own, so it is the panel that glows. */
void draw_hud_alarm(const Hud *hud)
{
    const SceneSeat *seat = &hud->scene->seats[hud->seat];
    const bool live = !hud_is_decided(hud);
    const float danger = seat->hijacked          ? 0.8f
                         : seat_is_failing(seat) ? 0.3f + 0.25f * hud_pulse(hud, 0.12f)
                                                 : 0;
    const float alarm = maxf(live ? danger : 0, 0.45f * hud->hurt * hud->flashes);
    if (alarm > 0 && hud->shared) {
        stroke_around(hud->canvas, plate_outline(rect_grow(hud->panel, 2)), 4,
                      colour_fade(HOSTILE, minf(1.6f * alarm, 1)));
    } else if (alarm > 0) {
        draw_vignette(hud, colour_fade(HOSTILE, alarm));
    }
}

bool hud_is_decided(const Hud *hud)
{
    const Rules *rules = &hud->scene->rules;
    const bool stopped =
        rules->tick_limit > 0 && hud->scene->tick >= rules->tick_limit - rules->carried.ticks;
    return hud->scene->phase == PHASE_OVER && !stopped;
}
