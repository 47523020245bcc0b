#include "app/options_settle.h"

#include <string.h>

#include "net/lineup.h"

enum {
    LONGEST_CODE = JOIN_CODE_SIZE - 1
};

static bool check_lan(const Options *options, Error *error)
{
    const int lists = options->list_zones + options->list_variants;
    if (options->host + !!options->join + !!options->check + lists + options->bench > 1) {
        return FAIL(error, "give only one of --host, --join, --check, --list-zones, "
                           "--list-variants and --bench");
    }
    if (options->join && (options->zone || options->bots > 0)) {
        return FAIL(error, "with --join, the host chooses the zone and the bots");
    }
    if (options->join && (options->ships_given || options->variants_given)) {
        return FAIL(error, "with --join, the host chooses the ships and the variants");
    }
    if (options->join && options->difficulty_given) {
        return FAIL(error, "with --join, the host chooses the difficulty");
    }
    if (options->save_zone && !options->check) {
        return FAIL(error, "--save-zone needs --check");
    }
    if (!options->host && options->wait_for != NOT_GIVEN) {
        return FAIL(error, "--wait-for needs --host");
    }
    return !options->code || strlen(options->code) <= LONGEST_CODE ||
           FAIL(error, "--code takes at most %d bytes", LONGEST_CODE);
}

static bool check_server(const Options *options, Error *error)
{
    const Rules *rules = &options->rules;
    const bool sets_rules = rules->teams || rules->score != NOT_GIVEN ||
                            rules->lives != NOT_GIVEN || rules->seconds != NOT_GIVEN ||
                            options->variants_given;
    const bool does_more = options->check || options->list_zones || options->list_variants ||
                           options->bench || options->replay || options->record ||
                           options->screenshot;
    return !options->server || !(options->plays_at_once || sets_rules || does_more) ||
           FAIL(error, "--server sets its matches up from its file, so it cannot go with options "
                       "that set up, show, record, check or list anything");
}

static bool check_replays(const Options *options, Error *error)
{
    const bool no_match = options->check || options->list_zones || options->list_variants;
    const bool sets_up = options->plays_at_once || options->ships_given || options->variants_given;
    if (options->replay && (sets_up || options->record || no_match)) {
        return FAIL(error, "--replay shows a match that has been played, so it cannot go with "
                           "options that set up, record, check or list anything");
    }
    return !options->record || !no_match || FAIL(error, "--record needs a match to be played");
}

static bool fill_in_seats(Options *options, Error *error)
{
    const bool lan = options->host || options->join;
    options->players_given = options->players != NOT_GIVEN;
    if (!options->players_given) {
        options->players = options->bots > 0 || lan ? mini(1, MAX_SEATS - options->bots) : 2;
    }
    if (options->players + options->bots > MAX_SEATS) {
        return FAIL(error, "%d players and %d bots need more than the %d seats", options->players,
                    options->bots, MAX_SEATS);
    }
    return lan || options->players + options->bots > 0 ||
           FAIL(error, "--players 0 needs --bots, --host or --join");
}

/* On a LAN, or from the title screen, any seat may yet be taken. */
static bool seats_are_settled(const Options *options)
{
    return (options->plays_at_once || options->headless) && !options->host;
}

static bool check_variant_seats(const Options *options, Error *error)
{
    const bool settled = seats_are_settled(options);
    const int taken = options->players + options->bots;
    for (Variant variant = 0; variant < VARIANT_COUNT && settled; variant++) {
        const unsigned seats = options->rules.variants[variant];
        if (seats != EVERY_SEAT && seats >> taken != 0) {
            return FAIL(error, "--variant gives %s to an empty seat: the last one taken is %d",
                        VARIANTS[variant].name, taken);
        }
    }
    return true;
}

static bool check_sides(const Options *options, Error *error)
{
    if (options->rules.sides[0] == NOT_CHOSEN) {
        return true;
    }
    if (options->join) {
        return FAIL(error, "with --join, the host chooses the sides");
    }
    Lobby lobby = {.rules = options->rules};
    for (int seat = 0; seat < options->players + options->bots; seat++) {
        lobby.seats[seat].kind = seat < options->players ? SEAT_PERSON : SEAT_BOT;
    }
    const int empty = seats_are_settled(options) ? lineup_empty_team(&lobby) : NO_SEAT;
    return empty == NO_SEAT || FAIL(error, "--sides leaves nobody on team %d", empty + 1);
}

bool options_settle(Options *options, Error *error)
{
    options->plays_at_once = options->zone || options->host || options->join || options->bots > 0 ||
                             options->players != NOT_GIVEN || options->mode_given;
    return check_server(options, error) && check_lan(options, error) &&
           check_replays(options, error) && fill_in_seats(options, error) &&
           check_sides(options, error) && check_variant_seats(options, error);
}
