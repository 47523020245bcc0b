/* The variants of a SWITCH and of a TRIGGER: what sets each off. */
#pragma once

/* These numbers are sent over the LAN and stored in replays. */
typedef enum {
    SWITCH_ANY,
    SWITCH_TOUCH,
    SWITCH_SHOOT,
    SWITCH_USE_COUNT,
} SwitchUse;

typedef enum {
    TRIGGER_ANY,
    TRIGGER_PILOT,
    TRIGGER_SHIP,
    TRIGGER_REACTOR,
    TRIGGER_USE_COUNT,
} TriggerUse;
