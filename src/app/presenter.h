/* Shows each frame. That can block for a second, as with vsync on a covered Wayland window, so on a
 * LAN another thread ticks the game for as long as it does. */
#pragma once

#include "game/frame.h"
#include "net/lobby.h"
#include "platform/clock.h"
#include "platform/detail.h"
#include "platform/stand_in.h"

struct App;

/* Start it zeroed. */
typedef struct {
    StandIn *stand_in;             /* from the first frame on a LAN */
    Input held[MAX_LOCAL_PLAYERS]; /* at the last tick; the stand-in cannot read the devices */
    Pacer *pacer;
    double takeover_time;
    bool was_blocked;  /* the last frame */
    bool has_ticked;   /* the stand-in, since the screens last did */
    double shown_time; /* when the last frame had been shown */
    Governor governor;
} Presenter;

/* Ticks that fall due meanwhile are taken from `pacer`. With NULL there are none, and the frame
 * is not timed. */
void presenter_show(struct App *app, Pacer *pacer);

/* What to draw the next frame at. */
Detail presenter_detail(const struct App *app);

void presenter_close(Presenter *presenter);
