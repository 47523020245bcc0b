/* Finding a game on the LAN, and connecting to it. */
#include "base/utf8.h"
#include "screens/flow.h"
#include "screens/menu.h"
#include "screens/players.h"
#include "screens/screens.h"

enum {
    ROW_ADDRESS,
    ROW_CODE,
    ROW_BACK,
    ROW_SEARCHING,
    FIRST_GAME_ROW,
    MOST_GAMES_SHOWN = 8
};

void join_open(App *app, DeviceId device)
{
    app->join.device = device;
    app->join.count = 0;
    screen_push(app, JOIN_SCREEN);
}

static void add_game(Menu *menu, int index, const FoundGame *game)
{
    const Advert *advert = &game->advert;
    const bool same_version = advert->protocol_version == PROTOCOL_VERSION &&
                              advert->simulation_version == SIMULATION_VERSION;
    char label[2 * ADVERT_TEXT_SIZE + 4];
    snprintf(label, sizeof label, "%s - %s", advert->host_name, advert->zone);
    menu_add_value(menu, FIRST_GAME_ROW + index, label, "%s%s%d/%d   %s",
                   same_version ? "" : "Other version   ",
                   advert->needs_code ? "Needs code   " : "", advert->seats_taken,
                   advert->seat_count, game->address)
        ->adjustable = false;
}

static Menu rows(const App *app)
{
    const char *last = app->settings.last_address;
    Menu menu = {0};
    for (int i = 0; i < mini(app->join.count, MOST_GAMES_SHOWN); i++) {
        add_game(&menu, i, &app->join.games[i]);
    }
    if (app->join.count == 0) {
        char label[ROW_TEXT_SIZE];
        snprintf(label, sizeof label, "Looking for games on this network%.*s", app->ticks / 20 % 4,
                 "...");
        menu_add(&menu, ROW_SEARCHING, label)->fixed = true;
    }
    menu_add_value(&menu, ROW_ADDRESS, "TYPE AN ADDRESS", "%s", last)->adjustable = false;
    menu_add_value(&menu, ROW_CODE, "JOIN CODE", "%s", app->join.code[0] ? app->join.code : "None")
        ->adjustable = false;
    menu_add(&menu, ROW_BACK, "BACK");
    return menu;
}

static void connect_to(App *app, const char *address)
{
    input_seat_keyboards(app->devices, 0);
    input_join(app->devices, app->join.device);
    app->lobby.greets_first_player = app->join.device == NO_DEVICE;
    const Party party = players_party(app, false);
    game_join(&app->played.game, address, app->options->port, &party, app->join.code);
    utf8_copy_printable(app->settings.last_address, SETTINGS_ADDRESS_SIZE, address);
    app_save_settings(app);
    screen_push(app, CONNECTING_SCREEN);
}

static void set_code(App *app, const char *code)
{
    utf8_copy_printable(app->join.code, sizeof app->join.code, code);
}

static void connect_with_code(App *app, const char *code)
{
    set_code(app, code);
    connect_to(app, app->join.games[app->cursor - FIRST_GAME_ROW].address);
}

static void browse(App *app)
{
    const int known = app->join.count;
    app->join.browser = app->join.browser ? app->join.browser : browser_open();
    app->join.count = browser_poll(app->join.browser, app->join.games);
    if (known == 0 && app->join.count > 0 && app->cursor == ROW_ADDRESS &&
        app->press.action == MENU_NONE) {
        app->cursor = FIRST_GAME_ROW;
    }
}

static void logic(App *app)
{
    static const char CODE_HELP[] = "The host's lobby shows it, if there is one.";
    browse(app);
    const Menu menu = rows(app);
    const int row = menu_handle(app, &menu).row;
    if (menu_back(app) || row == ROW_BACK) {
        screen_close(app);
    } else if (row == ROW_ADDRESS) {
        entry_push(app, "ADDRESS",
                   "The host's lobby shows it, such as 192.168.1.20 or 192.168.1.20:27460.",
                   app->settings.last_address, SETTINGS_ADDRESS_SIZE, connect_to);
    } else if (row == ROW_CODE) {
        entry_push(app, "JOIN CODE", CODE_HELP, app->join.code, JOIN_CODE_SIZE, set_code);
    } else if (row >= FIRST_GAME_ROW && app->join.games[row - FIRST_GAME_ROW].advert.needs_code) {
        entry_push(app, "JOIN CODE", CODE_HELP, app->join.code, JOIN_CODE_SIZE, connect_with_code);
    } else if (row >= FIRST_GAME_ROW) {
        connect_to(app, app->join.games[row - FIRST_GAME_ROW].address);
    }
}

static void draw(App *app)
{
    const Menu menu = rows(app);
    page_open(app, 0.6f, "JOIN");
    menu_draw(app, &menu, rect_at(vec2(190, 130), vec2(900, 44)));
    page_prompts(app, "Back");
}

const Delegate JOIN_SCREEN = {logic, draw};

static Menu connecting_rows(void)
{
    Menu menu = {0};
    menu_add(&menu, 0, "CANCEL");
    return menu;
}

static void connecting_logic(App *app)
{
    const Menu menu = connecting_rows();
    if (menu_back(app) || menu_handle(app, &menu).confirmed) {
        flow_leave_game(app);
    }
}

static void connecting_draw(App *app)
{
    const Menu menu = connecting_rows();
    const char *address = app->depth > 0 ? app->settings.last_address : app->options->join;
    page_open(app, 0.6f, "JOIN");
    stroke_arc(app->canvas, vec2(PAGE_WIDTH / 2, 270), 30, ((float)app->ticks + app->blend) * 0.12f,
               0.7f, 6, ACCENT);
    text_printf(app->canvas, vec2(PAGE_WIDTH / 2, 350),
                (TextStyle){26, PAPER, ALIGN_CENTRE, .room = 1100}, "Connecting to %s", address);
    menu_draw(app, &menu, rect_at(vec2(540, 400), vec2(200, 44)));
}

const Delegate CONNECTING_SCREEN = {connecting_logic, connecting_draw};
