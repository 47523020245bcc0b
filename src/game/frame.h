/* Everything that reaches the simulation from outside during a match. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/fields.h"
#include "game/units.h"

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_JUMP = 1 << 5,
    BUTTON_DASH = 1 << 6,
    /* A stick is pushed toward Input.heading. A ship turns to point that way; on foot it stands for
     * the direction buttons. */
    BUTTON_STICK = 1 << 7,
    /* Thrusts in a ship and does nothing on foot: a trigger, or a stick pushed to its rim. */
    BUTTON_THRUST = 1 << 8,
    BUTTON_HOOK = 1 << 9, /* throws the hook or the tow line without jumping */
    BUTTON_AIM = 1 << 10, /* a right stick or a mouse points a pilot toward Input.aim */
    BUTTON_ALL = (1 << 11) - 1,
} Button;

/* What one seat holds down during one tick. The simulation finds presses by itself. Any bit pattern
 * is safe. */
#define INPUT_FIELDS(X)                                                                            \
    X(uint16_t, buttons)                                                                           \
    X(uint8_t, heading) /* 256ths of a turn, clockwise from right */                               \
    X(uint8_t, aim)     /* likewise */
typedef struct {
    INPUT_FIELDS(DECLARE_FIELD)
} Input;

typedef struct {
    Input inputs[MAX_SEATS];
    /* A bit for each seat that is taken. A seat whose bit appears joins with no score, and one
     * whose bit goes leaves. Handing a seat between a person and a bot does not show here. */
    uint8_t seated;
    /* A paused frame changes nothing, Zone.tick included, and has no events. */
    bool paused;
    /* A guess at a frame that the host has yet to seal. It does nothing that would be jarring to
     * take back: it takes no health, kills nobody and never ends the match. */
    bool tentative;
} Frame;

/* -1 for left, 1 for right, and 0 for both or neither. */
static inline int buttons_steering(unsigned buttons)
{
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}

uint8_t heading_from_angle(float angle);
float heading_to_angle(uint8_t heading);

/* The buttons, with a pushed stick turned into direction buttons. */
unsigned input_buttons_on_foot(Input input);
