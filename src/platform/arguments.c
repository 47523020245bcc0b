#include "platform/arguments.h"

#include <getopt.h>

#include "base/memory.h"

enum {
    FIRST_OPTION = 256 /* above anything else that getopt returns */
};

int arguments_read(int argc, char **argv, const OptionName *names, int name_count,
                   OptionReader *read, void *context, Error *error)
{
    struct option *table = NEW_ARRAY(struct option, name_count + 1);
    for (int i = 0; i < name_count; i++) {
        table[i] =
            (struct option){names[i].name, names[i].takes_value ? required_argument : no_argument,
                            NULL, FIRST_OPTION + i};
    }
    opterr = 0;
    optind = 0;
    bool good = true;
    for (int at = 1, found; good && (found = getopt_long(argc, argv, "+:", table, NULL)) != -1;
         at = optind) {
        good = found >= FIRST_OPTION
                   ? read(found - FIRST_OPTION, optarg, context, error)
                   : FAIL(error, found == ':' ? "%s needs a value" : "unknown option %s", argv[at]);
    }
    free(table);
    return good ? optind : -1;
}
