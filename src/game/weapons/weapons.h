/* Every gun, as rows of one table. A row is all that a plain gun needs: zone files, pickups and
 * bots follow from it. Anything more goes in a file of its own, behind the row's hooks. */
#pragma once

#include <stdbool.h>

#include "game/fields.h"
#include "game/types.h"

#include "base/vec2.h"

/* Replays store each one's place in its group, so a new one goes at the end of its group. */
typedef enum {
    WEAPON_PULSE,
    WEAPON_SPREAD,
    WEAPON_RAIL,
    WEAPON_ROCKETS,
    WEAPON_GRENADES,
    WEAPON_MINES,
    WEAPON_RICOCHET,
    WEAPON_VORTEX,
    WEAPON_FOAM,
    WEAPON_DRILL,
    WEAPON_EMP,
    WEAPON_BLADE,
    WEAPON_GUIDED,
    WEAPON_SENTRY,
    WEAPON_CLOAK,
    WEAPON_SWAP,
    WEAPON_FLAME,
    WEAPON_FROST,
    WEAPON_LIGHTNING,
    WEAPON_LIMPET,
    /* No player holds these. */
    WEAPON_GUARD,  /* what soldiers, turrets and drones carry */
    WEAPON_HAZARD, /* never fired: what spikes and a boss's hull kill with */
    WEAPON_DITCH,  /* a ship with nobody in it, at speed */
    WEAPON_RAM,    /* a ship's dash, or the rock that it scrapes a hijacker on */
    WEAPON_STOMP,
    WEAPON_ROCK,  /* a stalactite or a boulder */
    WEAPON_BLAST, /* of a barrel, or of volatile rock */
    WEAPON_LAVA,
    WEAPON_SHELL, /* a mortar's, and the charge in a wasp */
    WEAPON_COUNT,
} Weapon;

enum {
    PLAYER_WEAPON_COUNT = WEAPON_GUARD
};

#define WEAPON_TUNING_FIELDS(X)                                                                    \
    X(int, ammo)   /* in a pickup; 0 never runs out */                                             \
    X(int, damage) /* of each pellet, or at the heart of the blast */                              \
    X(int, reload_ticks)                                                                           \
    X(int, charge_ticks) /* fire must be held this long, and then it goes off */                   \
    X(int, flight_ticks)                                                                           \
    X(int, linger_ticks)  /* the last of those, for which it stands still */                       \
    X(int, extra_pellets) /* to each side of the middle one */                                     \
    X(float, fan)         /* radians between pellets */                                            \
    X(float, speed)       /* a beam's is its length */                                             \
    X(float, scatter)     /* the most that a shot strays, in radians */                            \
    X(float, recoil)      /* speed taken from the shooter */                                       \
    X(float, knockback)   /* speed given to what is hit */                                         \
    X(float, lift)        /* upward speed added at the muzzle */                                   \
    X(float, gravity)                                                                              \
    X(int, bounces)       /* off walls, before the next one stops it */                            \
    X(int, bounce_damage) /* added by each */                                                      \
    X(float, bounciness)                                                                           \
    X(float, blast_radius)   /* if not 0, it does its damage by exploding, however it ends */      \
    X(float, crater_radius)  /* of the soft rock that it breaks where it ends */                   \
    X(bool, fragile)         /* a foe's shot sets it off */                                        \
    X(float, homing_rate)    /* radians a tick that it turns toward a foe */                       \
    X(float, homing_arc)     /* how far off it can be aimed and still find its mark */             \
    X(float, trigger_radius) /* at rest, it goes off when a foe is this near */                    \
    X(float, pull_radius)    /* at rest, it drags foes in from this far */                         \
    X(int, recharge_ticks)   /* for this long after a shot, the trigger fires the pulse gun */     \
    X(int, toughness)        /* shots that a fragile one survives */                               \
    X(int, effect_ticks)     /* for which what it strikes is stalled, frozen or alight */          \
    X(int, cloak_ticks)      /* for which one pull of the trigger hides its holder */              \
    X(float, steering_rate)  /* radians a tick that it turns to go the way that its owner aims */  \
    X(float, sweep_radius)   /* it stays in its owner's hand, and sends back shots this near */    \
    X(bool, bores)           /* no wall stops it */                                                \
    X(float, range)          /* how far it is of use, where speed and flight do not tell */
typedef struct {
    WEAPON_TUNING_FIELDS(DECLARE_FIELD)
} WeaponTuning;

typedef struct {
    const char *name;   /* in zone files and on the HUD, in capitals */
    WeaponTuning usual; /* only for tuning_default(): a match's own is in its Tuning */
    /* Each may be NULL. `tick` runs before a bullet moves, and the others replace what is usual. */
    void (*fire)(const Step *step, const Firing *firing); /* launching bullets */
    void (*tick)(const Step *step, Bullet *bullet);
    void (*move)(const Step *step, Bullet *bullet); /* flying until it meets something */
    void (*strike)(const Step *step, Bullet *bullet, Entity *victim); /* unless a dash turns it */
    void (*land)(const Step *step, Bullet *bullet, Vec2 normal);      /* meeting a wall */
    void (*burst)(const Step *step, const Bullet *bullet);            /* its blast, as it ends */
} WeaponInfo;

extern const WeaponInfo WEAPONS[WEAPON_COUNT];

/* A tool does no damage: it sets up a kill for something else. */
static inline bool weapon_is_tool(Weapon weapon)
{
    return WEAPONS[weapon].usual.damage == 0;
}
