/* The command line. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "bots/bots.h"

enum {
    EXIT_USAGE = 2,
    NOT_GIVEN = -1,
};

/* Strings point into argv, and are NULL when not given. */
typedef struct {
    const char *zone, *name, *check, *save_zone, *screenshot, *config_dir;
    const char *join, *code, *server;
    const char *record, *replay;
    int players, bots;
    Skill skills[MAX_SEATS]; /* for each bot */
    Rules rules;             /* a goal may be NOT_GIVEN */
    bool players_given, skills_given, seed_given, mode_given, ships_given, variants_given;
    bool difficulty_given;
    bool plays_at_once; /* instead of opening the title screen */
    int port;
    int wait_for;      /* or NOT_GIVEN */
    int width, height; /* or 0 */
    bool host, headless, fullscreen, report, list_zones, list_variants, bench, help, version;
} Options;

/* Fills in defaults, and refuses options that contradict each other. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* Reads one option's value as the command line does. The option must exist. */
bool options_set(Options *options, const char *name, const char *value, Error *error);

void options_print_help(FILE *stream);
