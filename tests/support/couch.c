#include "support/couch.h"

#include "base/memory.h"
#include "platform/storage/files.h"

enum {
    PATIENCE_TICKS = SECONDS(300),
    MOST_ARGUMENTS = 32
};

static void poll_app(Desk *desk)
{
    loop_poll(((Couch *)desk)->app);
}

int couch_set_up(void **state)
{
    Couch *couch = NEW_ARRAY(Couch, 1);
    couch->desk.poll = poll_app;
    couch->folder = sandbox_make();
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    *state = couch;
    return 0;
}

int couch_tear_down(void **state)
{
    Couch *couch = *state;
    couch_quit(couch);
    sandbox_remove(&couch->folder);
    free(couch);
    return 0;
}

void couch_launch_with(Couch *couch, const char **arguments)
{
    couch_quit(couch);
    desk_isolate();
    char *argv[MOST_ARGUMENTS] = {0};
    int argc = 0;
    for (; arguments[argc]; argc++) {
        argv[argc] = (char *)arguments[argc];
    }
    Diagnostics diagnostics = {0};
    assert_true(options_parse(&couch->options, argc, argv, &diagnostics.error));
    level_library_open(&couch->library, couch->folder.text, &diagnostics);
    couch->app = NEW_ARRAY(App, 1);
    if (!loop_open(couch->app, &couch->options, &couch->library, couch->folder.text,
                   &diagnostics.error)) {
        fail_msg("%s", diagnostics.error.text);
    }
    couch_wait(couch, 1);
}

int couch_quit(Couch *couch)
{
    if (!couch->app) {
        return EXIT_SUCCESS;
    }
    const int status = couch->app->canvas ? loop_finish(couch->app) : EXIT_FAILURE;
    app_close(couch->app);
    free(couch->app);
    couch->app = NULL;
    level_library_close(&couch->library);
    SDL_Quit();
    return status;
}

void couch_wait(Couch *couch, int ticks)
{
    App *app = couch->app;
    loop_poll(app);
    for (int tick = 0; tick < ticks && !app->quit; tick++) {
        loop_begin_tick(app);
        app->delegate.logic(app);
        loop_end_tick(app);
    }
}

void couch_wait_for(Couch *couch, Delegate screen)
{
    for (int tick = 0; !screen_is(couch->app, screen) || !screen_is_noticed(couch->app); tick++) {
        assert_true(tick < PATIENCE_TICKS);
        couch_wait(couch, 1);
    }
}

void couch_key(Couch *couch, SDL_Scancode key)
{
    desk_tap_key(&couch->desk, key);
    couch_wait(couch, 2);
}

void couch_button(Couch *couch, SDL_Joystick *pad, int button)
{
    desk_tap_button(&couch->desk, pad, button);
    couch_wait(couch, 2);
}

void couch_type(Couch *couch, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    couch_wait(couch, 1);
}

void couch_drop(Couch *couch, const char *path)
{
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the app frees a dropped file's name. */
    loop_poll(couch->app);
}

static void press(Couch *couch, SDL_Joystick *pad, int button, SDL_Scancode key)
{
    if (pad) {
        couch_button(couch, pad, button);
    } else {
        couch_key(couch, key);
    }
}

void couch_choose(Couch *couch, SDL_Joystick *pad, int rows_down)
{
    for (int row = 0; row < rows_down; row++) {
        press(couch, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_SCANCODE_DOWN);
    }
    for (int row = 0; row > rows_down; row--) {
        press(couch, pad, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_SCANCODE_UP);
    }
    press(couch, pad, SDL_CONTROLLER_BUTTON_A, SDL_SCANCODE_RETURN);
}

const DrawnText *couch_look(Couch *couch, int *count)
{
    App *app = couch->app;
    app->changed = true;
    assert_true(loop_begin_frame(app, 1));
    app->delegate.draw(app);
    loop_end_frame(app, NULL);
    return typesetter_drawn(app->canvas->typesetter, count);
}

static const DrawnText *find_exactly(Couch *couch, const char *text)
{
    int count = 0;
    const DrawnText *drawn = couch_look(couch, &count);
    for (int i = 0; i < count; i++) {
        if (strcmp(drawn[i].text, text) == 0) {
            return &drawn[i];
        }
    }
    return NULL;
}

Rect couch_find(Couch *couch, const char *text)
{
    couch_wait_for(couch, couch->app->delegate);
    const DrawnText *found = find_exactly(couch, text);
    if (!found) {
        fail_msg("\"%s\" is not on the screen", text);
    }
    return found ? found->box : (Rect){0};
}

void couch_click_at(Couch *couch, Vec2 pixel, int button)
{
    desk_move_mouse(&couch->desk, (int)pixel.x, (int)pixel.y);
    desk_mouse_button(&couch->desk, button, true);
    desk_mouse_button(&couch->desk, button, false);
    couch_wait(couch, 2);
}

void couch_click(Couch *couch, const char *text)
{
    couch_click_at(couch, rect_centre(couch_find(couch, text)), SDL_BUTTON_LEFT);
}

void couch_pick_mode(Couch *couch, Mode mode)
{
    char name[ROW_TEXT_SIZE];
    SDL_strlcpy(name, mode_name(mode), sizeof name);
    couch_click(couch, "MODE");
    couch_click(couch, SDL_strupr(name));
    assert_screen(couch, LOBBY_SCREEN);
}

void couch_pick_zone(Couch *couch, const char *name)
{
    couch_click(couch, couch_status(couch)->level->info.name);
    couch_key(couch, SDL_SCANCODE_LEFT); /* which keeps the cursor at the top */
    couch_wait(couch, couch->library.catalogue.count);
    for (int row = 0; row < couch->library.catalogue.count && !find_exactly(couch, name); row++) {
        couch_key(couch, SDL_SCANCODE_DOWN);
    }
    couch_click(couch, name);
}

int couch_sees(Couch *couch, const char *part)
{
    int count = 0;
    int found = 0;
    const DrawnText *drawn = couch_look(couch, &count);
    for (int i = 0; i < count; i++) {
        found += strstr(drawn[i].text, part) != NULL;
    }
    return found;
}

const MatchStatus *couch_status(const Couch *couch)
{
    const MatchStatus *status = game_status(&couch->app->played.game);
    assert_non_null(status);
    return status;
}

Path couch_write_corridor(const Couch *couch, const char *name, const char *entities)
{
    const Path zone = path_join(couch->folder.text, name);
    Error error;
    assert_true(files_make_folder(zone.text, &error));
    sandbox_write(&zone, "tiles.dat",
                  "1 1 1 1 1 1 1 1 1 1 1 1\n"
                  "1 0 0 0 0 0 0 0 0 0 0 1\n"
                  "1 0 0 0 0 0 0 0 0 0 0 1\n"
                  "1 0 0 0 0 0 0 0 0 0 0 1\n"
                  "1 1 1 1 1 1 1 1 1 1 1 1\n");
    sandbox_write(&zone, "entities.dat", entities);
    return zone;
}
