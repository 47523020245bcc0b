/* After the last mission: the Crown comes down, and every ship that it kept goes free. */
#include "app/ui/pointer.h"
#include "base/trig.h"
#include "screens/campaign/campaign.h"
#include "screens/screens.h"
#include "view/gfx/noise.h"
#include "view/gfx/palette.h"

enum {
    FREED_SHIPS = 26,
    TICKS_A_LINE = SECONDS(1.8),
    FADE_TICKS = 40,
    FALL_TICKS = SECONDS(2.5)
};

static const char *const EPILOGUE[] = {
    "The Iron Crown is scrap, and its hangars stand open.",
    "All morning they go up: darts and bulls, moles and moths,",
    "flown by anyone who can throw a hook.",
    "Nobody owns the sky. You will have to steal it like everyone else.",
};

static const LevelInfo DAWN = {.theme = THEME_DUSK, .landmark = 3, .light = 2};
static const Vec2 CITADEL = {PAGE_WIDTH / 2, 500};
static const int TOLD_TICKS = (COUNT_OF(EPILOGUE) + 1) * TICKS_A_LINE;

/* A first press tells the rest at once, and a second goes on. */
static void logic(App *app)
{
    if (!screen_is_noticed(app) || app->press.action < MENU_CONFIRM) {
        return;
    }
    if (app->screen_ticks < TOLD_TICKS) {
        app->screen_ticks = TOLD_TICKS + FADE_TICKS;
    } else {
        match_return_to_lobby(app->played.game.match);
    }
}

/* Each leaves the citadel on a curve of its own, again and again. */
static void draw_freed_ships(App *app, float time)
{
    for (int i = 0; i < FREED_SHIPS; i++) {
        const float laps = (time - FALL_TICKS) / (260 + 200 * noise(i, 0, 0)) - noise(i, 1, 0);
        if (laps < 0) {
            continue;
        }
        const float age = fmodf(laps, 1);
        const Vec2 reach = {(i % 2 ? 1.0f : -1.0f) * (520 + 700 * noise(i, 2, 0)), -760};
        const Vec2 at = {CITADEL.x + reach.x * age, CITADEL.y - 30 + reach.y * age * age * age};
        const Vec2 way = vec2_unit(vec2(reach.x, 3 * reach.y * age * age));
        const float scale = 0.15f + 0.55f * age;
        const Colour colour = seat_colour(i % MAX_SEATS);
        stroke_fading(app->canvas, (Vertex){at, colour},
                      (Vertex){vec2_along(at, way, -170 * scale), colour_fade(colour, 0)},
                      10 * scale);
        draw_hull(app->canvas, &app->models.ships[i / 2 % SHIP_CLASS_COUNT],
                  pose_at(at, vec2_angle(way), scale), colour, 0);
    }
}

static void draw_citadel(Canvas *canvas, float time)
{
    const float fall = time / FALL_TICKS;
    draw_island(canvas, pose_at(CITADEL, 0, 2.1f), THEME_DUSK, 0, time);
    if (fall < 2) {
        const Vec2 at = {CITADEL.x - 130 * fall, CITADEL.y - 120 + 220 * fall * fall * fall};
        draw_crown(canvas, pose_at(at, -2 * fall * fall, 44), HOSTILE);
    }
}

static TextStyle told(const App *app, int line, float size, Colour colour)
{
    const float shown = share(app->screen_ticks - line * TICKS_A_LINE, FADE_TICKS);
    return (TextStyle){size, colour_fade(colour, clampf(shown, 0, 1)), ALIGN_CENTRE,
                       .shadowed = true};
}

static void draw_tally(App *app, TextStyle style)
{
    const char *difficulty = DIFFICULTIES[campaign_difficulty(app)].name;
    text_printf(app->canvas, vec2(PAGE_WIDTH / 2, 648), style,
                "%d of %d missions finished, and %d of %d medals on %s",
                campaign_count_finished(app), CAMPAIGN_LENGTH, campaign_medal_total(app),
                CAMPAIGN_LENGTH * MEDAL_COUNT, difficulty);
}

static void draw(App *app)
{
    Canvas *canvas = app->canvas;
    const float time = (float)app->screen_ticks + app->blend;
    campaign_open_page(app, &DAWN, 0.2f);
    canvas_glow(canvas, CITADEL, 420, colour_fade(FLAME, 0.5f));
    draw_freed_ships(app, time);
    draw_citadel(canvas, time);
    TextStyle heading = told(app, 0, 58, PAPER);
    heading.face = FACE_DISPLAY;
    text_draw(canvas, vec2(PAGE_WIDTH / 2, 84), heading, "THE SKY IS OPEN");
    for (int line = 0; line < COUNT_OF(EPILOGUE); line++) {
        const bool last = line == COUNT_OF(EPILOGUE) - 1;
        text_draw(canvas, vec2(PAGE_WIDTH / 2, 164 + 38 * (float)line + (last ? 18.0f : 0)),
                  told(app, line + 1, 25, last ? OBJECTIVE : PAPER), EPILOGUE[line]);
    }
    draw_tally(app, told(app, COUNT_OF(EPILOGUE) + 1, 21, PAPER));
    page_prompt_row(app, &(Prompt){page_keys(app).confirm, NULL, "Go on"}, 1);
    pointer_area(app, page_whole_window(canvas), 0, MENU_CONFIRM);
}

const Delegate ENDING_SCREEN = {.logic = logic, .draw = draw};
