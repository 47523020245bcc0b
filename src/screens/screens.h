/* Every screen. Those with no function to open them need only screen_open() or screen_push(). */
#pragma once

#include "screens/app.h"

extern const Delegate TITLE_SCREEN, LOBBY_SCREEN, ZONE_SCREEN, PAUSE_SCREEN, KILL_CAM_SCREEN,
    RESULTS_SCREEN, OPTIONS_SCREEN, CONTROLS_SCREEN, KEY_TEST_SCREEN, JOIN_SCREEN,
    CONNECTING_SCREEN, MESSAGE_SCREEN;

/* Starts a game in its lobby, with whoever holds `device` seated. */
void lobby_host(App *app, DeviceId device, bool on_lan);

void join_open(App *app, DeviceId device);

/* Over the current screen. */
void message_push(App *app, const Error *message);

void options_toggle_fullscreen(App *app);
