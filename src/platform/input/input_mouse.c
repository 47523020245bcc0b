/* The mouse: its buttons, whose it is, and whether it is being used to aim. */
#include "platform/input/input_state.h"

/* In window units. A desk that is knocked moves the pointer less than this. */
static const float TAKING_TRAVEL = 12;

enum {
    STROKE_GAP_TICKS = 30,   /* lying still for longer ends a stroke */
    DELIBERATE_TICKS = 24,   /* of movement in one stroke, which is more than a bump gives */
    BUMP_TICKS = 60,         /* that a mouse which may only have been bumped aims for */
    ABANDONED_TICKS = 2 * 60 /* of lying still, after which fire from the keys takes the aim back */
};

int input_mouse_player(const Devices *devices)
{
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        const LocalPlayer *player = &devices->players[i];
        if (player->keys != NO_DEVICE && player->pad == NO_DEVICE) {
            return i;
        }
    }
    return NO_PLAYER;
}

MouseAim input_mouse_aim(const Devices *devices)
{
    return devices->mouse.aim;
}

unsigned input_mouse_actions(const Devices *devices)
{
    unsigned down = 0;
    for (int button = 0; button < MAX_MOUSE_BUTTONS; button++) {
        if (devices->mouse.buttons & 1u << button) {
            down |= binding_set_actions(&devices->bindings->sets[TABLE_MOUSE][0],
                                        (Binding){BIND_BUTTON, button, 0});
        }
    }
    return down;
}

void mouse_handle_motion(Devices *devices, const SDL_MouseMotionEvent *event)
{
    Mouse *mouse = &devices->mouse;
    if (event->which == SDL_TOUCH_MOUSEID) {
        return;
    }
    mouse->aim.pointer = vec2((float)event->x, (float)event->y);
    mouse->stroke_travel += vec2_length(vec2((float)event->xrel, (float)event->yrel));
    mouse->moved = true;
}

void mouse_handle_button(Devices *devices, const SDL_MouseButtonEvent *event)
{
    Mouse *mouse = &devices->mouse;
    const Binding button = {BIND_BUTTON, event->button - SDL_BUTTON_LEFT, 0};
    if (event->which == SDL_TOUCH_MOUSEID || button.index < 0 ||
        button.index >= MAX_MOUSE_BUTTONS) {
        return;
    }
    mouse->aim.pointer = vec2((float)event->x, (float)event->y);
    if (event->type == SDL_MOUSEBUTTONUP) {
        mouse->buttons &= ~(1u << button.index);
    } else if (!capture_press(devices, TABLE_MOUSE, button)) {
        mouse->buttons |= 1u << button.index;
        mouse->aim.use = MOUSE_IN_HAND;
        mouse->still_ticks = 0;
    }
}

static void follow_stroke(Mouse *mouse)
{
    const bool touched = mouse->moved || mouse->buttons != 0;
    mouse->still_ticks = touched ? 0 : mini(mouse->still_ticks + 1, ABANDONED_TICKS);
    mouse->stroke_ticks = mini(mouse->stroke_ticks + mouse->moved, DELIBERATE_TICKS);
    if (mouse->still_ticks > STROKE_GAP_TICKS) {
        mouse->stroke_ticks = 0;
        mouse->stroke_travel = 0;
    }
}

/* `keys` is the ACTION_BITs that its player holds on the keyboard. */
static MouseUse next_use(const Mouse *mouse, unsigned keys)
{
    const unsigned aimed =
        ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_JUMP) | ACTION_BIT(ACTION_HOOK);
    if (mouse->aim.use == MOUSE_IN_HAND) {
        const bool abandoned = mouse->still_ticks == ABANDONED_TICKS;
        return abandoned && keys & ACTION_BIT(ACTION_FIRE) ? MOUSE_UNUSED : MOUSE_IN_HAND;
    }
    const bool travelling = mouse->moved && mouse->stroke_travel >= TAKING_TRAVEL;
    if (travelling && mouse->stroke_ticks == DELIBERATE_TICKS) {
        return MOUSE_IN_HAND;
    }
    if (keys & aimed || mouse->still_ticks >= BUMP_TICKS) {
        return MOUSE_UNUSED;
    }
    return travelling ? MOUSE_NUDGED : mouse->aim.use;
}

void mouse_tick(Devices *devices)
{
    Mouse *mouse = &devices->mouse;
    const int player = input_mouse_player(devices);
    follow_stroke(mouse);
    /* What the latch shows counts taps that were over before this tick. */
    mouse->aim.use =
        player == NO_PLAYER
            ? MOUSE_UNUSED
            : next_use(mouse, input_actions(devices, player).held & ~input_mouse_actions(devices));
    mouse->moved = false;
}
