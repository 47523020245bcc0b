/* What one seat's owner has chosen in the lobby. Zeroed, it leaves everything to the host. */
#pragma once

#include "base/wire.h"

enum {
    NOT_CHOSEN = 0,
    PACKED_CARD_SIZE = 6,
};

/* Choices but the helmet count from 1, so that 0 is NOT_CHOSEN. */
typedef struct {
    uint8_t team;
    uint8_t ship; /* a ShipClass */
    uint8_t colour;
    uint8_t helmet;
    uint8_t handicap; /* a Variant that is `per_seat` */
    /* Goes up whenever the owner picks a team, which tells a new pick from one that the host has
     * since overruled with a shuffle. */
    uint8_t team_picks;
} Card;

/* The card that a seat has once its owner, who had `held`, has sent `wanted`. */
Card card_updated(Card held, Card wanted);

bool card_equal(Card a, Card b);

/* A choice that does not exist fails the Wire. */
void wire_card(Wire *wire, Card *card);
