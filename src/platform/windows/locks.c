#include "platform/storage/locks.h"

#include <windows.h>

#include "base/path.h"

/* A folder cannot be locked, so a file in it stands in. It is gone once it is closed. */
bool folder_lock(FolderLock *lock, const char *folder)
{
    const Path path = path_join(folder, ".lock");
    for (int waited = 0; waited < LOCK_PATIENCE_MS; waited++) {
        HANDLE file = CreateFileA(path.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                  FILE_FLAG_DELETE_ON_CLOSE, NULL);
        lock->handle = file;
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION) {
            return true;
        }
        Sleep(1);
    }
    return false;
}

void folder_unlock(FolderLock *lock)
{
    if (lock->handle != INVALID_HANDLE_VALUE) {
        CloseHandle(lock->handle);
    }
    lock->handle = INVALID_HANDLE_VALUE;
}

/* Windows itself refuses to delete a file that is open. */
FILE *locks_create_file(const char *path)
{
    return fopen(path, "wb");
}

void locks_remove_unused(const char *path)
{
    DeleteFileA(path);
}
