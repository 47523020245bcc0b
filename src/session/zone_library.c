#include "session/zone_library.h"

#include <unistd.h>

#include "base/memory.h"
#include "game/modes/modes.h"
#include "platform/storage/folders.h"

static void add_folder(ZoneLibrary *library, const char *folder, Diagnostics *diagnostics)
{
    Error error;
    if (!catalogue_add_folder(&library->catalogue, folder, &error)) {
        diagnostics_warn(diagnostics, (Origin){0}, "%s", error.text);
    }
}

void zone_library_open(ZoneLibrary *library, const char *settings_folder, Diagnostics *diagnostics)
{
    const Path shipped = folders_asset("data/zones");
    *library = (ZoneLibrary){.own_folder = path_join(settings_folder, "zones")};
    add_folder(library, shipped.text, diagnostics);
    library->shipped_count = library->catalogue.count;
    zone_library_refresh(library, diagnostics);
}

void zone_library_close(ZoneLibrary *library)
{
    catalogue_free(&library->catalogue);
    free(library->notes);
    *library = (ZoneLibrary){0};
}

void zone_library_refresh(ZoneLibrary *library, Diagnostics *diagnostics)
{
    add_folder(library, library->own_folder.text, diagnostics);
    for (int zone = 0; zone < library->note_count; zone++) {
        library->notes[zone].read &= library->notes[zone].modes != 0;
    }
}

int zone_library_find(ZoneLibrary *library, const char *wanted, Error *error)
{
    if (access(wanted, F_OK) == 0) {
        return catalogue_add(&library->catalogue, wanted);
    }
    error_set(error, (Origin){wanted, 0}, "no such file, folder or zone; try --list-zones");
    return catalogue_find(&library->catalogue, wanted);
}

static ZoneNote *note_of(ZoneLibrary *library, int zone)
{
    RESERVE(library->notes, library->note_capacity, zone + 1);
    while (library->note_count <= zone) {
        library->notes[library->note_count++] = (ZoneNote){0};
    }
    return &library->notes[zone];
}

bool zone_library_load(ZoneLibrary *library, int zone, Level *level, Reading *reading)
{
    const bool loaded = zone_file_load(level, library->catalogue.paths[zone].text, reading);
    ZoneNote *note = note_of(library, zone);
    *note = (ZoneNote){.read = true, .kind = level->kind};
    for (Mode mode = 0; loaded && mode < MODE_COUNT; mode++) {
        note->modes |= (unsigned)level_offers(level, mode) << mode;
    }
    return loaded;
}

bool zone_library_offers(ZoneLibrary *library, int zone, Mode mode, Diagnostics *diagnostics)
{
    if (!note_of(library, zone)->read) {
        Level level;
        Reading reading = {0};
        if (!zone_library_load(library, zone, &level, &reading)) {
            diagnostics_warn(diagnostics, (Origin){0}, "%s", reading.diagnostics.error.text);
        }
        level_free(&level);
        reading_free(&reading);
    }
    return note_of(library, zone)->modes >> mode & 1;
}

int zone_library_next(ZoneLibrary *library, ZoneSearch search, Diagnostics *diagnostics)
{
    const int count = library->catalogue.count;
    for (int tried = 1; tried <= count; tried++) {
        const int zone = (search.after + tried * search.step + 2 * count) % count;
        if (zone_library_offers(library, zone, search.mode, diagnostics) &&
            (search.kind == ANY_KIND || (int)note_of(library, zone)->kind == search.kind)) {
            return zone;
        }
    }
    return NO_ZONE;
}
