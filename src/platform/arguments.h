/* Splits a command line into long options: --name, --name VALUE or --name=VALUE. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name;
    bool takes_value;
} OptionName;

/* Gets an option's place among the names, and its value or NULL. False stops the reading. */
typedef bool OptionReader(int index, const char *value, void *context, Error *error);

/* Reads up to the first argument that is no option, and returns its place in argv, or argc. Returns
 * -1 if an option is unknown, lacks its value or is refused by `read`. */
int arguments_read(int argc, char **argv, const OptionName *names, int name_count,
                   OptionReader *read, void *context, Error *error);
