/* What in a folder could be a zone, or part of one. */
#pragma once

#include "base/error.h"
#include "base/path.h"
#include "formats/file_role.h"

enum {
    MAX_FOLDER_ENTRIES = 1000
};

typedef struct {
    Path *paths;     /* in order of name */
    FileRole *roles; /* a subfolder's is ROLE_OTHER */
    int count;
    int maps, tile_maps, text_zones; /* how many have each role; tile maps are maps too */
} FolderListing;

bool is_folder(const char *path);

/* By its ending, such as ".zip". */
bool is_archive(const char *path);

/* Leaves out hidden files, backups, pictures, READMEs and Tiled's own files. Free the listing even
 * if it fails. */
bool folder_list(FolderListing *listing, const char *folder, Error *error);
void folder_listing_free(FolderListing *listing);

/* Whether its maps are zones in their own right. Two are halves of one zone if one has the tiles
 * and the other only objects. */
bool folder_has_several_maps(const FolderListing *listing);
