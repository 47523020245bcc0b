#include "app/players.h"

#include "app/ui/page.h"
#include "base/trig.h"
#include "base/utf8.h"

/* Less than this only points a ship. */
static const float THRUSTING_PUSH = 0.85f;

Party players_named(const App *app, int count)
{
    Party party = {.ready = true};
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const bool given = player == 0 && app->options->name;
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
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        party.members[player].present = input_joined(app->devices, player);
    }
    return party;
}

static Input input_of(PlayerActions actions)
{
    static const Button BUTTONS[ACTION_COUNT] = {
        [ACTION_LEFT] = BUTTON_LEFT, [ACTION_RIGHT] = BUTTON_RIGHT,  [ACTION_UP] = BUTTON_UP,
        [ACTION_DOWN] = BUTTON_DOWN, [ACTION_FIRE] = BUTTON_FIRE,    [ACTION_JUMP] = BUTTON_JUMP,
        [ACTION_DASH] = BUTTON_DASH, [ACTION_THRUST] = BUTTON_THRUST};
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
        inputs[player] = input_of(input_actions(app->devices, player));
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

KeyLabels players_keys(const App *app, int player)
{
    static const Action ACTIONS[KEY_COUNT] = {ACTION_LEFT, ACTION_RIGHT, ACTION_UP,  ACTION_DOWN,
                                              ACTION_FIRE, ACTION_JUMP,  ACTION_DASH};
    KeyLabels keys;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const InputLabel label = shortened(input_action_label(app->devices, player, ACTIONS[key]));
        const bool stick = input_pad_of(app->devices, player) != NO_DEVICE && key < KEY_FIRE;
        utf8_copy_printable(keys.labels[key], KEY_LABEL_SIZE,
                            stick ? (const char *[]){"Stick", "Stick", "Up", "Down"}[key]
                                  : label.text);
    }
    return keys;
}

static int seat_of(const App *app, int player)
{
    const MatchStatus *status = game_status(&app->played.game);
    return lobby_seat_of(&status->lobby, status->machine, player);
}

const char *players_name(const App *app, int player)
{
    const MatchStatus *status = game_status(&app->played.game);
    const int seat = status ? seat_of(app, player) : NO_SEAT;
    return seat == NO_SEAT ? "A player" : status->lobby.seats[seat].name;
}

Audience players_audience(const App *app)
{
    Audience audience = game_audience(&app->played.game);
    for (int player = 0, view = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (seat_of(app, player) != NO_SEAT) {
            audience.keys[view++] = players_keys(app, player);
        }
    }
    return audience;
}

void players_rumble(App *app, const Scene *scene)
{
    static const struct {
        float strength;
        int milliseconds;
    } RUMBLES[EVENT_KIND_COUNT] = {
        [EVENT_HIT] = {0.55f, 120},   [EVENT_DESTROYED] = {1, 380}, [EVENT_BOUNCE] = {0.3f, 70},
        [EVENT_DEFLECT] = {0.5f, 90}, [EVENT_DASH] = {0.25f, 90},   [EVENT_BOARD] = {0.4f, 140},
        [EVENT_SPRING] = {0.3f, 100}, [EVENT_PICKUP] = {0.2f, 60},
    };
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const int seat = seat_of(app, player);
        for (const Event *event = scene->events.items;
             event < scene->events.items + scene->events.count; event++) {
            if (seat != NO_SEAT && event->seat == seat && RUMBLES[event->kind].strength > 0) {
                input_rumble(app->devices, player,
                             RUMBLES[event->kind].strength * (float)app->settings.rumble / 100,
                             RUMBLES[event->kind].milliseconds);
            }
        }
    }
}
