/* Raise it with any change to a message, to the packed level or to the packed rules: the test
 * net/golden fails until that is done. */
#pragma once

#include "game/version.h"

enum {
    PROTOCOL_VERSION = 15
};
