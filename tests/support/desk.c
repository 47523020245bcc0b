#include "support/desk.h"

#include "base/memory.h"
#include "support/check.h"

static void pump(Desk *desk)
{
    if (desk->poll) {
        desk->poll(desk);
        return;
    }
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        input_handle(desk->devices, &event);
    }
}

void desk_isolate(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* Leaves out the real pads of whoever runs the tests. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
}

Desk *desk_open(const char *folder)
{
    desk_isolate();
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    Desk *desk = NEW_ARRAY(Desk, 1);
    desk->bindings = bindings_default();
    desk->devices = input_open(&desk->bindings, folder, &desk->diagnostics);
    return desk;
}

void desk_close(Desk *desk)
{
    input_close(desk->devices);
    SDL_Quit();
    free(desk);
}

void desk_key(Desk *desk, SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {key, .sym = SDL_GetKeyFromScancode(key)}}};
    SDL_PushEvent(&event);
    pump(desk);
}

void desk_tap_key(Desk *desk, SDL_Scancode key)
{
    desk_key(desk, key, true);
    desk_key(desk, key, false);
}

void desk_lose_focus(Desk *desk)
{
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    pump(desk);
}

void desk_move_mouse(Desk *desk, int x, int y)
{
    SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION,
                                  .x = x,
                                  .y = y,
                                  .xrel = x - desk->pointer.x,
                                  .yrel = y - desk->pointer.y}};
    desk->pointer = (SDL_Point){x, y};
    SDL_PushEvent(&event);
    pump(desk);
}

void desk_mouse_button(Desk *desk, int button, bool down)
{
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = (Uint8)button,
                                  .x = desk->pointer.x,
                                  .y = desk->pointer.y}};
    SDL_PushEvent(&event);
    pump(desk);
}

static int note_rumble(void *context, Uint16 low, Uint16 high)
{
    ((Desk *)context)->rumble = maxi(low, high);
    return 0;
}

/* Triggers are the axes from `first_trigger` on. */
static SDL_Joystick *plug(Desk *desk, SDL_VirtualJoystickDesc description, int first_trigger)
{
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    /* SDL 2.26 does not find the mapping of a pad that has no vendor. */
    description.vendor_id = 0x1234;
    description.product_id = 0x0077;
    description.userdata = desk;
    description.Rumble = note_rumble;
    const int index = SDL_JoystickAttachVirtualEx(&description);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    for (int axis = first_trigger; axis < description.naxes; axis++) {
        SDL_JoystickSetVirtualAxis(pad, axis, SDL_JOYSTICK_AXIS_MIN);
    }
    /* Opening takes the first reading, which must find the triggers already at rest. */
    SDL_JoystickClose(pad);
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_JOYBUTTONUP);
    pad = SDL_JoystickOpen(index);
    pump(desk);
    return pad;
}

SDL_Joystick *desk_plug_gamepad(Desk *desk, const char *name)
{
    return plug(desk,
                (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .name = name},
                SDL_CONTROLLER_AXIS_TRIGGERLEFT);
}

SDL_Joystick *desk_plug_joystick(Desk *desk, const char *name)
{
    return plug(desk,
                (SDL_VirtualJoystickDesc){.naxes = 3, .nbuttons = 4, .nhats = 1, .name = name}, 2);
}

void desk_unplug(Desk *desk, SDL_Joystick *pad)
{
    const SDL_JoystickID instance = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == instance) {
            SDL_JoystickDetachVirtual(i);
        }
    }
    pump(desk);
}

void desk_button(Desk *desk, SDL_Joystick *pad, int button, bool down)
{
    SDL_JoystickSetVirtualButton(pad, button, down);
    pump(desk);
}

void desk_tap_button(Desk *desk, SDL_Joystick *pad, int button)
{
    desk_button(desk, pad, button, true);
    desk_button(desk, pad, button, false);
}

void desk_axis(Desk *desk, SDL_Joystick *pad, int axis, float position)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(position * SDL_JOYSTICK_AXIS_MAX));
    pump(desk);
}

void desk_hat(Desk *desk, SDL_Joystick *pad, int value)
{
    SDL_JoystickSetVirtualHat(pad, 0, (Uint8)value);
    pump(desk);
}

void desk_wait(Desk *desk, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        input_tick(desk->devices);
    }
}

PlayerActions desk_tick(Desk *desk, int player)
{
    input_tick(desk->devices);
    return input_actions(desk->devices, player);
}

MenuPress desk_only_press(Desk *desk)
{
    MenuPress press = {0};
    MenuPress surplus;
    input_next_press(desk->devices, &press);
    assert_false(input_next_press(desk->devices, &surplus));
    return press;
}
