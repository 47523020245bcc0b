/* Tiled maps saved as JSON. The files beside them may be of either form. */
#include "fuzz/tiled_map.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] == '{') {
        fuzz_tiled_map(data, size);
    }
    return 0;
}
