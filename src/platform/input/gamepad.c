#include "platform/input/gamepad.h"

#include "base/scalar.h"

/* An axis lets go later than it presses, so that a trembling one does not chatter. */
static const float PRESS_TRAVEL = 0.5f;
static const float RELEASE_TRAVEL = 0.35f;

/* A gamepad's trigger needs only this share of each, so that it fires as soon as a button would. */
static const float TRIGGER_SHARE = 0.5f;

enum {
    AXIS_END = SDL_JOYSTICK_AXIS_MAX,
    AXIS_CENTRE_WIDTH = AXIS_END / 10,
    TICKS_TO_RECENTRE = 60,

    SAME_MODEL = 1,
    SAME_PATH = 2,
    SAME_SERIAL = 4,
};

bool gamepad_open(Gamepad *pad, int device_index)
{
    *pad = (Gamepad){.joystick = SDL_JoystickOpen(device_index)};
    if (!pad->joystick) {
        return false;
    }
    pad->controller = SDL_GameControllerOpen(device_index);
    pad->instance = SDL_JoystickInstanceID(pad->joystick);
    const char *serial = SDL_JoystickGetSerial(pad->joystick);
#if SDL_VERSION_ATLEAST(2, 24, 0)
    const char *path = SDL_JoystickPath(pad->joystick);
#else
    const char *path = NULL;
#endif
    pad->identity.model = SDL_JoystickGetGUID(pad->joystick);
    SDL_strlcpy(pad->identity.serial, serial ? serial : "", sizeof pad->identity.serial);
    SDL_strlcpy(pad->identity.path, path ? path : "", sizeof pad->identity.path);
    return true;
}

void gamepad_close(Gamepad *pad)
{
    if (pad->controller) {
        SDL_GameControllerClose(pad->controller);
    }
    if (pad->joystick) {
        SDL_JoystickClose(pad->joystick);
    }
    *pad = (Gamepad){0};
}

BindingTable gamepad_table(const Gamepad *pad)
{
    return pad->controller ? TABLE_GAMEPAD : TABLE_JOYSTICK;
}

static int move_button(Gamepad *pad, int index, bool down, ControlChange *changes)
{
    if (index >= MAX_PAD_BUTTONS || pad->buttons[index] == down) {
        return 0;
    }
    pad->buttons[index] = down;
    changes[0] = (ControlChange){{BIND_BUTTON, index, 0}, down};
    return 1;
}

static int move_hat(Gamepad *pad, int index, int value, ControlChange *changes)
{
    if (index >= MAX_PAD_HATS) {
        return 0;
    }
    int count = 0;
    for (int bit = SDL_HAT_UP; bit <= SDL_HAT_LEFT; bit <<= 1) {
        if ((pad->hats[index] ^ value) & bit) {
            changes[count++] = (ControlChange){{BIND_HAT, index, bit}, (value & bit) != 0};
        }
    }
    pad->hats[index] = value;
    return count;
}

static int move_axis(Gamepad *pad, int index, int value, ControlChange *changes)
{
    if (index >= MAX_PAD_AXES) {
        return 0;
    }
    GamepadAxis *axis = &pad->axes[index];
    Sint16 initial = 0;
    /* Some drivers have no reading yet when a pad is opened. A mapped pad's axes rest at 0. */
    if (!pad->controller && !axis->rest_known &&
        SDL_JoystickGetAxisInitialState(pad->joystick, index, &initial)) {
        axis->rest = initial;
    }
    axis->rest_known = true;
    axis->value = value;

    const bool trigger = pad->controller && index >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const float share = trigger ? TRIGGER_SHARE : 1;
    int count = 0;
    const Binding before = {BIND_AXIS, index, axis->pushed};
    if (axis->pushed && gamepad_travel(pad, before) < share * RELEASE_TRAVEL) {
        changes[count++] = (ControlChange){before, false};
        axis->pushed = 0;
    }
    const Binding now = {BIND_AXIS, index, value > axis->rest ? 1 : -1};
    if (!axis->pushed && gamepad_travel(pad, now) > share * PRESS_TRAVEL) {
        changes[count++] = (ControlChange){now, true};
        axis->pushed = now.direction;
    }
    return count;
}

/* A mapped pad sends each change twice, once as a joystick. */
int gamepad_handle(Gamepad *pad, const SDL_Event *event, ControlChange changes[MAX_CONTROL_CHANGES])
{
    const bool mapped = pad->controller;
    if (!pad->joystick || event->jdevice.which != pad->instance) {
        return 0;
    }
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return mapped ? move_button(pad, event->cbutton.button, event->cbutton.state, changes) : 0;
    case SDL_CONTROLLERAXISMOTION:
        return mapped ? move_axis(pad, event->caxis.axis, event->caxis.value, changes) : 0;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return mapped ? 0 : move_button(pad, event->jbutton.button, event->jbutton.state, changes);
    case SDL_JOYAXISMOTION:
        return mapped ? 0 : move_axis(pad, event->jaxis.axis, event->jaxis.value, changes);
    case SDL_JOYHATMOTION:
        return mapped ? 0 : move_hat(pad, event->jhat.hat, event->jhat.value, changes);
    default:
        return 0;
    }
}

/* A released stick stays in the middle, where nobody holds a trigger for long. */
void gamepad_tick(Gamepad *pad)
{
    for (int i = 0; i < MAX_PAD_AXES; i++) {
        GamepadAxis *axis = &pad->axes[i];
        const bool misjudged =
            abs(axis->value) < AXIS_CENTRE_WIDTH && abs(axis->rest) >= AXIS_CENTRE_WIDTH;
        axis->ticks_centred = misjudged ? axis->ticks_centred + 1 : 0;
        if (axis->ticks_centred >= TICKS_TO_RECENTRE) {
            *axis = (GamepadAxis){.value = axis->value, .rest_known = true};
        }
    }
}

void gamepad_release_all(Gamepad *pad)
{
    SDL_zeroa(pad->buttons);
    SDL_zeroa(pad->hats);
    for (int i = 0; i < MAX_PAD_AXES; i++) {
        pad->axes[i].value = pad->axes[i].rest;
        pad->axes[i].pushed = 0;
    }
}

bool gamepad_is_down(const Gamepad *pad, Binding control)
{
    switch (control.kind) {
    case BIND_BUTTON:
        return pad->buttons[control.index];
    case BIND_AXIS:
        return pad->axes[control.index].pushed == control.direction;
    case BIND_HAT:
        return pad->hats[control.index] & control.direction;
    default:
        return false;
    }
}

bool gamepad_is_stick(const Gamepad *pad, Binding control)
{
    if (control.kind != BIND_AXIS) {
        return false;
    }
    return pad->controller ? control.index < SDL_CONTROLLER_AXIS_TRIGGERLEFT
                           : abs(pad->axes[control.index].rest) < AXIS_END / 2;
}

float gamepad_travel(const Gamepad *pad, Binding axis)
{
    const GamepadAxis *state = &pad->axes[axis.index];
    /* A trigger has next to no room behind its rest, where noise would count as a full press. */
    const int room = maxi(AXIS_END - state->rest * axis.direction, AXIS_END / 2);
    return clampf((float)((state->value - state->rest) * axis.direction) / (float)room, 0, 1);
}

int gamepad_likeness(const GamepadIdentity *a, const GamepadIdentity *b)
{
    int likeness = 0;
    if (a->serial[0] && b->serial[0]) {
        if (strcmp(a->serial, b->serial) != 0) {
            return 0;
        }
        likeness += SAME_SERIAL;
    }
    /* The system hands a freed path to whatever comes next, so a path alone proves nothing. */
    if (memcmp(a->model.data, b->model.data, sizeof a->model.data) == 0) {
        likeness += SAME_MODEL + (a->path[0] && strcmp(a->path, b->path) == 0 ? SAME_PATH : 0);
    }
    return likeness;
}
