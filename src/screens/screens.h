/* Every screen. Those with no function to open them need only screen_open() or screen_push(). */
#pragma once

#include "screens/app.h"

extern const Delegate TITLE_SCREEN, LOBBY_SCREEN, ZONE_SCREEN, PAUSE_SCREEN, KILL_CAM_SCREEN,
    RESULTS_SCREEN, OPTIONS_SCREEN, CONTROLS_SCREEN, KEY_TEST_SCREEN, JOIN_SCREEN,
    CONNECTING_SCREEN, NAMES_SCREEN, MESSAGE_SCREEN, REPLAYS_SCREEN, VIEWER_SCREEN;

/* Starts a game in its lobby, with whoever holds `device` seated. */
void lobby_host(App *app, DeviceId device, bool on_lan);

/* Starts a match, with a bot for a player who would otherwise be alone. */
void lobby_start(Game *game);

/* Once a match is over. It goes straight to the results unless a kill ended it. */
void kill_cam_open(App *app);

/* Saves the time of a mission that has just been won. */
void results_note_progress(App *app);

/* Over the current screen. Whoever holds `device` takes the first seat in the game that is joined.
 */
void join_open(App *app, DeviceId device);

/* Over the current screen; or as a toast, over a replay or text that is being typed. */
void message_push(App *app, const Error *message);

/* Changes the window and the setting, without saving it. */
void options_toggle_fullscreen(App *app);
