/* What the other screens show and offer only in a LAN game. */
#pragma once

#include "app/app.h"

extern const Delegate CHAT_SCREEN, PEOPLE_SCREEN, LEAVING_SCREEN;

/* Every tick, before the screen's logic: opens the chat at its key, and lets a watcher choose whom
 * to follow. */
void lan_tick(App *app);

/* Over any screen: the latest chat, whom a watcher follows, and a lost connection. */
void lan_draw_overlay(App *app);

/* For a lobby: who watches, the latest chat, and how to talk. It needs 60 units of height. */
void lan_draw_strip(App *app, Rect box);

/* Over the current screen, for whoever made this tick's press. */
void chat_open(App *app);

/* The latest lines, upward from `bottom_left`. With `recent`, only those of the last few seconds.
 */
void chat_draw_lines(App *app, Vec2 bottom_left, float width, int most, bool recent);

/* Notes when each line arrives. */
void chat_follow_log(App *app);

/* Whether this machine hosts, and anyone else is there. */
bool lan_has_guests(const App *app);

/* Leaves the game, and with `quits` the program too. A host with guests is asked first. */
void lan_ask_to_leave(App *app, bool quits);

/* A row for each choice on a server's ballot, with ids from `first_id`. Returns how many. */
int ballot_add_rows(App *app, Menu *menu, int first_id);
void ballot_vote(App *app, int choice);
