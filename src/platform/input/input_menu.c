/* What presses mean in menus. */
#include "platform/input/input_state.h"

enum {
    REPEAT_DELAY_TICKS = 22,
    REPEAT_TICKS = 6,
};

/* These hold whatever the bindings are, so that no rebinding can lock anyone out of the menus. */
static const struct {
    BindingTable table;
    Binding control;
    MenuAction action;
} FIXED[] = {
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_LEFT, 0}, MENU_LEFT},
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_RIGHT, 0}, MENU_RIGHT},
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_UP, 0}, MENU_UP},
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_DOWN, 0}, MENU_DOWN},
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_RETURN, 0}, MENU_CONFIRM},
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_KP_ENTER, 0}, MENU_CONFIRM},
    {TABLE_KEYBOARD, {BIND_KEY, SDL_SCANCODE_ESCAPE, 0}, MENU_BACK},

    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0}, MENU_LEFT},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0}, MENU_RIGHT},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP, 0}, MENU_UP},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0}, MENU_DOWN},
    {TABLE_GAMEPAD, {BIND_AXIS, SDL_CONTROLLER_AXIS_LEFTX, -1}, MENU_LEFT},
    {TABLE_GAMEPAD, {BIND_AXIS, SDL_CONTROLLER_AXIS_LEFTX, 1}, MENU_RIGHT},
    {TABLE_GAMEPAD, {BIND_AXIS, SDL_CONTROLLER_AXIS_LEFTY, -1}, MENU_UP},
    {TABLE_GAMEPAD, {BIND_AXIS, SDL_CONTROLLER_AXIS_LEFTY, 1}, MENU_DOWN},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_A, 0}, MENU_CONFIRM},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_X, 0}, MENU_CONFIRM},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_B, 0}, MENU_BACK},
    {TABLE_GAMEPAD, {BIND_BUTTON, SDL_CONTROLLER_BUTTON_START, 0}, MENU_PAUSE},

    {TABLE_JOYSTICK, {BIND_HAT, 0, SDL_HAT_LEFT}, MENU_LEFT},
    {TABLE_JOYSTICK, {BIND_HAT, 0, SDL_HAT_RIGHT}, MENU_RIGHT},
    {TABLE_JOYSTICK, {BIND_HAT, 0, SDL_HAT_UP}, MENU_UP},
    {TABLE_JOYSTICK, {BIND_HAT, 0, SDL_HAT_DOWN}, MENU_DOWN},
    {TABLE_JOYSTICK, {BIND_AXIS, 0, -1}, MENU_LEFT},
    {TABLE_JOYSTICK, {BIND_AXIS, 0, 1}, MENU_RIGHT},
    {TABLE_JOYSTICK, {BIND_AXIS, 1, -1}, MENU_UP},
    {TABLE_JOYSTICK, {BIND_AXIS, 1, 1}, MENU_DOWN},
    {TABLE_JOYSTICK, {BIND_BUTTON, 0, 0}, MENU_CONFIRM},
    {TABLE_JOYSTICK, {BIND_BUTTON, 1, 0}, MENU_BACK},
    {TABLE_JOYSTICK, {BIND_BUTTON, 2, 0}, MENU_CONFIRM},
    {TABLE_JOYSTICK, {BIND_BUTTON, 3, 0}, MENU_PAUSE},
};

static const MenuAction BY_ACTION[ACTION_COUNT] = {
    [ACTION_LEFT] = MENU_LEFT,   [ACTION_RIGHT] = MENU_RIGHT,  [ACTION_UP] = MENU_UP,
    [ACTION_DOWN] = MENU_DOWN,   [ACTION_FIRE] = MENU_CONFIRM, [ACTION_DASH] = MENU_BACK,
    [ACTION_PAUSE] = MENU_PAUSE,
};

static MenuAction fixed_meaning(BindingTable table, Binding control)
{
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        if (FIXED[i].table == table && binding_equal(FIXED[i].control, control)) {
            return FIXED[i].action;
        }
    }
    return MENU_NONE;
}

static MenuAction bound_meaning(unsigned actions)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if ((actions & ACTION_BIT(action)) && BY_ACTION[action] != MENU_NONE) {
            return BY_ACTION[action];
        }
    }
    return MENU_NONE;
}

/* Where sets share a key, one that a player holds comes first. */
static DeviceId set_with_key(const Devices *devices, Binding key)
{
    DeviceId found = NO_DEVICE;
    for (DeviceId set = 0; set < KEY_SETS; set++) {
        if (!binding_set_actions(devices_binding_set(devices, set), key)) {
            continue;
        }
        if (input_player_of(devices, set) != NO_PLAYER) {
            return set;
        }
        found = found == NO_DEVICE ? set : found;
    }
    return found;
}

static bool is_chat_control(const Devices *devices, BindingTable table, Binding control)
{
    if (control.kind == BIND_KEY) {
        return control.index == SDL_SCANCODE_T && !devices->menu.typing;
    }
    return table == TABLE_GAMEPAD && control.kind == BIND_BUTTON &&
           control.index == SDL_CONTROLLER_BUTTON_BACK;
}

MenuPress menu_input_meaning(const Devices *devices, DeviceId device, Binding control)
{
    const bool is_key = control.kind == BIND_KEY;
    MenuPress press = {.device = is_key ? set_with_key(devices, control) : device};
    const unsigned actions =
        press.device == NO_DEVICE
            ? 0
            : binding_set_actions(devices_binding_set(devices, press.device), control);
    press.action = fixed_meaning(input_table_of(devices, device), control);
    if (press.action == MENU_NONE && !(is_key && devices->menu.typing)) {
        /* A shoulder button is too easily brushed to mean "back". */
        press.action = bound_meaning(is_key ? actions : actions & ~ACTION_BIT(ACTION_DASH));
    }
    press.pauses = is_key ? control.index == SDL_SCANCODE_ESCAPE
                          : (actions & ACTION_BIT(ACTION_PAUSE)) ||
                                (press.action == MENU_PAUSE && actions == 0);
    press.chats =
        actions == 0 && is_chat_control(devices, input_table_of(devices, device), control);
    return press;
}

static MenuPress take_oldest(MenuInput *menu)
{
    const MenuPress oldest = menu->queue[0];
    menu->count--;
    memmove(menu->queue, menu->queue + 1, (size_t)menu->count * sizeof oldest);
    return oldest;
}

static void enqueue(MenuInput *menu, MenuPress press)
{
    if (menu->count == MENU_QUEUE_SIZE) {
        take_oldest(menu);
    }
    menu->queue[menu->count++] = press;
}

static MenuRepeat *repeat_of(Devices *devices, DeviceId device)
{
    return &devices->menu.repeats[device - NO_DEVICE];
}

void menu_input_press(Devices *devices, DeviceId device, Binding control)
{
    const MenuPress press = menu_input_meaning(devices, device, control);
    if (press.action == MENU_NONE && !press.chats) {
        return;
    }
    if (!press.chats && press.action <= MENU_DOWN && !press.pauses) {
        MenuRepeat *repeat = repeat_of(devices, press.device);
        /* A slanted push moves two axes, and some pads send their d-pad as a hat and an axis. */
        if (devices_is_down(devices, device, repeat->control) &&
            !binding_equal(repeat->control, control) &&
            (control.kind == BIND_AXIS || repeat->control.kind == BIND_AXIS)) {
            return;
        }
        *repeat = (MenuRepeat){control, press.action, REPEAT_DELAY_TICKS};
    }
    enqueue(&devices->menu, press);
}

void menu_input_release(Devices *devices, DeviceId device, Binding control)
{
    MenuRepeat *repeat = repeat_of(devices, menu_input_meaning(devices, device, control).device);
    if (binding_equal(repeat->control, control)) {
        *repeat = (MenuRepeat){0};
    }
}

void menu_input_tick(Devices *devices)
{
    for (DeviceId device = NO_DEVICE; device < DEVICE_COUNT; device++) {
        MenuRepeat *repeat = repeat_of(devices, device);
        if (!devices_is_down(devices, device, repeat->control)) {
            *repeat = (MenuRepeat){0};
        } else if (--repeat->ticks_to_next == 0) {
            repeat->ticks_to_next = REPEAT_TICKS;
            enqueue(&devices->menu,
                    (MenuPress){.action = repeat->action, .repeated = true, .device = device});
        }
    }
}

void menu_input_flush(Devices *devices)
{
    devices->menu = (MenuInput){.typing = devices->menu.typing};
}

bool input_next_press(Devices *devices, MenuPress *press)
{
    if (devices->menu.count == 0) {
        return false;
    }
    *press = take_oldest(&devices->menu);
    /* Looked up only now, because the previous press may have seated a player. */
    press->player = input_player_of(devices, press->device);
    return true;
}

void input_set_typing(Devices *devices, bool typing)
{
    if (typing && !devices->menu.typing) {
        SDL_zeroa(devices->menu.repeats);
    }
    devices->menu.typing = typing;
}
