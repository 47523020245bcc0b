/* The program with its window open: what all screens share. What only one screen needs goes in
 * that screen's own state; see screen_state(). */
#pragma once

#include "app/best_wave.h"
#include "app/coach.h"
#include "app/game_view.h"
#include "app/options.h"
#include "app/presenter.h"
#include "app/screen_stack.h"
#include "app/time_trial.h"
#include "app/ui/menu.h"
#include "app/ui/pointer.h"
#include "app/ui/toasts.h"
#include "platform/audio/audio.h"
#include "platform/input/input.h"
#include "platform/storage/settings.h"
#include "platform/window.h"
#include "session/auto_recorder.h"
#include "session/progress.h"
#include "view/scene_history.h"

/* Where the player's game has got to. */
typedef enum {
    PLACE_NONE,
    PLACE_LOBBY,
    PLACE_PLAY,
    PLACE_PAUSED,
    PLACE_OVER
} Place;

typedef struct App {
    Delegate delegate; /* the screen that is up */
    int cursor;        /* the selected row of its menu */
    int screen_ticks;  /* since it opened */
    ScreenStack screens;
    Menu menu; /* see menu_begin() */
    Pointer pointer;
    Toasts toasts;
    MenuPress press;      /* this tick's, or MENU_NONE */
    DeviceId last_device; /* that was pressed, for the prompts */

    const Options *options;
    LevelLibrary *library;
    Path folder; /* of the settings */
    Settings settings;
    JsonStore store;
    Progress progress;
    BestWave best_wave;
    MissionMemo mission; /* see app_mission() */
    Window window;
    Presenter presenter;
    Canvas *canvas;
    Devices *devices;
    Audio *audio;
    Models models;

    GameView demo;                 /* the bots' match behind the menus */
    GameView played;               /* the player's game, if there is one */
    Card cards[MAX_LOCAL_PLAYERS]; /* what each player here has chosen; see players.h */
    bool first_renamed;            /* since --name named them */
    SceneHistory history;
    TimeTrial time_trial;
    Coach coaches[MAX_LOCAL_PLAYERS];
    bool tips_unsaved;
    AutoRecorder auto_recorder;
    Place place;
    bool pause_pending; /* asked for between a cup's rounds, when there was nothing to pause */

    unsigned busy_players; /* a bit for each who is chatting, and so gives no input */
    int followed; /* by a watcher: a seat counted from 1, or 0 for wherever the action is */

    bool music_failed; /* and the player has been told */

    int ticks;
    float blend; /* how far this frame is toward the next tick */
    /* While a match is paused nothing moves, and frames are drawn only after something changes. */
    bool changed;
    bool resized; /* so the settings are to be saved on the way out */
    long frames;
    bool wants_screenshot, quit;
    int exit_status;
} App;

/* Loads the settings and progress into a zeroed App. The options and library must outlive it. */
void app_init(App *app, const Options *options, LevelLibrary *library, const char *settings_folder,
              Diagnostics *diagnostics);

/* Opens the window, the input devices and the sound. */
bool app_open_devices(App *app, Diagnostics *diagnostics, Error *error);

/* Releases everything, however far opening got. */
void app_close(App *app);

void app_save_settings(App *app);

/* Which mission the level of the player's game is. There must be a level. */
const Mission *app_mission(App *app);

/* Changes the window and the setting, without saving it. */
void app_toggle_fullscreen(App *app);

/* Saves what has been drawn in the settings folder, and tells the player where. */
void app_save_screenshot(App *app);

/* Prints warnings, shows them on screen, and clears them. */
void app_tell(App *app, Diagnostics *diagnostics);
void app_warn(App *app, const Error *warning);
