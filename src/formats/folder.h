/* What in a folder could be a zone, or part of one. */
#pragma once

#include "base/error.h"
#include "base/path.h"

enum {
    MAX_FOLDER_ENTRIES = 1000
};

typedef struct {
    Path *paths; /* in order of name; release with free() */
    int count;
} FolderListing;

bool is_folder(const char *path);

/* Leaves out hidden files, backups, pictures, notes and Tiled's own files. */
bool folder_list(FolderListing *listing, const char *folder, Error *error);
