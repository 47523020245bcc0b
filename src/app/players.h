/* The people at this machine: from their devices to their seats. */
#pragma once

#include "app/app.h"

/* Whoever has joined, with their names and cards. */
Party players_party(const App *app, bool ready);

/* `count` people, before there are devices to ask. */
Party players_named(const App *app, int count);

int players_count(const App *app);

/* The first who has joined, or 0 if nobody has. */
int players_first(const App *app);

/* Acts on this tick's press, and returns true, if it is a free device's fire, or the back of a
 * player who is not the last. */
bool players_join_or_leave(App *app);

/* Resets everyone's card to what the settings keep: the helmet, the colour and the ship. */
void players_recall_cards(App *app);

/* These save the change, and send it to the game if there is one. */
void players_set_card(App *app, int player, Card card);
void players_rename(App *app, int player, const char *name);

/* What each is holding down. */
void players_read(const App *app, Input inputs[MAX_LOCAL_PLAYERS]);

/* Labels are short enough for a keycap, or else UNBOUND. */
KeyLabels players_keys(const App *app, int player);
InputLabel players_key(const App *app, int player, Action action);
InputLabel players_set_key(const App *app, int set, Action action);

/* Or NO_SEAT. There must be a game. */
int players_seat(const App *app, int player);

/* As their seat shows it, which need not carry the player's own number. */
const char *players_name(const App *app, int player);

/* The seats that this machine's views follow. */
Audience players_audience(const App *app);

/* Shakes the pads of those to whom something happened in this scene. */
void players_rumble(App *app, const Scene *scene);
