/* What every entity has for the sake of links. It outlasts a placed one's coming and going. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/fields.h"

/* Why a player should deal with something now. */
typedef enum {
    LEAD_NONE,
    LEAD_WAY,       /* it opens a door, starts a lift, or otherwise clears a way */
    LEAD_OBJECTIVE, /* it brings the current objective nearer */
} Lead;

#define LINK_FIELDS(X)                                                                             \
    X(bool, wired) /* as in Placement */                                                           \
    X(bool, off)                                                                                   \
    X(bool, spent)       /* it has gone off, and will not again as things stand */                 \
    X(uint8_t, signals)  /* that it has yet to pass on */                                          \
    X(uint16_t, fired)   /* times, toward its count */                                             \
    X(uint16_t, spawner) /* of a guard that one sent: its placement, plus 1 */                     \
    X(uint8_t, lead)     /* a Lead */
typedef struct {
    LINK_FIELDS(DECLARE_FIELD)
} LinkState;
