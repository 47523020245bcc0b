#include "cli/server/rotation.h"

#include "app/launch.h"
#include "base/filesystem.h"
#include "base/utf8.h"
#include "game/modes/modes.h"

static const Options *options_of(const Rotation *rotation, int entry)
{
    return &rotation->file->rotation[entry].options;
}

static bool set_up(Rotation *rotation, Game *game, Booking booking, Error *error)
{
    const Options *options = options_of(rotation, booking.entry);
    if (booking.level == NO_LEVEL) {
        return FAIL(error, "there is no zone to play %s in", mode_name(options->rules.mode));
    }
    if (!game_load_level(game, booking.level, error)) {
        return false;
    }
    const Level *level = game_status(game)->level;
    const Rules rules = launch_rules(options, level);
    const char *lack = level_lacks(level, rules.mode);
    if (lack) {
        return FAIL(error, "%s", lack);
    }
    match_set_rules(game->match, &rules);
    rotation->entry = booking.entry;
    rotation->levels[booking.entry] = booking.level;
    return true;
}

/* A path is taken from beside the server's file. */
static int find_zone(const ServerFile *file, LevelLibrary *library, const Options *options,
                     Error *error)
{
    const Path beside = path_beside(file->store.path.text, options->zone);
    const int level =
        level_library_find(library, file_exists(beside.text) ? beside.text : options->zone, error);
    return level == RANDOM_LEVEL && options->rules.mode == MODE_HEIST ? RANDOM_MIXED_LEVEL : level;
}

/* `after` matters only to an entry with no zone. */
static Booking book(const Rotation *rotation, Game *game, int entry, int after)
{
    const Options *options = options_of(rotation, entry);
    const LevelSearch search = {after, 1, options->rules.mode, ANY_KIND, .in_rotation = true};
    return (Booking){entry, options->zone ? rotation->levels[entry]
                                          : level_library_next(game->library, search, &game->news)};
}

static bool try_entry(Rotation *rotation, Game *game, int entry, Error *error)
{
    const Options *options = options_of(rotation, entry);
    const int own =
        options->zone ? find_zone(rotation->file, game->library, options, error) : NO_LEVEL;
    rotation->levels[entry] = own;
    const bool loads = (own != NO_LEVEL || !options->zone) &&
                       set_up(rotation, game, book(rotation, game, entry, NO_LEVEL), error);
    if (entry > 0) {
        rotation->levels[entry] = own; /* it has not been played */
    }
    return loads;
}

bool rotation_open(Rotation *rotation, const ServerFile *file, Game *game, Error *error)
{
    *rotation = (Rotation){.file = file};
    for (int entry = file->rotation_count - 1; entry >= 0; entry--) {
        Error why;
        if (!try_entry(rotation, game, entry, &why)) {
            return FAIL_AT(error, ((Origin){file->store.path.text, file->rotation[entry].line}),
                           "%s", why.text);
        }
    }
    return true;
}

/* An entry that comes round again moves on a level, unless it has a zone of its own. */
static void book_the_next(Rotation *rotation, Game *game)
{
    const int entries = rotation->file->rotation_count;
    rotation->ballot_count = 0;
    for (int turn = 0; turn < MAX_BALLOT; turn++) {
        const int entry = (rotation->entry + 1 + turn) % entries;
        int after = rotation->levels[entry];
        for (int i = 0; i < rotation->ballot_count; i++) {
            after = rotation->ballot[i].entry == entry ? rotation->ballot[i].level : after;
        }
        const Booking booking = book(rotation, game, entry, after);
        if (turn < entries || booking.level != after) {
            rotation->ballot[rotation->ballot_count++] = booking;
        }
    }
}

static void describe(const Rotation *rotation, const Game *game, Booking booking, char *text)
{
    const Options *options = options_of(rotation, booking.entry);
    char line[MESSAGE_SIZE];
    snprintf(line, sizeof line, "%.32s%s%s%s%s", level_library_title(game->library, booking.level),
             options->mode_given ? ", " : "",
             options->mode_given ? mode_name(options->rules.mode) : "",
             options->rules.teams ? ", teams" : "", options->variants_given ? ", variants" : "");
    utf8_copy_printable(text, BALLOT_TEXT_SIZE, line);
}

void rotation_call_vote(Rotation *rotation, Game *game)
{
    book_the_next(rotation, game);
    Ballot ballot = {.count = rotation->ballot_count > 1 ? rotation->ballot_count : 0};
    for (int i = 0; i < ballot.count; i++) {
        describe(rotation, game, rotation->ballot[i], ballot.choices[i]);
    }
    match_set_ballot(game->match, &ballot);
}

static int winner_of(const Ballot *ballot)
{
    int winner = 0;
    for (int i = 1; i < ballot->count; i++) {
        winner = ballot->votes[i] > ballot->votes[winner] ? i : winner;
    }
    return winner;
}

void rotation_advance(Rotation *rotation, Game *game)
{
    if (rotation->ballot_count == 0) {
        book_the_next(rotation, game);
    }
    Booking booking = rotation->ballot[winner_of(&game_status(game)->lobby.ballot)];
    rotation->ballot_count = 0;
    match_set_ballot(game->match, &(Ballot){0});
    match_return_to_lobby(game->match);
    const int entries = rotation->file->rotation_count;
    Error error;
    for (int tried = 0; tried < entries && !set_up(rotation, game, booking, &error); tried++) {
        diagnostics_warn(&game->news, (Origin){0}, "Passed over a match: %s", error.text);
        const int entry = (booking.entry + 1) % entries;
        booking = book(rotation, game, entry, rotation->levels[entry]);
    }
}
