#include "cli/save_zone.h"

#include "formats/tmx_writer.h"
#include "formats/zone_file.h"
#include "platform/storage/files.h"
#include "platform/storage/folders.h"

/* A text zone can say a few things that a map cannot, which docs/zones.md lists. */
static void compare_with_saved(const Level *level, const char *path, Diagnostics *diagnostics)
{
    Level saved;
    Reading reading = {0};
    if (!zone_file_load(&saved, path, &reading)) {
        diagnostics_warn(diagnostics, (Origin){0}, "the saved map cannot be played: %s",
                         reading.diagnostics.error.text);
    } else if (saved.hash != level->hash) {
        diagnostics_warn(diagnostics, (Origin){path, 0},
                         "this is not quite the same zone: a map rounds positions to 1/256, and "
                         "ends at its tiles");
    }
    level_free(&saved);
    reading_free(&reading);
}

bool save_zone(const Level *level, const char *path, Diagnostics *diagnostics)
{
    const Path asset = folders_asset("data/template/tiles.png");
    const Path image = files_resolve(asset.text);
    Bytes xml = {0};
    const bool saved =
        (tmx_write(&xml, level, image.text) ||
         FAIL_AT(&diagnostics->error, ((Origin){path, 0}), "the zone cannot be written as XML")) &&
        files_write_atomically(path, xml.data, (size_t)xml.size, &diagnostics->error);
    bytes_free(&xml);
    if (saved) {
        compare_with_saved(level, path, diagnostics);
    }
    return saved;
}
