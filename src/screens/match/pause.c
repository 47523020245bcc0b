#include "app/players.h"
#include "app/ui/cards.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "game/modes/modes.h"
#include "screens/lan/lan.h"
#include "screens/screens.h"

enum {
    ROW_RESUME,
    ROW_OPTIONS,
    ROW_WEAPONS,
    ROW_PAUSE,
    ROW_PEOPLE,
    ROW_RESTART,
    ROW_LOBBY,
    ROW_LEAVE,
    ROW_QUIT
};

static void add_pause_row(const MatchStatus *status, Menu *menu)
{
    const int seat = lobby_first_seat(&status->lobby, status->machine);
    if (status->is_host) {
        menu_add(menu, ROW_PAUSE, "PAUSE FOR ALL");
    } else if (seat != NO_SEAT) {
        const int seconds = status->lobby.seats[seat].pause_seconds;
        MenuRow *row = menu_add_value(menu, ROW_PAUSE, "PAUSE FOR ALL", "%d s left", seconds);
        row->adjustable = false;
        row->fixed = seconds == 0;
    }
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    menu_add(menu, ROW_RESUME, "RESUME");
    menu_add(menu, ROW_OPTIONS, "OPTIONS");
    menu_add(menu, ROW_WEAPONS, "WEAPONS");
    const MatchStatus *status = game_status(&app->played.game);
    if (!status->lobby.paused) {
        add_pause_row(status, menu);
    }
    if (game_is_on_lan(&app->played.game)) {
        menu_add(menu, ROW_PEOPLE, "PEOPLE");
    }
    if (status->is_host) {
        menu_add(menu, ROW_RESTART, "RESTART");
    }
    if (status->is_host && !MODES[status->lobby.rules.mode].is_course) {
        menu_add(menu, ROW_LOBBY, campaign_is_open(app) ? "BACK TO THE MAP" : "BACK TO THE LOBBY");
    }
    menu_add(menu, ROW_LEAVE, "LEAVE THE GAME");
    menu_add(menu, ROW_QUIT, "QUIT VERSUS");
    return menu;
}

/* On a LAN this opens over the match, which goes on until someone pauses it for all. */
static void resume(App *app)
{
    if (app->screens.depth > 0) {
        screen_close(app);
    } else {
        match_set_paused(app->played.game.match, false);
    }
}

/* A machine that joins or comes back mid-match sees no lobby, so its other players sit down here.
 */
static bool seat_newcomer(App *app)
{
    Game *game = &app->played.game;
    const MenuPress *press = &app->press;
    if (!game_is_on_lan(game) || press->action != MENU_CONFIRM || press->device == NO_DEVICE ||
        press->player != NO_PLAYER || input_join(app->devices, press->device) == NO_PLAYER) {
        return false;
    }
    const Party party = players_party(app, game->party.ready);
    game_set_party(game, &party);
    return true;
}

/* Whoever paused has most likely just picked up something new. */
static Weapon weapon_in_hand(App *app)
{
    const int seat = (int)game_status(&app->played.game)->lobby.paused_by;
    Moment moment;
    return seat != NO_SEAT && game_moment(&app->played.game, &moment)
               ? moment.scene->seats[seat].weapon
               : WEAPON_PULSE;
}

static void logic(App *app)
{
    Game *game = &app->played.game;
    const Menu *menu = rows(app);
    /* The others are still firing and dashing when a match stops. */
    const bool stray =
        app->press.player != NO_PLAYER && app->press.action >= MENU_CONFIRM && !app->press.pauses;
    if ((stray && !screen_is_noticed(app)) || seat_newcomer(app)) {
        return;
    }
    const int row = menu_handle(app, menu).row;
    if (menu_back(app) || app->press.pauses || row == ROW_RESUME) {
        resume(app);
    } else if (row == ROW_OPTIONS) {
        screen_push(app, OPTIONS_SCREEN);
    } else if (row == ROW_PAUSE) {
        match_set_paused(game->match, true);
    } else if (row == ROW_PEOPLE) {
        screen_push(app, PEOPLE_SCREEN);
    } else if (row == ROW_WEAPONS) {
        weapon_guide_open(app, weapon_in_hand(app));
    } else if (row == ROW_RESTART) {
        resume(app);
        game_start(game);
    } else if (row == ROW_LOBBY) {
        match_return_to_lobby(game->match);
    } else if (row == ROW_LEAVE || row == ROW_QUIT) {
        lan_ask_to_leave(app, row == ROW_QUIT);
    }
}

static void draw(App *app)
{
    const Lobby *lobby = &game_status(&app->played.game)->lobby;
    const Menu *menu = rows(app);
    page_open(app, 0.62f, lobby->paused ? "PAUSED" : "THE MATCH GOES ON");
    if (lobby->paused && lobby->paused_by != NO_SEAT && game_is_on_lan(&app->played.game)) {
        const Seat *owner = &lobby->seats[lobby->paused_by];
        text_printf(app->canvas, vec2(PAGE_MARGIN, 92),
                    (TextStyle){20, STEEL, .room = 600, .shadowed = true},
                    seat_has_guest(owner) ? "by %s, for %d s more at most" : "by %s", owner->name,
                    owner->pause_seconds);
    }
    menu_draw(app, menu, rect_at(vec2(470, 160), vec2(340, 46)));
    cards_draw(app, game_is_on_lan(&app->played.game));
    page_prompts(app, "Resume");
}

const Delegate PAUSE_SCREEN = {.logic = logic, .draw = draw};
