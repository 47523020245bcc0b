/* The row of cards: one for each taken seat, and then places that invite more players. */
#include "app/players.h"
#include "app/ui/cards.h"
#include "base/trig.h"
#include "game/modes/modes.h"
#include "game/ship_classes.h"
#include "screens/lobby/lobby.h"
#include "screens/lobby/portrait.h"
#include "view/hud/line_quality.h"

enum {
    FEWEST_CARDS = 4
};

static const float GAP = 8;
static const float NAME_HEIGHT = 32;
static const float PANEL_HEIGHT = 180;
static const float ROW_HEIGHT = 25;
static const float LABELLED_WIDTH = 220; /* narrower cards show only their rows' values */
static const float LABEL_WIDTH = 84;

typedef struct {
    App *app;
    const Rules *rules;
    const Seat *taken;
    int seat;
    Colour colour;
    Rect portrait, name, panel;
} Shown;

static Shown lay_out(App *app, const Rules *rules, Rect box)
{
    const float panel_top = box.max.y - PANEL_HEIGHT;
    const float name_top = panel_top - NAME_HEIGHT;
    return (Shown){app, rules, .portrait = {box.min, {box.max.x, name_top}},
                   .name = {{box.min.x, name_top}, {box.max.x, panel_top}},
                   .panel = {{box.min.x, panel_top}, box.max}};
}

/* The first player whose cursor is on that row, or with CARD_ROW_COUNT on any; or NO_PLAYER. */
static int holder_of(const Shown *card, CardRow row)
{
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const LobbyCursor *cursor = &lobby_screen(card->app)->cursors[player];
        if (lobby_has_cursor(card->app, player) && cursor->place == ON_CARD &&
            cursor->seat == card->seat && (row == CARD_ROW_COUNT || cursor->row == row)) {
            return player;
        }
    }
    return NO_PLAYER;
}

static void draw_arrows(const Shown *card, CardRow row, Rect box, Colour colour)
{
    const float y = rect_centre(box).y;
    const int part = card_part(card->seat, row);
    fill(card->app->canvas, polygon_regular(vec2(box.min.x + 10, y), 6, 3, PI), colour);
    fill(card->app->canvas, polygon_regular(vec2(box.max.x - 10, y), 6, 3, 0), colour);
    pointer_part_area(card->app, (Rect){box.min, {box.min.x + 28, box.max.y}}, KEEP_CURSOR, part,
                      MENU_LEFT);
    pointer_part_area(card->app, (Rect){{box.max.x - 28, box.min.y}, box.max}, KEEP_CURSOR, part,
                      MENU_RIGHT);
}

static void draw_row(const Shown *card, CardRow row, Rect box)
{
    App *app = card->app;
    const CardRowFace face = card_row_face(app, card->seat, row);
    const int player = holder_of(card, row);
    const bool lit = player != NO_PLAYER;
    const Colour unlit = row == CARD_COLOUR ? own_colour(card->rules, card->seat)
                         : face.refused     ? HOSTILE
                                            : PAPER;
    pointer_part_area(app, box, KEEP_CURSOR, card_part(card->seat, row), MENU_CONFIRM);
    if (lit) {
        fill(app->canvas, polygon_chamfered(box, 4),
             row == CARD_COLOUR ? unlit : lobby_cursor_colour(app, card->rules, player));
    }
    if (face.label && rect_size(box).x > LABELLED_WIDTH) {
        text_draw(app->canvas, vec2(box.min.x + 8, rect_centre(box).y),
                  (TextStyle){13, .colour = lit ? INK : MUTED}, face.label);
        box.min.x += LABEL_WIDTH;
    }
    text_draw(app->canvas, rect_centre(box),
              (TextStyle){16, lit ? INK : unlit, ALIGN_CENTRE, .room = rect_size(box).x - 38},
              face.value);
    const bool leads_on = row == CARD_DONE && lit && !app->pointer.in_use &&
                          card_beside(app, player, card->seat, 1) != card->seat;
    if (face.adjustable || leads_on) {
        draw_arrows(card, row, box, lit ? INK : SLATE);
    }
}

static void draw_rows(const Shown *card)
{
    const Rect panel = rect_grow(card->panel, -3);
    Rect box = {{panel.min.x, panel.max.y - ROW_HEIGHT + 1}, panel.max};
    for (int row = CARD_DONE; row >= 0; row--) {
        if (card_has_row(card->app, card->seat, (CardRow)row)) {
            draw_row(card, (CardRow)row, box);
            box = rect_move(box, vec2(0, -ROW_HEIGHT));
        }
    }
}

static void draw_controls(const Shown *card, int player)
{
    App *app = card->app;
    const Rect panel = card->panel;
    const KeyLabels keys = players_keys(app, player);
    const bool wide = rect_size(panel).x > LABELLED_WIDTH;
    cards_draw_controls(app, player,
                        (Rect){{panel.min.x + 10, panel.min.y + (wide ? 14.0f : 3)},
                               {panel.max.x - 6, panel.max.y - (wide ? 46.0f : 28)}});
    const DeviceId pad = input_pad_of(app->devices, player);
    if (pad != NO_DEVICE) {
        text_draw(app->canvas, vec2(card->portrait.max.x - 8, card->portrait.max.y - 36),
                  (TextStyle){13, PAPER, ALIGN_RIGHT, .shadowed = true},
                  input_device_label(pad).text);
    }
    const Vec2 foot = {rect_centre(panel).x, panel.max.y - (wide ? 22.0f : 14)};
    canvas_rect(app->canvas, (Rect){{panel.min.x, 2 * foot.y - panel.max.y}, panel.max},
                colour_fade(card->colour, 0.14f));
    const float height = wide ? 24 : 19;
    const TextStyle style = {wide ? 16 : 13, .colour = card->colour};
    const char *words = wide ? "Helmet, ship and more" : "Change";
    const float most = wide ? 80 : 60;
    const float key = minf(key_width(app->canvas, height, keys.labels[KEY_UP]), most) + 7;
    const float left = foot.x - (key + text_width(app->canvas, style, words)) / 2;
    page_key(app->canvas, vec2(left, foot.y), vec2(most, height), keys.labels[KEY_UP]);
    text_draw(app->canvas, vec2(left + key, foot.y), style, words);
}

/* Of a bot, or of someone at another machine. */
static void draw_summary(const Shown *card)
{
    Canvas *canvas = card->app->canvas;
    const Seat *taken = card->taken;
    const Vec2 top = {rect_centre(card->panel).x, card->panel.min.y};
    const float room = rect_size(card->panel).x - 16;
    TextStyle heading = {20, PAPER, ALIGN_CENTRE, .room = room};
    if (taken->kind == SEAT_BOT) {
        text_printf(canvas, vec2(top.x, top.y + 58), heading, "%s bot",
                    capitalised(skill_name(taken->skill)).text);
        for (int pip = 0; pip < SKILL_COUNT; pip++) {
            const float x = top.x + 26 * ((float)pip - (float)(SKILL_COUNT - 1) / 2);
            fill(canvas, polygon_regular(vec2(x, top.y + 88), 9, 4, 0),
                 pip <= (int)taken->skill ? card->colour : SLATE);
        }
    } else if (taken->machine == HOST_MACHINE) {
        text_draw(canvas, vec2(top.x, top.y + 58), heading, "Host");
    } else {
        const LineText line = line_text(taken->ping_ms, taken->loss_percent, taken->tcp_only);
        heading.colour = taken->ready ? HEALING : OBJECTIVE;
        text_draw(canvas, vec2(top.x, top.y + 58), heading, taken->ready ? "Ready" : "Not ready");
        text_draw(canvas, vec2(top.x, top.y + 88),
                  (TextStyle){15, line.colour, ALIGN_CENTRE, .room = room}, line.text);
    }
    text_printf(canvas, vec2(top.x, top.y + 124),
                (TextStyle){15, MUTED, ALIGN_CENTRE, .room = room}, "Flies a %s",
                SHIP_CLASSES[card->rules->ships[card->seat]].name);
}

static void draw_tag(Canvas *canvas, Vec2 right, float room, const char *text, Colour colour)
{
    const TextStyle style = {13, INK, ALIGN_CENTRE, .room = room - 12};
    const Vec2 size = {minf(text_width(canvas, style, text) + 12, room), 19};
    const Rect tag = rect_around(vec2(right.x - size.x / 2, right.y), size);
    fill(canvas, polygon_chamfered(tag, 4), colour);
    text_draw(canvas, rect_centre(tag), style, text);
}

static void draw_tags(const Shown *card)
{
    Canvas *canvas = card->app->canvas;
    const Rect box = card->portrait;
    const int handicap = card->taken->card.handicap;
    if (card->rules->teams) {
        text_draw(canvas, vec2(box.min.x + 9, box.min.y + 14),
                  (TextStyle){13, card->colour, .face = FACE_DISPLAY},
                  rules_team(card->rules, card->seat) == 0 ? "BLUE" : "ORANGE");
    }
    if (handicap != NOT_CHOSEN && card->rules->variants[handicap - 1] >> card->seat & 1) {
        draw_tag(canvas, vec2(box.max.x - 5, box.max.y - 15), rect_size(box).x - 10,
                 variant_title((Variant)(handicap - 1)).text,
                 VARIANTS[handicap - 1].favour == FAVOUR_HELPS ? HEALING : OBJECTIVE);
    }
    const int wins = game_status(&card->app->played.game)->lobby.evening.wins[card->seat];
    if (wins > 0) {
        char text[ROW_TEXT_SIZE];
        snprintf(text, sizeof text, "%d %s", wins, wins == 1 ? "WIN" : "WINS");
        draw_tag(canvas, vec2(box.max.x - 5, box.min.y + 15), rect_size(box).x * 0.42f, text,
                 PAPER);
    }
}

static void draw_name(const Shown *card)
{
    Canvas *canvas = card->app->canvas;
    const Vec2 middle = rect_centre(card->name);
    const bool wide = rect_size(card->name).x > LABELLED_WIDTH;
    canvas_rect(canvas, card->name, card->colour);
    fill(canvas, seat_shape(card->seat, vec2(card->name.min.x + 15, middle.y), 7), INK);
    text_draw(
        canvas, vec2(middle.x + (wide ? 0.0f : 11), middle.y),
        (TextStyle){21, INK, ALIGN_CENTRE, .room = rect_size(card->name).x - (wide ? 60.0f : 34)},
        card->taken->name);
}

static void draw_seat(App *app, const Rules *rules, int seat, Rect box)
{
    const MatchStatus *status = game_status(&app->played.game);
    const float cheering = (float)(lobby_screen(app)->cheer_until[seat] - app->ticks) - app->blend;
    Shown card = lay_out(app, rules, box);
    card.seat = seat;
    card.taken = &status->lobby.seats[seat];
    card.colour = side_colour(rules, seat);
    canvas_rect(app->canvas, card.panel, colour_mix(INK, card.colour, 0.05f));
    portrait_draw(app, rules, seat, card.portrait, clampf(cheering / CHEER_TICKS, 0, 1));
    draw_tags(&card);
    draw_name(&card);
    if (card_has_row(app, seat, CARD_DONE)) {
        pointer_part_area(app, box, KEEP_CURSOR, card_part(seat, CARD_DONE), MENU_NONE);
    }
    const bool open = holder_of(&card, CARD_ROW_COUNT) != NO_PLAYER;
    if (open) {
        draw_rows(&card);
    } else if (card.taken->kind == SEAT_PERSON && card.taken->machine == status->machine) {
        draw_controls(&card, card.taken->member);
    } else {
        draw_summary(&card);
    }
    stroke_around(app->canvas, polygon_chamfered(box, 1), open ? 3 : 1.5f,
                  colour_fade(card.colour, open ? 1 : 0.5f));
}

/* `player` is who would take it at this machine, or NO_PLAYER. */
static void draw_invitation(App *app, Rect box, int player, bool first)
{
    Canvas *canvas = app->canvas;
    const Shown card = lay_out(app, NULL, box);
    const Vec2 top = {rect_centre(box).x, card.panel.min.y};
    const float room = rect_size(box).x - 16;
    const float pulse = 0.5f + 0.5f * sinf(((float)app->ticks + app->blend) * 0.07f);
    canvas_rect(canvas, box, colour_fade(INK, 0.8f));
    stroke_around(canvas, polygon_chamfered(box, 1), 1.5f, SLATE);
    portrait_draw_vacant(app, card.portrait);
    text_draw(
        canvas, vec2(top.x, top.y + 8),
        (TextStyle){22, colour_mix(STEEL, WHITE, first ? pulse : 0), ALIGN_CENTRE, .room = room},
        player == NO_PLAYER ? "Open seat" : "Press fire to join");
    if (player != NO_PLAYER) {
        cards_draw_join_key(app, player, vec2(top.x, top.y + 52), room);
    }
    if (first && lobby_lacks_players(&app->played.game)) {
        text_draw(canvas, vec2(top.x, box.max.y - 24),
                  (TextStyle){15, MUTED, ALIGN_CENTRE, .room = room},
                  "An easy bot, if nobody joins");
    }
}

static int next_free_player(const App *app, int from)
{
    for (int player = from; player < MAX_LOCAL_PLAYERS; player++) {
        if (!input_joined(app->devices, player)) {
            return player;
        }
    }
    return NO_PLAYER;
}

void lobby_draw_cards(App *app, const Rules *rules, Rect area)
{
    const Lobby *lobby = &game_status(&app->played.game)->lobby;
    const int taken = lobby_seats_taken(lobby);
    int player = app->played.game.party.watches ? NO_PLAYER : next_free_player(app, 0);
    const int count = maxi(taken + (setup_has_room(lobby) && player != NO_PLAYER), FEWEST_CARDS);
    const float step = (rect_size(area).x + GAP) / (float)count;
    Rect box = rect_at(area.min, vec2(step - GAP, rect_size(area).y));
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].kind != SEAT_EMPTY) {
            draw_seat(app, rules, seat, box);
            box = rect_move(box, vec2(step, 0));
        }
    }
    for (int place = taken; place < count; place++) {
        draw_invitation(app, box, player, place == taken);
        box = rect_move(box, vec2(step, 0));
        player = player == NO_PLAYER ? NO_PLAYER : next_free_player(app, player + 1);
    }
}
