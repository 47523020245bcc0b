#include "app/mouse_aim.h"

#include "app/players.h"
#include "base/trig.h"
#include "view/gfx/palette.h"

/* In the units of a screen that is this high. */
static const float USUAL_HEIGHT = 720;
static const float ARM_START = 7;
static const float ARM_END = 19;
static const float ARM_WIDTH = 4;
static const float OUTLINE = 2;

/* In a ship the pointer aims nothing, and is shown only so as not to be lost. */
static const float IDLE_OPACITY = 0.45f;

/* The seat that the mouse aims for, or NO_SEAT. */
static int aiming_seat(const App *app)
{
    const int player = input_mouse_player(app->devices);
    const MatchStatus *status = game_status(&app->played.game);
    const bool used = player != NO_PLAYER && input_mouse_aim(app->devices).use != MOUSE_UNUSED;
    return used && status && status->scene ? players_seat(app, player) : NO_SEAT;
}

static Vec2 aimed_pixel(const App *app)
{
    return pointer_pixel(app, input_mouse_aim(app->devices).pointer);
}

bool mouse_aim_angle(const App *app, int player, float *angle)
{
    const int seat = player == input_mouse_player(app->devices) ? aiming_seat(app) : NO_SEAT;
    Vec2 gun;
    if (seat == NO_SEAT || !view_find_seat(&app->played.view, seat, &gun)) {
        return false;
    }
    *angle = vec2_angle(vec2_sub(aimed_pixel(app), gun));
    return true;
}

void mouse_aim_confine(const App *app, bool playing)
{
    const bool confined = playing && aiming_seat(app) != NO_SEAT &&
                          input_mouse_aim(app->devices).use == MOUSE_IN_HAND;
    SDL_SetWindowMouseGrab(app->window.window, confined ? SDL_TRUE : SDL_FALSE);
}

void mouse_aim_draw_crosshair(App *app)
{
    const int seat = aiming_seat(app);
    if (seat == NO_SEAT) {
        return;
    }
    const Scene *scene = game_status(&app->played.game)->scene;
    const Colour colour = side_colour(&scene->rules, seat);
    Canvas *canvas = app->canvas;
    canvas->transform = (Transform){maxf(canvas->size.y / USUAL_HEIGHT, 1), aimed_pixel(app)};
    canvas->opacity = scene->seats[seat].status == STATUS_ON_FOOT ? 1 : IDLE_OPACITY;
    for (int quarter = 0; quarter < 4; quarter++) {
        const Vec2 way = vec2_from_angle((float)quarter * PI / 2);
        const Polygon arm =
            polygon_bar(vec2_scale(way, ARM_START), vec2_scale(way, ARM_END), ARM_WIDTH);
        fill_grown(canvas, arm, OUTLINE, INK);
        fill(canvas, arm, colour);
    }
    fill_disc(canvas, vec2(0, 0), ARM_WIDTH / 2, PAPER);
    canvas->opacity = 1;
    canvas->transform = PIXELS;
}
