#include "session/replay_library.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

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

Path replay_library_fresh_path(const char *settings_folder)
{
    struct timespec now;
    struct tm date;
    char second[sizeof STAMP];
    char name[2 * sizeof STAMP + sizeof ENDING];
    timespec_get(&now, TIME_UTC);
    strftime(second, sizeof second, "%Y-%m-%dT%H%M%SZ", gmtime_r(&now.tv_sec, &date));
    snprintf(name, sizeof name, "%s-%06ld%s", second, now.tv_nsec / 1000, ENDING);
    return path_join(path_join(settings_folder, FOLDER).text, name);
}

static int last_name_first(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*b)->d_name, (*a)->d_name);
}

static int is_replay(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && path_ends_with(entry->d_name, ENDING);
}

static int is_unmarked(const struct dirent *entry)
{
    return is_stamped(entry->d_name, ENDING);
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
    struct stat status;
    replay->path = path_join(folder->text, name);
    replay->kept = !is_stamped(name, ENDING);
    replay->readable = replay_summarise(replay->path.text, &replay->summary, &replay->problem);
    if (!replay->readable && stat(replay->path.text, &status) == 0) {
        replay->summary.date = status.st_mtime;
    }
}

ReplayList replay_library_list(const char *settings_folder)
{
    const Path folder = path_join(settings_folder, FOLDER);
    struct dirent **entries = NULL;
    const int found = scandir(folder.text, &entries, is_replay, last_name_first);
    const int count = clampi(found, 0, MAX_LISTED_REPLAYS);
    const ReplayList list = {NEW_ARRAY(StoredReplay, count), count};
    for (int i = 0; i < found; i++) {
        if (i < count) {
            describe(&list.items[i], &folder, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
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
    if (access(renamed.text, F_OK) == 0) {
        return FAIL_AT(error, origin, "cannot rename the replay: %s already exists", new_name);
    }
    if (rename(replay->path.text, renamed.text) != 0) {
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

void replay_library_prune(const char *settings_folder)
{
    const Path folder = path_join(settings_folder, FOLDER);
    struct dirent **entries = NULL;
    const int found = scandir(folder.text, &entries, is_unmarked, last_name_first);
    int newer = 0;
    for (int i = 0; i < found; i++) {
        const Path path = path_join(folder.text, entries[i]->d_name);
        if (newer == RECENT_REPLAYS) {
            unlink(path.text); /* if that fails, it is tried again next time */
        } else if (found > RECENT_REPLAYS && is_readable(&path)) {
            newer++;
        }
        free(entries[i]);
    }
    free(entries);
}
