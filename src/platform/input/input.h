/* Keyboards, pads and the mouse, turned into each local player's actions and into menu presses.
 *
 * Pass every SDL event to input_handle, and call input_tick 60 times a second on every screen.
 * Players count from 0, below INPUT_PLAYERS. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "base/vec2.h"
#include "platform/input/binding_names.h"

enum {
    MAX_GAMEPADS = 16,
    FIRST_PAD_DEVICE = KEY_SETS,
    DEVICE_COUNT = FIRST_PAD_DEVICE + MAX_GAMEPADS,
    NO_DEVICE = -1,
    NO_PLAYER = -1,
    CAPTURE_TICKS = 5 * 60,
};

/* A keyboard set from 0, or a pad from FIRST_PAD_DEVICE. */
typedef int DeviceId;

typedef struct Devices Devices;

/* Borrows `bindings`. The caller may change them at any time, and a capture does too. Loads
 * gamecontrollerdb.txt from the folder. Trouble with pads is only a warning, so it never fails. */
Devices *input_open(Bindings *bindings, const char *settings_folder, Diagnostics *diagnostics);
void input_close(Devices *devices);

void input_handle(Devices *devices, const SDL_Event *event);
void input_tick(Devices *devices);

/* Forgets the menu presses and taps that are waiting, and any capture, as when the screen changes.
 */
void input_flush(Devices *devices);

/* ---- Playing ---- */

typedef struct {
    /* ACTION_BITs. A tap, or a release and press, inside one tick is spread over the next ones. */
    unsigned held;
    /* Zero inside the dead zone, growing to length 1 at the rim. A stick sets no direction bits. */
    Vec2 stick;
    /* Where the right stick points, at length 1, or zero. It outlasts the push for a moment, and
     * for as long as a trigger then fires. */
    Vec2 aim;
} PlayerActions;

/* As of the last input_tick. */
PlayerActions input_actions(const Devices *devices, int player);

typedef struct {
    float heavy, light; /* a pad's two motors, each from 0 to 1 */
    int milliseconds;
} Rumble;

static inline float rumble_strength(Rumble rumble)
{
    return rumble.heavy + rumble.light;
}

/* It replaces the one under way, unless that is stronger and has longer to run. Does nothing
 * without a pad that can. */
void input_rumble(Devices *devices, int player, Rumble rumble);

/* ---- The mouse ---- */

typedef enum {
    MOUSE_UNUSED,
    /* Moved, perhaps by accident. It lets go after a second, or at a key that fires or hooks. */
    MOUSE_NUDGED,
    /* Clicked, or moved at length. It lets go if it has long lain still when a key fires. */
    MOUSE_IN_HAND,
} MouseUse;

typedef struct {
    MouseUse use;
    Vec2 pointer; /* in the window's units */
} MouseAim;

/* The first player who has keys and no pad, or NO_PLAYER. Its buttons are among their actions. */
int input_mouse_player(const Devices *devices);

MouseAim input_mouse_aim(const Devices *devices);

/* ---- Menus ---- */

typedef enum {
    MENU_NONE,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_UP,
    MENU_DOWN,
    MENU_CONFIRM,
    MENU_BACK,
    MENU_PAUSE,
} MenuAction;

/* One physical press gives one of these. Menus go by `action`; during play, go by `pauses` alone.
 * So Esc is MENU_BACK and pauses, Start is MENU_PAUSE and pauses, and a dash key is only MENU_BACK.
 */
typedef struct {
    MenuAction action;
    bool pauses;
    bool chats;      /* T or a pad's Back, if nothing is bound to it; `action` is then MENU_NONE */
    bool repeated;   /* by a direction being held */
    DeviceId device; /* NO_DEVICE for Enter, Esc, or an arrow key that is in no set */
    int player;      /* who holds that device, or NO_PLAYER */
} MenuPress;

#define NO_PRESS ((MenuPress){MENU_NONE, .device = NO_DEVICE, .player = NO_PLAYER})

/* Takes the oldest press. Drain them on every screen; only the latest few dozen are kept. */
bool input_next_press(Devices *devices, MenuPress *press);

/* While on, the only keys that work menus are the arrows, Enter and Esc. For text entry and the key
 * test. */
void input_set_typing(Devices *devices, bool typing);

/* ---- Who holds what ---- */

/* Gives the device to the first free player, or for a keyboard set, to the player of its own number
 * if that one is free. NO_DEVICE stands for the first free set. Returns the player who now holds
 * the device, or NO_PLAYER if there is no room. */
int input_join(Devices *devices, DeviceId device);

void input_leave(Devices *devices, int player);

/* Starts afresh with `count` players, each on the keyboard set of its own number, untouched. */
void input_seat_keyboards(Devices *devices, int count);

/* While on, a free pad that presses fire or confirm goes to the first player from
 * input_seat_keyboards who has no pad and has not touched its keys. */
void input_offer_pads(Devices *devices, bool offered);

bool input_joined(const Devices *devices, int player);
int input_player_of(const Devices *devices, DeviceId device);

/* Each is NO_DEVICE if the player has none. */
DeviceId input_keys_of(const Devices *devices, int player);
DeviceId input_pad_of(const Devices *devices, int player);

/* A player whose pad has dropped, once for each drop; otherwise NO_PLAYER. */
int input_next_drop(Devices *devices);

/* True until the pad returns, a free pad presses fire or confirm to take its place, or
 * input_forget_lost_pad is called. The press that takes over is not a menu press. */
bool input_pad_lost(const Devices *devices, int player);

/* A player who has no keys either is then no longer joined. */
void input_forget_lost_pad(Devices *devices, int player);

/* Keyboard sets always are. */
bool input_connected(const Devices *devices, DeviceId device);

BindingTable input_table_of(const Devices *devices, DeviceId device);

/* "Keys 1", "Pad 2". A pad keeps its number while plugged in, and when it returns to its player. */
InputLabel input_device_label(DeviceId device);

/* The control for an action, on the player's pad if it has one and otherwise on its keys. */
InputLabel input_action_label(const Devices *devices, int player, Action action);

/* ---- Rebinding ---- */

typedef enum {
    CAPTURE_IDLE,
    CAPTURE_WAITING,
    CAPTURE_BOUND,
    CAPTURE_CANCELLED, /* by Esc, by losing focus, or after CAPTURE_TICKS */
} CaptureState;

/* Binds the next control pressed on any device of the slot's table, reserved keys aside. There are
 * no menu presses while it waits. */
void input_capture_begin(Devices *devices, BindingSlot slot);

/* CAPTURE_BOUND and CAPTURE_CANCELLED are reported once. */
CaptureState input_capture_poll(Devices *devices);

int input_capture_ticks_left(const Devices *devices);

/* ---- Key test ---- */

/* The ACTION_BITs that are down on one device at this moment, a pushed stick's included. */
unsigned input_device_actions(const Devices *devices, DeviceId device);

/* Likewise for the mouse's buttons. */
unsigned input_mouse_actions(const Devices *devices);

/* Labels up to `capacity` of the keys that are down, and returns how many it labelled. */
int input_keys_down(const Devices *devices, InputLabel *labels, int capacity);
