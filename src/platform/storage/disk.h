/* What files.h needs that each system does in its own way. Where one fails, errno says why. */
#pragma once

#include <stdio.h>

#include "base/path.h"

/* Only the last part, and it fails if that exists. */
bool disk_make_folder(const char *folder);

/* The file that a write to `path` would reach, which need not exist. */
Path disk_follow_links(const char *path);

void disk_copy_permissions(FILE *file, const char *original);

/* These make what was written, and a rename, last through a power cut. */
bool disk_sync_file(FILE *file);
void disk_sync_folder(const char *folder);

/* Absolute, and to be freed; NULL if there is no such file. */
char *disk_real_path(const char *path);
