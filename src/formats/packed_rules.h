/* Rules as bytes, for the LAN. */
#pragma once

#include "base/wire.h"
#include "game/rules.h"

/* No field takes more bytes packed than it does in memory. */
enum {
    MAX_PACKED_RULES = sizeof(Rules) - sizeof(Tuning)
};

/* Writes or reads every field. Rules that are not valid fail the Wire. */
void wire_rules(Wire *wire, Rules *rules);
