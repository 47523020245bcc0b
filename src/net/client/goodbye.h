/* Why a client's game has ended, in the player's words. */
#pragma once

#include "net/message.h"

void goodbye_explain(Goodbye reason, Versions host, Error *error);
