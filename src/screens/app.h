/* The program with its window open: what every screen shares. */
#pragma once

#include "app/options.h"
#include "platform/audio/audio.h"
#include "platform/input/input.h"
#include "platform/storage/settings.h"
#include "platform/window.h"
#include "screens/entry.h"
#include "screens/game_view.h"
#include "screens/toasts.h"
#include "screens/viewer.h"
#include "session/auto_recorder.h"
#include "session/progress.h"
#include "view/scene_history.h"

enum {
    DEEPEST_SCREENS = 6 /* the longest chain has 4: a watcher's pause, options, names, text */
};

/* A screen: `logic` runs 60 times a second, and `draw` once a frame. */
typedef struct {
    void (*logic)(App *app);
    void (*draw)(App *app);
} Delegate;

typedef struct {
    Delegate delegate;
    int cursor;
} Bookmark;

/* Where the player's game has got to. */
typedef enum {
    PLACE_NONE,
    PLACE_LOBBY,
    PLACE_PLAY,
    PLACE_PAUSED,
    PLACE_OVER
} Place;

/* What the lobby keeps between ticks. */
typedef struct {
    bool greets_first_player; /* Enter seated them, so their first fire is still a join */
    bool starts_itself;       /* for --wait-for */
    Skill skill;
    int seat_to_kick;
    int level_serial; /* of the level in the thumbnail */
    Thumbnail thumbnail;
} LobbyScreen;

/* The same for the Join screen. */
typedef struct {
    Browser *browser;
    FoundGame games[MAX_FOUND_GAMES];
    int count;
    char code[JOIN_CODE_SIZE];
    DeviceId device; /* that chose to join */
} JoinScreen;

struct App {
    Delegate delegate;
    int cursor;       /* the selected row of the screen's menu */
    int screen_ticks; /* since it opened */
    Bookmark parents[DEEPEST_SCREENS];
    int depth;
    MenuPress press;      /* this tick's, or MENU_NONE */
    DeviceId last_device; /* that was pressed, for the prompts */

    const Options *options;
    LevelLibrary *library;
    Path folder; /* of the settings */
    Settings settings;
    JsonStore store;
    Progress progress;
    Window window;
    Canvas *canvas;
    Devices *devices;
    Audio *audio;
    Models models;

    GameView played; /* the player's game, if there is one */
    GameView demo;   /* the bots' match behind the menus */
    View cinema;     /* for the kill cam and replays */
    SceneHistory history;
    AutoRecorder auto_recorder;
    Viewer viewer;
    Place place;
    bool owes_pause; /* one fell between a cup's rounds, when there was nothing to pause */
    Toasts toasts;
    Entry entry;
    Error message; /* for the message screen */
    LobbyScreen lobby;
    JoinScreen join;
    BindingSlot rebinding;
    int kill_cam_index;
    bool new_best; /* the mission that has just ended was won in one */

    bool plays_level_music; /* and not the title's */
    bool music_failed;      /* which has been said */

    int ticks;
    float blend; /* how far this frame is toward the next tick */
    /* While a match is paused nothing moves, and frames are drawn only after something changes. */
    bool changed;
    bool resized; /* so the settings are to be saved on the way out */
    long frames;
    bool wants_screenshot, quit;
    int exit_status;
};

/* Opens the window, on the screen that the options ask for. Close the app even if this fails. */
bool app_open(App *app, const Options *options, LevelLibrary *library, const char *settings_folder,
              Error *error);

/* Takes in what the system has to say. */
void app_poll(App *app);

/* What a tick needs before and after the screen's logic. */
void app_begin_tick(App *app);
void app_end_tick(App *app);

/* The same around its drawing. There is no frame to draw when the first gives false. */
bool app_begin_frame(App *app, float blend);
void app_end_frame(App *app);

/* Ticks a second. */
double app_tick_rate(const App *app);

/* Saves the screenshot and prints the report that were asked for. Returns the exit status. */
int app_finish(App *app);
void app_close(App *app);

void app_save_settings(App *app);

/* Prints warnings, shows them on screen, and clears them. */
void app_tell(App *app, Diagnostics *diagnostics);
void app_warn(App *app, const Error *warning);

/* Replaces every screen with this one. */
void screen_open(App *app, Delegate screen);

/* Opens one over the current one, until screen_close(). */
void screen_push(App *app, Delegate screen);
void screen_close(App *app);

bool screen_is(const App *app, Delegate screen);

/* Whether it has been up long enough that a press is meant for it, and not left over from a fight.
 */
bool screen_is_noticed(const App *app);
