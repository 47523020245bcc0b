/* The parts of the lobby: a card for each seat above, and the match's buttons below. Every player
 * at this machine has a cursor of their own. */
#pragma once

#include "app/app.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/lobby/setup.h"
#include "view/gfx/palette.h"

typedef enum {
    LOBBY_START,
    LOBBY_ZONE,
    LOBBY_MODE,
    LOBBY_RULES,
    LOBBY_VARIANTS,
    LOBBY_ADD_BOT,
    LOBBY_REMOVE_BOT,
    LOBBY_TEAMS,
    LOBBY_SHUFFLE,
    LOBBY_BALANCE,
    LOBBY_CHAT, /* these two are there only on a LAN */
    LOBBY_PEOPLE,
    LOBBY_BUTTON_COUNT,
} LobbyButton;

/* From the top of a card down. No card has them all. */
typedef enum {
    CARD_REMOVE,
    CARD_NAME,
    CARD_HANDICAP,
    CARD_SKILL,
    CARD_SHIP,
    CARD_COLOUR,
    CARD_HELMET,
    CARD_TEAM,
    CARD_DONE,
    CARD_ROW_COUNT,
} CardRow;

typedef enum {
    ON_BUTTON,
    ON_CARD, /* which is then open, and shows its rows */
    AT_REST, /* on the player's own closed card, where fire does no harm */
} CursorPlace;

/* Zeroed, it is on START. */
typedef struct {
    CursorPlace place;
    LobbyButton button;
    int seat;
    CardRow row;
} LobbyCursor;

typedef struct {
    LobbyCursor cursors[MAX_LOCAL_PLAYERS];
    int last_mover;             /* the player whose cursor the hint is about */
    int typist;                 /* the player whose cursor Enter and Esc work */
    bool greets_first_player;   /* Enter seated them, so their first fire is still a join */
    bool touched;               /* there has been a press since the screen opened */
    bool starts_itself;         /* for --wait-for */
    int cheer_until[MAX_SEATS]; /* in App.ticks */
    int refused_until;
    int naming; /* the player whose name is being typed */
    char typed_names[MAX_LOCAL_PLAYERS][PLAYER_NAME_SIZE]; /* kept while a call sign is tried */
    Setup setup;
    int level_serial; /* of the level in the thumbnail */
    Thumbnail thumbnail;
} LobbyScreen;

enum {
    CHEER_TICKS = 22,
    REFUSAL_TICKS = 40,
};

/* ---- lobby.c ---- */

LobbyScreen *lobby_screen(App *app);

/* Whether the player's cursor is in use: they have joined, or nobody has and they are the first. */
bool lobby_has_cursor(const App *app, int player);

Colour lobby_cursor_colour(const App *app, const Rules *rules, int player);

/* For pointer_part_area(). A button's part is its own number. */
static inline int card_part(int seat, CardRow row)
{
    return LOBBY_BUTTON_COUNT + seat * CARD_ROW_COUNT + (int)row;
}

/* ---- buttons.c ---- */

typedef struct {
    Rect box;
    const char *label;
    char value[ROW_TEXT_SIZE];
    const char *hint;
    bool enabled;
} ButtonFace;

ButtonFace button_face(App *app, LobbyButton button);

/* The enabled button that lies that way, or `from` if there is none. */
LobbyButton button_beside(App *app, LobbyButton from, MenuAction direction);

void button_press(App *app, LobbyButton button);

/* ---- card_rows.c ---- */

typedef struct {
    const char *label;
    char value[ROW_TEXT_SIZE];
    const char *hint;
    bool adjustable;
    bool refused; /* the hint says why */
} CardRowFace;

/* A card with no rows is not this machine's to change. */
bool card_has_row(const App *app, int seat, CardRow row);

CardRowFace card_row_face(const App *app, int seat, CardRow row);

/* The next card, going by `step`, that the player may open; `seat` if there is no other. */
int card_beside(const App *app, int player, int seat, int step);

void card_row_change(App *app, int seat, CardRow row, MenuChoice choice);

/* ---- draw_cards.c, draw_buttons.c: `rules` is from lobby_rules() ---- */

void lobby_draw_cards(App *app, const Rules *rules, Rect area);
void lobby_draw_buttons(App *app, const Rules *rules);

/* ---- The pages that its buttons open ---- */

extern const Delegate MODE_PAGE, RULES_PAGE, ZONE_GRID;

void mode_page_open(App *app);
void zone_grid_open(App *app);

/* "In ships" */
const char *level_kind_words(LevelKind kind);

typedef struct {
    char text[ROW_TEXT_SIZE];
} Words;

Words capitalised(const char *word);
