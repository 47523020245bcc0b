/* Every screen. Those with no function to open them need only screen_open() or screen_push(). */
#pragma once

#include "app/app.h"

extern const Delegate TITLE_SCREEN, LOBBY_SCREEN, ZONE_SCREEN, PAUSE_SCREEN, KILL_CAM_SCREEN,
    RESULTS_SCREEN, OPTIONS_SCREEN, CONTROLS_SCREEN, KEY_TEST_SCREEN, JOIN_SCREEN,
    CONNECTING_SCREEN, NAMES_SCREEN, MESSAGE_SCREEN, REPLAYS_SCREEN, VIEWER_SCREEN,
    TEXT_ENTRY_SCREEN, GRADUATION_SCREEN;

extern const Delegate CAMPAIGN_SCREEN, BRIEFING_SCREEN, ENDING_SCREEN;

/* Gives the lobby the command line's --wait-for, and the players their cards. */
void lobby_apply_options(App *app);

/* Drops what the lobby holds for a game that has ended. */
void lobby_forget_game(App *app);

/* Unseats everyone at this machine, and then seats whoever holds `device`. */
void lobby_seat_first_player(App *app, DeviceId device);

/* Starts a game in its lobby, with whoever holds `device` seated. */
void lobby_host(App *app, DeviceId device, bool on_lan);

/* The same, for a local game that opens in this mode. */
void lobby_host_mode(App *app, DeviceId device, Mode mode);

/* Starts a match, with a bot for a player who would otherwise be alone. */
void lobby_start(Game *game);

/* Over the lobby, where the host chooses the match's variants and a guest reads them. */
extern const Delegate VARIANTS_SCREEN;
void variants_open(App *app);

/* Starts the training course for whoever holds `device`. */
void training_start(App *app, DeviceId device);
bool training_is_finished(const App *app);

/* Starts a local game on the campaign's map, with whoever holds `device` seated. Until it is
 * released, campaign_show() takes the place of that game's lobby. */
void campaign_open(App *app, DeviceId device);
bool campaign_is_open(App *app);
void campaign_show(App *app);
void campaign_release(App *app);

/* On any difficulty. */
int campaign_count_finished(const App *app);

/* For a lobby's host: loads the first mission that is not yet finished. */
void campaign_suggest_mission(App *app);

/* Once a match is over, keeps the time and medals of a win. Returns whether it is a best time. */
bool campaign_note_win(App *app);

/* After a win, the host goes on to the next mission; or from the campaign's last to the ending. */
void campaign_go_on(App *app);
bool campaign_is_at_end(App *app);

/* The medals of a campaign mission that has just been won. */
void campaign_draw_winnings(App *app, Rect box);

/* Over the start of a mission whose briefing has not had a screen of its own. */
void campaign_draw_banner(App *app);

/* Over the current screen, showing this weapon first. */
extern const Delegate WEAPON_GUIDE_SCREEN;
void weapon_guide_open(App *app, Weapon weapon);

/* Once a match is over. It goes straight to the results unless a kill ended it. */
void kill_cam_open(App *app);

/* Saves the time of a mission that has just been won. */
void results_note_progress(App *app);

/* Over the current screen. Whoever holds `device` takes the first seat in the game that is joined.
 */
void join_open(App *app, DeviceId device);

/* Over the current screen; or as a toast, over a replay or text that is being typed. */
void message_push(App *app, const Error *message);
const Error *message_shown(App *app);

/* Asks for a line of text, over the current screen. Unless that is cancelled, `done` is called once
 * that screen is back. */
void text_entry_push(App *app, const char *heading, const char *help, const char *text, size_t size,
                     void (*done)(App *app, const char *text));

/* The list of replays, over the current screen. */
void replays_open(App *app);

/* For --replay: the first reads the file before there is a window, and the second opens the viewer
 * on it, over the current screen. */
bool viewer_load(App *app, const char *path, Error *error);
void viewer_show(App *app);

/* Watches a replay that was dropped on the window, whichever screen is up. */
void viewer_open_dropped(App *app, const char *path);

/* The replay that is being watched, or NULL. */
const Playback *viewer_playback(App *app);
