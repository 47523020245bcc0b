/* Writing files safely. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/path.h"

/* Makes the folder and any missing parents. It is fine for it to exist. */
bool files_make_folder(const char *folder, Error *error);

/* Writes a new file beside `path`, flushes it to the disk and renames it into place, making the
 * folder if need be. Whatever goes wrong, `path` holds all of the old bytes or all of the new. An
 * existing file keeps its permissions, and a symbolic link stays one. */
bool files_write_atomically(const char *path, const void *bytes, size_t size, Error *error);

/* The folder in which files_write_atomically() would write. */
Path files_folder_of(const char *path);

/* Deletes each `path`.PID.new that files_write_atomically() left when its process died. */
void files_clear_drafts(const char *path);

/* The one absolute name of a file, however it was reached. A missing one keeps the name given. */
Path files_resolve(const char *path);
