/* A game as one machine takes part in it, with or without a window: the Match, and the sockets and
 * level files around it. */
#pragma once

#include "net/match.h"
#include "platform/clock.h"
#include "platform/sockets/discovery.h"
#include "platform/sockets/tcp.h"
#include "session/playlist.h"

enum {
    TYPED_ADDRESS_SIZE = HOST_NAME_SIZE + 18,
    RECONNECT_TICKS = SECONDS(45), /* for which a client that was cut off keeps trying */
};

/* Zeroed, there is no game. */
typedef struct {
    Match *match; /* NULL while dialling */
    Party party;
    char code[JOIN_CODE_SIZE];
    char address[TYPED_ADDRESS_SIZE]; /* of the host, as it was typed */
    Identity identity;
    int dropped_ticks, refusals; /* since it was cut off */
    Dial *dial;
    bool failed; /* to connect */
    Error failure;
    /* Messages for the player. Whoever shows them clears them. */
    Diagnostics news;

    LevelLibrary *library;
    Pacer loading_pacer; /* for the ticks that fall due while a level loads */

    /* The rest is the host's. */
    int level_index; /* in the library */
    /* For each kind of level, the index after which a cup looks for the next. */
    int cup_positions[LEVEL_MIXED + 1];
    Playlist playlist;   /* that the level came from; loading any other level empties it */
    bool level_dealt;    /* by a cup or a rotation, and not chosen by anyone */
    uint64_t arena_seed; /* of the next random arena */
    bool arena_played;   /* a match has been started on the present one */
    Reading reading;
    Hash loaded_stamp, last_stamp; /* of the level's files: when read, and when last looked at */
    bool watches_files; /* its owner sets this, to have the level reloaded when it is saved */
    int reloads;        /* matches that a save of the level has restarted */
    bool level_broken;  /* its last save did not load; the reading says why */
    Listener *listener;
    Beacon *beacon;
    int port;
    int ticks_watched;
    int ticks_over; /* since the match, or a cup's round, ended */
} Game;

/* Starts a local game, in the lobby, with no level yet. The library must outlive it. */
void game_host(Game *game, LevelLibrary *library, const Party *party);

/* Lets other machines join it. */
bool game_open_lan(Game *game, int port, const char *code, Error *error);
void game_set_code(Game *game, const char *code);

/* What a host's game is listed as: its first player's name, even if that player has no seat. */
const char *game_name(const Game *game);

typedef struct {
    const char *address; /* HOST[:PORT] */
    int default_port;
    const char *code;
    const char *settings_folder; /* which holds what a host knows this machine by */
    LevelLibrary *library; /* whose slow loads must not get it dropped; it outlives the game */
} Destination;

/* Starts connecting; game_has_ended() tells if that fails. */
void game_join(Game *game, Destination destination, const Party *party);

/* Whether a client that was cut off is still trying to get back, and so has not ended. */
bool game_is_reconnecting(const Game *game);

void game_close(Game *game);

/* Call it at 60 Hz. Besides the match, it takes new connections, reloads a level that was saved,
 * and moves a cup on to its next round. `inputs` may be NULL. */
void game_tick(Game *game, const Input inputs[MAX_LOCAL_PLAYERS]);

/* NULL until there is a Match. */
const MatchStatus *game_status(const Game *game);

/* The reason why the game cannot go on, or NULL. */
const Error *game_has_ended(const Game *game);

/* Whether a match has been played to its end, a cup's last round included. */
bool game_match_is_over(const Game *game);

bool game_is_on_lan(const Game *game);

void game_set_party(Game *game, const Party *party);

/* On failure the level stays as it was. */
bool game_load_level(Game *game, int index, Error *error);

/* Loads the first level from its position on that offers the mode, and another after each match or
 * round. False, with nothing changed, if none does. */
bool game_load_playlist(Game *game, Playlist playlist, Mode mode);

/* Whether the host's level is listed for the mode. */
bool game_level_offers(Game *game, Mode mode);

/* Loads the level for someone who has not chosen one. It fails if none offers the mode. */
bool game_load_usual_level(Game *game, Mode mode, Error *error);

/* The same for a newcomer, whom a mixed level shows the whole game. */
bool game_load_first_level(Game *game, Mode mode, Error *error);

/* Changes the lobby's mode, and its goals to that mode's usual ones. */
void game_set_mode(Game *game, Mode mode);

/* Loads the next level, or with -1 the previous one, that offers the mode. False if there is none.
 */
bool game_turn_level(Game *game, Mode mode, int step);

/* The same, forward, for when nobody is choosing: it passes over the sample zone. Random
 * arenas that someone chose are kept to. */
bool game_rotate_level(Game *game, Mode mode);

/* Starts a match by the lobby's rules, and gives the next one a new seed. A random arena is made
 * anew, unless it is still unplayed or its match is being restarted. If a team is empty, the teams
 * are balanced first. */
void game_start(Game *game);

/* Different on every call and in every process. */
uint64_t fresh_seed(void);

/* One that is short enough for a player to note down. */
uint64_t fresh_arena_seed(void);
