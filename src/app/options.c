#include "app/options.h"

#include <errno.h>
#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "app/options_settle.h"
#include "base/letter_case.h"
#include "base/path.h"
#include "game/ship_classes.h"
#include "net/lobby.h"
#include "platform/arguments.h"
#include "platform/sockets/address.h"

enum {
    SMALLEST_SIDE = 160,
    LARGEST_SIDE = 8192,
    LONGEST_PATH = PATH_SIZE - 256, /* which leaves room for the files inside a folder */
    HELP_COLUMN = 20,
    CHOICES_SIZE = 512,
};

typedef struct Option Option;
struct Option {
    const char *name, *argument;
    const char *help; /* follows the list of choices, if it has any */
    bool (*read)(const Option *option, const char *value, Options *options, Error *error);
    size_t offset; /* of the field in Options */
    int least, most;
    const char *(*choice)(int index); /* the names that it takes, and NULL after the last */
};

typedef struct {
    char text[CHOICES_SIZE];
} Choices;

static const char *mode_choice(int index)
{
    return index < MODE_COUNT ? mode_name((Mode)index) : NULL;
}

static const char *skill_choice(int index)
{
    return index < SKILL_COUNT ? skill_name((Skill)index) : NULL;
}

static const char *difficulty_choice(int index)
{
    return index < DIFFICULTY_COUNT ? DIFFICULTIES[DIFFICULTY_ORDER[index]].name : NULL;
}

static const char *ship_choice(int index)
{
    return index < SHIP_CLASS_COUNT ? SHIP_CLASSES[index].name : NULL;
}

static const char *variant_choice(int index)
{
    return index < VARIANT_COUNT ? VARIANTS[index].name : NULL;
}

/* As in "easy, normal or hard". Empty for an option that does not take names. */
static Choices list_choices(const Option *option)
{
    Choices list = {""};
    for (int i = 0; option->choice && option->choice(i); i++) {
        const char *joint = option->choice(i + 1) ? ", " : " or ";
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i > 0 ? joint : "",
                 option->choice(i));
    }
    return list;
}

/* Which choice the first `length` bytes of `text` name, in any letter case, or -1. */
static int find_choice(const Option *option, const char *text, size_t length)
{
    for (int i = 0; option->choice(i); i++) {
        if (strlen(option->choice(i)) == length &&
            starts_with_ignoring_case(text, option->choice(i))) {
            return i;
        }
    }
    return -1;
}

static bool read_flag(const Option *option, const char *value, Options *options, Error *error)
{
    (void)value, (void)error;
    *(bool *)((char *)options + option->offset) = true;
    return true;
}

static bool read_text(const Option *option, const char *value, Options *options, Error *error)
{
    *(const char **)((char *)options + option->offset) = value;
    return value[0] || FAIL(error, "--%s needs %s", option->name, option->argument);
}

static bool read_path(const Option *option, const char *value, Options *options, Error *error)
{
    return read_text(option, value, options, error) &&
           (strlen(value) <= LONGEST_PATH ||
            FAIL(error, "--%s takes a path of at most %d bytes", option->name, LONGEST_PATH));
}

/* Digits only, up to `last`. */
static bool parse_whole(const char *text, char last, unsigned long long *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == last && errno == 0;
}

static bool read_count(const Option *option, const char *value, Options *options, Error *error)
{
    unsigned long long number = 0;
    if (!parse_whole(value, '\0', &number) || number < (unsigned)option->least ||
        number > (unsigned)option->most) {
        return FAIL(error, "--%s takes a whole number from %d to %d, not \"%s\"", option->name,
                    option->least, option->most, value);
    }
    *(int *)((char *)options + option->offset) = (int)number;
    return true;
}

static bool read_seed(const Option *option, const char *value, Options *options, Error *error)
{
    unsigned long long number = 0;
    options->seed_given = parse_whole(value, '\0', &number);
    options->rules.seed = number;
    return options->seed_given ||
           FAIL(error, "--%s takes a whole number from 0, not \"%s\"", option->name, value);
}

static bool read_size(const Option *option, const char *value, Options *options, Error *error)
{
    const char *cross = strpbrk(value, "xX");
    unsigned long long width = 0;
    unsigned long long height = 0;
    if (!cross || !parse_whole(value, *cross, &width) || !parse_whole(cross + 1, '\0', &height) ||
        width < SMALLEST_SIDE || width > LARGEST_SIDE || height < SMALLEST_SIDE ||
        height > LARGEST_SIDE) {
        return FAIL(error, "--%s takes a size such as 1280x720, each from %d to %d, not \"%s\"",
                    option->name, SMALLEST_SIDE, LARGEST_SIDE, value);
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool parse_choice(const Option *option, const char *value, int *chosen, Error *error)
{
    *chosen = find_choice(option, value, strlen(value));
    return *chosen >= 0 ||
           FAIL(error, "--%s takes %s, not \"%s\"", option->name, list_choices(option).text, value);
}

static bool read_mode(const Option *option, const char *value, Options *options, Error *error)
{
    int mode = 0;
    options->mode_given = parse_choice(option, value, &mode, error);
    options->rules.mode = (Mode)maxi(mode, 0);
    return options->mode_given;
}

static bool read_difficulty(const Option *option, const char *value, Options *options, Error *error)
{
    int place = 0;
    options->difficulty_given = parse_choice(option, value, &place, error);
    options->rules.difficulty = DIFFICULTY_ORDER[maxi(place, 0)];
    return options->difficulty_given;
}

/* A choice for each seat, of which the last serves for any further ones. */
static bool parse_list(const Option *option, const char *value, int chosen[MAX_SEATS])
{
    const char *name = value;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const size_t length = strcspn(name, ",");
        const bool more = name[length] == ',';
        chosen[seat] = find_choice(option, name, length);
        if (chosen[seat] < 0 || (more && seat == MAX_SEATS - 1)) {
            return false;
        }
        name += more ? length + 1 : 0;
    }
    return true;
}

static bool read_skills(const Option *option, const char *value, Options *options, Error *error)
{
    int skills[MAX_SEATS];
    if (!parse_list(option, value, skills)) {
        return FAIL(error, "--%s takes %s, or one for each bot, not \"%s\"", option->name,
                    list_choices(option).text, value);
    }
    for (int bot = 0; bot < MAX_SEATS; bot++) {
        options->skills[bot] = (Skill)skills[bot];
    }
    options->skills_given = true;
    return true;
}

static bool read_ships(const Option *option, const char *value, Options *options, Error *error)
{
    int ships[MAX_SEATS];
    if (!parse_list(option, value, ships)) {
        return FAIL(error, "--%s takes %s, or one for each of up to %d seats, not \"%s\"",
                    option->name, list_choices(option).text, MAX_SEATS, value);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        options->rules.ships[seat] = (uint8_t)ships[seat];
    }
    options->ships_given = true;
    return true;
}

/* Seats after the last go by the usual rule. */
static bool read_sides(const Option *option, const char *value, Options *options, Error *error)
{
    memset(options->rules.sides, 0, sizeof options->rules.sides);
    options->rules.teams = true;
    const char *item = value;
    for (int seat = 0; seat < MAX_SEATS && *item >= '1' && *item < '1' + TEAM_COUNT; seat++) {
        options->rules.sides[seat] = (uint8_t)(*item++ - '0');
        if (*item == '\0') {
            return true;
        }
        if (*item++ != ',') {
            break;
        }
    }
    return FAIL(error, "--%s takes a team, 1 or 2, for each of up to %d seats, not \"%s\"",
                option->name, MAX_SEATS, value);
}

/* One NAME or NAME@SEAT, which is the first `length` bytes of `text`. */
static bool read_variant(const Option *option, const char *text, size_t length, Rules *rules,
                         Error *error)
{
    const size_t name_length = strcspn(text, "@,");
    const int variant = find_choice(option, text, name_length);
    if (variant < 0) {
        return FAIL(error, "--%s takes %s, not \"%.*s\"", option->name, list_choices(option).text,
                    (int)name_length, text);
    }
    if (name_length == length) {
        rules->variants[variant] = EVERY_SEAT;
        return true;
    }
    if (!VARIANTS[variant].per_seat) {
        return FAIL(error, "--%s %s is for the whole match, so it takes no @SEAT", option->name,
                    VARIANTS[variant].name);
    }
    unsigned long long seat = 0;
    if (!parse_whole(text + name_length + 1, text[length], &seat) || seat < 1 || seat > MAX_SEATS) {
        return FAIL(error, "--%s takes a seat from 1 to %d after the @, not \"%.*s\"", option->name,
                    MAX_SEATS, (int)length, text);
    }
    rules->variants[variant] |= (uint8_t)(1u << (seat - 1));
    return true;
}

/* Given again, it adds to those that there are. */
static bool read_variants(const Option *option, const char *value, Options *options, Error *error)
{
    options->variants_given = true;
    for (const char *item = value;; item++) {
        const size_t length = strcspn(item, ",");
        if (!read_variant(option, item, length, &options->rules, error)) {
            return false;
        }
        const VariantClash *clash = variants_clash(options->rules.variants);
        if (clash) {
            return FAIL(error, "--%s cannot have both: %s", option->name, clash->reason);
        }
        item += length;
        if (*item == '\0') {
            return true;
        }
    }
}

#define FIELD(name) .offset = offsetof(Options, name)

/* clang-format off */
static const Option OPTIONS[] = {
    {"zone", "NAME|PATH[,...]", "a zone, file, folder or random[-air|-foot|-mixed]; several take turns", read_text, FIELD(zone)},
    {"players", "N", "players here: 2, or 1 with bots or a LAN; 0 watches", read_count,
     FIELD(players), 0, MAX_LOCAL_PLAYERS},
    {"bots", "N", "seats for bots", read_count, FIELD(bots), 0, MAX_SEATS},
    {"skill", "LEVEL[,...]", "; a list gives one for each bot", read_skills, FIELD(skills),
     .choice = skill_choice},
    {"mode", "MODE", "", read_mode, FIELD(rules.mode), .choice = mode_choice},
    {"difficulty", "LEVEL", "; of guards, bosses and traps", read_difficulty,
     FIELD(rules.difficulty), .choice = difficulty_choice},
    {"teams", NULL, "play in two teams", read_flag, FIELD(rules.teams)},
    {"sides", "1,1,2,2", "each seat's team; implies --teams", read_sides, FIELD(rules.sides)},
    {"ship", "CLASS[,...]", "; a list gives one for each seat", read_ships, FIELD(rules.ships),
     .choice = ship_choice},
    {"variant", "NAME[@SEAT][,...]", "; seats count from 1", read_variants, FIELD(rules.variants),
     .choice = variant_choice},
    {"score", "N", "points to win; 0 turns a goal off", read_count, FIELD(rules.score), 0,
     MAX_SCORE_GOAL},
    {"lives", "N", "lives for each seat", read_count, FIELD(rules.lives), 0, MAX_LIVES},
    {"time", "SECONDS", "the time limit", read_count, FIELD(rules.seconds), 0, MAX_TIME_LIMIT},
    {"seed", "N", "the seed of the match, and of a random zone", read_seed, FIELD(rules.seed)},
    {"name", "TEXT", "the first player's name", read_text, FIELD(name)},
    {"host", NULL, "host a game on the LAN", read_flag, FIELD(host)},
    {"join", "HOST[:PORT]", "join one", read_text, FIELD(join)},
    {"port", "N", "the TCP and UDP port to host or join on", read_count, FIELD(port), 1, USHRT_MAX},
    {"code", "TEXT", "the join code to ask for, or to give", read_text, FIELD(code)},
    {"wait-for", "N", "start once N other machines have joined", read_count, FIELD(wait_for), 0,
     MAX_CLIENTS},
    {"server", "FILE.json", "run a dedicated host that is set up in that file", read_path,
     FIELD(server)},
    {"headless", NULL, "no window or sound; bots drive the players here", read_flag,
     FIELD(headless)},
    {"ticks", "N", "end the match after N ticks, and exit", read_count, FIELD(rules.tick_limit), 1,
     INT_MAX},
    {"screenshot", "FILE.png", "save the last frame, or with --check the whole zone", read_path,
     FIELD(screenshot)},
    {"size", "WxH", "the size of the window or screenshot", read_size, FIELD(width)},
    {"fullscreen", NULL, "fill the desktop", read_flag, FIELD(fullscreen)},
    {"record", "FILE", "save the first match as a replay", read_path, FIELD(record)},
    {"replay", "FILE", "watch a replay: the arrows work its controls, and Enter pauses", read_text,
     FIELD(replay)},
    {"check", "PATH", "check a zone, and say what is wrong with it", read_text, FIELD(check)},
    {"save-zone", "FILE.tmx", "with --check, write the zone as a Tiled map", read_path,
     FIELD(save_zone)},
    {"list-zones", NULL, "list the zones", read_flag, FIELD(list_zones)},
    {"list-variants", NULL, "list the variants", read_flag, FIELD(list_variants)},
    {"bench", NULL, "run the benchmarks", read_flag, FIELD(bench)},
    {"report", NULL, "print the outcome as JSON", read_flag, FIELD(report)},
    {"config-dir", "DIR", "keep settings, replays and zones here", read_path, FIELD(config_dir)},
    {"help", NULL, "show this", read_flag, FIELD(help)},
    {"version", NULL, "show the version", read_flag, FIELD(version)},
};
/* clang-format on */

static bool read_option(int index, const char *value, void *options, Error *error)
{
    return OPTIONS[index].read(&OPTIONS[index], value, options, error);
}

bool options_set(Options *options, const char *name, const char *value, Error *error)
{
    int index = 0;
    while (index < COUNT_OF(OPTIONS) - 1 && strcmp(OPTIONS[index].name, name) != 0) {
        index++;
    }
    return read_option(index, value, options, error);
}

static bool read_each(Options *options, int argc, char **argv, Error *error)
{
    OptionName names[COUNT_OF(OPTIONS)];
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        names[i] = (OptionName){OPTIONS[i].name, OPTIONS[i].argument != NULL};
    }
    const int rest =
        arguments_read(argc, argv, names, COUNT_OF(names), read_option, options, error);
    if (rest < 0) {
        return false;
    }
    return rest == argc || FAIL(error, "unexpected \"%s\"; a zone goes after --zone", argv[rest]);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.players = NOT_GIVEN,
                         .port = DEFAULT_GAME_PORT,
                         .wait_for = NOT_GIVEN,
                         .rules = {.score = NOT_GIVEN, .lives = NOT_GIVEN, .seconds = NOT_GIVEN}};
    for (int bot = 0; bot < MAX_SEATS; bot++) {
        options->skills[bot] = SKILL_NORMAL;
    }
    return read_each(options, argc, argv, error) && options_settle(options, error);
}

void options_print_help(FILE *stream)
{
    fputs("Usage: versus [OPTION]...\n"
          "Opens the title screen, unless a match, a LAN game or a replay is given.\n\n",
          stream);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        fprintf(stream, "  --%s %-*s %s%s\n", option->name, HELP_COLUMN - (int)strlen(option->name),
                option->argument ? option->argument : "",
                option->choice == variant_choice ? "any that --list-variants gives"
                                                 : list_choices(option).text,
                option->help);
    }
    fputs("\nWith no goal given, a deathmatch is to 10 kills or five minutes.\n"
          "Exit status: 0, 1 for a failure, 2 for wrong usage.\n",
          stream);
}
