/* Where players join, and a match is set up. */
#include "screens/lobby/lobby.h"

#include "app/launch.h"
#include "app/players.h"
#include "net/lineup.h"
#include "screens/lan/lan.h"
#include "screens/lobby/strip.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

static const Rect CARDS = {{PAGE_MARGIN, 84}, {PAGE_WIDTH - PAGE_MARGIN, 492}};
static const Vec2 HINT = {PAGE_WIDTH / 2, 661};

LobbyScreen *lobby_screen(App *app)
{
    return screen_state(app, LOBBY_SCREEN);
}

void lobby_apply_options(App *app)
{
    lobby_screen(app)->starts_itself =
        app->options->plays_at_once && app->options->wait_for != NOT_GIVEN;
    players_recall_cards(app);
}

void lobby_forget_game(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    thumbnail_clear(&screen->thumbnail);
    *screen = (LobbyScreen){0};
    players_recall_cards(app);
}

void lobby_seat_first_player(App *app, DeviceId device)
{
    input_seat_keyboards(app->devices, 0);
    input_join(app->devices, device);
    SDL_zeroa(lobby_screen(app)->cursors);
    lobby_screen(app)->greets_first_player = device == NO_DEVICE;
}

static void host(App *app, DeviceId device, const Rules *rules, bool on_lan)
{
    Game *game = &app->played.game;
    Error error;
    lobby_seat_first_player(app, device);
    const Party party = players_party(app, true);
    game_host(game, app->library, &party);
    game->watches_files = true;
    level_library_refresh(app->library, &game->news);
    if (!setup_begin(app, rules, &error) ||
        (on_lan && !game_open_lan(game, app->options->port, "", &error))) {
        game_view_close(&app->played);
        message_push(app, &error);
    }
}

void lobby_host(App *app, DeviceId device, bool on_lan)
{
    const Rules rules = setup_opening_rules(app);
    host(app, device, &rules, on_lan);
}

void lobby_host_mode(App *app, DeviceId device, Mode mode)
{
    Rules rules = setup_opening_rules(app);
    if (rules.mode != mode) {
        const Rules usual = rules_default(mode);
        rules.mode = mode;
        rules.score = usual.score;
        rules.lives = usual.lives;
        rules.seconds = usual.seconds;
    }
    host(app, device, &rules, false);
}

bool lobby_has_cursor(const App *app, int player)
{
    return input_joined(app->devices, player) || player == players_first(app);
}

Colour lobby_cursor_colour(const App *app, const Rules *rules, int player)
{
    const int seat = players_seat(app, player);
    return seat == NO_SEAT ? ACCENT : side_colour(rules, seat);
}

static void cheer(App *app, int player)
{
    const int seat = players_seat(app, player);
    if (seat != NO_SEAT) {
        lobby_screen(app)->cheer_until[seat] = app->ticks + CHEER_TICKS;
    }
}

/* Returns whether the press was someone joining or leaving. A newcomer starts at rest, so that a
 * second press of fire starts nothing. */
static bool handle_join_or_leave(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    const MenuPress *press = &app->press;
    const bool greeting = screen->greets_first_player && press->action == MENU_CONFIRM &&
                          press->player == 0 && players_count(app) == 1;
    screen->greets_first_player &= press->action == MENU_NONE;
    if (greeting) {
        sound_play(app->audio, SOUND_MENU_JOIN);
    } else if ((press->player != NO_PLAYER && screen->cursors[press->player].place == ON_CARD) ||
               !players_join_or_leave(app)) {
        return false;
    }
    const int player = input_player_of(app->devices, press->device);
    if (player != NO_PLAYER) {
        screen->cursors[player] = (LobbyCursor){.place = AT_REST};
        setup_send_party(app);
        cheer(app, player);
    }
    return true;
}

/* Whose cursor this tick's press works. Enter goes with whichever keys last moved one. */
static int acting_player(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    const MenuPress *press = &app->press;
    const bool moves = press->action != MENU_NONE && press->action <= MENU_DOWN;
    if (!lobby_has_cursor(app, screen->typist) || app->pointer.in_use) {
        screen->typist = players_first(app);
    }
    if (press->device == NO_DEVICE) {
        return screen->typist;
    }
    const int player = press->player != NO_PLAYER ? press->player : players_first(app);
    screen->typist = moves && press->device < FIRST_PAD_DEVICE ? player : screen->typist;
    return player;
}

static void follow_pointer(App *app, int player)
{
    LobbyScreen *screen = lobby_screen(app);
    const int part = pointer_part(app);
    const int on_card = part - card_part(0, 0);
    if (part != NO_PART) {
        screen->last_mover = player;
        screen->cursors[player] = on_card < 0
                                      ? (LobbyCursor){ON_BUTTON, .button = (LobbyButton)part}
                                      : (LobbyCursor){ON_CARD, .seat = on_card / CARD_ROW_COUNT,
                                                      .row = (CardRow)(on_card % CARD_ROW_COUNT)};
    }
}

/* What a cursor was on may have gone. */
static void settle_cursor(App *app, LobbyCursor *cursor)
{
    if (cursor->place == ON_CARD && !card_has_row(app, cursor->seat, cursor->row)) {
        cursor->row = CARD_DONE;
        cursor->place = card_has_row(app, cursor->seat, CARD_DONE) ? ON_CARD : AT_REST;
    }
}

static void open_own_card(App *app, int player, LobbyCursor *cursor)
{
    const int own = players_seat(app, player);
    const int seat = own != NO_SEAT ? own : card_beside(app, player, MAX_SEATS - 1, 1);
    if (card_has_row(app, seat, CARD_DONE)) {
        *cursor = (LobbyCursor){ON_CARD, .seat = seat, .row = CARD_DONE};
    }
}

static void move_on_card(App *app, int player, LobbyCursor *cursor, MenuAction action)
{
    if (action == MENU_LEFT || action == MENU_RIGHT) {
        cursor->seat = card_beside(app, player, cursor->seat, action == MENU_LEFT ? -1 : 1);
    } else if (action == MENU_DOWN && cursor->row == CARD_DONE) {
        *cursor = app->press.repeated ? *cursor : (LobbyCursor){.place = ON_BUTTON};
    } else {
        const int step = action == MENU_UP ? -1 : 1;
        int row = (int)cursor->row + step;
        while (row >= 0 && !card_has_row(app, cursor->seat, (CardRow)row)) {
            row += step;
        }
        cursor->row = row >= 0 ? (CardRow)row : cursor->row;
    }
}

static void press_on_card(App *app, int player, LobbyCursor *cursor)
{
    const MenuAction action = app->press.action;
    const bool sideways = action == MENU_LEFT || action == MENU_RIGHT;
    if (menu_back(app)) {
        cursor->place = AT_REST;
    } else if (action == MENU_CONFIRM && cursor->row == CARD_DONE) {
        sound_play(app->audio, SOUND_MENU_SELECT);
        cursor->place = AT_REST;
    } else if (action == MENU_CONFIRM ||
               (sideways && card_row_face(app, cursor->seat, cursor->row).adjustable)) {
        sound_play(app->audio, SOUND_MENU_MOVE);
        card_row_change(app, cursor->seat, cursor->row,
                        (MenuChoice){.step = action == MENU_LEFT ? -1 : 1, .confirmed = !sideways});
    } else {
        sound_play(app->audio, SOUND_MENU_MOVE);
        move_on_card(app, player, cursor, action);
    }
}

static void press_off_cards(App *app, int player, LobbyCursor *cursor)
{
    const MenuPress *press = &app->press;
    const bool fires = press->action == MENU_CONFIRM && press->device != NO_DEVICE;
    /* The press that chose PLAY was also a join, and may have come twice. */
    const bool bounced =
        !lobby_screen(app)->touched && !screen_is_noticed(app) && cursor->button == LOBBY_START;
    if (menu_back(app)) {
        lan_ask_to_leave(app, false);
    } else if (fires && (cursor->place == AT_REST || bounced)) {
        sound_play(app->audio, SOUND_MENU_JOIN);
        cheer(app, player);
    } else if (press->action == MENU_CONFIRM) {
        button_press(app, cursor->place == AT_REST ? LOBBY_START : cursor->button);
    } else {
        const LobbyButton next = cursor->place == AT_REST
                                     ? LOBBY_START
                                     : button_beside(app, cursor->button, press->action);
        sound_play(app->audio, SOUND_MENU_MOVE);
        if (press->action == MENU_UP && (cursor->place == AT_REST || next == cursor->button)) {
            open_own_card(app, player, cursor);
        } else {
            *cursor = (LobbyCursor){ON_BUTTON, .button = next};
        }
    }
}

static void handle_press(App *app, int player)
{
    LobbyScreen *screen = lobby_screen(app);
    LobbyCursor *cursor = &screen->cursors[player];
    screen->last_mover = player;
    if (app->press.action == MENU_PAUSE) {
        button_press(app, LOBBY_START);
    } else if (cursor->place == ON_CARD) {
        press_on_card(app, player, cursor);
    } else {
        press_off_cards(app, player, cursor);
    }
}

static void settle(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (input_pad_lost(app->devices, player)) {
            input_forget_lost_pad(app->devices, player);
        }
    }
    setup_send_party(app);
    setup_tick(app);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        settle_cursor(app, &screen->cursors[player]);
    }
}

static void logic(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    Game *game = &app->played.game;
    const int player = acting_player(app);
    const bool pressed = app->press.action != MENU_NONE;
    const bool fired = app->press.action == MENU_CONFIRM;
    follow_pointer(app, player);
    const bool seating = handle_join_or_leave(app);
    settle(app);
    if (screen->starts_itself && launch_is_due(game, app->options)) {
        screen->starts_itself = false;
        game_start(game);
    } else if (pressed && !seating) {
        handle_press(app, player);
    }
    screen->touched |= game->match && (seating || (pressed && !fired));
}

/* After a match everyone is back on their own card but the first, who is on START. */
static void leave(App *app)
{
    LobbyScreen *screen = lobby_screen(app);
    screen->touched = false;
    screen->typist = screen->last_mover = players_first(app);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        screen->cursors[player] =
            (LobbyCursor){.place = player == screen->typist ? ON_BUTTON : AT_REST};
    }
}

static void draw_hint(App *app)
{
    const LobbyScreen *screen = lobby_screen(app);
    const Game *game = &app->played.game;
    const LobbyCursor *cursor = &screen->cursors[screen->last_mover];
    const LobbyButton button = cursor->place == AT_REST ? LOBBY_START : cursor->button;
    TextStyle style = {18, PAPER, ALIGN_CENTRE, .room = rect_size(CARDS).x, .shadowed = true};
    const char *hint = button_face(app, button).hint;
    if (setup_obstacle(game) && (app->ticks < screen->refused_until ||
                                 (cursor->place != ON_CARD && button == LOBBY_START))) {
        hint = setup_obstacle(game);
        style.colour = OBJECTIVE;
    } else if (cursor->place == ON_CARD && card_has_row(app, cursor->seat, cursor->row)) {
        const CardRowFace face = card_row_face(app, cursor->seat, cursor->row);
        hint = face.hint;
        style.colour = face.refused ? OBJECTIVE : PAPER;
    } else if (game->level_broken) {
        hint = game->reading.diagnostics.error.text;
        style.colour = HOSTILE;
    }
    text_draw(app->canvas, HINT, style, hint);
}

static void draw_keys(App *app)
{
    const LobbyScreen *screen = lobby_screen(app);
    const char *back = screen->cursors[screen->typist].place == ON_CARD ? "Close" : "Leave";
    const Prompt shared[] = {{"Your keys", NULL, "Move"},
                             {"Your fire", NULL, "Choose"},
                             {page_keys(app).back, NULL, back}};
    if (players_count(app) > 1 && app->last_device < FIRST_PAD_DEVICE) {
        page_prompt_row(app, shared, COUNT_OF(shared));
    } else {
        page_prompts(app, back);
    }
}

static void draw(App *app)
{
    const Game *game = &app->played.game;
    const Rules rules = lobby_rules(&game_status(game)->lobby);
    Rect cards = CARDS;
    page_open(app, 0.72f, game_is_on_lan(game) ? "LAN LOBBY" : "LOBBY");
    if (game_is_on_lan(game)) {
        cards.max.y = LOBBY_STRIP.min.y - 8;
        lobby_draw_strip(app);
    }
    lobby_draw_cards(app, &rules, cards);
    lobby_draw_buttons(app, &rules);
    draw_hint(app);
    draw_keys(app);
}

static void release(App *app)
{
    thumbnail_clear(&lobby_screen(app)->thumbnail);
}

const Delegate LOBBY_SCREEN = {.logic = logic,
                               .draw = draw,
                               .leave = leave,
                               .release = release,
                               .state_size = sizeof(LobbyScreen)};
