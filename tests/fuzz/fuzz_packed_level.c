/* Whatever unpacks must pack into bytes that give the same level again. */
#include <stdlib.h>

#include "formats/packed_level.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Diagnostics diagnostics;
    Level level;
    Level again;
    if (!level_unpack(&level, data, (int)size, "fuzz", &diagnostics)) {
        return 0;
    }
    Bytes packed = {0};
    level_pack(&level, &packed);
    if (!level_unpack(&again, packed.data, packed.size, "fuzz", &diagnostics) ||
        again.hash != level.hash || again.placement_count != level.placement_count) {
        abort();
    }
    bytes_free(&packed);
    level_free(&level);
    level_free(&again);
    return 0;
}
