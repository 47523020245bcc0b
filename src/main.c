#include <stdlib.h>

#include "cli/check.h"
#include "cli/zones.h"

int main(int argc, char **argv)
{
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "versus: %s\nTry versus --help.\n", error.text);
        return EXIT_USAGE;
    }
    return options.check ? check_zone(&options) : zones_list(&options);
}
