#include "cli/server/server_file.h"

static bool is_sound(const ServerFile *file)
{
    bool sound = file->rotation_count > 0 && file->port > 0 && file->fill <= MAX_SEATS;
    for (int i = 0; i < file->rotation_count; i++) {
        sound &= rules_valid(&file->rotation[i].options.rules);
    }
    return sound;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ServerFile file;
    static const Options OPTIONS = {.port = 1};
    Error error = {""};
    const bool read =
        server_file_read(&file, source_from_bytes("fuzz.json", data, size), &OPTIONS, &error);
    if (read ? !is_sound(&file) : error.text[0] == '\0') {
        __builtin_trap();
    }
    server_file_free(&file);
    return 0;
}
