#include "app/rumble.h"

/* What a player does is mostly in the light motor, and what is done to them in the heavy one. */
/* clang-format off */
static const struct {
    Rumble seat, other; /* as the event names them */
} RUMBLES[EVENT_KIND_COUNT] = {
    [EVENT_HIT]          = {.seat = {0.55f, 0.55f, 120}},
    [EVENT_DESTROYED]    = {.seat = {1,     1,     380}},
    [EVENT_BOUNCE]       = {.seat = {0.3f,  0.3f,  70}},
    [EVENT_DEFLECT]      = {.seat = {0.5f,  0.5f,  90}},
    [EVENT_DASH]         = {.seat = {0.25f, 0.25f, 90}},
    [EVENT_BOARD]        = {.seat = {0.4f,  0.4f,  140}},
    [EVENT_SPRING]       = {.seat = {0.3f,  0.3f,  100}},
    [EVENT_PICKUP]       = {.seat = {0.2f,  0.2f,  60}},
    [EVENT_HOOK_CAUGHT]  = {.seat = {0,     0.5f,  60}},
    [EVENT_YANK]         = {.seat = {0.2f,  0.6f,  110}, .other = {0.7f,  0.2f, 180}},
    [EVENT_HIJACK_BEGUN] = {.seat = {0.3f,  0.7f,  150}, .other = {1,     1,    200}},
    [EVENT_HIJACKED]     = {.seat = {0.5f,  1,     260}, .other = {1,     0.6f, 500}},
    [EVENT_SHAKEN_OFF]   = {.seat = {0.9f,  0.4f,  240}, .other = {0.2f,  0.9f, 160}},
    [EVENT_DITCH]        = {.seat = {0.7f,  0.5f,  220}},
    [EVENT_TOW]          = {.seat = {0.6f,  0,     160}, .other = {0.45f, 0,    160}},
    [EVENT_TOW_ENDED]    = {.seat = {0,     0.3f,  70}},
    [EVENT_WALL_JUMP]    = {.seat = {0,     0.35f, 45}},
    [EVENT_STOMP]        = {.seat = {0.6f,  0.8f,  100}, .other = {1,     0.3f, 200}},
    [EVENT_RAM]          = {.seat = {0.9f,  0.6f,  170}, .other = {1,     0.5f, 260}},
    [EVENT_DRILL]        = {.seat = {0.35f, 0.9f,  200}},
};
/* clang-format on */

/* Renewed in every tick that a hook is in the ship, and growing as time runs out. It grows in
 * steps, since each change is a message to the pad. */
static Rumble hijack_alarm(float progress)
{
    static const Rumble STEPS[] = {{0.8f, 0.6f, 100}, {0.9f, 0.8f, 100}, {1, 1, 100}};
    return STEPS[clampi((int)(progress * COUNT_OF(STEPS)), 0, COUNT_OF(STEPS) - 1)];
}

static Rumble stronger(Rumble first, Rumble second)
{
    return rumble_strength(second) > rumble_strength(first) ? second : first;
}

Rumble rumble_for_seat(const Scene *scene, int seat)
{
    Rumble felt = {0};
    for (int i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        if (event->seat == seat) {
            felt = stronger(felt, RUMBLES[event->kind].seat);
        } else if (event->other == seat) {
            felt = stronger(felt, RUMBLES[event->kind].other);
        }
    }
    const SceneSeat *own = &scene->seats[seat];
    return own->hijacked ? stronger(felt, hijack_alarm(own->hijack)) : felt;
}
