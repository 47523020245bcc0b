/* The list of replays. */

#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "base/trig.h"
#include "game/modes/modes.h"
#include "platform/calendar.h"
#include "screens/replays/viewer.h"
#include "screens/screens.h"
#include "view/effects/sound.h"
#include "view/hud/scoreboard.h"

enum {
    LISTED_ROWS = 9
};

static const Rect FIRST_ROW = {{PAGE_MARGIN, 116}, {PAGE_WIDTH - PAGE_MARGIN - 14, 174}};
static const float ROW_STEP = 62;
static const float LEVEL_COLUMN = 100, DATE_COLUMN = 396, LENGTH_COLUMN = 610, RESULT_COLUMN = 660;
static const float SCORES_COLUMN = 884, SCORE_WIDTH = 42;
static const float UPPER_LINE = -10, LOWER_LINE = 13;

typedef struct {
    ReplayList list; /* empty while the screen is closed */
    int first_listed;
} ReplaysScreen;

static ReplaysScreen *replays_of(App *app)
{
    return screen_state(app, REPLAYS_SCREEN);
}

static void forget_list(App *app)
{
    ReplaysScreen *screen = replays_of(app);
    free(screen->list.items);
    *screen = (ReplaysScreen){0};
}

StoredReplay *replays_selected(App *app)
{
    return &replays_of(app)->list.items[app->cursor];
}

void replays_open(App *app)
{
    replays_of(app)->list = replay_library_list(app->folder.text);
    screen_push(app, REPLAYS_SCREEN);
}

static void move_cursor(App *app, int step)
{
    ReplaysScreen *screen = replays_of(app);
    app->cursor = app->press.repeated ? clampi(app->cursor + step, 0, screen->list.count - 1)
                                      : menu_cycle(app->cursor, step, screen->list.count);
    screen->first_listed = clampi(screen->first_listed, app->cursor - LISTED_ROWS + 1, app->cursor);
    sound_play(app->audio, SOUND_MENU_MOVE);
}

static void toggle_kept(App *app, StoredReplay *replay)
{
    Error error;
    if (replay_library_mark(replay, !replay->kept, &error)) {
        sound_play(app->audio, SOUND_MENU_SELECT);
    } else {
        app_warn(app, &error);
    }
}

static void logic(App *app)
{
    const ReplayList *list = &replays_of(app)->list;
    const MenuAction action = app->press.action;
    if (menu_back(app) || (list->count == 0 && action == MENU_CONFIRM)) {
        screen_close(app);
    } else if (list->count == 0) {
        return;
    } else if (action == MENU_UP || action == MENU_DOWN) {
        move_cursor(app, action == MENU_UP ? -1 : 1);
    } else if ((action == MENU_LEFT || action == MENU_RIGHT) && !app->press.repeated) {
        toggle_kept(app, replays_selected(app));
    } else if (action == MENU_CONFIRM) {
        viewer_open(app, replays_selected(app)->path.text);
        sound_play(app->audio, SOUND_MENU_SELECT);
    }
}

static void draw_star(Canvas *canvas, Vec2 centre, Colour colour)
{
    Polygon star = polygon_regular(centre, 13, 10, -PI / 2);
    for (int corner = 1; corner < star.count; corner += 2) {
        star.corners[corner] = vec2_lerp(centre, star.corners[corner], 0.45f);
    }
    fill(canvas, star, colour);
}

static void draw_date(Canvas *canvas, float y, int64_t date)
{
    struct tm local;
    char text[ROW_TEXT_SIZE];
    if (calendar_local(date, &local) &&
        strftime(text, sizeof text, "%Y-%m-%d  %H:%M", &local) > 0) {
        text_draw(canvas, vec2(DATE_COLUMN, y), (TextStyle){17, STEEL, .room = 150}, text);
    }
}

static Rules rules_in(const ReplaySummary *summary)
{
    Rules rules = {summary->mode, .teams = summary->teams};
    memcpy(rules.sides, summary->sides, sizeof rules.sides);
    memcpy(rules.colours, summary->colours, sizeof rules.colours);
    return rules;
}

static Verdict verdict_in(const ReplaySummary *summary)
{
    if (!summary->decided) {
        return summary->cut_short ? (Verdict){"Cut short", OBJECTIVE}
                                  : (Verdict){"Unfinished", MUTED};
    }
    static Scene ending; /* too large for the stack */
    ending.rules = rules_in(summary);
    ending.winner = summary->winner;
    ending.mission_won = summary->mission_won;
    return verdict_of(&ending, &summary->roster);
}

static void draw_scores(Canvas *canvas, float y, const ReplaySummary *summary)
{
    const Rules rules = rules_in(summary);
    float x = SCORES_COLUMN;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (summary->seated >> seat & 1) {
            const Colour colour = side_colour(&rules, seat);
            fill(canvas, seat_shape(seat, vec2(x + 5, y), 5), colour);
            text_printf(canvas, vec2(x + 14, y), (TextStyle){18, colour, .room = SCORE_WIDTH - 18},
                        "%d", summary->scores[seat]);
            x += SCORE_WIDTH;
        }
    }
}

static void draw_name(Canvas *canvas, float y, const char *name, const char *note)
{
    const float room = DATE_COLUMN - LEVEL_COLUMN - 20;
    text_draw(canvas, vec2(LEVEL_COLUMN, y + UPPER_LINE), (TextStyle){21, PAPER, .room = room},
              name);
    text_draw(canvas, vec2(LEVEL_COLUMN, y + LOWER_LINE), (TextStyle){14, MUTED, .room = room},
              note);
}

static void draw_summary(Canvas *canvas, float y, const ReplaySummary *summary)
{
    const Verdict verdict = verdict_in(summary);
    char mode[ROW_TEXT_SIZE];
    snprintf(mode, sizeof mode, "%s%s", mode_name(summary->mode),
             summary->teams && !MODES[summary->mode].cooperative ? " in teams" : "");
    mode[0] = (char)SDL_toupper((unsigned char)mode[0]);
    draw_name(canvas, y, summary->zone, mode);
    text_draw(canvas, vec2(LENGTH_COLUMN, y), (TextStyle){17, STEEL, ALIGN_RIGHT, .room = 56},
              clock_text(summary->frames / TICKS_PER_SECOND).text);
    text_draw(canvas, vec2(RESULT_COLUMN, y),
              (TextStyle){19, verdict.colour, .room = SCORES_COLUMN - RESULT_COLUMN - 16},
              verdict.text);
    draw_scores(canvas, y, summary);
}

static void draw_problem(Canvas *canvas, float y, const StoredReplay *replay)
{
    const char *cause = replay->problem.text;
    const size_t path_length = strlen(replay->path.text);
    if (strncmp(cause, replay->path.text, path_length) == 0) {
        cause += path_length + strspn(cause + path_length, ": ");
    }
    draw_name(canvas, y, "Cannot be played", path_stem(replay->path.text).text);
    text_draw(canvas, vec2(RESULT_COLUMN, y),
              (TextStyle){16, HOSTILE, .room = FIRST_ROW.max.x - RESULT_COLUMN - 20}, cause);
}

static void draw_row(Canvas *canvas, const StoredReplay *replay, Rect box, bool selected)
{
    const float y = rect_centre(box).y;
    const Polygon outline = plate_outline(box);
    draw_plate(canvas, box, SLATE);
    fill(canvas, outline, selected ? colour_fade(ACCENT, 0.16f) : colour_fade(SLATE, 0.3f));
    if (selected) {
        stroke_around(canvas, outline, 2, ACCENT);
        canvas_rect(canvas, (Rect){box.min, {box.min.x + 7, box.max.y}}, ACCENT);
    }
    draw_star(canvas, vec2(box.min.x + 32, y),
              replay->kept ? OBJECTIVE : colour_fade(MUTED, 0.25f));
    draw_date(canvas, y, replay->summary.date);
    if (replay->readable) {
        draw_summary(canvas, y, &replay->summary);
    } else {
        draw_problem(canvas, y, replay);
    }
}

static void draw_scroll_bar(Canvas *canvas, const ReplaysScreen *screen)
{
    const Rect track = {{FIRST_ROW.max.x + 8, FIRST_ROW.min.y},
                        {FIRST_ROW.max.x + 14, FIRST_ROW.max.y + ROW_STEP * (LISTED_ROWS - 1)}};
    const float per_row = rect_size(track).y / (float)screen->list.count;
    canvas_rect(canvas, track, SLATE);
    canvas_rect(canvas,
                rect_at(vec2(track.min.x, track.min.y + per_row * (float)screen->first_listed),
                        vec2(rect_size(track).x, per_row * LISTED_ROWS)),
                STEEL);
}

static void draw_list(App *app)
{
    const ReplaysScreen *screen = replays_of(app);
    const int count = screen->list.count;
    const TextStyle note = {18, STEEL, .shadowed = true};
    text_printf(app->canvas, vec2(PAGE_MARGIN, 90), note,
                "The last %d matches are kept, and any with a star.", RECENT_REPLAYS);
    text_printf(app->canvas, vec2(FIRST_ROW.max.x, 90),
                (TextStyle){18, STEEL, ALIGN_RIGHT, .shadowed = true}, "%d of %d", app->cursor + 1,
                count);
    for (int row = 0; row < mini(LISTED_ROWS, count); row++) {
        const int index = screen->first_listed + row;
        const Rect box = rect_move(FIRST_ROW, vec2(0, ROW_STEP * (float)row));
        draw_row(app->canvas, &screen->list.items[index], box, index == app->cursor);
        pointer_area(app, box, index, MENU_CONFIRM);
        pointer_area(app, (Rect){box.min, {LEVEL_COLUMN, box.max.y}}, index,
                     MENU_RIGHT); /* its star */
    }
    if (count > LISTED_ROWS) {
        draw_scroll_bar(app->canvas, screen);
    }
}

static void draw_empty(Canvas *canvas)
{
    draw_plate(canvas, (Rect){{290, 250}, {990, 430}}, ACCENT);
    text_draw(canvas, vec2(325, 295), (TextStyle){30, .colour = PAPER}, "Nothing to watch yet");
    text_wrap(canvas, vec2(325, 345), (TextStyle){20, STEEL, .room = 630}, 3,
              "Every match that you play is recorded, and shows up here. You can also drop a "
              "friend's .replay file on this window.");
}

static void draw(App *app)
{
    const ReplayList *list = &replays_of(app)->list;
    const MenuKeys keys = page_keys(app);
    const bool empty = list->count == 0;
    const Prompt prompts[] = {
        {"Up", "Down", "Move"},
        {"Left", "Right", !empty && replays_selected(app)->kept ? "Stop keeping" : "Keep"},
        {keys.confirm, NULL, "Watch"},
        {keys.back, NULL, "Back"},
    };
    const int first_prompt = empty ? COUNT_OF(prompts) - 1 : 0;
    page_open(app, 0.7f, "REPLAYS");
    if (empty) {
        draw_empty(app->canvas);
    } else {
        draw_list(app);
    }
    page_prompt_row(app, prompts + first_prompt, COUNT_OF(prompts) - first_prompt);
}

const Delegate REPLAYS_SCREEN = {.logic = logic,
                                 .draw = draw,
                                 .state_size = sizeof(ReplaysScreen),
                                 .leave = forget_list,
                                 .release = forget_list};
