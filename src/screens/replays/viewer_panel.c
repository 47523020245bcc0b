/* The viewer's controls, as they are drawn over a replay. */
#include "app/ui/page.h"
#include "base/trig.h"
#include "screens/replays/viewer.h"

enum {
    SHOWN_TICKS = SECONDS(3),
    FADING_TICKS = SECONDS(0.5),
    MARK_PLACES = 200, /* along the timeline; kills that are closer share a mark */
};

/* The band is opaque, so that the HUD under it never shows through its words. */
static const float BAND_TOP = 618;
static const float CAPTION_Y = 643;
static const Rect TRACK = {{92, 668}, {PAGE_WIDTH - PAGE_MARGIN, 674}};
static const Rect FIRST_ROW = {{960, 472}, {PAGE_WIDTH - PAGE_MARGIN, 504}};
static const Vec2 SIGN = {52, 661};
static const Rect PAUSED_TAG = {{1140, 668}, {1260, 704}};

/* Once a frame has been shown. */
static ClockText clock_of(int number)
{
    return clock_text((number + 1) / TICKS_PER_SECOND);
}

static const char *followed_name(const Viewer *viewer)
{
    if (viewer->followed == FOLLOW_ACTION || viewer->followed == FOLLOW_SPLIT) {
        return viewer->followed == FOLLOW_ACTION ? "The action" : "Split screen";
    }
    const char *name = viewer->playback->frame.roster.seats[viewer->followed].name;
    return name[0] ? name : "An empty seat";
}

const Menu *viewer_rows(App *app)
{
    const Viewer *viewer = viewer_of(app);
    const Playback *playback = viewer->playback;
    Menu *menu = menu_begin(app);
    menu_add_value(menu, VIEWER_SEEK, "SEEK", "%s", clock_of(playback->number).text);
    if (playback->kill_count == 0) {
        menu_add_value(menu, VIEWER_KILL, "KILL", "None")->fixed = true;
    } else {
        menu_add_value(menu, VIEWER_KILL, "KILL", "%d of %d",
                       playback_kills_until(playback, playback->number + KILL_LEAD_FRAMES),
                       playback->kill_count);
    }
    menu_add_value(menu, VIEWER_SPEED, "SPEED", "%s%d×", playback->gear < 0 ? "1/" : "",
                   1 << abs(playback->gear));
    menu_add_value(menu, VIEWER_FOLLOW, "FOLLOW", "%s", followed_name(viewer));
    return menu;
}

/* Playing, paused, or at the end. */
static void draw_sign(Canvas *canvas, const Playback *playback)
{
    if (playback_is_at_end(playback)) {
        canvas_rect(canvas, rect_around(SIGN, vec2(20, 20)), PAPER);
    } else if (playback->paused) {
        canvas_rect(canvas, rect_around(vec2(SIGN.x - 7, SIGN.y), vec2(8, 24)), PAPER);
        canvas_rect(canvas, rect_around(vec2(SIGN.x + 7, SIGN.y), vec2(8, 24)), PAPER);
    } else {
        fill(canvas, polygon_regular(vec2(SIGN.x - 2, SIGN.y), 14, 3, 0), ACCENT);
    }
}

static Vec2 along_track(float share)
{
    return vec2(lerpf(TRACK.min.x, TRACK.max.x, share), rect_centre(TRACK).y);
}

static void draw_timeline(Canvas *canvas, const Playback *playback)
{
    const float last = (float)maxi(replay_length(playback->replay) - 1, 1);
    const float share = (float)playback->number / last;
    draw_meter(canvas, TRACK, share, ACCENT);
    for (int place = 1, marked = 0; place <= MARK_PLACES; place++) {
        const int kills = playback_kills_until(playback, (int)(last * (float)place / MARK_PLACES));
        if (kills > marked) {
            const Vec2 at = along_track((float)playback->kills[marked] / last);
            canvas_rect(canvas, rect_around(at, vec2(2, 16)), HOSTILE);
            marked = kills;
        }
    }
    fill_outlined(canvas, polygon_regular(along_track(share), 9, 4, PI / 2), PAPER);
}

static void draw_caption(Canvas *canvas, const Playback *playback)
{
    const ReplayFrame *frame = &playback->frame;
    text_printf(canvas, vec2(TRACK.min.x, CAPTION_Y), (TextStyle){17, PAPER, .room = 800}, "%s, %s",
                frame->level->info.name, mode_name(frame->scene.rules.mode));
    text_printf(canvas, vec2(TRACK.max.x, CAPTION_Y),
                (TextStyle){17, STEEL, ALIGN_RIGHT, .room = 200}, "%s / %s%s",
                clock_of(playback->number).text, clock_of(replay_length(playback->replay) - 1).text,
                replay_summary(playback->replay)->cut_short ? ", cut short" : "");
}

static void draw_keys(App *app)
{
    static const char *const ADJUSTMENTS[] = {[VIEWER_SEEK] = "Back, forward",
                                              [VIEWER_KILL] = "Last, next kill",
                                              [VIEWER_SPEED] = "Slower, faster",
                                              [VIEWER_FOLLOW] = "Whom to follow"};
    const Playback *playback = viewer_of(app)->playback;
    const MenuKeys keys = page_keys(app);
    const char *toggle = playback->paused ? "Play" : "Pause";
    const Prompt prompts[] = {
        {"Up", "Down", "Choose"},
        {"Left", "Right", ADJUSTMENTS[app->cursor]},
        {keys.confirm, NULL, playback_is_at_end(playback) ? "Watch again" : toggle},
        {keys.back, NULL, app->options->replay ? "Quit" : "Back"},
    };
    page_prompt_row(app, prompts, COUNT_OF(prompts));
}

static void draw_band(Canvas *canvas)
{
    Rect band = page_whole_window(canvas);
    band.min.y = BAND_TOP;
    canvas_rect(canvas, band, INK);
    band.max.y = BAND_TOP + 2;
    canvas_rect(canvas, band, SLATE);
}

void viewer_panel_draw(App *app)
{
    Viewer *viewer = viewer_of(app);
    Canvas *canvas = app->canvas;
    const Playback *playback = viewer->playback;
    const float faded = ((float)(viewer->idle_ticks - SHOWN_TICKS) + app->blend) / FADING_TICKS;
    page_begin(canvas);
    canvas->transform.offset.y = canvas->size.y - PAGE_HEIGHT * canvas->transform.scale;
    pointer_area(app, page_whole_window(canvas), KEEP_CURSOR, MENU_CONFIRM);
    if (faded < 1) {
        const Menu *menu = viewer_rows(app);
        canvas->opacity = minf(1 - faded, 1);
        draw_band(canvas);
        draw_sign(canvas, playback);
        draw_timeline(canvas, playback);
        pointer_part_area(app, rect_around(rect_centre(TRACK), vec2(rect_size(TRACK).x, 26)),
                          KEEP_CURSOR, VIEWER_TIMELINE, MENU_CONFIRM);
        draw_caption(canvas, playback);
        menu_draw(app, menu, FIRST_ROW);
        draw_keys(app);
    }
    if (playback->paused && faded > 0) {
        canvas->opacity = minf(faded, 1);
        draw_plate(canvas, PAUSED_TAG, ACCENT);
        text_draw(canvas, rect_centre(PAUSED_TAG), (TextStyle){18, PAPER, .align = ALIGN_CENTRE},
                  "PAUSED");
    }
    canvas->opacity = 1;
}
