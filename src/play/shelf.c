#include "play/shelf.h"

#include <unistd.h>

#include "base/memory.h"
#include "game/modes.h"
#include "platform/folders.h"

static void add_folder(Shelf *shelf, const char *folder, Diagnostics *diagnostics)
{
    Error error;
    if (!catalogue_add_folder(&shelf->catalogue, folder, &error)) {
        diagnostics_warn(diagnostics, (Origin){0}, "%s", error.text);
    }
}

void shelf_open(Shelf *shelf, const char *settings_folder, Diagnostics *diagnostics)
{
    const Path shipped = folders_asset("data/zones");
    *shelf = (Shelf){.own_folder = path_join(settings_folder, "zones")};
    add_folder(shelf, shipped.text, diagnostics);
    shelf->shipped_count = shelf->catalogue.count;
    shelf_refresh(shelf, diagnostics);
}

void shelf_close(Shelf *shelf)
{
    catalogue_free(&shelf->catalogue);
    free(shelf->notes);
    *shelf = (Shelf){0};
}

void shelf_refresh(Shelf *shelf, Diagnostics *diagnostics)
{
    add_folder(shelf, shelf->own_folder.text, diagnostics);
    for (int zone = 0; zone < shelf->note_count; zone++) {
        shelf->notes[zone].read &= shelf->notes[zone].modes != 0;
    }
}

int shelf_find(Shelf *shelf, const char *wanted, Error *error)
{
    if (access(wanted, F_OK) == 0) {
        return catalogue_add(&shelf->catalogue, wanted);
    }
    error_set(error, (Origin){wanted, 0}, "no such file, folder or zone; try --list-zones");
    return catalogue_find(&shelf->catalogue, wanted);
}

static ZoneNote *note_of(Shelf *shelf, int zone)
{
    RESERVE(shelf->notes, shelf->note_capacity, zone + 1);
    while (shelf->note_count <= zone) {
        shelf->notes[shelf->note_count++] = (ZoneNote){0};
    }
    return &shelf->notes[zone];
}

bool shelf_load(Shelf *shelf, int zone, Level *level, Reading *reading)
{
    const bool loaded = zone_file_load(level, shelf->catalogue.paths[zone].text, reading);
    ZoneNote *note = note_of(shelf, zone);
    *note = (ZoneNote){.read = true, .kind = level->kind};
    for (Mode mode = 0; loaded && mode < MODE_COUNT; mode++) {
        note->modes |= (unsigned)level_offers(level, mode) << mode;
    }
    return loaded;
}

bool shelf_offers(Shelf *shelf, int zone, Mode mode, Diagnostics *diagnostics)
{
    if (!note_of(shelf, zone)->read) {
        Level level;
        Reading reading = {0};
        if (!shelf_load(shelf, zone, &level, &reading)) {
            diagnostics_warn(diagnostics, (Origin){0}, "%s", reading.diagnostics.error.text);
        }
        level_free(&level);
        reading_free(&reading);
    }
    return note_of(shelf, zone)->modes >> mode & 1;
}

int shelf_next(Shelf *shelf, ZoneSearch search, Diagnostics *diagnostics)
{
    const int count = shelf->catalogue.count;
    for (int tried = 1; tried <= count; tried++) {
        const int zone = (search.after + tried * search.step + 2 * count) % count;
        if (shelf_offers(shelf, zone, search.mode, diagnostics) &&
            (search.kind == ANY_KIND || (int)note_of(shelf, zone)->kind == search.kind)) {
            return zone;
        }
    }
    return NO_ZONE;
}

Mode level_fullest_mode(const Level *level)
{
    if (level_supports(level, MODE_RAID)) {
        return MODE_RAID;
    }
    return level_supports(level, MODE_HEIST) ? MODE_HEIST : MODE_DEATHMATCH;
}

bool level_offers(const Level *level, Mode mode)
{
    return level_supports(level, mode) && (mode == MODE_RAID || !level_supports(level, MODE_RAID));
}
