/* Changes to the rules, as rows of one table. */
#pragma once

#include "game/tuning.h"

/* These numbers are sent over the LAN and stored in replays: add new ones at the end. */
typedef enum {
    VARIANT_NO_HOOK,
    VARIANT_STAY_ABOARD,
    VARIANT_CRUMBLE,
    VARIANT_COUNT,
} Variant;

enum {
    MAX_VARIANTS = 64 /* that replays have room for */
};

typedef struct {
    const char *name;        /* on the command line and in reports */
    const char *description; /* one sentence */
    bool per_seat;           /* it can be given to some seats only */
    void (*apply)(Tuning *tuning, uint8_t seats);
} VariantInfo;

extern const VariantInfo VARIANTS[VARIANT_COUNT];
