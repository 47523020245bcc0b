#include "net/card.h"

#include <string.h>

#include "game/rules.h"
#include "game/ship_classes.h"

_Static_assert(sizeof(Card) == PACKED_CARD_SIZE, "a Card has no padding, and is sent whole");

Card card_updated(Card held, Card wanted)
{
    if (wanted.team_picks == held.team_picks) {
        wanted.team = held.team;
    }
    return wanted;
}

bool card_equal(Card a, Card b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void wire_up_to(Wire *wire, uint8_t *value, int most)
{
    *value = (uint8_t)wire_choice(wire, *value, most + 1);
}

void wire_card(Wire *wire, Card *card)
{
    wire_up_to(wire, &card->team, TEAM_COUNT);
    wire_up_to(wire, &card->ship, SHIP_CLASS_COUNT);
    wire_up_to(wire, &card->colour, COLOUR_COUNT);
    wire_up_to(wire, &card->helmet, HELMET_COUNT - 1);
    wire_up_to(wire, &card->handicap, VARIANT_COUNT);
    wire_u8(wire, &card->team_picks);
}
