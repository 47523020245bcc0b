#include "app/ui/cards.h"

#include "app/players.h"
#include "app/ui/page.h"
#include "game/modes/modes.h"
#include "net/lineup.h"

static const Vec2 CARD_SIZE = {291, 136};
static const float CARD_GAP = 12;
static const float CARD_TOP = 538;
static const float KEY_HEIGHT = 22;
static const float KEY_ROOM = 74;
static const float MEANING_ROOM = 50;
static const float TWO_COLUMNS = 210; /* of controls need this width */

/* NULL where a control does nothing. */
static const char *const MEANINGS[][KEY_COUNT] = {
    [LEVEL_AIR] = {"Left", "Right", "Thrust", "Brake", "Fire", NULL, "Dash"},
    [LEVEL_FOOT] = {"Left", "Right", "Aim up", "Duck", "Fire", "Jump", "Dash"},
    [LEVEL_MIXED] = {"Left", "Right", "Thrust", "Board", "Fire", "Jump", "Dash"},
};

/* The match's, or in the lobby the next one's. */
static Rules rules_in_force(const MatchStatus *status)
{
    return status->scene ? status->scene->rules : lobby_rules(&status->lobby);
}

static void draw_control(App *app, Rect cell, const char *meaning, const char *label)
{
    const Vec2 size = rect_size(cell);
    const Vec2 at = {cell.min.x, rect_centre(cell).y};
    text_draw(app->canvas, at, (TextStyle){minf(14, 0.68f * size.y), STEEL, .room = MEANING_ROOM},
              meaning);
    page_key(app->canvas, vec2(at.x + MEANING_ROOM + 2, at.y),
             vec2(minf(KEY_ROOM, size.x - MEANING_ROOM - 5), minf(KEY_HEIGHT, size.y - 1)), label);
}

/* With no control of its own, the hook is jump pressed in the air, and the tow line a tap of it. */
static void draw_hook(App *app, int player, LevelKind kind, Rect cell)
{
    const int seat = players_seat(app, player);
    const Rules rules = rules_in_force(game_status(&app->played.game));
    if (seat != NO_SEAT && rules_tuning(&rules).hookless_seats & 1u << seat) {
        return;
    }
    const InputLabel jump = players_key(app, player, ACTION_JUMP);
    const InputLabel hook = players_key(app, player, ACTION_HOOK);
    const char *meaning = kind == LEVEL_AIR ? "Tow" : "Hook";
    if (strcmp(hook.text, UNBOUND) != 0) {
        draw_control(app, cell, meaning, hook.text);
    } else if (strcmp(jump.text, UNBOUND) != 0) {
        draw_control(app, cell, meaning, kind == LEVEL_AIR ? jump.text : "Air jump");
    }
}

void cards_draw_controls(App *app, int player, Rect area)
{
    const MatchStatus *status = game_status(&app->played.game);
    /* A cup goes through every kind of level. */
    const bool one_kind = status->level && !MODES[status->lobby.rules.mode].in_rounds;
    const LevelKind kind = one_kind ? status->level->kind : LEVEL_MIXED;
    const KeyLabels keys = players_keys(app, player);
    const float columns = rect_size(area).x >= TWO_COLUMNS ? 2 : 1;
    const Vec2 size = {rect_size(area).x / columns, rect_size(area).y * columns / (KEY_COUNT + 1)};
    Rect cell = rect_at(area.min, size);
    for (Key key = 0; key < KEY_COUNT; key++) {
        const char *meaning = MEANINGS[kind][key];
        if (key == KEY_FIRE && columns > 1) {
            cell = rect_at(vec2(area.min.x + size.x, area.min.y), size);
        }
        if (meaning) {
            draw_control(app, cell, meaning, keys.labels[key]);
            cell = rect_move(cell, vec2(0, size.y));
        }
    }
    draw_hook(app, player, kind, cell);
}

void cards_draw_join_key(App *app, int player, Vec2 at, float room)
{
    const InputLabel key = players_set_key(app, player, ACTION_FIRE);
    const bool has_keys =
        strcmp(key.text, UNBOUND) != 0 && input_player_of(app->devices, player) == NO_PLAYER;
    draw_prompts(
        app->canvas, at, 26, room,
        &(Prompt){has_keys ? key.text : NULL, NULL, has_keys ? "or on a gamepad" : "on a gamepad"},
        1);
}

static void draw_player(App *app, int player, Rect card)
{
    const MatchStatus *status = game_status(&app->played.game);
    const int seat = players_seat(app, player);
    const Rules rules = rules_in_force(status);
    const Colour colour = seat == NO_SEAT ? MUTED : side_colour(&rules, seat);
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
    cards_draw_controls(app, player, rect_at(vec2(head.x, head.y + 15), vec2(272, 96)));
}

static void draw_invitation(App *app, int player, Rect card)
{
    const Vec2 middle = rect_centre(card);
    draw_plate(app->canvas, card, SLATE);
    text_draw(app->canvas, vec2(middle.x, middle.y - 22),
              (TextStyle){19, STEEL, .align = ALIGN_CENTRE}, "Press fire to join");
    cards_draw_join_key(app, player, vec2(middle.x, middle.y + 18), CARD_SIZE.x - 30);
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
