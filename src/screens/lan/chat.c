/* Saying something, over a screen that goes on beneath: typed, or with a pad picked from a list. */
#include "app/players.h"
#include "app/ui/page.h"
#include "app/ui/text_field.h"
#include "net/lineup.h"
#include "screens/lan/lan.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

static const char *const PHRASES[] = {"Good luck!", "Nice one!",     "Help me!",  "Follow me",
                                      "Sorry!",     "Wait a moment", "Good game", "One more?"};

enum {
    ROW_TYPED,
    ROW_PEOPLE,
    FIRST_PHRASE_ROW,
    SHOWN_TICKS = SECONDS(9),
    FADING_TICKS = SECONDS(1),
    LINES_WHILE_OPEN = 10,
};

static const float LINE_HEIGHT = 24;
static const Rect FIELD = {{290, 596}, {PAGE_WIDTH - PAGE_MARGIN, 636}};

typedef struct {
    TextField field; /* kept if the game moves on in mid-sentence */
    DeviceId device;
    int member;
    int64_t lines_seen;
    int arrivals[CHAT_HISTORY]; /* App.ticks, for each of the log's lines */
} ChatScreen;

static ChatScreen *chat_of(App *app)
{
    return screen_state(app, CHAT_SCREEN);
}

static bool is_by_pad(const ChatScreen *chat)
{
    return chat->device >= FIRST_PAD_DEVICE;
}

void chat_follow_log(App *app)
{
    ChatScreen *chat = chat_of(app);
    const MatchStatus *status = game_status(&app->played.game);
    if (!status || status->chat.count < chat->lines_seen) {
        chat->lines_seen = 0;
    }
    for (const ChatLine *line; status && (line = chat_next(&status->chat, &chat->lines_seen));) {
        chat->arrivals[line - status->chat.lines] = app->ticks;
        sound_play(app->audio, SOUND_MENU_MOVE);
    }
}

static void draw_line(App *app, const ChatLine *line, Vec2 at, float width, float opacity)
{
    const MatchStatus *status = game_status(&app->played.game);
    const Rules rules = status->scene ? status->scene->rules : lobby_rules(&status->lobby);
    const Colour colour = line->seat == NO_SEAT ? STEEL : side_colour(&rules, line->seat);
    const TextStyle name = {17, colour_fade(colour, opacity), .room = 200};
    const float indent = line->name[0] ? text_width(app->canvas, name, line->name) + 10 : 0;
    const TextStyle words = {17, colour_fade(line->name[0] ? PAPER : OBJECTIVE, opacity),
                             .room = width - indent - 16};
    const float length = indent + text_width(app->canvas, words, line->text) + 16;
    canvas_rect(app->canvas, rect_at(vec2(at.x, at.y - LINE_HEIGHT / 2), vec2(length, LINE_HEIGHT)),
                colour_fade(INK, 0.75f * opacity));
    text_draw(app->canvas, vec2(at.x + 8, at.y), name, line->name);
    text_draw(app->canvas, vec2(at.x + 8 + indent, at.y), words, line->text);
}

void chat_draw_lines(App *app, Vec2 bottom_left, float width, int most, bool recent)
{
    const ChatScreen *chat = chat_of(app);
    const ChatLog *log = &game_status(&app->played.game)->chat;
    for (int back = 0; back < most && back < chat->lines_seen; back++) {
        const int index = (int)((chat->lines_seen - 1 - back) % CHAT_HISTORY);
        const int ticks_left =
            recent ? chat->arrivals[index] + SHOWN_TICKS - app->ticks : FADING_TICKS;
        if (ticks_left > 0) {
            draw_line(app, &log->lines[index],
                      vec2(bottom_left.x, bottom_left.y - LINE_HEIGHT * ((float)back + 0.5f)),
                      width, minf((float)ticks_left / FADING_TICKS, 1));
        }
    }
}

/* Whoever has their hands on the chat stands still, and the others play on. */
static void take_over_devices(App *app, ChatScreen *chat)
{
    app->busy_players = 0;
    for (int player = MAX_LOCAL_PLAYERS - 1; player >= 0; player--) {
        if (input_joined(app->devices, player) &&
            input_pad_of(app->devices, player) == (is_by_pad(chat) ? chat->device : NO_DEVICE)) {
            app->busy_players |= 1U << player;
            chat->member = player;
        }
    }
    if (!is_by_pad(chat)) {
        text_field_start_typing(app);
    }
}

void chat_open(App *app)
{
    ChatScreen *chat = chat_of(app);
    chat->device = app->press.device;
    chat->member = 0;
    chat->field.size = CHAT_TEXT_SIZE;
    app->last_device = chat->device;
    screen_push(app, CHAT_SCREEN);
    take_over_devices(app, chat);
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        menu_add(menu, FIRST_PHRASE_ROW + i, PHRASES[i]);
    }
    menu_add(menu, ROW_PEOPLE, "PEOPLE AND SEATS");
    if (!is_by_pad(chat_of(app))) {
        menu_add(menu, ROW_TYPED, "SAY");
    }
    return menu;
}

static void say(App *app, const char *text)
{
    ChatScreen *chat = chat_of(app);
    if (text[0] && !match_say(app->played.game.match, chat->member, text)) {
        toasts_add(&app->toasts, "Wait a moment before you say more");
        return;
    }
    chat->field = (TextField){0};
    screen_close(app);
}

static void logic(App *app)
{
    ChatScreen *chat = chat_of(app);
    const MenuPress *press = &app->press;
    const bool is_own = is_by_pad(chat) ? press->device == chat->device || press->pauses
                                        : press->device < FIRST_PAD_DEVICE;
    if (chat->field.composed[0] && press->action == MENU_BACK) {
        chat->field.composed[0] = '\0';
        return;
    }
    if (!is_own || chat->field.composed[0]) {
        return;
    }
    const int row = menu_handle(app, rows(app)).row;
    if (menu_back(app) || press->chats) {
        say(app, "");
    } else if (row == ROW_PEOPLE) {
        screen_close(app);
        screen_push(app, PEOPLE_SCREEN);
    } else if (row != NO_ROW) {
        say(app, row == ROW_TYPED ? chat->field.text : PHRASES[row - FIRST_PHRASE_ROW]);
    }
}

static void handle_event(App *app, const SDL_Event *event)
{
    if (!is_by_pad(chat_of(app))) {
        text_field_handle(&chat_of(app)->field, event);
        app->cursor = event->type == SDL_TEXTINPUT ? ROW_TYPED : app->cursor;
    }
}

static void draw(App *app)
{
    ChatScreen *chat = chat_of(app);
    screen_draw_covered(app);
    page_begin(app->canvas);
    if (!screen_covers(app, ZONE_SCREEN)) {
        canvas_rect(app->canvas, page_whole_window(app->canvas), colour_fade(INK, 0.85f));
    }
    const Menu *menu = rows(app);
    const Vec2 size = {240, 30};
    const float top = FIELD.max.y - 1 - (size.y + 4) * (float)menu->count;
    menu_draw(app, menu, rect_at(vec2(PAGE_MARGIN, top), size));
    chat_draw_lines(app, vec2(FIELD.min.x, FIELD.min.y - 8), rect_size(FIELD).x, LINES_WHILE_OPEN,
                    false);
    if (!is_by_pad(chat)) {
        const Rect line = {{FIELD.min.x + 16, FIELD.min.y}, FIELD.max};
        fill(app->canvas, plate_outline(FIELD), SLATE);
        text_field_draw(&chat->field, app, line,
                        (TextStyle){20, PAPER, .room = rect_size(line).x - 30});
    }
}

static void leave(App *app)
{
    app->busy_players = 0;
    SDL_StopTextInput();
}

const Delegate CHAT_SCREEN = {.logic = logic,
                              .draw = draw,
                              .handle_event = handle_event,
                              .leave = leave,
                              .state_size = sizeof(ChatScreen)};
