/* The match itself. */
#include "app/demo.h"
#include "app/mouse_aim.h"
#include "app/ui/page.h"
#include "game/modes/modes.h"
#include "screens/lan/lan.h"
#include "screens/match/tapping.h"
#include "screens/screens.h"

/* How long the end of a match is left on screen. */
enum {
    VERDICT_TICKS = SECONDS(1.1)
};

/* A shorter wait for the network is over before it could be read about. */
enum {
    NOTICEABLE_WAIT_TICKS = SECONDS(0.5)
};

static void move_on(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const Scene *scene = status->scene;
    tapping_begin(app);
    if (status->is_host && scene->mission_won && MODES[scene->rules.mode].is_course) {
        screen_open(app, GRADUATION_SCREEN);
    } else {
        kill_cam_open(app);
    }
}

static void logic(App *app)
{
    if (app->place == PLACE_OVER) {
        tapping_is_stray(app);
        if (app->screen_ticks > VERDICT_TICKS) {
            move_on(app);
        }
    } else if (time_trial_wants_restart(app)) {
        game_start(&app->played.game);
    } else if (app->press.pauses) {
        const MatchStatus *status = game_status(&app->played.game);
        /* Nobody's menu stops the match for other machines. */
        if (status->is_host && !lan_has_guests(app)) {
            match_set_paused(app->played.game.match, true);
        } else {
            screen_push(app, PAUSE_SCREEN);
        }
    }
}

static void draw_broken_save(Canvas *canvas, const Error *error)
{
    draw_plate(canvas, (Rect){{190, 130}, {1090, 246}}, HOSTILE);
    text_draw(canvas, vec2(212, 154), (TextStyle){19, .colour = HOSTILE},
              "That save did not load, so this is the last one that did.");
    text_wrap(canvas, vec2(212, 182), (TextStyle){16, PAPER, .room = 856}, 3, error->text);
}

static void draw(App *app)
{
    const Game *game = &app->played.game;
    if (!game_view_draw(app, &app->played, true)) {
        demo_draw(app);
        page_notice(app->canvas, "Catching up with the match");
    } else if (game_status(game)->waited_ticks > NOTICEABLE_WAIT_TICKS &&
               !game_is_reconnecting(game)) {
        page_notice(app->canvas, "Waiting for the host");
    }
    campaign_draw_banner(app);
    mouse_aim_draw_crosshair(app);
    page_fade_in(app, app->played.view.ticks);
    if (game->level_broken) {
        page_begin(app->canvas);
        draw_broken_save(app->canvas, &game->reading.diagnostics.error);
    }
}

const Delegate ZONE_SCREEN = {.logic = logic, .draw = draw};
