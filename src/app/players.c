#include "app/players.h"

#include "app/mouse_aim.h"
#include "app/rumble.h"
#include "app/ui/page.h"
#include "base/trig.h"
#include "base/utf8.h"
#include "game/ship_classes.h"
#include "view/effects/sound.h"

/* Less than this only points a ship. */
static const float THRUSTING_PUSH = 0.85f;

Party players_named(const App *app, int count)
{
    Party party = {.ready = true};
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const bool given = player == 0 && app->options->name && !app->first_renamed;
        party.members[player].card = app->cards[player];
        party.members[player].present = player < count;
        utf8_copy_printable(party.members[player].name, PLAYER_NAME_SIZE,
                            given ? app->options->name : app->settings.names[player]);
    }
    return party;
}

Party players_party(const App *app, bool ready)
{
    Party party = players_named(app, 0);
    party.ready = ready;
    party.watches = app->played.game.party.watches;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        party.members[player].present = input_joined(app->devices, player);
    }
    return party;
}

int players_count(const App *app)
{
    int count = 0;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        count += input_joined(app->devices, player);
    }
    return count;
}

int players_first(const App *app)
{
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (input_joined(app->devices, player)) {
            return player;
        }
    }
    return 0;
}

bool players_join_or_leave(App *app)
{
    const MenuPress *press = &app->press;
    if (press->device == NO_DEVICE) {
        return false;
    }
    if (press->player == NO_PLAYER &&
        (press->action == MENU_CONFIRM || press->action == MENU_PAUSE)) {
        const bool joined = input_join(app->devices, press->device) != NO_PLAYER;
        sound_play(app->audio, joined ? SOUND_MENU_JOIN : SOUND_MENU_BACK);
        return true;
    }
    if (press->action == MENU_BACK && press->player != NO_PLAYER && players_count(app) > 1) {
        input_leave(app->devices, press->player);
        sound_play(app->audio, SOUND_MENU_BACK);
        return true;
    }
    return press->action == MENU_BACK && press->player == NO_PLAYER;
}

static uint8_t known_choice(int choice, int most)
{
    return (uint8_t)(choice <= most ? choice : NOT_CHOSEN);
}

void players_recall_cards(App *app)
{
    /* A match that the command line sets up is the same whatever the settings are. */
    const Options *options = app->options;
    const bool ships_set = options->ships_given || (options->plays_at_once && !options->join);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const SavedCard *saved = &app->settings.cards[player];
        app->cards[player] =
            (Card){.ship = ships_set ? NOT_CHOSEN : known_choice(saved->ship, SHIP_CLASS_COUNT),
                   .colour = known_choice(saved->colour, COLOUR_COUNT),
                   .helmet = known_choice(saved->helmet, HELMET_COUNT - 1)};
    }
}

static void save_and_send(App *app)
{
    const Party party = players_party(app, app->played.game.party.ready);
    app_save_settings(app);
    game_set_party(&app->played.game, &party);
}

void players_set_card(App *app, int player, Card card)
{
    SavedCard *saved = &app->settings.cards[player];
    *saved =
        (SavedCard){card.helmet, card.colour, card.ship == NOT_CHOSEN ? saved->ship : card.ship};
    app->cards[player] = card;
    save_and_send(app);
}

void players_rename(App *app, int player, const char *name)
{
    utf8_copy_printable(app->settings.names[player], SETTINGS_NAME_SIZE, name);
    app->first_renamed |= player == 0;
    save_and_send(app);
}

static Input input_of(PlayerActions actions)
{
    static const Button BUTTONS[ACTION_COUNT] = {
        [ACTION_LEFT] = BUTTON_LEFT,    [ACTION_RIGHT] = BUTTON_RIGHT,
        [ACTION_UP] = BUTTON_UP,        [ACTION_DOWN] = BUTTON_DOWN,
        [ACTION_FIRE] = BUTTON_FIRE,    [ACTION_JUMP] = BUTTON_JUMP,
        [ACTION_DASH] = BUTTON_DASH,    [ACTION_HOOK] = BUTTON_HOOK,
        [ACTION_THRUST] = BUTTON_THRUST};
    const float push = vec2_length(actions.stick);
    unsigned buttons = (push > 0 ? BUTTON_STICK : 0) | (push > THRUSTING_PUSH ? BUTTON_THRUST : 0);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        buttons |= actions.held & ACTION_BIT(action) ? BUTTONS[action] : 0;
    }
    return (Input){(uint16_t)buttons, .heading = heading_from_angle(vec2_angle(actions.stick))};
}

void players_read(const App *app, Input inputs[MAX_LOCAL_PLAYERS])
{
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const PlayerActions actions = input_actions(app->devices, player);
        float aim = vec2_angle(actions.aim);
        inputs[player] = input_of(actions);
        if (vec2_length(actions.aim) > 0 || mouse_aim_angle(app, player, &aim)) {
            inputs[player].buttons |= BUTTON_AIM;
            inputs[player].aim = heading_from_angle(aim);
        }
    }
}

static InputLabel shortened(InputLabel label)
{
    static const char *const BEGINNINGS[][2] = {
        {"Keypad ", "Num "},    {"Left shoulder", "LB"}, {"Right shoulder", "RB"},
        {"Left trigger", "LT"}, {"Right trigger", "RT"}, {"Left stick", "LS"},
        {"Right stick", "RS"},  {"Left ", "L "},         {"Right ", "R "}};
    InputLabel shorter = label.text[0] ? label : (InputLabel){UNBOUND};
    for (int i = 0; i < COUNT_OF(BEGINNINGS); i++) {
        const size_t length = strlen(BEGINNINGS[i][0]);
        if (strncmp(label.text, BEGINNINGS[i][0], length) == 0) {
            SDL_snprintf(shorter.text, sizeof shorter.text, "%s%s", BEGINNINGS[i][1],
                         label.text + length);
            break;
        }
    }
    return shorter;
}

InputLabel players_set_key(const App *app, int set, Action action)
{
    const Binding *bound = app->settings.bindings.sets[TABLE_KEYBOARD][set].actions[action];
    return shortened(binding_label(TABLE_KEYBOARD, bound[bound[0].kind == BIND_NONE]));
}

InputLabel players_key(const App *app, int player, Action action)
{
    return shortened(input_action_label(app->devices, player, action));
}

KeyLabels players_keys(const App *app, int player)
{
    static const Action ACTIONS[KEY_COUNT] = {ACTION_LEFT, ACTION_RIGHT, ACTION_UP,  ACTION_DOWN,
                                              ACTION_FIRE, ACTION_JUMP,  ACTION_DASH};
    KeyLabels keys = {0};
    for (Key key = 0; key < KEY_COUNT; key++) {
        const InputLabel label = players_key(app, player, ACTIONS[key]);
        const bool stick = input_pad_of(app->devices, player) != NO_DEVICE && key < KEY_FIRE;
        utf8_copy_printable(keys.labels[key], KEY_LABEL_SIZE,
                            stick ? (const char *[]){"Stick", "Stick", "Up", "Down"}[key]
                                  : label.text);
    }
    /* A keyboard's own is a mouse button by default, which may be out of reach. */
    const InputLabel hook = players_key(app, player, ACTION_HOOK);
    if (input_pad_of(app->devices, player) != NO_DEVICE && strcmp(hook.text, UNBOUND) != 0) {
        utf8_copy_printable(keys.hook, KEY_LABEL_SIZE, hook.text);
    }
    return keys;
}

int players_seat(const App *app, int player)
{
    const MatchStatus *status = game_status(&app->played.game);
    return lobby_seat_of(&status->lobby, status->machine, player);
}

const char *players_name(const App *app, int player)
{
    const MatchStatus *status = game_status(&app->played.game);
    const int seat = status ? players_seat(app, player) : NO_SEAT;
    return seat == NO_SEAT ? "A player" : status->lobby.seats[seat].name;
}

Audience players_audience(const App *app)
{
    Audience audience = game_audience(&app->played.game);
    if (audience.count == 0 && app->followed > 0) {
        audience.seats[audience.count++] = app->followed - 1;
    }
    for (int player = 0, view = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (players_seat(app, player) != NO_SEAT) {
            audience.keys[view++] = players_keys(app, player);
        }
    }
    return audience;
}

void players_rumble(App *app, const Scene *scene)
{
    const float share = (float)app->settings.rumble / 100;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const int seat = players_seat(app, player);
        if (seat != NO_SEAT) {
            const Rumble felt = rumble_for_seat(scene, seat);
            input_rumble(app->devices, player,
                         (Rumble){share * felt.heavy, share * felt.light, felt.milliseconds});
        }
    }
}
