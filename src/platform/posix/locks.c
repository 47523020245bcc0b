#include "platform/storage/locks.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool try_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static bool wait_for_lock(int descriptor)
{
    for (int waited = 0; waited < LOCK_PATIENCE_MS; waited++) {
        if (try_lock(descriptor)) {
            return true;
        }
        SDL_Delay(1);
    }
    return false;
}

bool folder_lock(FolderLock *lock, const char *folder)
{
    lock->descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return lock->descriptor < 0 || wait_for_lock(lock->descriptor);
}

void folder_unlock(FolderLock *lock)
{
    if (lock->descriptor >= 0) {
        close(lock->descriptor);
    }
    lock->descriptor = -1;
}

/* False if the file was deleted before the lock was had. */
static bool mark_in_use(FILE *file)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    wait_for_lock(fileno(file));
    return fstat(fileno(file), &status) != 0 || status.st_nlink > 0;
}

FILE *locks_create_file(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (file && !mark_in_use(file)) {
        fclose(file);
        file = fopen(path, "wb");
        if (file) {
            mark_in_use(file);
        }
    }
    return file;
}

void locks_remove_unused(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0 || try_lock(descriptor)) {
        unlink(path);
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
}
