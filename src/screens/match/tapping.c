#include "screens/match/tapping.h"

#include "screens/match/results.h"

static bool is_tapping(const App *app, const Tapper *tapper)
{
    return !tapper->has_paused && app->ticks < tapper->quiet_tick;
}

void tapping_begin(App *app)
{
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        results_tappers(app)[player].has_paused = false;
    }
}

bool tapping_is_stray(App *app)
{
    const MenuPress *press = &app->press;
    if (press->action == MENU_NONE || press->pauses || press->player == NO_PLAYER) {
        return false;
    }
    Tapper *tapper = &results_tappers(app)[press->player];
    tapper->has_paused = !is_tapping(app, tapper);
    tapper->quiet_tick = app->ticks + TAPPING_PAUSE_TICKS;
    return !tapper->has_paused;
}

bool tapping_goes_on(App *app)
{
    bool goes_on = false;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        goes_on |= is_tapping(app, &results_tappers(app)[player]);
    }
    return goes_on;
}
