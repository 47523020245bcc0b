#include "formats/model.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Model model;
    Diagnostics diagnostics = {0};
    Source source = source_from_bytes("fuzz.dat", data, size);
    const bool sound = model_read(&model, &source, &diagnostics)
                           ? model.vertex_count > 0 && model.vertex_count % 3 == 0
                           : diagnostics.error.text[0] != '\0';
    if (!sound) {
        __builtin_trap();
    }
    source_free(&source);
    return 0;
}
