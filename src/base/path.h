/* File names. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    PATH_SIZE = 4096
};

/* A value, so that it can be returned. One too long to hold is left empty, and names no file. On
 * Windows, each backslash becomes a slash. */
typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_from(const char *text);

/* Empty if `folder` is empty, so that a missing folder never gives a path at the root. */
Path path_join(const char *folder, const char *name);

/* A name taken from the folder that holds `file`. An absolute one is left as it is. */
Path path_beside(const char *file, const char *name);

/* The last part, less its extension: "caves/deep.dat" and "caves/deep/" give "deep". */
Path path_stem(const char *given);

/* In any letter case. */
bool path_ends_with(const char *path, const char *ending);
