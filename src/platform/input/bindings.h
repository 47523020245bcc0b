/* Which key, mouse button or pad control stands for which action. Plain data, kept with the
 * settings. */
#pragma once

#include <stdbool.h>

enum {
    INPUT_PLAYERS = 4,
    KEY_SETS = INPUT_PLAYERS,
    BINDINGS_PER_ACTION = 2,

    /* Controls past these are ignored. */
    MAX_PAD_BUTTONS = 128,
    MAX_PAD_AXES = 16,
    MAX_PAD_HATS = 4,
    MAX_MOUSE_BUTTONS = 16,
};

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_JUMP,
    ACTION_DASH,
    ACTION_HOOK,
    ACTION_THRUST, /* this and the next are for pads only */
    ACTION_PAUSE,
    ACTION_COUNT,
} Action;

#define ACTION_BIT(action) (1u << (action))

typedef enum {
    TABLE_KEYBOARD, /* one for each keyboard set */
    TABLE_GAMEPAD,  /* one for each player, for pads whose layout SDL knows */
    TABLE_JOYSTICK, /* one for each player, for all other pads */
    TABLE_MOUSE,    /* only one, for whoever has the mouse */
    TABLE_COUNT,
} BindingTable;

typedef enum {
    BIND_NONE,
    BIND_KEY,    /* `index` is a scancode */
    BIND_BUTTON, /* in TABLE_GAMEPAD, `index` is an SDL_GameControllerButton; a mouse's left is 0 */
    BIND_AXIS,   /* a stick or trigger, moved from its rest in `direction`: -1 or 1 */
    BIND_HAT,    /* `direction` is one SDL_HAT_ bit */
} BindingKind;

/* Zeroed, it binds nothing. */
typedef struct {
    BindingKind kind;
    int index;
    int direction;
} Binding;

typedef struct {
    Binding actions[ACTION_COUNT][BINDINGS_PER_ACTION];
} BindingSet;

typedef struct {
    BindingSet sets[TABLE_COUNT][INPUT_PLAYERS];
} Bindings;

/* Where one binding is kept. */
typedef struct {
    BindingTable table;
    int owner; /* a keyboard set or a player, from 0 */
    Action action;
    int column; /* below BINDINGS_PER_ACTION */
} BindingSlot;

Bindings bindings_default(void);

/* The defaults for whatever a file with these bindings leaves out. The hook is younger than the
 * file's format, so it does not get a control that `stored` has given to another action. */
Bindings bindings_default_beside(const Bindings *stored);

void bindings_restore(Bindings *bindings, BindingTable table, int owner);

Binding bindings_get(const Bindings *bindings, BindingSlot slot);
void bindings_set(Bindings *bindings, BindingSlot slot, Binding binding);

/* Finds another action that the control in `slot` also works: for a key, in any keyboard set, and
 * for a pad's control, in the same player's table. */
bool bindings_find_clash(const Bindings *bindings, BindingSlot slot, BindingSlot *other);

/* The ACTION_BITs that a control is bound to. */
unsigned binding_set_actions(const BindingSet *set, Binding control);

bool binding_equal(Binding a, Binding b);

/* Esc, Enter, F11 and F12 keep their meaning, and cannot be bound. */
bool binding_reserved(Binding binding);

/* The table has the actions below this. */
int table_action_count(BindingTable table);

/* And the owners below this. */
int table_owner_count(BindingTable table);

/* "left", "fire" */
const char *action_name(Action action);
