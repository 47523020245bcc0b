/* Which music plays, and when it lifts. */
#pragma once

#include "app/app.h"
#include "game/level/theme.h"
#include "game/scene/scene.h"
#include "platform/audio/music.h"

/* With no theme, the seed picks the piece. */
MusicFiles flow_music_for(Theme theme, uint64_t seed);

/* That, unless a boss is awake: each has a piece of its own, over the place's ambience. */
MusicFiles flow_music_of_match(Theme theme, const Scene *scene);

/* Plays the music of the level that is on screen, or else the title's. */
void flow_choose_music(App *app);

/* Whether what is on screen is at match point or in sudden death. */
bool flow_music_is_lifted(App *app);
