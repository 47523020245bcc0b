/* Rules as bytes, for the LAN and for replays. */
#pragma once

#include "base/wire.h"
#include "game/rules.h"

/* Writes or reads every field. Rules that are not valid fail the Wire. */
void wire_rules(Wire *wire, Rules *rules);
