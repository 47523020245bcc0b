/* Keeps copies of the game that run at once out of each other's files. A lock ends with its
 * process, so a crash leaves none behind. A file system that has no locks grants every one. */
#pragma once

#include <stdio.h>

#include "base/error.h"

enum {
    LOCK_PATIENCE_MS = 1000 /* not for ever, since the holder may have been suspended */
};

typedef struct {
    union {
        int descriptor;
        void *handle; /* on Windows */
    };
} FolderLock;

/* Waits a second at most, and is false if another copy still has the folder then. Release the lock
 * in either case. */
bool folder_lock(FolderLock *lock, const char *folder);
void folder_unlock(FolderLock *lock);

/* Opens a file for writing, and marks it as in use until it is closed. As fopen() on failure. */
FILE *locks_create_file(const char *path);

/* Deletes the file, unless it is in use. */
void locks_remove_unused(const char *path);
