/* Finding a game on the LAN. */
#include "app/players.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "base/utf8.h"
#include "net/version.h"
#include "screens/screens.h"

enum {
    ROW_ADDRESS,
    ROW_CODE,
    ROW_ROLE,
    ROW_BACK,
    ROW_SEARCHING,
    FIRST_GAME_ROW,
    MOST_GAMES_SHOWN = 8
};

static const char USUAL_NAME[] = "Pilot";

typedef struct {
    Browser *browser; /* NULL while the screen is closed */
    FoundGame games[MAX_FOUND_GAMES];
    int count;
    char code[JOIN_CODE_SIZE];
    char address[SETTINGS_ADDRESS_SIZE]; /* that waits for a name to be given */
    bool watches;
    DeviceId device; /* that chose to join */
} JoinScreen;

static JoinScreen *join_of(App *app)
{
    return screen_state(app, JOIN_SCREEN);
}

void join_open(App *app, DeviceId device)
{
    JoinScreen *join = join_of(app);
    join->device = device;
    join->count = 0;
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

static const Menu *rows(App *app)
{
    JoinScreen *join = join_of(app);
    const char *last = app->settings.last_address;
    Menu *menu = menu_begin(app);
    for (int i = 0; i < mini(join->count, MOST_GAMES_SHOWN); i++) {
        add_game(menu, i, &join->games[i]);
    }
    if (join->count == 0) {
        char label[ROW_TEXT_SIZE];
        snprintf(label, sizeof label, "Looking for games on this network%.*s", app->ticks / 20 % 4,
                 "...");
        menu_add(menu, ROW_SEARCHING, label)->fixed = true;
    }
    menu_add_value(menu, ROW_ADDRESS, "TYPE AN ADDRESS", "%s", last)->adjustable = false;
    menu_add_value(menu, ROW_CODE, "JOIN CODE", "%s", join->code[0] ? join->code : "None")
        ->adjustable = false;
    menu_add_value(menu, ROW_ROLE, "JOIN TO", "%s", join->watches ? "Watch" : "Play");
    menu_add(menu, ROW_BACK, "BACK");
    return menu;
}

static void dial(App *app)
{
    const JoinScreen *join = join_of(app);
    const char *address = join->address;
    Party party = players_party(app, false);
    party.watches = join->watches;
    game_join(
        &app->played.game,
        (Destination){address, app->options->port, join->code, app->folder.text, app->library},
        &party);
    utf8_copy_printable(app->settings.last_address, SETTINGS_ADDRESS_SIZE, address);
    app_save_settings(app);
    screen_push(app, CONNECTING_SCREEN);
}

static void take_name(App *app, const char *name)
{
    utf8_copy_printable(app->settings.names[players_first(app)], SETTINGS_NAME_SIZE,
                        utf8_is_blank(name) ? USUAL_NAME : name);
    dial(app);
}

static void connect_to(App *app, const char *address)
{
    JoinScreen *join = join_of(app);
    utf8_copy_printable(join->address, sizeof join->address, address);
    lobby_seat_first_player(app, join->device);
    if (players_party(app, false).members[players_first(app)].name[0]) {
        dial(app);
    } else {
        text_entry_push(app, "YOUR NAME", "The others will see it. Options can change it later.",
                        USUAL_NAME, SETTINGS_NAME_SIZE, take_name);
    }
}

static void set_code(App *app, const char *code)
{
    JoinScreen *join = join_of(app);
    utf8_copy_printable(join->code, sizeof join->code, code);
}

static void connect_with_code(App *app, const char *code)
{
    set_code(app, code);
    connect_to(app, join_of(app)->games[app->cursor - FIRST_GAME_ROW].address);
}

static void browse(App *app)
{
    JoinScreen *join = join_of(app);
    const int known = join->count;
    join->browser = join->browser ? join->browser : browser_open();
    join->count = browser_poll(join->browser, join->games);
    if (known == 0 && join->count > 0 && app->cursor == ROW_ADDRESS &&
        app->press.action == MENU_NONE) {
        app->cursor = FIRST_GAME_ROW;
    }
}

static void logic(App *app)
{
    JoinScreen *join = join_of(app);
    static const char CODE_HELP[] = "The host's lobby shows it, if there is one.";
    browse(app);
    const Menu *menu = rows(app);
    const int row = menu_handle(app, menu).row;
    if (menu_back(app) || row == ROW_BACK) {
        screen_close(app);
    } else if (row == ROW_ADDRESS) {
        text_entry_push(app, "ADDRESS",
                        "The host's lobby shows it, such as 192.168.1.20 or 192.168.1.20:27460.",
                        app->settings.last_address, SETTINGS_ADDRESS_SIZE, connect_to);
    } else if (row == ROW_ROLE) {
        join->watches = !join->watches;
    } else if (row == ROW_CODE) {
        text_entry_push(app, "JOIN CODE", CODE_HELP, join->code, JOIN_CODE_SIZE, set_code);
    } else if (row >= FIRST_GAME_ROW && join->games[row - FIRST_GAME_ROW].advert.needs_code) {
        text_entry_push(app, "JOIN CODE", CODE_HELP, join->code, JOIN_CODE_SIZE, connect_with_code);
    } else if (row >= FIRST_GAME_ROW) {
        connect_to(app, join->games[row - FIRST_GAME_ROW].address);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.6f, "JOIN");
    menu_draw(app, menu, rect_at(vec2(190, 130), vec2(900, 44)));
    page_prompts(app, "Back");
}

static void stop_browsing(App *app)
{
    JoinScreen *join = join_of(app);
    browser_close(join->browser);
    join->browser = NULL;
}

const Delegate JOIN_SCREEN = {.logic = logic,
                              .draw = draw,
                              .state_size = sizeof(JoinScreen),
                              .leave = stop_browsing,
                              .release = stop_browsing};
