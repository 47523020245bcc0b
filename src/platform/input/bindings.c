#include "platform/input/bindings.h"

#include <SDL.h>

#include "base/scalar.h"

/* clang-format off */
#define KEY(name) {BIND_KEY, SDL_SCANCODE_##name, 0}
#define PAD_BUTTON(name) {BIND_BUTTON, SDL_CONTROLLER_BUTTON_##name, 0}
#define PAD_AXIS(name, direction) {BIND_AXIS, SDL_CONTROLLER_AXIS_##name, direction}

/* Keys need none for the hook, which jump throws in the air. */
static const Binding DEFAULT_KEYS[KEY_SETS][ACTION_HOOK] = {
    {KEY(A), KEY(D), KEY(W), KEY(S), KEY(F), KEY(G), KEY(H)},
    {KEY(LEFT), KEY(RIGHT), KEY(UP), KEY(DOWN), KEY(COMMA), KEY(PERIOD), KEY(SLASH)},
    {KEY(J), KEY(L), KEY(I), KEY(K), KEY(O), KEY(P), KEY(LEFTBRACKET)},
    {KEY(KP_4), KEY(KP_6), KEY(KP_8), KEY(KP_5), KEY(KP_0), KEY(KP_PERIOD), KEY(KP_PLUS)},
};
/* clang-format on */

static const BindingSet DEFAULT_GAMEPAD = {{
    [ACTION_LEFT] = {PAD_BUTTON(DPAD_LEFT), PAD_AXIS(LEFTX, -1)},
    [ACTION_RIGHT] = {PAD_BUTTON(DPAD_RIGHT), PAD_AXIS(LEFTX, 1)},
    [ACTION_UP] = {PAD_BUTTON(DPAD_UP), PAD_AXIS(LEFTY, -1)},
    [ACTION_DOWN] = {PAD_BUTTON(DPAD_DOWN), PAD_AXIS(LEFTY, 1)},
    [ACTION_FIRE] = {PAD_BUTTON(X), PAD_AXIS(TRIGGERRIGHT, 1)},
    [ACTION_JUMP] = {PAD_BUTTON(A)},
    [ACTION_DASH] = {PAD_BUTTON(B), PAD_BUTTON(RIGHTSHOULDER)},
    [ACTION_HOOK] = {PAD_BUTTON(Y), PAD_BUTTON(LEFTSHOULDER)},
    [ACTION_THRUST] = {PAD_AXIS(TRIGGERLEFT, 1)},
    [ACTION_PAUSE] = {PAD_BUTTON(START)},
}};

/* The first four buttons are enough to play. The tenth is Start on most pads that have one. */
static const BindingSet DEFAULT_JOYSTICK = {{
    [ACTION_LEFT] = {{BIND_HAT, 0, SDL_HAT_LEFT}, {BIND_AXIS, 0, -1}},
    [ACTION_RIGHT] = {{BIND_HAT, 0, SDL_HAT_RIGHT}, {BIND_AXIS, 0, 1}},
    [ACTION_UP] = {{BIND_HAT, 0, SDL_HAT_UP}, {BIND_AXIS, 1, -1}},
    [ACTION_DOWN] = {{BIND_HAT, 0, SDL_HAT_DOWN}, {BIND_AXIS, 1, 1}},
    [ACTION_FIRE] = {{BIND_BUTTON, 0, 0}, {BIND_BUTTON, 5, 0}},
    [ACTION_JUMP] = {{BIND_BUTTON, 2, 0}},
    [ACTION_DASH] = {{BIND_BUTTON, 1, 0}},
    [ACTION_THRUST] = {{BIND_BUTTON, 4, 0}},
    [ACTION_PAUSE] = {{BIND_BUTTON, 3, 0}, {BIND_BUTTON, 9, 0}},
}};

static const BindingSet DEFAULT_MOUSE = {{
    [ACTION_FIRE] = {{BIND_BUTTON, SDL_BUTTON_LEFT - 1, 0}},
    [ACTION_HOOK] = {{BIND_BUTTON, SDL_BUTTON_RIGHT - 1, 0}},
}};

Bindings bindings_default(void)
{
    Bindings bindings = {0};
    for (BindingTable table = 0; table < TABLE_COUNT; table++) {
        for (int owner = 0; owner < table_owner_count(table); owner++) {
            bindings_restore(&bindings, table, owner);
        }
    }
    return bindings;
}

static void leave_out_taken(Binding controls[BINDINGS_PER_ACTION], Action action,
                            const BindingSet *stored)
{
    int kept = 0;
    for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
        const Binding control = controls[column];
        controls[column] = (Binding){0};
        if (!(binding_set_actions(stored, control) & ~ACTION_BIT(action))) {
            controls[kept++] = control;
        }
    }
}

Bindings bindings_default_beside(const Bindings *stored)
{
    Bindings bindings = bindings_default();
    for (BindingTable table = 0; table < TABLE_COUNT; table++) {
        for (int owner = 0; owner < table_owner_count(table); owner++) {
            leave_out_taken(bindings.sets[table][owner].actions[ACTION_HOOK], ACTION_HOOK,
                            &stored->sets[table][owner]);
        }
    }
    return bindings;
}

void bindings_restore(Bindings *bindings, BindingTable table, int owner)
{
    static const BindingSet *const DEFAULTS[TABLE_COUNT] = {[TABLE_GAMEPAD] = &DEFAULT_GAMEPAD,
                                                            [TABLE_JOYSTICK] = &DEFAULT_JOYSTICK,
                                                            [TABLE_MOUSE] = &DEFAULT_MOUSE};
    BindingSet *set = &bindings->sets[table][owner];
    if (table != TABLE_KEYBOARD) {
        *set = *DEFAULTS[table];
        return;
    }
    *set = (BindingSet){0};
    for (int action = 0; action < COUNT_OF(DEFAULT_KEYS[owner]); action++) {
        set->actions[action][0] = DEFAULT_KEYS[owner][action];
    }
}

Binding bindings_get(const Bindings *bindings, BindingSlot slot)
{
    return bindings->sets[slot.table][slot.owner].actions[slot.action][slot.column];
}

void bindings_set(Bindings *bindings, BindingSlot slot, Binding binding)
{
    bindings->sets[slot.table][slot.owner].actions[slot.action][slot.column] = binding;
}

static bool find_clash_in(const Bindings *bindings, BindingSlot slot, int owner, BindingSlot *other)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
            const BindingSlot rival = {slot.table, owner, action, column};
            if ((owner != slot.owner || action != slot.action) &&
                binding_equal(bindings_get(bindings, rival), bindings_get(bindings, slot))) {
                *other = rival;
                return true;
            }
        }
    }
    return false;
}

bool bindings_find_clash(const Bindings *bindings, BindingSlot slot, BindingSlot *other)
{
    if (bindings_get(bindings, slot).kind == BIND_NONE) {
        return false;
    }
    for (int owner = 0; owner < INPUT_PLAYERS; owner++) {
        if ((owner == slot.owner || slot.table == TABLE_KEYBOARD) &&
            find_clash_in(bindings, slot, owner, other)) {
            return true;
        }
    }
    return false;
}

unsigned binding_set_actions(const BindingSet *set, Binding control)
{
    unsigned actions = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
            if (binding_equal(set->actions[action][column], control)) {
                actions |= ACTION_BIT(action);
            }
        }
    }
    return actions;
}

bool binding_equal(Binding a, Binding b)
{
    return a.kind == b.kind && a.index == b.index && a.direction == b.direction;
}

bool binding_reserved(Binding binding)
{
    const int key = binding.index;
    return binding.kind == BIND_KEY &&
           (key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_RETURN ||
            key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_F12);
}

int table_action_count(BindingTable table)
{
    return table == TABLE_KEYBOARD || table == TABLE_MOUSE ? ACTION_THRUST : ACTION_COUNT;
}

int table_owner_count(BindingTable table)
{
    return table == TABLE_MOUSE ? 1 : INPUT_PLAYERS;
}

const char *action_name(Action action)
{
    static const char *const NAMES[ACTION_COUNT] = {"left", "right", "up",   "down",   "fire",
                                                    "jump", "dash",  "hook", "thrust", "pause"};
    return NAMES[action];
}
