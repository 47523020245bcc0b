/* A keyboard, a mouse and virtual pads, whose events go through SDL's queue to the input layer. */
#pragma once

#include "platform/input/input.h"

typedef struct Desk {
    void (*poll)(struct Desk *desk); /* if set, it takes the events in place of `devices` */
    Bindings bindings;
    Diagnostics diagnostics;
    Devices *devices;
    SDL_Point pointer;
    int rumble; /* the last speed that any pad was given */
} Desk;

/* Has SDL use no display, and no pads but virtual ones. desk_open() does this itself. */
void desk_isolate(void);

/* `folder` is where settings are, or "". */
Desk *desk_open(const char *folder);
void desk_close(Desk *desk);

void desk_key(Desk *desk, SDL_Scancode key, bool down);
void desk_tap_key(Desk *desk, SDL_Scancode key);
void desk_lose_focus(Desk *desk);

/* `button` is an SDL_BUTTON_. */
void desk_move_mouse(Desk *desk, int x, int y);
void desk_mouse_button(Desk *desk, int button, bool down);

/* Pads with one name are one model. A gamepad's buttons and axes are numbered as SDL's controller
 * enums. A joystick has four buttons, a hat, a stick, and a trigger on axis 2. */
SDL_Joystick *desk_plug_gamepad(Desk *desk, const char *name);
SDL_Joystick *desk_plug_joystick(Desk *desk, const char *name);
void desk_unplug(Desk *desk, SDL_Joystick *pad);

void desk_button(Desk *desk, SDL_Joystick *pad, int button, bool down);
void desk_tap_button(Desk *desk, SDL_Joystick *pad, int button);
void desk_axis(Desk *desk, SDL_Joystick *pad, int axis, float position);
void desk_hat(Desk *desk, SDL_Joystick *pad, int value);

void desk_wait(Desk *desk, int ticks);

/* Ticks once. */
PlayerActions desk_tick(Desk *desk, int player);

/* Asserts that there is no more than one press waiting. With none, the action is MENU_NONE. */
MenuPress desk_only_press(Desk *desk);
