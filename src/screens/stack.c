/* Which screen is up, and those that it covers. */
#include "screens/app.h"

enum {
    NOTICING_TICKS = 24
};

static void show_screen(App *app, Bookmark screen)
{
    app->delegate = screen.delegate;
    app->cursor = screen.cursor;
    app->screen_ticks = 0;
    app->press = NO_PRESS;
    entry_stop(app);
    input_flush(app->devices);
}

void screen_open(App *app, Delegate screen)
{
    app->depth = 0;
    show_screen(app, (Bookmark){screen, 0});
}

void screen_push(App *app, Delegate screen)
{
    app->parents[app->depth++] = (Bookmark){app->delegate, app->cursor};
    show_screen(app, (Bookmark){screen, 0});
}

void screen_close(App *app)
{
    show_screen(app, app->parents[--app->depth]);
}

bool screen_is(const App *app, Delegate screen)
{
    return app->delegate.logic == screen.logic;
}

bool screen_is_noticed(const App *app)
{
    return app->screen_ticks >= NOTICING_TICKS;
}
