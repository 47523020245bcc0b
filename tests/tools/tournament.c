/* Plays bots against each other and prints how the zones, skills and weapons compare. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "formats/catalogue.h"
#include "tools/tables.h"

enum {
    EXIT_USAGE = 2,
    LARGEST_NUMBER = 1000000
};

static const struct {
    const char *name;
    bool (*print)(const Tournament *tournament);
} TABLES[] = {{"zones", table_zones},
              {"pace", table_pace},
              {"kills", table_kills},
              {"random", table_random},
              {"duels", table_duels},
              {"beginner", table_beginner},
              {"seats", table_seats},
              {"weapons", table_weapons},
              {"tools", table_tools},
              {"stealing", table_stealing},
              {"aboard", table_aboard},
              {"classes", table_classes},
              {"heist", table_heist},
              {"raid", table_raid},
              {"survival", table_survival},
              {"arenas", table_arenas},
              {"ball", table_ball},
              {"race", table_race},
              {"companions", table_companions},
              {"missions", table_missions},
              {"missions-easy", table_missions_easy},
              {"missions-hard", table_missions_hard}};

static int usage(void)
{
    fputs("usage: tournament [-t TABLE]... [-n MATCHES] [-s SEED] [-v VARIANT] "
          "[ZONE]...\ntables:",
          stderr);
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        fprintf(stderr, " %s", TABLES[i].name);
    }
    fputs("\nA ZONE is a path, or a name in " VERSUS_ZONES ". By default every table is played on "
          "all of those.\nThe exit status is 1 if a row misses its target.\n",
          stderr);
    return EXIT_USAGE;
}

static bool choose_table(const char *name, unsigned *chosen)
{
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        if (strcmp(name, TABLES[i].name) == 0) {
            *chosen |= 1u << i;
            return true;
        }
    }
    return false;
}

static bool choose_variant(const char *name, Variant *variant)
{
    for (*variant = 0; *variant < VARIANT_COUNT; ++*variant) {
        if (strcmp(name, VARIANTS[*variant].name) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_options(int argc, char **argv, Tournament *tournament, unsigned *chosen)
{
    for (int option; (option = getopt(argc, argv, "t:n:s:v:")) != -1;) {
        double number = 0;
        const bool counts = option != '?' && number_parse(optarg, strlen(optarg), &number) &&
                            number >= 1 && number <= LARGEST_NUMBER;
        if (option == 'n' && counts) {
            tournament->matches = (int)number;
        } else if (option == 's' && counts) {
            tournament->seed = (uint64_t)number;
        } else if (option == 'v') {
            if (!choose_variant(optarg, &tournament->variant)) {
                return false;
            }
        } else if (option != 't' || !choose_table(optarg, chosen)) {
            return false;
        }
    }
    return true;
}

static bool open_venue(Tournament *tournament, const char *path)
{
    Venue *venue = &tournament->venues[tournament->venue_count];
    Reading reading = {0};
    const double began = seconds_used();
    const bool loaded = zone_file_load(&venue->level, path, &reading);
    if (loaded) {
        venue->name = path_stem(path);
        venue->variant = tournament->variant;
        venue->bots = bots_create(&venue->level, tournament->seed);
        venue->start_seconds = seconds_used() - began;
        venue->warnings = reading.diagnostics.warning_count;
        tournament->venue_count++;
    } else {
        fprintf(stderr, "%s\n", reading.diagnostics.error.text);
    }
    reading_free(&reading);
    return loaded;
}

static bool open_venues(Tournament *tournament, char **names, int count)
{
    Catalogue shipped = {0};
    Error error;
    bool opened = catalogue_add_folder(&shipped, VERSUS_ZONES, &error);
    if (!opened) {
        fprintf(stderr, "%s\n", error.text);
    }
    const int wanted = count > 0 ? count : shipped.count;
    tournament->venues = NEW_ARRAY(Venue, wanted);
    for (int i = 0; i < wanted && opened; i++) {
        const int index = count > 0 ? catalogue_find(&shipped, names[i]) : i;
        opened = open_venue(tournament, index >= 0 ? shipped.paths[index].text : names[i]);
    }
    catalogue_free(&shipped);
    return opened;
}

int main(int argc, char **argv)
{
    Tournament tournament = {.seed = 1, .variant = VARIANT_COUNT};
    unsigned chosen = 0;
    if (!read_options(argc, argv, &tournament, &chosen)) {
        return usage();
    }
    const bool opened = open_venues(&tournament, argv + optind, argc - optind);
    bool met = opened;
    for (int i = 0; i < COUNT_OF(TABLES) && opened; i++) {
        if (chosen == 0 || chosen >> i & 1) {
            met &= TABLES[i].print(&tournament);
            putchar('\n');
        }
    }
    for (int i = 0; i < tournament.venue_count; i++) {
        bots_destroy(tournament.venues[i].bots);
        level_free(&tournament.venues[i].level);
    }
    free(tournament.venues);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
