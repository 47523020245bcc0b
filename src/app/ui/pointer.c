#include "app/ui/pointer.h"

#include "app/app.h"
#include "base/memory.h"
#include "view/effects/sound.h"

enum {
    STRAY_TICKS = SECONDS(0.5)
};

void pointer_part_area(App *app, Rect box, int id, int part, MenuAction action)
{
    Pointer *pointer = &app->pointer;
    RESERVE(pointer->areas, pointer->area_capacity, pointer->area_count + 1);
    pointer->areas[pointer->area_count++] =
        (PointerArea){transform_rect(app->canvas->transform, box), id, part, action};
}

void pointer_area(App *app, Rect box, int id, MenuAction action)
{
    pointer_part_area(app, box, id, NO_PART, action);
}

int pointer_part(const App *app)
{
    return app->pointer.acted ? app->pointer.hit.part : NO_PART;
}

float pointer_share(const App *app)
{
    const Rect box = app->pointer.hit.box;
    return clampf((app->pointer.at.x - box.min.x) / maxf(rect_size(box).x, 1), 0, 1);
}

Vec2 pointer_pixel(const App *app, Vec2 in_window)
{
    int width = 0;
    SDL_GetWindowSize(app->window.window, &width, NULL);
    return vec2_scale(in_window, app->canvas->size.x / (float)maxi(width, 1));
}

static void add_click(Pointer *pointer, MenuAction action)
{
    pointer->in_use = true;
    if (pointer->click_count < MOST_WAITING_CLICKS) {
        pointer->clicks[pointer->click_count++] = (Click){action, pointer->at};
    }
}

static void handle_button(App *app, const SDL_MouseButtonEvent *event)
{
    Pointer *pointer = &app->pointer;
    pointer->at = pointer_pixel(app, vec2((float)event->x, (float)event->y));
    if (pointer->stray_ticks > 0 || (pointer->area_count == 0 && app->place >= PLACE_PLAY)) {
        pointer->stray_ticks = STRAY_TICKS;
    } else if (event->button == SDL_BUTTON_LEFT || event->button == SDL_BUTTON_RIGHT) {
        add_click(pointer, event->button == SDL_BUTTON_LEFT ? MENU_CONFIRM : MENU_BACK);
    }
}

void pointer_handle(App *app, const SDL_Event *event)
{
    Pointer *pointer = &app->pointer;
    /* A window that opens under the mouse reports a move of no length. */
    if (event->type == SDL_MOUSEMOTION && (event->motion.xrel != 0 || event->motion.yrel != 0)) {
        pointer->at = pointer_pixel(app, vec2((float)event->motion.x, (float)event->motion.y));
        pointer->moved = true;
        pointer->in_use = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        handle_button(app, &event->button);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        add_click(pointer, event->wheel.y > 0 ? MENU_UP : MENU_DOWN);
    }
}

/* Returns what a click there would do. */
static MenuAction point_at(App *app, Vec2 at)
{
    Pointer *pointer = &app->pointer;
    for (int i = pointer->area_count - 1; i >= 0; i--) {
        const PointerArea *area = &pointer->areas[i];
        if (rect_contains(area->box, at)) {
            if (area->id != KEEP_CURSOR && area->id != app->cursor) {
                app->cursor = area->id;
                sound_play(app->audio, SOUND_MENU_MOVE);
            }
            pointer->hit = *area;
            pointer->acted = true;
            return area->action;
        }
    }
    return MENU_NONE;
}

static void take_click(App *app)
{
    Pointer *pointer = &app->pointer;
    const Click click = pointer->clicks[0];
    pointer->click_count--;
    memmove(pointer->clicks, pointer->clicks + 1, (size_t)pointer->click_count * sizeof click);
    app->press.action = click.action == MENU_CONFIRM ? point_at(app, click.at) : click.action;
    /* So that the wheel stops at the ends of a list that a held key stops at. */
    app->press.repeated = click.action == MENU_UP || click.action == MENU_DOWN;
}

void pointer_tick(App *app)
{
    Pointer *pointer = &app->pointer;
    pointer->acted = false;
    pointer->stray_ticks -= pointer->stray_ticks > 0;
    if (app->press.action != MENU_NONE) {
        pointer->in_use = pointer->click_count > 0;
    } else if (pointer->area_count == 0 || input_capture_ticks_left(app->devices) > 0) {
        pointer->click_count = 0;
    } else if (pointer->click_count > 0) {
        take_click(app);
    } else if (pointer->moved) {
        point_at(app, pointer->at);
    }
    app->changed |= pointer->moved;
    pointer->moved = false;
}

void pointer_clear_areas(Pointer *pointer)
{
    pointer->area_count = 0;
    pointer->acted = false;
}

void pointer_show(const Pointer *pointer)
{
    const int wanted = pointer->in_use && pointer->area_count > 0 ? SDL_ENABLE : SDL_DISABLE;
    if (SDL_ShowCursor(SDL_QUERY) != wanted) {
        SDL_ShowCursor(wanted);
    }
}

void pointer_free(Pointer *pointer)
{
    free(pointer->areas);
    *pointer = (Pointer){0};
}
