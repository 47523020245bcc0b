#include "platform/input/binding_names.h"

#include <SDL.h>

#include "base/scalar.h"
#include "base/utf8.h"

/* In the order of SDL_GameControllerButton. */
static const char *const GAMEPAD_BUTTONS[] = {"A",
                                              "B",
                                              "X",
                                              "Y",
                                              "Back",
                                              "Guide",
                                              "Start",
                                              "Left stick click",
                                              "Right stick click",
                                              "Left shoulder",
                                              "Right shoulder",
                                              "D-pad up",
                                              "D-pad down",
                                              "D-pad left",
                                              "D-pad right",
                                              "Share",
                                              "Paddle 1",
                                              "Paddle 2",
                                              "Paddle 3",
                                              "Paddle 4",
                                              "Touchpad"};

static const char *const GAMEPAD_AXES[][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {"Left stick left", "Left stick right"},
    [SDL_CONTROLLER_AXIS_LEFTY] = {"Left stick up", "Left stick down"},
    [SDL_CONTROLLER_AXIS_RIGHTX] = {"Right stick left", "Right stick right"},
    [SDL_CONTROLLER_AXIS_RIGHTY] = {"Right stick up", "Right stick down"},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {NULL, "Left trigger"},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {NULL, "Right trigger"},
};

static const char *const MOUSE_BUTTONS[] = {"Left click", "Middle click", "Right click"};

static const char *const HAT_DIRECTIONS[] = {[SDL_HAT_UP] = "up",
                                             [SDL_HAT_RIGHT] = "right",
                                             [SDL_HAT_DOWN] = "down",
                                             [SDL_HAT_LEFT] = "left"};

/* Every control that a table can hold: each index below `count`, in one direction. */
static const struct {
    BindingKind kind;
    int count;
    int direction;
} CONTROLS[] = {
    {BIND_KEY, SDL_NUM_SCANCODES, 0},       {BIND_BUTTON, MAX_PAD_BUTTONS, 0},
    {BIND_AXIS, MAX_PAD_AXES, -1},          {BIND_AXIS, MAX_PAD_AXES, 1},
    {BIND_HAT, MAX_PAD_HATS, SDL_HAT_UP},   {BIND_HAT, MAX_PAD_HATS, SDL_HAT_RIGHT},
    {BIND_HAT, MAX_PAD_HATS, SDL_HAT_DOWN}, {BIND_HAT, MAX_PAD_HATS, SDL_HAT_LEFT},
};

/* NULL for a control that SDL does not name. */
static const char *given_name(BindingTable table, Binding binding)
{
    if (binding.kind == BIND_KEY) {
        /* Some keys have no name, and some share one. */
        const char *name = SDL_GetScancodeName((SDL_Scancode)binding.index);
        return *name && (int)SDL_GetScancodeFromName(name) == binding.index ? name : NULL;
    }
    if (table == TABLE_MOUSE && binding.kind == BIND_BUTTON &&
        binding.index < COUNT_OF(MOUSE_BUTTONS)) {
        return MOUSE_BUTTONS[binding.index];
    }
    if (table != TABLE_GAMEPAD) {
        return NULL;
    }
    if (binding.kind == BIND_BUTTON && binding.index < COUNT_OF(GAMEPAD_BUTTONS)) {
        return GAMEPAD_BUTTONS[binding.index];
    }
    if (binding.kind == BIND_AXIS && binding.index < COUNT_OF(GAMEPAD_AXES)) {
        return GAMEPAD_AXES[binding.index][binding.direction > 0];
    }
    return NULL;
}

InputLabel binding_name(BindingTable table, Binding binding)
{
    InputLabel name = {""};
    const size_t size = sizeof name.text;
    const char *given = given_name(table, binding);
    const int number = binding.index + 1;
    if (given) {
        SDL_strlcpy(name.text, given, size);
    } else if (binding.kind == BIND_KEY) {
        snprintf(name.text, size, "Key %d", binding.index);
    } else if (binding.kind == BIND_BUTTON) {
        snprintf(name.text, size, "Button %d", number);
    } else if (binding.kind == BIND_AXIS) {
        snprintf(name.text, size, "Axis %d%c", number, binding.direction > 0 ? '+' : '-');
    } else if (binding.kind == BIND_HAT) {
        snprintf(name.text, size, "Hat %d %s", number, HAT_DIRECTIONS[binding.direction]);
    }
    return name;
}

static LabelFont label_font;

void key_labels_use_font(LabelFont font)
{
    label_font = font;
}

static bool can_show(SDL_Keycode key)
{
    const char *name = SDL_GetKeyName(key);
    return !utf8_is_blank(name) &&
           (!label_font.can_show || label_font.can_show(label_font.font, name));
}

InputLabel key_label(SDL_Scancode position, SDL_Keycode printed, SDL_Keycode sample_letter)
{
    InputLabel label = binding_name(TABLE_KEYBOARD, (Binding){BIND_KEY, (int)position, 0});
    if (can_show(printed) && can_show(sample_letter)) {
        SDL_strlcpy(label.text, SDL_GetKeyName(printed), sizeof label.text);
    }
    return label;
}

InputLabel binding_label(BindingTable table, Binding binding)
{
    if (binding.kind != BIND_KEY) {
        return binding_name(table, binding);
    }
    const SDL_Scancode position = (SDL_Scancode)binding.index;
    return key_label(position, SDL_GetKeyFromScancode(position),
                     SDL_GetKeyFromScancode(SDL_SCANCODE_A));
}

static bool table_holds(BindingTable table, Binding binding)
{
    if (table == TABLE_KEYBOARD || binding.kind == BIND_KEY) {
        return table == TABLE_KEYBOARD && binding.kind == BIND_KEY &&
               binding.index != SDL_SCANCODE_UNKNOWN;
    }
    return table == TABLE_JOYSTICK || given_name(table, binding) ||
           (binding.kind == BIND_BUTTON && binding.index < SDL_CONTROLLER_BUTTON_MAX);
}

bool binding_parse(BindingTable table, const char *name, Binding *binding)
{
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        for (int index = 0; index < CONTROLS[i].count; index++) {
            const Binding control = {CONTROLS[i].kind, index, CONTROLS[i].direction};
            if (table_holds(table, control) &&
                SDL_strcasecmp(binding_name(table, control).text, name) == 0) {
                *binding = control;
                return true;
            }
        }
    }
    return false;
}
