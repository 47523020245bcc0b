/* Every gun, as rows of one table. */
#pragma once

typedef enum {
    WEAPON_PULSE,
    WEAPON_GUARD, /* what soldiers, turrets and drones carry */
    WEAPON_COUNT,
} Weapon;

typedef struct {
    const char *name; /* for the HUD, in capitals */
    int damage;
    int reload_ticks;
    int flight_ticks;
    float speed;
    float scatter;   /* the most that a shot strays, in radians */
    float recoil;    /* speed taken from the shooter */
    float knockback; /* speed given to what is hit */
} WeaponInfo;

extern const WeaponInfo WEAPONS[WEAPON_COUNT];
