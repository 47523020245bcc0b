#include "screens/cards.h"

#include "screens/page.h"
#include "screens/players.h"

static const Vec2 CARD_SIZE = {291, 128};
static const float CARD_GAP = 12;
static const float CARD_TOP = 540;
static const float KEY_HEIGHT = 23;

static void draw_control(Canvas *canvas, Vec2 at, const char *key, const char *meaning, float room)
{
    const float height = KEY_HEIGHT * minf(1, 0.6f * room / key_width(canvas, KEY_HEIGHT, key));
    const float width = draw_key(canvas, at, height, key, PAPER) + 6;
    text_draw(canvas, vec2(at.x + width, at.y), (TextStyle){14, STEEL, .room = room - width},
              meaning);
}

static void draw_controls(App *app, int player, Vec2 at)
{
    static const char *const MEANINGS[KEY_COUNT] = {"Left", "Right", "Thrust", "Brake",
                                                    "Fire", "Jump",  "Dash"};
    static const Vec2 PLACES[KEY_COUNT] = {{0, 0}, {0, 1},     {0.36f, 0}, {0.36f, 1},
                                           {0, 2}, {0.36f, 2}, {0.7f, 2}};
    const KeyLabels keys = players_keys(app, player);
    const float width = CARD_SIZE.x - 22;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const float room = key == KEY_UP || key == KEY_DOWN ? 0.6f : 0.32f;
        draw_control(app->canvas,
                     vec2(at.x + PLACES[key].x * width, at.y + PLACES[key].y * (KEY_HEIGHT + 5)),
                     keys.labels[key],
                     key == KEY_UP     ? "Thrust, aim up"
                     : key == KEY_DOWN ? "Brake, duck, board"
                                       : MEANINGS[key],
                     room * width);
    }
}

static void draw_player(App *app, int player, Rect card)
{
    const MatchStatus *status = game_status(&app->played.game);
    const int seat = lobby_seat_of(&status->lobby, status->machine, player);
    const Colour colour = seat == NO_SEAT ? MUTED : side_colour(&status->lobby.rules, seat);
    const DeviceId pad = input_pad_of(app->devices, player);
    const Vec2 head = {card.min.x + 16, card.min.y + 19};
    draw_plate(app->canvas, card, colour);
    fill(app->canvas, seat_shape(maxi(seat, 0), vec2(head.x + 7, head.y), 7.5f), colour);
    text_draw(app->canvas, vec2(head.x + 22, head.y), (TextStyle){18, colour, .room = 170},
              seat == NO_SEAT ? "Watching" : status->lobby.seats[seat].name);
    if (input_pad_lost(app->devices, player)) {
        text_wrap(app->canvas, vec2(head.x, head.y + 36),
                  (TextStyle){16, OBJECTIVE, .room = CARD_SIZE.x - 32}, 3,
                  "Plug the gamepad back in, or press fire on another.");
        return;
    }
    text_draw(
        app->canvas, vec2(card.max.x - 18, head.y), (TextStyle){14, MUTED, .align = ALIGN_RIGHT},
        input_device_label(pad == NO_DEVICE ? input_keys_of(app->devices, player) : pad).text);
    draw_controls(app, player, vec2(head.x, head.y + 31));
}

static void draw_invitation(App *app, int player, Rect card)
{
    const Binding fire = bindings_get(&app->settings.bindings,
                                      (BindingSlot){TABLE_KEYBOARD, player, ACTION_FIRE, 0});
    const bool has_keys =
        fire.kind != BIND_NONE && input_player_of(app->devices, player) == NO_PLAYER;
    const InputLabel key = binding_label(TABLE_KEYBOARD, fire);
    const Vec2 middle = rect_centre(card);
    draw_plate(app->canvas, card, SLATE);
    text_draw(app->canvas, vec2(middle.x, middle.y - 22),
              (TextStyle){19, STEEL, .align = ALIGN_CENTRE}, "Press fire to join");
    draw_prompts(
        app->canvas, vec2(middle.x, middle.y + 18), 26, CARD_SIZE.x - 30,
        &(Prompt){has_keys ? key.text : NULL, NULL, has_keys ? "or on a gamepad" : "on a gamepad"},
        1);
}

void cards_draw(App *app, bool inviting)
{
    int shown = 0;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        shown += inviting || input_joined(app->devices, player);
    }
    float x = (PAGE_WIDTH - (float)shown * (CARD_SIZE.x + CARD_GAP) + CARD_GAP) / 2;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const bool joined = input_joined(app->devices, player);
        if (joined || inviting) {
            (joined ? draw_player : draw_invitation)(app, player,
                                                     rect_at(vec2(x, CARD_TOP), CARD_SIZE));
            x += CARD_SIZE.x + CARD_GAP;
        }
    }
}
