/* What each player holds, tick by tick. */
#include "platform/input/input_state.h"

/* Many sticks never quite reach their rim. */
static const float DEAD_ZONE = 0.25f;
static const float RIM = 0.95f;

/* Wider, since the angle wanders as a stick springs back through its middle. */
static const float AIM_DEAD_ZONE = 0.35f;

enum {
    /* Two taps. More would keep a player acting long after a stalled frame. */
    MAX_FLIPS = 4,
    /* Long enough to flick the right stick and then pull the trigger. */
    AIM_LINGER_TICKS = 15,
};

static unsigned actions_down(const Devices *devices, DeviceId device, bool with_stick)
{
    if (!input_connected(devices, device)) {
        return 0;
    }
    const BindingSet *set = devices_binding_set(devices, device);
    const Gamepad *pad = devices_pad(devices, device);
    unsigned down = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
            const Binding control = set->actions[action][column];
            const bool steers = pad && action <= ACTION_DOWN && gamepad_is_stick(pad, control);
            if ((with_stick || !steers) && devices_is_down(devices, device, control)) {
                down |= ACTION_BIT(action);
            }
        }
    }
    return down;
}

static float stick_travel(const Gamepad *pad, const BindingSet *set, Action direction)
{
    float travel = 0;
    for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
        const Binding control = set->actions[direction][column];
        if (gamepad_is_stick(pad, control)) {
            travel = maxf(travel, gamepad_travel(pad, control));
        }
    }
    return travel;
}

/* The stick is whichever axes are bound to the directions. Its dead zone is round, which keeps the
 * angle true. */
static Vec2 stick_of(const Devices *devices, DeviceId device)
{
    const Gamepad *pad = devices_pad(devices, device);
    if (!pad) {
        return vec2(0, 0);
    }
    const BindingSet *set = devices_binding_set(devices, device);
    const Vec2 raw =
        vec2(stick_travel(pad, set, ACTION_RIGHT) - stick_travel(pad, set, ACTION_LEFT),
             stick_travel(pad, set, ACTION_DOWN) - stick_travel(pad, set, ACTION_UP));
    const float push = clampf((vec2_length(raw) - DEAD_ZONE) / (RIM - DEAD_ZONE), 0, 1);
    return vec2_scale(vec2_unit(raw), push);
}

/* Zero for a pad with no known right stick, or one that the player has given other work. */
static Vec2 right_stick_of(const Devices *devices, DeviceId device)
{
    static const Binding WAYS[] = {{BIND_AXIS, SDL_CONTROLLER_AXIS_RIGHTX, 1},
                                   {BIND_AXIS, SDL_CONTROLLER_AXIS_RIGHTX, -1},
                                   {BIND_AXIS, SDL_CONTROLLER_AXIS_RIGHTY, 1},
                                   {BIND_AXIS, SDL_CONTROLLER_AXIS_RIGHTY, -1}};
    const Gamepad *pad = devices_pad(devices, device);
    float travel[COUNT_OF(WAYS)];
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (!pad || gamepad_table(pad) != TABLE_GAMEPAD ||
            binding_set_actions(devices_binding_set(devices, device), WAYS[i])) {
            return vec2(0, 0);
        }
        travel[i] = gamepad_travel(pad, WAYS[i]);
    }
    return vec2(travel[0] - travel[1], travel[2] - travel[3]);
}

static bool trigger_fires(const Devices *devices, DeviceId device)
{
    bool fires = false;
    for (int column = 0; column < BINDINGS_PER_ACTION && devices_pad(devices, device); column++) {
        const Binding control = devices_binding_set(devices, device)->actions[ACTION_FIRE][column];
        fires |= control.kind == BIND_AXIS && devices_is_down(devices, device, control);
    }
    return fires;
}

/* A burst stays on its line when the stick is let go, or is swept across its middle. */
static void follow_aim(const Devices *devices, LocalPlayer *player)
{
    ActionLatch *latch = &player->latch;
    const Vec2 stick = right_stick_of(devices, player->pad);
    if (vec2_length(stick) > AIM_DEAD_ZONE) {
        latch->shown.aim = vec2_unit(stick);
        latch->aim_ticks = AIM_LINGER_TICKS;
    } else if (latch->aim_ticks == 0) {
        latch->shown.aim = vec2(0, 0);
    } else {
        latch->aim_ticks =
            trigger_fires(devices, player->pad) ? AIM_LINGER_TICKS : latch->aim_ticks - 1;
    }
}

static void observe(const Devices *devices, LocalPlayer *player, unsigned mouse)
{
    ActionLatch *latch = &player->latch;
    const unsigned keys = actions_down(devices, player->keys, false);
    const unsigned down = keys | mouse | actions_down(devices, player->pad, false);
    player->keys_touched |= keys != 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        if ((down ^ latch->down) & ACTION_BIT(action)) {
            /* Taking one back also ends in the right state. */
            latch->flips[action] += latch->flips[action] < MAX_FLIPS ? 1 : -1;
        }
    }
    latch->down = down;
    const Vec2 stick = stick_of(devices, player->pad);
    if (vec2_length(stick) > vec2_length(latch->flick)) {
        latch->flick = stick;
    }
}

void latches_observe(Devices *devices)
{
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        const bool has_mouse = i == input_mouse_player(devices);
        observe(devices, &devices->players[i], has_mouse ? input_mouse_actions(devices) : 0);
    }
}

static void advance(ActionLatch *latch, Vec2 stick)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (latch->flips[action] > 0) {
            latch->flips[action]--;
            latch->shown.held ^= ACTION_BIT(action);
        }
    }
    const bool unseen = vec2_length(stick) == 0 && vec2_length(latch->shown.stick) == 0;
    latch->shown.stick = unseen ? latch->flick : stick;
    latch->flick = vec2(0, 0);
}

void latches_tick(Devices *devices)
{
    latches_observe(devices);
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        advance(&devices->players[i].latch, stick_of(devices, devices->players[i].pad));
        follow_aim(devices, &devices->players[i]);
    }
}

void latches_flush(Devices *devices)
{
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        devices->players[i].latch = (ActionLatch){0};
    }
}

PlayerActions input_actions(const Devices *devices, int player)
{
    return devices->players[player].latch.shown;
}

unsigned input_device_actions(const Devices *devices, DeviceId device)
{
    return actions_down(devices, device, true);
}
