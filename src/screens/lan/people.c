/* Who is in a LAN game, and what can be done about it: watching, keeping the zone, and for the host
 * kicking and banning. */
#include "app/players.h"
#include "app/ui/page.h"
#include "screens/lan/lan.h"
#include "session/save_zone.h"

enum {
    ROW_BACK,
    ROW_WATCH,
    ROW_KEEP_ZONE,
    ROW_LIFT_BANS,
    FIRST_MACHINE_ROW,
};

typedef enum {
    DEED_NONE,
    DEED_KICK,
    DEED_BAN,
    DEED_COUNT
} Deed;

typedef struct {
    int row; /* that `deed` was chosen on; it lapses when the cursor or that machine leaves */
    Deed deed;
    bool has_banned;
} PeopleScreen;

static PeopleScreen *people_of(App *app)
{
    return screen_state(app, PEOPLE_SCREEN);
}

/* "Ann, Bob" */
static void name_machine(const Lobby *lobby, int machine, char label[ROW_TEXT_SIZE])
{
    snprintf(label, ROW_TEXT_SIZE, "%s", lobby_machine_name(lobby, machine));
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = lobby_seat_of(lobby, machine, member);
        const size_t used = strlen(label);
        if (seat != NO_SEAT && seat != lobby_first_seat(lobby, machine)) {
            snprintf(label + used, ROW_TEXT_SIZE - used, ", %s", lobby->seats[seat].name);
        }
    }
}

static void add_machine(App *app, Menu *menu, int machine)
{
    static const char *const DEEDS[DEED_COUNT] = {[DEED_KICK] = "Kick", [DEED_BAN] = "Ban"};
    const PeopleScreen *people = people_of(app);
    const MatchStatus *status = game_status(&app->played.game);
    const Watcher *watcher = lobby_watcher(&status->lobby, machine);
    const int id = FIRST_MACHINE_ROW + machine;
    char label[ROW_TEXT_SIZE];
    name_machine(&status->lobby, machine, label);
    MenuRow *row = NULL;
    if (people->row == id && people->deed != DEED_NONE) {
        row = menu_add_value(menu, id, label, "%s?", DEEDS[people->deed]);
    } else if (watcher && watcher->place > 0) {
        row = menu_add_value(menu, id, label, "Number %d for a seat", watcher->place);
    } else {
        row = menu_add_value(menu, id, label, "%s",
                             machine == HOST_MACHINE ? "Hosting"
                             : watcher               ? "Watching"
                                                     : "Playing");
    }
    row->adjustable = status->is_host && machine != HOST_MACHINE;
}

static const Menu *rows(App *app)
{
    const Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    Menu *menu = menu_begin(app);
    menu_add(menu, ROW_BACK, "BACK");
    menu_add(menu, ROW_WATCH, party_wants_seats(&game->party) ? "ONLY WATCH" : "ASK FOR A SEAT");
    if (!status->is_host && status->level) {
        menu_add(menu, ROW_KEEP_ZONE, "KEEP THIS ZONE");
    }
    if (status->is_host && people_of(app)->has_banned) {
        menu_add(menu, ROW_LIFT_BANS, "LIFT ALL BANS");
    }
    for (int machine = 0; machine <= MAX_CLIENTS; machine++) {
        if (lobby_machine_name(&status->lobby, machine)[0]) {
            add_machine(app, menu, machine);
        }
    }
    return menu;
}

static void keep_zone(App *app)
{
    Diagnostics diagnostics = {0};
    Path path;
    if (keep_level(app->library, game_status(&app->played.game)->level, &path, &diagnostics)) {
        toasts_add(&app->toasts, "It is among your zones, as %s", path.text);
    } else {
        app_warn(app, &diagnostics.error);
    }
    app_tell(app, &diagnostics);
}

/* Left and right pick a deed, and confirming does it, so that no one press throws anyone out. */
static void choose_deed(App *app, MenuChoice choice)
{
    PeopleScreen *people = people_of(app);
    people->row = choice.row;
    if (!choice.confirmed || people->deed == DEED_NONE) {
        people->deed = (Deed)menu_cycle((int)people->deed, choice.step, DEED_COUNT);
        return;
    }
    match_expel(app->played.game.match, choice.row - FIRST_MACHINE_ROW, people->deed == DEED_BAN);
    people->has_banned |= people->deed == DEED_BAN;
    people->deed = DEED_NONE;
}

/* Someone who came with --players 0 has yet to take a device. */
static void toggle_watching(App *app)
{
    Game *game = &app->played.game;
    const bool watches = party_wants_seats(&game->party);
    Party party = players_party(app, game->party.ready);
    party.watches = watches;
    if (!watches && !party_wants_seats(&party)) {
        input_join(app->devices, app->press.device);
        party = players_party(app, game->party.ready);
        party.watches = false;
    }
    game_set_party(game, &party);
}

static void logic(App *app)
{
    PeopleScreen *people = people_of(app);
    Game *game = &app->played.game;
    const MenuChoice choice = menu_handle(app, rows(app));
    people->deed = app->cursor == people->row ? people->deed : DEED_NONE;
    if (menu_back(app) || choice.row == ROW_BACK) {
        screen_close(app);
    } else if (choice.row == ROW_WATCH) {
        toggle_watching(app);
    } else if (choice.row == ROW_KEEP_ZONE) {
        keep_zone(app);
    } else if (choice.row == ROW_LIFT_BANS) {
        match_lift_bans(game->match);
        people->has_banned = false;
    } else if (choice.row > FIRST_MACHINE_ROW && game_status(game)->is_host) {
        choose_deed(app, choice);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.7f, "PEOPLE");
    menu_draw(app, menu, rect_at(vec2(290, 130), vec2(700, 40)));
    if (lan_has_guests(app)) {
        text_draw(app->canvas, vec2(290, 108),
                  (TextStyle){17, STEEL, .room = 700, .shadowed = true},
                  "On a guest, pick Kick or Ban with left and right, and then confirm.");
    }
    page_prompts(app, "Back");
}

const Delegate PEOPLE_SCREEN = {.logic = logic, .draw = draw, .state_size = sizeof(PeopleScreen)};
