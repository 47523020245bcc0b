/* What a server plays next: its file's matches in turn, unless the guests vote for another. */
#pragma once

#include "cli/server/server_file.h"
#include "session/game.h"

/* One of the file's entries, and the level that it would be played on. */
typedef struct {
    int entry, level;
} Booking;

typedef struct {
    const ServerFile *file;
    int levels[MAX_ROTATION]; /* each entry's own, or the last that one with no zone was played on
                               */
    int entry;                /* that is being played */
    Booking ballot[MAX_BALLOT];
    int ballot_count;
} Rotation;

/* Tries every entry's zone, so that a bad one is found now, and sets up the first. The file must
 * outlive the rotation. */
bool rotation_open(Rotation *rotation, const ServerFile *file, Game *game, Error *error);

/* Offers the guests the next few matches, if there is more than one to choose from. */
void rotation_call_vote(Rotation *rotation, Game *game);

/* Goes to the lobby with the match that has most votes, or the next in turn. One whose zone no
 * longer loads is passed over, with a line in the game's news. */
void rotation_advance(Rotation *rotation, Game *game);
