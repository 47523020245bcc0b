/* Changes to the rules, as rows of one table. What each does is in variants/. */
#pragma once

#include "game/tuning.h"

/* These numbers are sent over the LAN and stored in replays: add new ones at the end. */
typedef enum {
    VARIANT_NO_HOOK,
    VARIANT_STAY_ABOARD,
    VARIANT_CRUMBLE,
    VARIANT_SAME_WEAPON,
    VARIANT_GUN_GAME,
    VARIANT_NO_PULSE,
    VARIANT_ARMED,
    VARIANT_BOUNCING_SHOTS,
    VARIANT_HOMING_SHOTS,
    VARIANT_SLOW_SHOTS,
    VARIANT_SLOW_RELOAD,
    VARIANT_ONE_HIT,
    VARIANT_ARMOUR,
    VARIANT_VAMPIRES,
    VARIANT_MENDING,
    VARIANT_EXPLODING_WRECKS,
    VARIANT_FRIENDLY_FIRE,
    VARIANT_UNDERDOG,
    VARIANT_BOUNTY,
    VARIANT_LONG_HOOK,
    VARIANT_QUICK_DASH,
    VARIANT_KEEP_MOVING,
    VARIANT_KICKBACK,
    VARIANT_HEAVY,
    VARIANT_SLIPPERY,
    VARIANT_LOW_GRAVITY,
    VARIANT_DARKNESS,
    VARIANT_RISING_LAVA,
    VARIANT_GALE,
    VARIANT_BOMBARDMENT,
    VARIANT_HOT_POTATO,
    VARIANT_BODY_SWAP,
    VARIANT_SURPRISE, /* it stands for others; see variants/surprise.h */
    VARIANT_COUNT,
} Variant;

enum {
    MAX_VARIANTS = 64 /* that replays have room for */
};

/* A bit for each seat that plays under each Variant. */
typedef uint8_t VariantSeats[MAX_VARIANTS];

/* The VARIANT_BIT() of each of some variants. */
typedef uint64_t VariantSet;

#define VARIANT_BIT(variant) ((VariantSet)1 << (variant))

/* The heading that menus list it under. */
typedef enum {
    VARIANTS_OF_GUNS,
    VARIANTS_OF_LIFE,
    VARIANTS_OF_MOVES,
    VARIANTS_OF_WORLD,
    VARIANT_GROUP_COUNT, /* and the group of one that is under none */
} VariantGroup;

/* What it does for a seat that has it when the others do not. */
typedef enum {
    FAVOUR_NONE,
    FAVOUR_HELPS,
    FAVOUR_HINDERS,
} Favour;

/* What a match must have for a variant to make a good surprise in it. */
typedef enum {
    SURPRISE_NEVER,
    SURPRISE_ANYWHERE,
    SURPRISE_WITH_RIVALS,
    SURPRISE_WITH_KILL_SCORE,
    SURPRISE_WITH_RESPAWNS,
    SURPRISE_WITH_SHIPS,
    SURPRISE_WITH_PILOTS,
} SurpriseNeed;

typedef struct {
    const char *name;        /* on the command line and in reports */
    const char *description; /* one sentence */
    VariantGroup group;
    SurpriseNeed surprise;
    bool per_seat; /* it can be given to some seats only */
    Favour favour;
    /* Each may be NULL. What cannot be done from these asks rules_have() where it happens. */
    void (*tune)(Tuning *tuning, uint8_t seats);
    void (*enter)(const Step *step, int seat);         /* as a seat that has it comes in */
    void (*tick)(const Step *step);                    /* in every tick */
    void (*tick_body)(const Step *step, Entity *body); /* then, in play, for each that has it */
} VariantInfo;

extern const VariantInfo VARIANTS[VARIANT_COUNT];

typedef struct {
    char text[32];
} VariantTitle;

/* Its name as menus and the HUD show it: "ONE HIT". */
VariantTitle variant_title(Variant variant);

bool variants_any(const VariantSeats variants);

/* Two that cannot go together. */
typedef struct {
    Variant first, second;
    const char *reason; /* a sentence that names both */
    bool handicap_wins; /* they clash only if every seat has both */
} VariantClash;

/* The first clash that there is for some seat, or NULL. */
const VariantClash *variants_clash(const VariantSeats variants);

/* The same if `variant` were given to these seats as well. */
const VariantClash *variants_clash_with(const VariantSeats variants, Variant variant,
                                        uint8_t seats);
