/* Routes events, and says what is plugged in and down. */
#include "base/memory.h"
#include "base/path.h"
#include "platform/input/input_state.h"
#include "platform/input/mappings.h"

enum {
    TICK_MILLISECONDS = 17
};

Devices *input_open(Bindings *bindings, const char *settings_folder, Diagnostics *diagnostics)
{
    Devices *devices = NEW_ARRAY(Devices, 1);
    devices->bindings = bindings;
    input_seat_keyboards(devices, 0);
    /* The default bindings are chosen for where the buttons are, whatever is printed on them. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* Otherwise a laptop's tilt sensor can work the menus. */
    SDL_SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, "0");
    devices->pads_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!devices->pads_started) {
        diagnostics_warn(diagnostics, (Origin){0}, "gamepads will not work: %s", SDL_GetError());
        return devices;
    }
    if (settings_folder[0]) {
        mappings_load(path_join(settings_folder, "gamecontrollerdb.txt").text, diagnostics);
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        holders_plug_in(devices, i);
    }
    return devices;
}

void input_close(Devices *devices)
{
    if (!devices) {
        return;
    }
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        gamepad_close(&devices->pads[i]);
    }
    if (devices->pads_started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    free(devices);
}

static void handle_key(Devices *devices, const SDL_KeyboardEvent *event)
{
    const Binding key = {BIND_KEY, (int)event->keysym.scancode, 0};
    const bool down = event->type == SDL_KEYDOWN;
    if (event->repeat || key.index <= SDL_SCANCODE_UNKNOWN || key.index >= SDL_NUM_SCANCODES) {
        return;
    }
    devices->keys[key.index] = down;
    if (!down) {
        menu_input_release(devices, NO_DEVICE, key);
    } else if (!capture_press(devices, TABLE_KEYBOARD, key)) {
        menu_input_press(devices, NO_DEVICE, key);
    }
}

static void handle_pad(Devices *devices, DeviceId device, const SDL_Event *event)
{
    Gamepad *pad = &devices->pads[device - FIRST_PAD_DEVICE];
    ControlChange changes[MAX_CONTROL_CHANGES];
    const int count = gamepad_handle(pad, event, changes);
    for (int i = 0; i < count; i++) {
        const Binding control = changes[i].control;
        if (!changes[i].down) {
            menu_input_release(devices, device, control);
        } else if (!capture_press(devices, gamepad_table(pad), control) &&
                   !holders_take_over(devices, device, control)) {
            menu_input_press(devices, device, control);
        }
    }
}

static void release_everything(Devices *devices)
{
    SDL_zeroa(devices->keys);
    devices->mouse = (Mouse){0};
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        gamepad_release_all(&devices->pads[i]);
    }
    capture_cancel(devices);
    latches_flush(devices);
}

void input_handle(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(devices, &event->key);
        break;
    case SDL_MOUSEMOTION:
        mouse_handle_motion(devices, &event->motion);
        return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mouse_handle_button(devices, &event->button);
        break;
    case SDL_JOYDEVICEADDED:
        holders_plug_in(devices, event->jdevice.which);
        break;
    case SDL_JOYDEVICEREMOVED:
        holders_unplug(devices, event->jdevice.which);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            release_everything(devices);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
    case SDL_JOYAXISMOTION:
    case SDL_JOYHATMOTION:
        for (DeviceId device = FIRST_PAD_DEVICE; device < DEVICE_COUNT; device++) {
            handle_pad(devices, device, event);
        }
        break;
    default:
        return;
    }
    latches_observe(devices);
}

void input_tick(Devices *devices)
{
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        gamepad_tick(&devices->pads[i]);
    }
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        Rumble *rumble = &devices->players[i].rumble;
        rumble->milliseconds = maxi(rumble->milliseconds - TICK_MILLISECONDS, 0);
    }
    latches_tick(devices);
    mouse_tick(devices);
    menu_input_tick(devices);
    capture_tick(devices);
}

void input_flush(Devices *devices)
{
    latches_flush(devices);
    menu_input_flush(devices);
    capture_cancel(devices);
}

const Gamepad *devices_pad(const Devices *devices, DeviceId device)
{
    if (device < FIRST_PAD_DEVICE || !devices->pads[device - FIRST_PAD_DEVICE].joystick) {
        return NULL;
    }
    return &devices->pads[device - FIRST_PAD_DEVICE];
}

const BindingSet *devices_binding_set(const Devices *devices, DeviceId device)
{
    const int owner = device < FIRST_PAD_DEVICE ? device : input_player_of(devices, device);
    return &devices->bindings->sets[input_table_of(devices, device)][maxi(owner, 0)];
}

bool devices_is_down(const Devices *devices, DeviceId device, Binding control)
{
    if (control.kind == BIND_KEY) {
        return devices->keys[control.index];
    }
    const Gamepad *pad = devices_pad(devices, device);
    return pad && gamepad_is_down(pad, control);
}

bool input_connected(const Devices *devices, DeviceId device)
{
    return device != NO_DEVICE && (device < FIRST_PAD_DEVICE || devices_pad(devices, device));
}

BindingTable input_table_of(const Devices *devices, DeviceId device)
{
    return device < FIRST_PAD_DEVICE ? TABLE_KEYBOARD
                                     : gamepad_table(&devices->pads[device - FIRST_PAD_DEVICE]);
}

InputLabel input_device_label(DeviceId device)
{
    InputLabel label = {"Keyboard"};
    if (device >= FIRST_PAD_DEVICE) {
        snprintf(label.text, sizeof label.text, "Pad %d", device - FIRST_PAD_DEVICE + 1);
    } else if (device != NO_DEVICE) {
        snprintf(label.text, sizeof label.text, "Keys %d", device + 1);
    }
    return label;
}

InputLabel input_action_label(const Devices *devices, int player, Action action)
{
    const LocalPlayer *holder = &devices->players[player];
    const DeviceId device = holder->pad != NO_DEVICE ? holder->pad : holder->keys;
    if (device == NO_DEVICE) {
        return (InputLabel){""};
    }
    const Binding *bound = devices_binding_set(devices, device)->actions[action];
    return binding_label(input_table_of(devices, device), bound[bound[0].kind == BIND_NONE]);
}

int input_keys_down(const Devices *devices, InputLabel *labels, int capacity)
{
    int count = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES && count < capacity; key++) {
        if (devices->keys[key]) {
            labels[count++] = binding_label(TABLE_KEYBOARD, (Binding){BIND_KEY, key, 0});
        }
    }
    return count;
}

static Uint16 motor_speed(float strength)
{
    return (Uint16)(clampf(strength, 0, 1) * SDL_MAX_UINT16);
}

void input_rumble(Devices *devices, int player, Rumble rumble)
{
    LocalPlayer *holder = &devices->players[player];
    const Gamepad *pad = devices_pad(devices, holder->pad);
    const bool drowned = rumble_strength(holder->rumble) > rumble_strength(rumble) &&
                         holder->rumble.milliseconds > rumble.milliseconds;
    /* To SDL, no duration means for ever. */
    if (pad && !drowned && rumble.milliseconds > 0) {
        holder->rumble = rumble;
        SDL_JoystickRumble(pad->joystick, motor_speed(rumble.heavy), motor_speed(rumble.light),
                           (Uint32)rumble.milliseconds);
    }
}
