/* A temporary folder with an awkward name, for tests that write files. */
#pragma once

#include "base/path.h"
#include "base/source.h"

Path sandbox_make(void);

/* The same, with a name that starts so. */
Path sandbox_make_named(const char *start);

/* Removes it with all that it holds. */
void sandbox_remove(const Path *folder);

/* Returns the file's path. */
Path sandbox_write(const Path *folder, const char *name, const char *text);

/* Give the result to source_free. */
Source sandbox_read(const Path *folder, const char *name);

int sandbox_count_files(const Path *folder);
