/* What the files behind game.h call in one another. */
#pragma once

#include "session/game.h"

/* As game_load_level(). With `keep_failure`, a level that fails to load is marked broken and its
 * reading is kept, so that the files that broke are the ones watched. */
bool game_read_level(Game *game, int index, bool keep_failure, Error *error);

/* Loads the first level that the search finds and that is not broken. False if there is none. */
bool game_load_next_level(Game *game, LevelSearch search);

/* Whether someone chose random arenas or a playlist, which a cup or a rotation then does not leave.
 */
bool game_keeps_to_random(const Game *game);

/* Replaces a level that has been played, if it is a random arena or one of a playlist. */
void game_renew_arena(Game *game);
void game_advance_playlist(Game *game);

/* The parts of game_tick(). The first is a client's, and the rest are the host's. */
void game_dial_tick(Game *game);
void game_serve_lan(Game *game);
void hot_reload_tick(Game *game);
void cup_rotation_tick(Game *game);

/* Once a tick: arranges for the network to be served during whatever loads before the next. */
void game_cover_loading(Game *game);

/* Before the game is closed. */
void game_uncover_loading(Game *game);
