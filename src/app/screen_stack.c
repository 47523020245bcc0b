#include "app/screen_stack.h"

#include "app/app.h"
#include "base/memory.h"

enum {
    NOTICING_TICKS = 24
};

static void show_screen(App *app, CoveredScreen screen)
{
    app->delegate = screen.delegate;
    app->cursor = screen.cursor;
    app->screen_ticks = 0;
    app->press = NO_PRESS;
    pointer_clear_areas(&app->pointer);
    input_set_typing(app->devices, false);
    input_flush(app->devices);
}

static void leave(App *app, Delegate screen)
{
    if (screen.leave) {
        screen.leave(app);
    }
}

void screen_open(App *app, Delegate screen)
{
    leave(app, app->delegate);
    while (app->screens.depth > 0) {
        leave(app, app->screens.covered[--app->screens.depth].delegate);
    }
    show_screen(app, (CoveredScreen){screen, 0});
}

void screen_push(App *app, Delegate screen)
{
    ScreenStack *stack = &app->screens;
    RESERVE(stack->covered, stack->covered_capacity, stack->depth + 1);
    stack->covered[stack->depth++] = (CoveredScreen){app->delegate, app->cursor};
    show_screen(app, (CoveredScreen){screen, 0});
}

void screen_close(App *app)
{
    leave(app, app->delegate);
    show_screen(app, app->screens.covered[--app->screens.depth]);
}

bool screen_is(const App *app, Delegate screen)
{
    return app->delegate.logic == screen.logic;
}

bool screen_covers(const App *app, Delegate screen)
{
    const ScreenStack *stack = &app->screens;
    return stack->depth > 0 && stack->covered[stack->depth - 1].delegate.logic == screen.logic;
}

void screen_draw_covered(App *app)
{
    const CoveredScreen *covered = &app->screens.covered[app->screens.depth - 1];
    const int cursor = app->cursor;
    const int ticks = app->screen_ticks;
    app->cursor = covered->cursor;
    app->screen_ticks = SECONDS(60); /* long since settled into place */
    covered->delegate.draw(app);
    app->cursor = cursor;
    app->screen_ticks = ticks;
    pointer_clear_areas(&app->pointer);
}

bool screen_is_noticed(const App *app)
{
    return app->screen_ticks >= NOTICING_TICKS;
}

void *screen_state(App *app, Delegate screen)
{
    ScreenStack *stack = &app->screens;
    for (int i = 0; i < stack->state_count; i++) {
        if (stack->states[i].owner.logic == screen.logic) {
            return stack->states[i].data;
        }
    }
    void *data = memory_zeroed(1, screen.state_size);
    RESERVE(stack->states, stack->state_capacity, stack->state_count + 1);
    stack->states[stack->state_count++] = (ScreenState){screen, data};
    return data;
}

void screen_stack_free(App *app)
{
    ScreenStack *stack = &app->screens;
    for (int i = 0; i < stack->state_count; i++) {
        if (stack->states[i].owner.release) {
            stack->states[i].owner.release(app);
        }
    }
    for (int i = 0; i < stack->state_count; i++) {
        free(stack->states[i].data);
    }
    free(stack->states);
    free(stack->covered);
    *stack = (ScreenStack){0};
}
