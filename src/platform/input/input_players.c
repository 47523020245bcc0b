/* Which player holds which device, as pads come and go. */
#include "platform/input/input_state.h"

static const LocalPlayer NOBODY = {.keys = NO_DEVICE, .pad = NO_DEVICE, .lost_pad = NO_DEVICE};

bool input_joined(const Devices *devices, int player)
{
    const LocalPlayer *holder = &devices->players[player];
    return holder->keys != NO_DEVICE || holder->pad != NO_DEVICE || holder->lost_pad != NO_DEVICE;
}

int input_player_of(const Devices *devices, DeviceId device)
{
    for (int i = 0; i < INPUT_PLAYERS && device != NO_DEVICE; i++) {
        if (devices->players[i].keys == device || devices->players[i].pad == device) {
            return i;
        }
    }
    return NO_PLAYER;
}

DeviceId input_keys_of(const Devices *devices, int player)
{
    return devices->players[player].keys;
}

DeviceId input_pad_of(const Devices *devices, int player)
{
    return devices->players[player].pad;
}

static DeviceId first_free_set(const Devices *devices)
{
    for (DeviceId set = 0; set < KEY_SETS; set++) {
        if (input_player_of(devices, set) == NO_PLAYER) {
            return set;
        }
    }
    return NO_DEVICE;
}

static int free_player_for(const Devices *devices, DeviceId device)
{
    if (device < FIRST_PAD_DEVICE && !input_joined(devices, device)) {
        return device;
    }
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        if (!input_joined(devices, i)) {
            return i;
        }
    }
    return NO_PLAYER;
}

static void give_pad(LocalPlayer *player, DeviceId pad)
{
    player->pad = pad;
    player->lost_pad = NO_DEVICE;
}

int input_join(Devices *devices, DeviceId device)
{
    device = device == NO_DEVICE ? first_free_set(devices) : device;
    if (!input_connected(devices, device) || input_player_of(devices, device) != NO_PLAYER) {
        return input_player_of(devices, device);
    }
    const int player = free_player_for(devices, device);
    if (player == NO_PLAYER) {
        return NO_PLAYER;
    }
    if (device < FIRST_PAD_DEVICE) {
        devices->players[player].keys = device;
        devices->players[player].keys_touched = true;
    } else {
        give_pad(&devices->players[player], device);
    }
    return player;
}

void input_leave(Devices *devices, int player)
{
    devices->players[player] = NOBODY;
}

void input_seat_keyboards(Devices *devices, int count)
{
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        input_leave(devices, i);
        devices->players[i].keys = i < count ? i : NO_DEVICE;
    }
}

void input_offer_pads(Devices *devices, bool offered)
{
    devices->pads_offered = offered;
}

int input_next_drop(Devices *devices)
{
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        if (devices->players[i].drop_unreported) {
            devices->players[i].drop_unreported = false;
            return i;
        }
    }
    return NO_PLAYER;
}

bool input_pad_lost(const Devices *devices, int player)
{
    return devices->players[player].lost_pad != NO_DEVICE;
}

void input_forget_lost_pad(Devices *devices, int player)
{
    devices->players[player].lost_pad = NO_DEVICE;
    devices->players[player].drop_unreported = false;
}

static DeviceId find_instance(const Devices *devices, SDL_JoystickID instance)
{
    for (DeviceId device = FIRST_PAD_DEVICE; device < DEVICE_COUNT; device++) {
        const Gamepad *pad = devices_pad(devices, device);
        if (pad && pad->instance == instance) {
            return device;
        }
    }
    return NO_DEVICE;
}

static LocalPlayer *former_holder(Devices *devices, const GamepadIdentity *identity)
{
    LocalPlayer *best = NULL;
    int best_likeness = 0;
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        LocalPlayer *player = &devices->players[i];
        const int likeness = gamepad_likeness(&player->lost_identity, identity);
        if (input_pad_lost(devices, i) && likeness > best_likeness) {
            best = player;
            best_likeness = likeness;
        }
    }
    return best;
}

/* A lost pad's number is kept for it. */
static DeviceId free_number(const Devices *devices)
{
    for (DeviceId device = FIRST_PAD_DEVICE; device < DEVICE_COUNT; device++) {
        bool taken = input_connected(devices, device);
        for (int i = 0; i < INPUT_PLAYERS; i++) {
            taken |= devices->players[i].lost_pad == device;
        }
        if (!taken) {
            return device;
        }
    }
    return NO_DEVICE;
}

void holders_plug_in(Devices *devices, int device_index)
{
    Gamepad pad;
    if (find_instance(devices, SDL_JoystickGetDeviceInstanceID(device_index)) != NO_DEVICE ||
        !gamepad_open(&pad, device_index)) {
        return;
    }
    LocalPlayer *holder = former_holder(devices, &pad.identity);
    const DeviceId device = holder ? holder->lost_pad : free_number(devices);
    if (device == NO_DEVICE) {
        gamepad_close(&pad);
        return;
    }
    devices->pads[device - FIRST_PAD_DEVICE] = pad;
    if (holder) {
        give_pad(holder, device);
    }
}

void holders_unplug(Devices *devices, SDL_JoystickID instance)
{
    const DeviceId device = find_instance(devices, instance);
    if (device == NO_DEVICE) {
        return;
    }
    Gamepad *pad = &devices->pads[device - FIRST_PAD_DEVICE];
    const int player = input_player_of(devices, device);
    if (player != NO_PLAYER) {
        LocalPlayer *holder = &devices->players[player];
        holder->pad = NO_DEVICE;
        holder->lost_pad = device;
        holder->lost_identity = pad->identity;
        holder->drop_unreported = true;
    }
    gamepad_close(pad);
}

static int player_wanting_pad(const Devices *devices)
{
    for (int i = 0; i < INPUT_PLAYERS; i++) {
        if (input_pad_lost(devices, i)) {
            return i;
        }
    }
    for (int i = 0; i < INPUT_PLAYERS && devices->pads_offered; i++) {
        const LocalPlayer *player = &devices->players[i];
        if (input_joined(devices, i) && player->pad == NO_DEVICE && !player->keys_touched) {
            return i;
        }
    }
    return NO_PLAYER;
}

bool holders_take_over(Devices *devices, DeviceId pad, Binding control)
{
    const int player = player_wanting_pad(devices);
    if (player == NO_PLAYER || input_player_of(devices, pad) != NO_PLAYER) {
        return false;
    }
    const BindingSet *set = &devices->bindings->sets[input_table_of(devices, pad)][player];
    if (!(binding_set_actions(set, control) & ACTION_BIT(ACTION_FIRE)) &&
        menu_input_meaning(devices, pad, control).action != MENU_CONFIRM) {
        return false;
    }
    give_pad(&devices->players[player], pad);
    return true;
}
