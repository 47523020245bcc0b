/* The zones that someone has chosen to play in turn. */
#pragma once

#include "session/level_library.h"

enum {
    MAX_PLAYLIST = 32
};

/* Zeroed, it is empty. */
typedef struct {
    int levels[MAX_PLAYLIST]; /* in the library */
    int count;
    int position; /* of the one that is loaded */
    bool any;     /* instead of a list: any listed zone, at random */
    bool vetted;  /* each supports the mode, and is played even if no menu would offer it */
} Playlist;

Playlist playlist_of(int level);

/* Whether each match is in another zone. */
bool playlist_moves_on(const Playlist *playlist);

/* Where the level first comes, counting from 1, or 0 if it does not. */
int playlist_place(const Playlist *playlist, int level);

/* Takes the level out, or else adds it last. False if there is no room for it. */
bool playlist_toggle(Playlist *playlist, int level);

/* One zone as level_library_find() takes it, or failing that, several with commas between. */
bool playlist_parse(Playlist *playlist, LevelLibrary *library, const char *text, Error *error);

/* As playlist_parse() reads it. Zones that do not fit are left out. */
Path playlist_text(const Playlist *playlist, const LevelLibrary *library);
