#include "session/ghost_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "platform/storage/files.h"

Path ghost_file_path(const char *settings_folder, Hash level)
{
    char name[64];
    snprintf(name, sizeof name, "ghosts/%016" PRIx64 ".ghost", level);
    return path_join(settings_folder, name);
}

bool ghost_file_load(BestRun *run, const char *settings_folder, Hash level, Error *error)
{
    const Path path = ghost_file_path(settings_folder, level);
    Source file;
    memset(run, 0, sizeof *run);
    if (!file_exists(path.text)) {
        return true;
    }
    if (!source_read(&file, path.text, error)) {
        return false;
    }
    const bool read = best_run_unpack(run, &file, error);
    source_free(&file);
    if (read && run->level != level) {
        memset(run, 0, sizeof *run);
        return FAIL_AT(error, ((Origin){path.text, 0}),
                       "this ghost is of another course; delete it to keep a new one");
    }
    return read;
}

bool ghost_file_offer(BestRun *run, const char *settings_folder, Error *error)
{
    BestRun *stored = NEW_ARRAY(BestRun, 1);
    bool kept = ghost_file_load(stored, settings_folder, run->level, error);
    const int to_beat = best_run_ticks(stored) > 0 ? best_run_ticks(stored) : LONGEST_RUN_TICKS;
    free(stored);
    if (kept && best_run_ticks(run) < to_beat) {
        Bytes bytes = best_run_pack(run);
        kept = files_write_atomically(ghost_file_path(settings_folder, run->level).text, bytes.data,
                                      (size_t)bytes.size, error);
        bytes_free(&bytes);
    }
    return kept;
}
