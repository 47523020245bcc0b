/* Where players join, and a match is set up. */
#include "screens/lobby/lobby.h"

#include "app/launch.h"
#include "app/players.h"
#include "app/ui/cards.h"
#include "base/letter_case.h"
#include "game/modes/modes.h"
#include "screens/lan/lan.h"
#include "screens/lobby/fleet.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

LobbyScreen *lobby_screen(App *app)
{
    return screen_state(app, LOBBY_SCREEN);
}

void lobby_apply_options(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    screen->skill = app->options->skills[0];
    screen->starts_itself = app->options->plays_at_once && app->options->wait_for != NOT_GIVEN;
}

void lobby_forget_game(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    thumbnail_clear(&screen->thumbnail);
    screen->starts_itself = false;
}

void lobby_seat_first_player(App *app, DeviceId device)
{
    input_seat_keyboards(app->devices, 0);
    input_join(app->devices, device);
    lobby_screen(app)->greets_first_player = device == NO_DEVICE;
}

static Rules last_rules(const Settings *settings)
{
    Rules rules = rules_default(DEFAULT_MODE);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!MODES[mode].is_course && equal_ignoring_case(settings->last_mode, mode_name(mode))) {
            rules = (Rules){mode, .score = settings->last_score, settings->last_lives,
                            settings->last_seconds};
        }
    }
    rules = rules_valid(&rules) ? rules : rules_default(rules.mode);
    for (Fleet fleet = 0; fleet < FLEET_COUNT; fleet++) {
        if (equal_ignoring_case(settings->last_ships, fleet_name(fleet))) {
            fleet_deal(fleet, &rules);
        }
    }
    rules.seed = fresh_seed();
    return rules;
}

/* --ship and --variant hold for every lobby that this run opens. */
static Rules opening_rules(const App *app)
{
    const Options *options = app->options;
    Rules rules = last_rules(&app->settings);
    if (options->ships_given) {
        memcpy(rules.ships, options->rules.ships, sizeof rules.ships);
    }
    memcpy(rules.variants, options->rules.variants, sizeof rules.variants);
    return rules;
}

static bool load_last_level(App *app, Mode mode, Error *error)
{
    Game *game = &app->played.game;
    const int index = app->settings.last_zone[0]
                          ? level_library_find(app->library, app->settings.last_zone, error)
                          : NO_LEVEL;
    return (index != NO_LEVEL && game_load_level(game, index, error) &&
            game_level_offers(game, mode)) ||
           game_load_first_level(game, mode, error);
}

void lobby_host(App *app, DeviceId device, bool on_lan)
{
    Game *game = &app->played.game;
    const Rules rules = opening_rules(app);
    Error error;
    lobby_seat_first_player(app, device);
    const Party party = players_party(app, true);
    game_host(game, app->library, &party);
    game->watches_files = true;
    level_library_refresh(app->library, &game->news);
    match_set_rules(game->match, &rules);
    if (!load_last_level(app, rules.mode, &error) ||
        (on_lan && !game_open_lan(game, app->options->port, "", &error))) {
        game_view_close(&app->played);
        message_push(app, &error);
    }
}

bool lobby_lacks_players(const Game *game)
{
    const Lobby *lobby = &game_status(game)->lobby;
    const int seated = lobby_seats_taken(lobby);
    /* Nobody wants a fight with no rival, unless one may yet join over the LAN. */
    return seated < (MODES[lobby->rules.mode].cooperative ? 1 : 2) && !game_is_on_lan(game);
}

void lobby_start(Game *game)
{
    while (lobby_lacks_players(game)) {
        match_add_bot(game->match, SKILL_EASY);
    }
    game_start(game);
}

static int joined_count(const App *app)
{
    int count = 0;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        count += input_joined(app->devices, player);
    }
    return count;
}

/* Returns whether the press was someone joining or leaving. */
static bool handle_join_or_leave(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    const MenuPress *press = &app->press;
    const bool confirms = press->action == MENU_CONFIRM && press->device != NO_DEVICE;
    const bool greeting =
        confirms && press->player == 0 && screen->greets_first_player && joined_count(app) == 1;
    const bool newcomer = (confirms || press->action == MENU_PAUSE) && press->player == NO_PLAYER;
    screen->greets_first_player &= press->action == MENU_NONE;
    if (greeting || newcomer) {
        sound_play(app->audio, input_join(app->devices, press->device) == NO_PLAYER
                                   ? SOUND_MENU_BACK
                                   : SOUND_MENU_JOIN);
        return true;
    }
    if (press->action == MENU_BACK && press->device != NO_DEVICE &&
        (press->player == NO_PLAYER || joined_count(app) > 1)) {
        if (press->player != NO_PLAYER) {
            input_leave(app->devices, press->player);
            sound_play(app->audio, SOUND_MENU_BACK);
        }
        return true;
    }
    return false;
}

static void logic(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    Game *game = &app->played.game;
    const Menu *menu = lobby_rows(app);
    const bool handled = handle_join_or_leave(app);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (input_pad_lost(app->devices, player)) {
            input_forget_lost_pad(app->devices, player);
        }
    }
    const Party party = players_party(app, game->party.ready);
    if (!party_equal(&party, &game->party)) {
        game_set_party(game, &party);
    }
    if (screen->starts_itself && launch_is_due(game, app->options)) {
        screen->starts_itself = false;
        game_start(game);
    } else if (!handled && menu_back(app)) {
        lan_ask_to_leave(app, false);
    } else if (!handled) {
        lobby_choose(app, menu_handle(app, menu));
    }
}

static void draw_addresses(App *app)
{
    enum {
        MOST_SHOWN = 3
    };
    const Game *game = &app->played.game;
    IpText addresses[MAX_OWN_ADDRESSES];
    const int count = mini(address_list_own(addresses), MOST_SHOWN);
    Vec2 right = {PAGE_WIDTH - PAGE_MARGIN, 50};
    for (int i = count - 1; i >= 0; i--) {
        const TextStyle style = {21, PAPER, ALIGN_RIGHT, .shadowed = true};
        right.x -= 22 + (game->port == DEFAULT_GAME_PORT
                             ? text_draw(app->canvas, right, style, addresses[i].text)
                             : text_printf(app->canvas, right, style, "%s:%d", addresses[i].text,
                                           game->port));
    }
    text_draw(app->canvas, vec2(right.x + 8, right.y),
              (TextStyle){17, STEEL, ALIGN_RIGHT, .shadowed = true}, "Join at");
}

static void draw(App *app)
{
    const Menu *menu = lobby_rows(app);
    page_open(app, 0.6f, game_is_on_lan(&app->played.game) ? "LAN LOBBY" : "LOBBY");
    if (app->played.game.listener) {
        draw_addresses(app);
    }
    menu_draw(app, menu,
              rect_at(vec2(PAGE_MARGIN, 92), vec2(380, minf(440 / (float)menu->count - 4, 44))));
    lobby_draw_panels(app);
    cards_draw(app, true);
    page_prompts(app, "Leave");
}

const Delegate LOBBY_SCREEN = {
    .logic = logic, .draw = draw, .state_size = sizeof(LobbyScreen), .release = lobby_forget_game};
