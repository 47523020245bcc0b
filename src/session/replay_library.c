#include "session/replay_library.h"

#include <errno.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "platform/calendar.h"
#include "platform/storage/locks.h"

static const char FOLDER[] = "replays";
static const char ENDING[] = ".replay";
static const char KEPT_ENDING[] = ".kept.replay";

/* UTC, so that names sort by age through a change of the clocks. The microseconds tell apart two
 * copies of the game that start one match together. A 0 stands for any digit. */
static const char STAMP[] = "0000-00-00T000000Z-000000";

enum {
    STAMP_LENGTH = sizeof STAMP - 1
};

static bool is_stamped(const char *name, const char *ending)
{
    for (int i = 0; i < STAMP_LENGTH; i++) {
        if (STAMP[i] == '0' ? name[i] < '0' || name[i] > '9' : name[i] != STAMP[i]) {
            return false;
        }
    }
    return strcmp(name + STAMP_LENGTH, ending) == 0;
}

Path replay_folder_fresh_path(const char *folder, bool kept)
{
    const Timestamp now = calendar_now();
    struct tm date;
    char second[sizeof STAMP];
    char name[2 * sizeof STAMP + sizeof KEPT_ENDING];
    calendar_utc(now.seconds, &date);
    strftime(second, sizeof second, "%Y-%m-%dT%H%M%SZ", &date);
    snprintf(name, sizeof name, "%s-%06d%s", second, now.microseconds, kept ? KEPT_ENDING : ENDING);
    return path_join(folder, name);
}

Path replay_library_folder(const char *settings_folder)
{
    return path_join(settings_folder, FOLDER);
}

Path replay_library_fresh_path(const char *settings_folder)
{
    return replay_folder_fresh_path(replay_library_folder(settings_folder).text, false);
}

static bool is_replay(const char *name)
{
    return name[0] != '.' && path_ends_with(name, ENDING);
}

static bool is_unmarked(const char *name)
{
    return is_stamped(name, ENDING);
}

static int newest_first(const void *first, const void *second)
{
    const StoredReplay *a = first;
    const StoredReplay *b = second;
    if (a->summary.date != b->summary.date) {
        return a->summary.date > b->summary.date ? -1 : 1;
    }
    return strcmp(b->path.text, a->path.text);
}

static void describe(StoredReplay *replay, const Path *folder, const char *name)
{
    replay->path = path_join(folder->text, name);
    replay->kept = !is_stamped(name, ENDING);
    replay->readable = replay_summarise(replay->path.text, &replay->summary, &replay->problem);
    if (!replay->readable) {
        replay->summary.date = file_info(replay->path.text).modified;
    }
}

ReplayList replay_library_list(const char *settings_folder)
{
    const Path folder = path_join(settings_folder, FOLDER);
    FileNames found;
    file_names_in(&found, folder.text, is_replay);
    const int count = mini(found.count, MAX_LISTED_REPLAYS);
    const ReplayList list = {NEW_ARRAY(StoredReplay, count), count};
    for (int i = 0; i < count; i++) {
        describe(&list.items[i], &folder, found.names[found.count - 1 - i]);
    }
    file_names_free(&found);
    qsort(list.items, (size_t)count, sizeof *list.items, newest_first);
    return list;
}

bool replay_library_mark(StoredReplay *replay, bool kept, Error *error)
{
    const Origin origin = {replay->path.text, 0};
    const char *slash = strrchr(replay->path.text, '/');
    const char *name = slash ? slash + 1 : replay->path.text;
    if (kept == replay->kept) {
        return true;
    }
    if (!is_stamped(name, kept ? ENDING : KEPT_ENDING)) {
        return FAIL_AT(error, origin, "the game did not name this replay, so it is always kept");
    }
    char new_name[STAMP_LENGTH + sizeof KEPT_ENDING];
    snprintf(new_name, sizeof new_name, "%.*s%s", STAMP_LENGTH, name, kept ? KEPT_ENDING : ENDING);
    const Path renamed = path_beside(replay->path.text, new_name);
    if (file_exists(renamed.text)) {
        return FAIL_AT(error, origin, "cannot rename the replay: %s already exists", new_name);
    }
    if (!file_rename(replay->path.text, renamed.text)) {
        return FAIL_AT(error, origin, "cannot rename the replay: %s", strerror(errno));
    }
    replay->path = renamed;
    replay->kept = kept;
    return true;
}

static bool is_readable(const Path *path)
{
    ReplaySummary summary;
    Error problem;
    return replay_summarise(path->text, &summary, &problem);
}

static bool is_empty(const Path *path)
{
    FILE *file = file_info(path->text).kind == FILE_REGULAR ? file_open(path->text) : NULL;
    const bool empty = file && file_seek_end(file) == 0;
    if (file) {
        fclose(file);
    }
    return empty;
}

static void clear_empty(const char *folder)
{
    FileNames found;
    file_names_in(&found, folder, is_unmarked);
    for (int i = 0; i < found.count; i++) {
        const Path path = path_join(folder, found.names[i]);
        if (is_empty(&path)) {
            locks_remove_unused(path.text);
        }
    }
    file_names_free(&found);
}

void replay_library_clear_empty(const char *settings_folder)
{
    clear_empty(replay_library_folder(settings_folder).text);
}

void replay_folder_prune(const char *folder)
{
    clear_empty(folder);
    FileNames found;
    file_names_in(&found, folder, is_unmarked);
    const Path now = replay_folder_fresh_path(folder, false);
    int past = 0;
    int future = 0;
    for (int i = found.count - 1; i >= 0; i--) {
        const Path path = path_join(folder, found.names[i]);
        /* The clock was wrong then or is now, so the two groups' ages cannot be compared. */
        int *newer = strcmp(path.text, now.text) > 0 ? &future : &past;
        if (*newer == RECENT_REPLAYS) {
            locks_remove_unused(path.text); /* if that fails, it is tried again next time */
        } else if (found.count > RECENT_REPLAYS && is_readable(&path)) {
            (*newer)++;
        }
    }
    file_names_free(&found);
}
