#include "game/variants.h"

#include <string.h>

#include "game/units.h"
#include "game/variants/behaviours.h"

_Static_assert((int)VARIANT_COUNT <= MAX_VARIANTS, "replays have no room for more");

/* clang-format off */
#define HELPS .per_seat = true, .favour = FAVOUR_HELPS
#define HINDERS .per_seat = true, .favour = FAVOUR_HINDERS

const VariantInfo VARIANTS[VARIANT_COUNT] = {
    [VARIANT_NO_HOOK] = {"no-hook",
        "There is no hook to throw, and no tow line.",
        VARIANTS_OF_MOVES, SURPRISE_NEVER, HINDERS, .tune = no_hook_tune},
    [VARIANT_STAY_ABOARD] = {"stay-aboard",
        "No ejecting by choice, and no hook.",
        VARIANTS_OF_MOVES, SURPRISE_NEVER, HINDERS, .tune = stay_aboard_tune},
    [VARIANT_CRUMBLE] = {"crumble",
        "All rock but the bounds is soft.",
        VARIANTS_OF_WORLD, SURPRISE_ANYWHERE, .tune = crumble_tune},
    [VARIANT_SAME_WEAPON] = {"same-weapon",
        "One weapon is drawn for everyone, and it never runs out.",
        VARIANTS_OF_GUNS, SURPRISE_ANYWHERE,
        .tune = endless_ammo_tune, .enter = same_weapon_enter, .tick = weapon_pickups_clear,
        .tick_body = same_weapon_hold},
    [VARIANT_GUN_GAME] = {"gun-game",
        "Each kill swaps your weapon for the next in line.",
        VARIANTS_OF_GUNS, SURPRISE_WITH_RESPAWNS,
        .tune = endless_ammo_tune, .enter = gun_game_enter, .tick = weapon_pickups_clear,
        .tick_body = gun_game_hold},
    [VARIANT_NO_PULSE] = {"no-pulse",
        "No pulse gun: find a weapon, or ram, stomp and ditch.",
        VARIANTS_OF_GUNS, SURPRISE_WITH_RIVALS, HINDERS, .tick = weapon_pickups_hurry,
        .tick_body = no_pulse_supply},
    [VARIANT_ARMED] = {"armed",
        "Start every life with a weapon.",
        VARIANTS_OF_GUNS, SURPRISE_ANYWHERE, HELPS, .enter = arm_at_random},
    [VARIANT_BOUNCING_SHOTS] = {"bouncing-shots",
        "Shots bounce off walls, and hit harder for it.",
        VARIANTS_OF_GUNS, SURPRISE_ANYWHERE, .tune = bouncing_shots_tune},
    [VARIANT_HOMING_SHOTS] = {"homing-shots",
        "Your shots bend toward a foe.",
        VARIANTS_OF_GUNS, SURPRISE_ANYWHERE, HELPS, .tick = homing_shots_tick},
    [VARIANT_SLOW_SHOTS] = {"slow-shots",
        "Shots fly at half speed, and fill the air.",
        VARIANTS_OF_GUNS, SURPRISE_ANYWHERE, .tune = slow_shots_tune},
    [VARIANT_SLOW_RELOAD] = {"slow-reload",
        "Reloading takes twice as long.",
        VARIANTS_OF_GUNS, SURPRISE_NEVER, HINDERS, .tick_body = slow_reload_tick},
    [VARIANT_ONE_HIT] = {"one-hit",
        "Any hit kills you.",
        VARIANTS_OF_LIFE, SURPRISE_WITH_RIVALS, HINDERS},
    [VARIANT_ARMOUR] = {"armour",
        "You take half damage.",
        VARIANTS_OF_LIFE, SURPRISE_NEVER, HELPS},
    [VARIANT_VAMPIRES] = {"vampires",
        "Hurting a foe heals you by half as much.",
        VARIANTS_OF_LIFE, SURPRISE_ANYWHERE, HELPS},
    [VARIANT_MENDING] = {"mending",
        "Stay unhurt for three seconds, and you start to heal.",
        VARIANTS_OF_LIFE, SURPRISE_NEVER, HELPS, .tick_body = mending_tick},
    [VARIANT_EXPLODING_WRECKS] = {"exploding-wrecks",
        "Whoever is shot down goes up in a blast and a ring of shots.",
        VARIANTS_OF_LIFE, SURPRISE_ANYWHERE, .tick = exploding_wrecks_tick},
    [VARIANT_FRIENDLY_FIRE] = {"friendly-fire",
        "Shots hurt friends too, and killing one costs a point.",
        VARIANTS_OF_LIFE, .surprise = SURPRISE_NEVER},
    [VARIANT_UNDERDOG] = {"underdog",
        "Whoever trails comes in with a shield, and further behind with more.",
        VARIANTS_OF_LIFE, SURPRISE_NEVER, .enter = underdog_enter},
    [VARIANT_BOUNTY] = {"bounty",
        "In a deathmatch the leader wears a crown, and is worth two points.",
        VARIANTS_OF_LIFE, .surprise = SURPRISE_WITH_KILL_SCORE},
    [VARIANT_LONG_HOOK] = {"long-hook",
        "The hook and the tow line reach twice as far.",
        VARIANTS_OF_MOVES, SURPRISE_WITH_PILOTS, .tune = long_hook_tune},
    [VARIANT_QUICK_DASH] = {"quick-dash",
        "Your dash recharges three times as fast.",
        VARIANTS_OF_MOVES, SURPRISE_ANYWHERE, HELPS, .tick_body = quick_dash_tick},
    [VARIANT_KEEP_MOVING] = {"keep-moving",
        "Stay in one place for two seconds, and it starts to hurt.",
        VARIANTS_OF_MOVES, SURPRISE_WITH_RIVALS, HINDERS, .tick_body = keep_moving_tick},
    [VARIANT_KICKBACK] = {"kickback",
        "Every shot throws both you and whoever it hits.",
        VARIANTS_OF_MOVES, SURPRISE_ANYWHERE, .tune = kickback_tune},
    [VARIANT_HEAVY] = {"heavy",
        "Ships fall, and walls hurt.",
        VARIANTS_OF_MOVES, SURPRISE_WITH_SHIPS, .tune = heavy_tune, .tick_body = heavy_tick},
    [VARIANT_SLIPPERY] = {"slippery",
        "Feet slide, and ships have no brakes.",
        VARIANTS_OF_MOVES, SURPRISE_ANYWHERE, .tune = slippery_tune},
    [VARIANT_LOW_GRAVITY] = {"low-gravity",
        "Pilots leap, and everything falls slowly.",
        VARIANTS_OF_WORLD, SURPRISE_WITH_PILOTS, .tune = low_gravity_tune},
    [VARIANT_DARKNESS] = {"darkness",
        "You see only by your own lamp, and by gunfire.",
        VARIANTS_OF_WORLD, .surprise = SURPRISE_ANYWHERE},
    [VARIANT_RISING_LAVA] = {"rising-lava",
        "Lava climbs half way up the zone, and drains away, every minute.",
        VARIANTS_OF_WORLD, SURPRISE_WITH_RIVALS,
        .tune = rising_lava_tune, .tick = rising_lava_tick},
    [VARIANT_GALE] = {"gale",
        "A gale blows one way, drops, and blows the other.",
        VARIANTS_OF_WORLD, SURPRISE_ANYWHERE, .tune = gale_tune},
    [VARIANT_BOMBARDMENT] = {"bombardment",
        "Grenades rain down on everyone.",
        VARIANTS_OF_WORLD, SURPRISE_ANYWHERE, .tick = bombardment_tick},
    [VARIANT_HOT_POTATO] = {"hot-potato",
        "Someone carries a lit bomb. Hit a rival to pass it on.",
        VARIANTS_OF_WORLD, SURPRISE_WITH_RIVALS, .tick = hot_potato_tick},
    [VARIANT_BODY_SWAP] = {"body-swap",
        "Every 15 seconds you take over someone else's ship or body.",
        VARIANTS_OF_WORLD, SURPRISE_WITH_RIVALS, .tick = body_swap_tick},
    [VARIANT_SURPRISE] = {"surprise",
        "Two more variants are drawn for each match, and for each round of a cup.",
        VARIANT_GROUP_COUNT, .surprise = SURPRISE_NEVER},
};

#define CLASH(a, b, why) .first = VARIANT_##a, .second = VARIANT_##b, .reason = (why)

static const VariantClash CLASHES[] = {
    {CLASH(SAME_WEAPON, GUN_GAME, "same-weapon and gun-game each choose your weapon")},
    {CLASH(SAME_WEAPON, ARMED, "same-weapon and armed each choose your weapon")},
    {CLASH(GUN_GAME, ARMED, "gun-game and armed each choose your weapon")},
    {CLASH(SAME_WEAPON, NO_PULSE, "same-weapon leaves no-pulse no pulse gun to take away")},
    {CLASH(GUN_GAME, NO_PULSE, "gun-game leaves no-pulse no pulse gun to take away")},
    {CLASH(ONE_HIT, ARMOUR, "armour is no use when one-hit makes every hit kill")},
    {CLASH(ONE_HIT, VAMPIRES, "one-hit leaves vampires no wounds to heal"), .handicap_wins = true},
    {CLASH(ONE_HIT, MENDING, "one-hit leaves mending no wounds to heal"), .handicap_wins = true},
    {CLASH(LONG_HOOK, NO_HOOK, "no-hook leaves long-hook no hook to lengthen"),
     .handicap_wins = true},
    {CLASH(LONG_HOOK, STAY_ABOARD, "stay-aboard leaves long-hook no hook to lengthen"),
     .handicap_wins = true},
    {CLASH(LOW_GRAVITY, HEAVY, "low-gravity and heavy pull opposite ways")},
    {CLASH(SLIPPERY, HEAVY, "heavy makes walls hurt, and slippery leaves no brakes")},
    {CLASH(CRUMBLE, BOUNCING_SHOTS, "bouncing-shots glance off the rock that crumble would break")},
};
/* clang-format on */

VariantTitle variant_title(Variant variant)
{
    VariantTitle title = {""};
    const char *name = VARIANTS[variant].name;
    for (size_t i = 0; name[i] && i < sizeof title.text - 1; i++) {
        title.text[i] = (char)(name[i] == '-' ? ' ' : name[i] - 'a' + 'A');
    }
    return title;
}

bool variants_any(const VariantSeats variants)
{
    bool any = false;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        any |= variants[variant] != 0;
    }
    return any;
}

const VariantClash *variants_clash(const VariantSeats variants)
{
    for (const VariantClash *clash = CLASHES; clash < CLASHES + COUNT_OF(CLASHES); clash++) {
        const unsigned both = variants[clash->first] & variants[clash->second];
        if (clash->handicap_wins ? both == EVERY_SEAT : both != 0) {
            return clash;
        }
    }
    return NULL;
}

const VariantClash *variants_clash_with(const VariantSeats variants, Variant variant, uint8_t seats)
{
    VariantSeats wanted;
    memcpy(wanted, variants, sizeof wanted);
    wanted[variant] |= seats;
    return variants_clash(wanted);
}
