/* The campaign's map: a chain of islands that climbs to the Crown, under the chosen one's sky. */
#include "app/ui/pointer.h"
#include "base/trig.h"
#include "screens/campaign/campaign.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"
#include "view/effects/sound.h"
#include "view/gfx/palette.h"
#include "view/world/draw_world.h"

/* For the mouse. The missions' ids are their places. */
enum {
    FIRST_DIFFICULTY_ID = CAMPAIGN_LENGTH
};

enum {
    DOTS_A_LEG = 9
};

static const Rect MISSION_PANEL = {{PAGE_MARGIN, 548}, {1004, 674}};
static const Rect FIRST_DIFFICULTY = {{1016, 548}, {1240, 587}};
static const float DIFFICULTY_STEP = 43.5f;
static const float ACT_WIDTH = (PAGE_WIDTH - 2 * PAGE_MARGIN) / CAMPAIGN_ACTS;
static const float SHIP_EAGERNESS = 0.12f;

/* The middle of each island's ground. */
static const Vec2 ISLANDS[CAMPAIGN_LENGTH] = {
    {104, 440}, {172, 256}, {280, 428}, {364, 240}, {500, 432},  {568, 246},
    {680, 420}, {762, 228}, {898, 424}, {962, 240}, {1070, 412}, {1166, 232},
};

static void choose(App *app, int place)
{
    if (place != NOT_IN_CAMPAIGN) {
        app->cursor = campaign_of(app)->place = place;
        sound_play(app->audio, SOUND_MENU_MOVE);
    }
}

static void logic(App *app)
{
    Campaign *campaign = campaign_of(app);
    const MenuAction action = app->press.action;
    const bool on_difficulty = app->cursor >= FIRST_DIFFICULTY_ID;
    const bool clicked = action == MENU_CONFIRM && app->pointer.acted;
    campaign->place = on_difficulty ? campaign->place : app->cursor;
    campaign->flown = lerpf(campaign->flown, (float)campaign->place, SHIP_EAGERNESS);
    if (menu_back(app)) {
        flow_leave_game(app);
    } else if (action == MENU_LEFT || action == MENU_RIGHT) {
        choose(app, campaign_next(app->library, campaign->place, action == MENU_LEFT ? -1 : 1));
    } else if (action == MENU_UP || action == MENU_DOWN) {
        campaign_set_difficulty(
            app, difficulty_step(campaign_difficulty(app), action == MENU_UP ? -1 : 1));
        choose(app, campaign->place);
    } else if (clicked && on_difficulty) {
        campaign_set_difficulty(app, DIFFICULTY_ORDER[app->cursor - FIRST_DIFFICULTY_ID]);
        choose(app, campaign->place);
    } else if (action == MENU_CONFIRM) {
        sound_play(app->audio, SOUND_MENU_SELECT);
        campaign_brief(app, campaign->place);
    }
}

static void draw_acts(Canvas *canvas, int place)
{
    static const char *const NUMERALS[CAMPAIGN_ACTS] = {"I", "II", "III"};
    for (int act = 0; act < CAMPAIGN_ACTS; act++) {
        const Vec2 left = {PAGE_MARGIN + ACT_WIDTH * (float)act, 112};
        const Colour colour = act == place / MISSIONS_PER_ACT ? PAPER : STEEL;
        text_printf(canvas, vec2(left.x, left.y - 16), (TextStyle){18, colour, .shadowed = true},
                    "ACT %s   %s", NUMERALS[act], ACT_TITLES[act]);
        stroke_fading(canvas, (Vertex){left, colour},
                      (Vertex){{left.x + ACT_WIDTH - 30, left.y}, colour_fade(colour, 0)}, 2);
    }
}

/* Between two islands for a place that is not whole. */
static Vec2 route_point(float place)
{
    const int from = clampi((int)place, 0, CAMPAIGN_LENGTH - 2);
    return vec2_lerp(ISLANDS[from], ISLANDS[from + 1], place - (float)from);
}

static void draw_route(App *app, float time)
{
    for (int place = 0; place < CAMPAIGN_LENGTH - 1; place++) {
        const bool open = campaign_has_finished(app, place);
        for (int dot = 0; dot < DOTS_A_LEG; dot++) {
            const float along = ((float)dot + (open ? fmodf(time / 40, 1) : 0.5f)) / DOTS_A_LEG;
            fill(app->canvas,
                 polygon_regular(route_point((float)place + along), open ? 4.5f : 3, 4, 0),
                 open ? OBJECTIVE : colour_fade(PAPER, 0.45f));
        }
    }
}

static void draw_label(App *app, int place, Vec2 at)
{
    const Campaign *campaign = campaign_of(app);
    const bool chosen = place == campaign->place;
    const MedalSet medals = campaign_medals(app, place);
    const Rect plate = rect_around(at, vec2(152, 24));
    const Colour colour = campaign_has_finished(app, place) ? OBJECTIVE : PAPER;
    fill(app->canvas, plate_outline(plate), chosen ? ACCENT : colour_fade(INK, 0.85f));
    text_printf(app->canvas, at, (TextStyle){15, chosen ? INK : colour, ALIGN_CENTRE, .room = 140},
                "%d  %s", place + 1, campaign->infos[place].name);
    for (Medal medal = 0; medal < MEDAL_COUNT && campaign_has_finished(app, place); medal++) {
        draw_medal(app->canvas, vec2(at.x + 23 * ((float)medal - 1), at.y + 25), 10, medal,
                   medal_metal(campaign_difficulty(app)), medals_have(medals, medal));
    }
}

static void draw_mission(App *app, int place, float time)
{
    const Campaign *campaign = campaign_of(app);
    const bool has_boss = (place + 1) % MISSIONS_PER_ACT == 0;
    const float nearness = maxf(1 - absf(campaign->flown - (float)place), 0);
    const float scale = (has_boss ? 1.15f : 0.95f) + 0.15f * nearness;
    const Vec2 home = ISLANDS[place];
    const Vec2 at = {home.x, home.y + 3 * sinf(time * 0.025f + 2 * (float)place)};
    draw_island(app->canvas, pose_at(at, 0, scale), campaign->infos[place].theme, place, time);
    if (has_boss) {
        const bool toppled = campaign_has_finished(app, place);
        draw_crown(app->canvas,
                   pose_at(vec2(at.x - 36 * scale, at.y - 72 * scale), toppled ? -0.6f : 0, 17),
                   toppled ? MUTED : HOSTILE);
    }
    draw_label(app, place, vec2(home.x, home.y + 62));
    pointer_area(app, rect_around(home, vec2(130, 160)), place, MENU_CONFIRM);
}

/* It circles the chosen island, and crosses to the next when that is chosen. */
static void draw_scout(App *app, float time)
{
    const float turn = time * 0.03f;
    const Vec2 centre = vec2_add(route_point(campaign_of(app)->flown), vec2(0, -26));
    const Vec2 at = {centre.x + 80 * cosf(turn), centre.y + 52 * sinf(turn)};
    const Vec2 way = {-80 * sinf(turn), 52 * cosf(turn)};
    stroke_fading(app->canvas, (Vertex){at, ACCENT},
                  (Vertex){vec2_along(at, vec2_unit(way), -44), colour_fade(ACCENT, 0)}, 5);
    draw_hull(app->canvas, &app->models.ships[SHIP_DART], pose_at(at, vec2_angle(way), 0.4f),
              ACCENT, 0);
}

static void draw_mission_panel(App *app, int place)
{
    Canvas *canvas = app->canvas;
    const LevelInfo *info = &campaign_of(app)->infos[place];
    const int best = campaign_best_ticks(app, place);
    const Vec2 corner = {MISSION_PANEL.min.x + 20, MISSION_PANEL.min.y + 28};
    draw_plate(canvas, MISSION_PANEL, ACCENT);
    text_draw(canvas, corner, (TextStyle){28, PAPER, .room = 480}, info->name);
    text_wrap(canvas, vec2(corner.x, corner.y + 38), (TextStyle){20, STEEL, .room = 700}, 2,
              info->description);
    const Vec2 right = {corner.x + 700, corner.y};
    if (best != NOT_FINISHED) {
        text_printf(canvas, right, (TextStyle){17, HEALING, .align = ALIGN_RIGHT}, "Best time %s",
                    clock_text(best / TICKS_PER_SECOND).text);
    }
    draw_medal_list(app, vec2(820, MISSION_PANEL.min.y + 24), vec2(0, 39), place,
                    campaign_medals(app, place), campaign_difficulty(app));
}

static void draw_difficulties(App *app)
{
    for (int row = 0; row < DIFFICULTY_COUNT; row++) {
        const Difficulty difficulty = DIFFICULTY_ORDER[row];
        const char *name = DIFFICULTIES[difficulty].name;
        const bool chosen = difficulty == campaign_difficulty(app);
        const Rect box = rect_move(FIRST_DIFFICULTY, vec2(0, DIFFICULTY_STEP * (float)row));
        const Colour metal = medal_metal(difficulty);
        const Colour idle = app->cursor == FIRST_DIFFICULTY_ID + row ? PAPER : MUTED;
        draw_plate(app->canvas, box, metal);
        if (chosen) {
            fill(app->canvas, plate_outline(box), metal);
        }
        text_printf(app->canvas, vec2(box.min.x + 18, rect_centre(box).y),
                    (TextStyle){20, .colour = chosen ? INK : idle}, "%c%s",
                    SDL_toupper((unsigned char)name[0]), name + 1);
        pointer_area(app, box, FIRST_DIFFICULTY_ID + row, MENU_CONFIRM);
    }
}

static void draw_prompts_row(App *app)
{
    const MenuKeys keys = page_keys(app);
    const Prompt prompts[] = {{"Left", "Right", "Mission"},
                              {"Up", "Down", "Difficulty"},
                              {keys.confirm, NULL, "Briefing"},
                              {keys.back, NULL, "Leave"}};
    page_prompt_row(app, prompts, COUNT_OF(prompts));
}

void campaign_open_page(App *app, const LevelInfo *info, float shade)
{
    Canvas *canvas = app->canvas;
    const Rect window = {{0, 0}, canvas->size};
    canvas->transform = PIXELS;
    draw_bare_sky(canvas, info, window, (float)app->ticks + app->blend);
    canvas_flush(canvas);
    canvas_rect(canvas, window, colour_fade(INK, shade));
    canvas_flush(canvas);
    page_begin(canvas);
}

static void draw(App *app)
{
    Canvas *canvas = app->canvas;
    const Campaign *campaign = campaign_of(app);
    const float time = (float)app->ticks + app->blend;
    /* The sky changes half way across, where it has dimmed. */
    const float nearest = roundf(campaign->flown);
    campaign_open_page(app, &campaign->infos[(int)nearest],
                       0.38f + 0.9f * absf(campaign->flown - nearest));
    canvas_glow(canvas, route_point(campaign->flown), 170, colour_fade(ACCENT, 0.55f));
    text_draw(canvas, vec2(PAGE_MARGIN, 48),
              (TextStyle){38, PAPER, .face = FACE_DISPLAY, .shadowed = true}, "CAMPAIGN");
    text_printf(canvas, vec2(PAGE_WIDTH - PAGE_MARGIN, 48),
                (TextStyle){20, PAPER, ALIGN_RIGHT, .shadowed = true},
                "%d of %d missions     %d of %d medals on %s", campaign_count_finished(app),
                CAMPAIGN_LENGTH, campaign_medal_total(app), CAMPAIGN_LENGTH * MEDAL_COUNT,
                DIFFICULTIES[campaign_difficulty(app)].name);
    draw_acts(canvas, campaign->place);
    draw_route(app, time);
    for (int place = 0; place < CAMPAIGN_LENGTH; place++) {
        if (campaign->infos[place].name[0]) {
            draw_mission(app, place, time);
        }
    }
    draw_scout(app, time);
    draw_mission_panel(app, campaign->place);
    draw_difficulties(app);
    draw_prompts_row(app);
}

const Delegate CAMPAIGN_SCREEN = {
    .logic = logic, .draw = draw, .state_size = sizeof(Campaign), .release = campaign_release};
