/* What the files behind input.h share. */
#pragma once

#include "platform/input/gamepad.h"
#include "platform/input/input.h"

enum {
    MENU_QUEUE_SIZE = 32
};

/* Actions on their way from events to ticks. */
typedef struct {
    unsigned down;           /* after the latest event */
    int flips[ACTION_COUNT]; /* changes that no tick has shown yet */
    Vec2 flick;              /* the stick's furthest push since the last tick */
    int aim_ticks;           /* that shown.aim has left, once the right stick is let go */
    PlayerActions shown;
} ActionLatch;

typedef struct {
    DeviceId keys, pad;
    bool keys_touched;
    DeviceId lost_pad; /* the number that it had, or NO_DEVICE */
    GamepadIdentity lost_identity;
    bool drop_unreported;
    ActionLatch latch;
    Rumble rumble; /* the one under way, with the time that it has left */
} LocalPlayer;

/* A direction that is being held. */
typedef struct {
    Binding control; /* BIND_NONE while none is */
    MenuAction action;
    int ticks_to_next;
} MenuRepeat;

typedef struct {
    MenuPress queue[MENU_QUEUE_SIZE];
    int count;
    MenuRepeat repeats[1 + DEVICE_COUNT]; /* NO_DEVICE's comes first */
    bool typing;
} MenuInput;

typedef struct {
    CaptureState state;
    BindingSlot slot;
    int ticks_left;
} Capture;

typedef struct {
    MouseAim aim;
    unsigned buttons; /* a bit for each that is down */
    bool moved;       /* since the last tick */
    int still_ticks;
    /* Of its latest movement, which short rests do not end. */
    int stroke_ticks;
    float stroke_travel;
} Mouse;

struct Devices {
    Bindings *bindings;
    bool pads_started;
    bool pads_offered;
    bool keys[SDL_NUM_SCANCODES];
    Gamepad pads[MAX_GAMEPADS];
    Mouse mouse;
    LocalPlayer players[INPUT_PLAYERS];
    MenuInput menu;
    Capture capture;
};

/* input.c */

/* NULL for a keyboard set, NO_DEVICE or an unplugged pad. */
const Gamepad *devices_pad(const Devices *devices, DeviceId device);

/* A pad that nobody holds follows the first player's bindings. */
const BindingSet *devices_binding_set(const Devices *devices, DeviceId device);

bool devices_is_down(const Devices *devices, DeviceId device, Binding control);

/* input_actions.c */

/* Notes what has changed for each player. Call it after anything that may have. */
void latches_observe(Devices *devices);
void latches_tick(Devices *devices);
void latches_flush(Devices *devices);

/* input_menu.c */

/* What a control means; `device` is NO_DEVICE for any key. */
MenuPress menu_input_meaning(const Devices *devices, DeviceId device, Binding control);
void menu_input_press(Devices *devices, DeviceId device, Binding control);
void menu_input_release(Devices *devices, DeviceId device, Binding control);
void menu_input_tick(Devices *devices);
void menu_input_flush(Devices *devices);

/* input_mouse.c */

void mouse_handle_motion(Devices *devices, const SDL_MouseMotionEvent *event);
void mouse_handle_button(Devices *devices, const SDL_MouseButtonEvent *event);

/* Call it after latches_tick. */
void mouse_tick(Devices *devices);

/* input_players.c */

void holders_plug_in(Devices *devices, int device_index);
void holders_unplug(Devices *devices, SDL_JoystickID instance);

/* Whether the press gave a free pad to a player who was waiting for one. */
bool holders_take_over(Devices *devices, DeviceId pad, Binding control);

/* input_capture.c */

/* Whether a capture was waiting, so that the press means nothing else. */
bool capture_press(Devices *devices, BindingTable table, Binding control);
void capture_cancel(Devices *devices);
void capture_tick(Devices *devices);
