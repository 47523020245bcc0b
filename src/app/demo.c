#include "app/demo.h"

#include "game/modes/modes.h"
#include "view/world/draw_world.h"

enum {
    DEMO_BOTS = 4,
    DEMO_SECONDS = 50,
    HEAD_START_TICKS = COUNTDOWN_TICKS + SECONDS(1)
};

/* Only the game's own, since a player's may be vast or broken; and only mixed ones, where
 * ships get stolen. */
static void load_next_demo_level(Game *game)
{
    const int count = game->library->shipped_count;
    Error error;
    for (int tried = 0, index = game->level_index; tried < count; tried++) {
        index = (index + 1) % count;
        if (game_load_level(game, index, &error) && game_status(game)->level->kind == LEVEL_MIXED &&
            level_offers(game_status(game)->level, DEFAULT_MODE)) {
            return;
        }
    }
}

static void start(App *app)
{
    Game *game = &app->demo.game;
    const Rules rules = {DEFAULT_MODE, .tick_limit = SECONDS(DEMO_SECONDS), .seed = fresh_seed()};
    if (!game->match) {
        game_host(game, app->library, &(Party){0});
        for (int bot = 0; bot < DEMO_BOTS; bot++) {
            match_add_bot(game->match, SKILL_HARD);
        }
        Error error;
        if (!game_load_first_level(game, DEFAULT_MODE, &error)) {
            app_warn(app, &error);
        }
    } else {
        load_next_demo_level(game);
    }
    match_start(game->match, &rules);
    for (int tick = 0; tick < HEAD_START_TICKS; tick++) {
        game_tick(game, NULL);
    }
    app_tell(app, &game->news);
}

void demo_tick(App *app)
{
    if (!app->demo.game.match || game_match_is_over(&app->demo.game)) {
        start(app);
    }
    game_tick(&app->demo.game, NULL);
    game_view_step(app, &app->demo, &(Audience){0}, false);
}

void demo_draw(App *app)
{
    if (!game_view_draw(app, &app->demo, false)) {
        const LevelInfo dusk = {.theme = THEME_DUSK, .landmark = 1, .light = 1};
        app->canvas->transform = PIXELS;
        draw_bare_sky(app->canvas, &dusk, (Rect){{0, 0}, app->canvas->size}, (float)app->ticks);
    }
}
