/* Writing files safely. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* Makes the folder and any missing parents. It is fine for it to exist. */
bool files_make_folder(const char *folder, Error *error);

/* Writes a new file beside `path`, flushes it to the disk and renames it into place, making the
 * folder if need be. Whatever goes wrong, `path` holds all of the old bytes or all of the new. An
 * existing file keeps its permissions, and a symbolic link stays one. */
bool files_write_atomically(const char *path, const void *bytes, size_t size, Error *error);
