/* The tile numbers of a layer, in each of the forms that Tiled saves. */
#pragma once

#include <stdint.h>

#include "formats/tmx/xml.h"

/* Reads exactly `count` numbers from `holder`, which is `data` itself or one of its chunks.
 * Compressed data is never inflated beyond that many. */
bool layer_data_read(uint32_t *gids, int count, const Element *data, const Element *holder,
                     Error *error);
