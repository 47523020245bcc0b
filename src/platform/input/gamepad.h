/* One pad: an SDL game controller, or a joystick whose layout SDL does not know. */
#pragma once

#include <SDL.h>

#include "platform/input/bindings.h"

enum {
    /* A hat can go from one diagonal to the opposite one. */
    MAX_CONTROL_CHANGES = 4
};

/* What a pad is known by when it comes back. */
typedef struct {
    SDL_JoystickGUID model;
    char serial[64]; /* these two may be empty */
    char path[256];
} GamepadIdentity;

typedef struct {
    int value, rest;
    bool rest_known;
    int pushed; /* -1, 0 or 1, as a switch */
    int ticks_centred;
} GamepadAxis;

typedef struct {
    SDL_Joystick *joystick;         /* NULL while closed */
    SDL_GameController *controller; /* NULL for an unmapped pad */
    SDL_JoystickID instance;
    GamepadIdentity identity;
    bool buttons[MAX_PAD_BUTTONS];
    int hats[MAX_PAD_HATS];
    GamepadAxis axes[MAX_PAD_AXES];
} Gamepad;

typedef struct {
    Binding control;
    bool down;
} ControlChange;

bool gamepad_open(Gamepad *pad, int device_index);
void gamepad_close(Gamepad *pad);

BindingTable gamepad_table(const Gamepad *pad);

/* Takes in any event, and returns how many of this pad's controls it pressed or released. */
int gamepad_handle(Gamepad *pad, const SDL_Event *event,
                   ControlChange changes[MAX_CONTROL_CHANGES]);

/* Corrects the rest of a stick that was held over when the pad was plugged in. */
void gamepad_tick(Gamepad *pad);

void gamepad_release_all(Gamepad *pad);

bool gamepad_is_down(const Gamepad *pad, Binding control);

/* Whether the control is one direction of an axis that rests near its middle. */
bool gamepad_is_stick(const Gamepad *pad, Binding control);

/* How far an axis is along the way from its rest to its end, from 0 to 1. */
float gamepad_travel(const Gamepad *pad, Binding axis);

/* 0 for different pads, and more the surer it is that they are the same one. */
int gamepad_likeness(const GamepadIdentity *a, const GamepadIdentity *b);
