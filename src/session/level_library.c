#include "session/level_library.h"

#include <string.h>

#include "base/filesystem.h"
#include "base/letter_case.h"
#include "base/memory.h"
#include "formats/random/arena.h"
#include "game/modes/modes.h"
#include "platform/stand_in.h"
#include "platform/storage/folders.h"
#include "session/campaign.h"

enum {
    WHILE_LOADING_MS = 4
};

/* From RANDOM_LEVEL on. */
static const struct {
    const char *name, *label;
    int kind;
} RANDOM_LEVELS[] = {{"random", "Random", ANY_KIND},
                     {"random-air", "Random air", LEVEL_AIR},
                     {"random-foot", "Random foot", LEVEL_FOOT},
                     {"random-mixed", "Random mixed", LEVEL_MIXED}};
_Static_assert(RANDOM_LEVEL + COUNT_OF(RANDOM_LEVELS) == NO_LEVEL, "each index needs its row");

/* A plain example of a triangle list, which is no match for the zones that are made for play. */
static const char SAMPLE_FILE[] = "/00.dat";

static int move_sample_last(Catalogue *catalogue)
{
    const int last = catalogue->count - 1;
    for (int i = 0; i <= last; i++) {
        const Path path = catalogue->paths[i];
        if (path_ends_with(path.text, SAMPLE_FILE)) {
            memmove(&catalogue->paths[i], &catalogue->paths[i + 1],
                    (size_t)(last - i) * sizeof path);
            catalogue->paths[last] = path;
            return last;
        }
    }
    return NO_LEVEL;
}

static void add_folder(LevelLibrary *library, const char *folder, Diagnostics *diagnostics)
{
    Error error;
    if (!catalogue_add_folder(&library->catalogue, folder, &error)) {
        diagnostics_warn(diagnostics, (Origin){0}, "%s", error.text);
    }
}

void level_library_open(LevelLibrary *library, const char *settings_folder,
                        Diagnostics *diagnostics)
{
    const Path shipped = folders_asset("data/zones");
    *library = (LevelLibrary){.own_folder = path_join(settings_folder, "zones")};
    add_folder(library, shipped.text, diagnostics);
    library->shipped_count = library->catalogue.count;
    campaign_sort(&library->catalogue);
    library->sample = move_sample_last(&library->catalogue);
    level_library_refresh(library, diagnostics);
}

void level_library_close(LevelLibrary *library)
{
    catalogue_free(&library->catalogue);
    free(library->notes);
    *library = (LevelLibrary){0};
}

void level_library_refresh(LevelLibrary *library, Diagnostics *diagnostics)
{
    add_folder(library, library->own_folder.text, diagnostics);
    for (int index = 0; index < library->note_count; index++) {
        library->notes[index].read &= library->notes[index].modes != 0;
    }
}

int level_library_find(LevelLibrary *library, const char *wanted, Error *error)
{
    if (file_exists(wanted)) {
        return catalogue_add_zones(&library->catalogue, wanted);
    }
    error_set(error, (Origin){wanted, 0}, "no such file, folder or zone; try --list-zones");
    const int listed = catalogue_find(&library->catalogue, wanted);
    for (int i = 0; i < COUNT_OF(RANDOM_LEVELS) && listed == NO_LEVEL; i++) {
        if (equal_ignoring_case(wanted, RANDOM_LEVELS[i].name)) {
            return RANDOM_LEVEL + i;
        }
    }
    return listed;
}

const char *level_library_path(const LevelLibrary *library, int index)
{
    return level_is_random(index) ? RANDOM_LEVELS[index - RANDOM_LEVEL].name
                                  : library->catalogue.paths[index].text;
}

const char *random_level_label(int index)
{
    return RANDOM_LEVELS[index - RANDOM_LEVEL].label;
}

const char *level_library_title(const LevelLibrary *library, int index)
{
    if (level_is_random(index)) {
        return random_level_label(index);
    }
    return index >= 0 && index < library->note_count ? library->notes[index].title : "";
}

static LevelNote *note_of(LevelLibrary *library, int index)
{
    RESERVE(library->notes, library->note_capacity, index + 1);
    while (library->note_count <= index) {
        library->notes[library->note_count++] = (LevelNote){0};
    }
    return &library->notes[index];
}

/* The level must have been read. ANY_KIND for RANDOM_LEVEL. */
static int kind_of(LevelLibrary *library, int index)
{
    return level_is_random(index) ? RANDOM_LEVELS[index - RANDOM_LEVEL].kind
                                  : (int)note_of(library, index)->kind;
}

static bool load(LevelLibrary *library, int index, Level *level, Reading *reading)
{
    if (level_is_random(index)) {
        const uint64_t seed = library->arena_seed;
        const int kind = kind_of(library, index);
        return arena_make(level, kind == ANY_KIND ? arena_kind_for(seed) : (LevelKind)kind, seed,
                          &reading->diagnostics);
    }
    const bool loaded = zone_file_load(level, library->catalogue.paths[index].text, reading);
    LevelNote *note = note_of(library, index);
    *note = (LevelNote){.read = true, .kind = level->kind};
    memcpy(note->title, level->info.name, sizeof note->title);
    /* A player's map may be a mission only by the accident of another game's "exit". */
    for (Mode mode = 0; loaded && mode < MODE_COUNT; mode++) {
        const bool shipped = index < library->shipped_count;
        note->modes |= (unsigned)(shipped ? level_offers : level_suits)(level, mode) << mode;
    }
    return loaded;
}

typedef struct {
    LevelLibrary *library;
    int index;
    Level *level;
    Reading *reading;
    bool loaded;
} Loading;

static void run_loading(void *data)
{
    Loading *loading = data;
    loading->loaded = load(loading->library, loading->index, loading->level, loading->reading);
}

bool level_library_load(LevelLibrary *library, int index, Level *level, Reading *reading)
{
    const Chore meanwhile = library->while_loading;
    if (!meanwhile.run) {
        return load(library, index, level, reading);
    }
    Loading loading = {library, index, level, .reading = reading};
    stand_in_during((Chore){run_loading, &loading}, meanwhile, WHILE_LOADING_MS);
    /* A search may go through many levels that each load too soon for the stand-in. */
    meanwhile.run(meanwhile.data);
    return loading.loaded;
}

bool level_library_offers(LevelLibrary *library, int index, Mode mode, Diagnostics *diagnostics)
{
    if (level_is_random(index)) {
        return !MODES[mode].lacks || (mode == MODE_HEIST && index == RANDOM_MIXED_LEVEL);
    }
    if (!note_of(library, index)->read) {
        Level level;
        Reading reading = {0};
        if (!level_library_load(library, index, &level, &reading)) {
            diagnostics_warn(diagnostics, (Origin){0}, "%s", reading.diagnostics.error.text);
        }
        level_free(&level);
        reading_free(&reading);
    }
    return note_of(library, index)->modes >> mode & 1;
}

int level_library_next(LevelLibrary *library, LevelSearch search, Diagnostics *diagnostics)
{
    const int listed = library->catalogue.count;
    const int count = listed + COUNT_OF(RANDOM_LEVELS);
    const int after =
        level_is_random(search.after) ? listed + search.after - RANDOM_LEVEL : search.after;
    for (int tried = 1; tried <= count; tried++) {
        const int place = (after + tried * search.step + 2 * count) % count;
        const int index = place < listed ? place : RANDOM_LEVEL + place - listed;
        if (!(search.in_rotation && index == library->sample) &&
            !(search.only_listed && level_is_random(index)) &&
            level_library_offers(library, index, search.mode, diagnostics) &&
            (search.kind == ANY_KIND || kind_of(library, index) == search.kind)) {
            return index;
        }
    }
    return NO_LEVEL;
}
