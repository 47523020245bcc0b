/* Every gun, as rows of one table. A row is all that a plain gun needs: zone files, pickups and
 * bots follow from it. Anything more goes in a file of its own, behind `fire` or `tick`. */
#pragma once

#include <stdbool.h>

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
    /* No player holds these. */
    WEAPON_GUARD,  /* what soldiers, turrets and drones carry */
    WEAPON_HAZARD, /* never fired: what spikes and a boss's hull kill with */
    WEAPON_COUNT,
} Weapon;

enum {
    PLAYER_WEAPON_COUNT = WEAPON_GUARD
};

typedef struct Bullet Bullet;
typedef struct Firing Firing;
typedef struct Step Step;

typedef struct {
    const char *name; /* in zone files and on the HUD, in capitals */
    int ammo;         /* in a pickup; 0 never runs out */
    int damage;       /* of each pellet, or at the heart of the blast */
    int reload_ticks;
    int charge_ticks; /* fire must be held this long, and then it goes off */
    int flight_ticks;
    int linger_ticks;  /* it stands still for the last of those, or from when it meets something */
    int extra_pellets; /* to each side of the middle one */
    float fan;         /* radians between pellets */
    float speed;       /* a beam's is its length */
    float scatter;     /* the most that a shot strays, in radians */
    float recoil;      /* speed taken from the shooter */
    float knockback;   /* speed given to what is hit */
    float lift;        /* upward speed added at the muzzle */
    float gravity;
    int bounces;       /* off walls, before the next one stops it */
    int bounce_damage; /* added by each */
    float bounciness;
    float blast_radius; /* if not 0, it does its damage by exploding, however it ends */
    bool fragile;       /* a foe's shot sets it off */
    /* Each may be NULL. `fire` takes the place of launching bullets; `tick` runs before one moves.
     */
    void (*fire)(const Step *step, const Firing *firing);
    void (*tick)(const Step *step, Bullet *bullet);
} WeaponInfo;

extern const WeaponInfo WEAPONS[WEAPON_COUNT];
