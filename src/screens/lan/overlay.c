/* What a LAN game adds to the other screens. */
#include "app/ui/page.h"
#include "screens/lan/lan.h"
#include "screens/screens.h"

enum {
    LINES_IN_PLAY = 5
};

static bool has_seat(const MatchStatus *status)
{
    return lobby_first_seat(&status->lobby, status->machine) != NO_SEAT;
}

/* Goes through the seats in play, and then back to following the action. */
static void follow_next(App *app, const Scene *scene, int step)
{
    int *choice = &app->followed;
    do {
        *choice = menu_cycle(*choice, step, MAX_SEATS + 1);
    } while (*choice > 0 && scene->seats[*choice - 1].status == STATUS_ABSENT);
}

/* T is too near a player's keys to be safe in a fight, and Enter has other work in menus. */
static bool asks_for_chat(const App *app)
{
    const MenuPress *press = &app->press;
    if (screen_is(app, ZONE_SCREEN)) {
        return app->place == PLACE_PLAY &&
               (press->device == NO_DEVICE ? press->action == MENU_CONFIRM : press->chats);
    }
    return press->chats && (screen_is(app, LOBBY_SCREEN) || screen_is(app, PAUSE_SCREEN) ||
                            screen_is(app, RESULTS_SCREEN));
}

void lan_tick(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const MenuAction action = app->press.action;
    chat_follow_log(app);
    if (status && app->followed > 0 && status->lobby.seats[app->followed - 1].kind == SEAT_EMPTY) {
        app->followed = 0;
    }
    if (!status || !game_is_on_lan(&app->played.game)) {
        app->followed = 0;
    } else if (asks_for_chat(app)) {
        chat_open(app);
    } else if (screen_is(app, ZONE_SCREEN) && status->scene && !has_seat(status) &&
               (action == MENU_LEFT || action == MENU_RIGHT)) {
        follow_next(app, status->scene, action == MENU_LEFT ? -1 : 1);
    }
}

static const char *chat_key(const App *app, const char *on_keyboard)
{
    return app->last_device >= FIRST_PAD_DEVICE ? "Back" : on_keyboard;
}

static void draw_watching(App *app, const MatchStatus *status)
{
    const Watcher *watcher = lobby_watcher(&status->lobby, status->machine);
    const char *name = app->followed > 0 ? status->lobby.seats[app->followed - 1].name : "";
    char following[2 * PLAYER_NAME_SIZE];
    char queue[ROW_TEXT_SIZE];
    snprintf(following, sizeof following, "Following %s", name[0] ? name : "the action");
    snprintf(queue, sizeof queue, "Number %d in the queue for a seat",
             watcher ? watcher->place : 0);
    const Prompt prompts[] = {
        {"Left", "Right", following}, {chat_key(app, "Enter"), NULL, "Chat"}, {NULL, NULL, queue}};
    draw_prompts(app->canvas, vec2(PAGE_WIDTH / 2, PAGE_HEIGHT - 24), 22, PAGE_WIDTH / 2, prompts,
                 watcher && watcher->place > 0 ? 3 : 2);
}

void lan_draw_overlay(App *app)
{
    const Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    if (!status || !game_is_on_lan(game)) {
        return;
    }
    page_begin(app->canvas);
    if (!screen_is(app, CHAT_SCREEN) && !screen_is(app, LOBBY_SCREEN)) {
        const float left = page_whole_window(app->canvas).min.x + 12;
        chat_draw_lines(app, vec2(left, PAGE_HEIGHT - 110), PAGE_WIDTH * 0.7f, LINES_IN_PLAY, true);
    }
    if (screen_is(app, ZONE_SCREEN) && status->scene && !has_seat(status)) {
        draw_watching(app, status);
    }
    if (game_is_reconnecting(game)) {
        page_notice(app->canvas, "Connection lost. Reconnecting...");
    }
}

static void list_watchers(const Lobby *lobby, Error *list)
{
    *list = (Error){""};
    for (int machine = 1; machine <= MAX_CLIENTS; machine++) {
        const Watcher *watcher = lobby_watcher(lobby, machine);
        const size_t used = strlen(list->text);
        if (watcher) {
            snprintf(list->text + used, sizeof list->text - used, "%s%s%s",
                     used > 0 ? ", " : "Watching: ", watcher->name,
                     watcher->place == 1 ? " (next)" : "");
        }
    }
}

void lan_draw_strip(App *app, Rect box)
{
    const Lobby *lobby = &game_status(&app->played.game)->lobby;
    const float split = box.min.x + 0.62f * rect_size(box).x;
    const TextStyle style = {16, STEEL, ALIGN_RIGHT, .room = box.max.x - split - 10,
                             .shadowed = true};
    Error watchers;
    list_watchers(lobby, &watchers);
    chat_draw_lines(app, vec2(box.min.x, box.max.y), split - box.min.x,
                    (int)(rect_size(box).y / 24), false);
    text_draw(app->canvas, vec2(box.max.x, box.max.y - 12), style, watchers.text);
    if (lobby->seconds_left > 0) {
        text_printf(app->canvas, vec2(box.max.x, box.max.y - 36), style, "The match starts in %d s",
                    lobby->seconds_left);
    }
}
