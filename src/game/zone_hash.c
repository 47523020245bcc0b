/* There is a function hash_a_TYPE() for each type in a Zone. A struct's is made from its list of
 * fields, as game/fields.h explains. */
#include "game/zone.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */
#define HASH_FIELD(type, name) hash_a_##type(hash, &value->name);
#define HASH_STATE(owner, type, name)                                                              \
    case owner:                                                                                    \
        hash_a_##type(hash, &value->name);                                                         \
        break;
#define HASHER(type, body)                                                                         \
    static void hash_a_##type(Hash *hash, const type *value)                                       \
    {                                                                                              \
        body                                                                                       \
    }
#define WHOLE_NUMBER(type) HASHER(type, hash_int(hash, (int64_t)*value);)
#define STRUCT(type, fields) HASHER(type, fields(HASH_FIELD))
#define ARRAY(type, element)                                                                       \
    HASHER(                                                                                        \
        type,                                                                                      \
        for (int i = 0; i < COUNT_OF(*value); i++) { hash_a_##element(hash, &(*value)[i]); })
/* NOLINTEND(bugprone-macro-parentheses) */

/* clang-format off */
static void hash_a_bool(Hash *hash, const bool *value) { hash_int(hash, *value); }
HASHER(float, hash_float(hash, *value);)
HASHER(Vec2, hash_vec2(hash, *value);)
HASHER(Rng, hash_int(hash, (int64_t)value->state);)
WHOLE_NUMBER(int)
WHOLE_NUMBER(int8_t)
WHOLE_NUMBER(uint8_t)
WHOLE_NUMBER(uint16_t)
WHOLE_NUMBER(uint64_t)
WHOLE_NUMBER(BossMood)
WHOLE_NUMBER(EntityKind)
WHOLE_NUMBER(HookState)
WHOLE_NUMBER(Material)
WHOLE_NUMBER(Difficulty)
WHOLE_NUMBER(Mode)
WHOLE_NUMBER(Phase)
WHOLE_NUMBER(ShipClass)
WHOLE_NUMBER(VariantSet)
WHOLE_NUMBER(WatchState)
WHOLE_NUMBER(Weapon)

STRUCT(Tally, TALLY_FIELDS)
ARRAY(SeatTallies, Tally)
STRUCT(Carried, CARRIED_FIELDS)
STRUCT(Elements, ELEMENTS_FIELDS)
STRUCT(MoveTuning, MOVE_TUNING_FIELDS)
STRUCT(ShipTuning, SHIP_TUNING_FIELDS)
ARRAY(ShipTunings, ShipTuning)
STRUCT(HookTuning, HOOK_TUNING_FIELDS)
STRUCT(FoeTuning, FOE_TUNING_FIELDS)
STRUCT(WeaponTuning, WEAPON_TUNING_FIELDS)
ARRAY(WeaponTunings, WeaponTuning)
STRUCT(Tuning, TUNING_FIELDS)
ARRAY(SeatShips, uint8_t)
ARRAY(SeatChoices, uint8_t)
ARRAY(VariantSeats, uint8_t)
STRUCT(Start, START_FIELDS)
ARRAY(SeatStarts, Start)
STRUCT(Rules, RULES_FIELDS)

STRUCT(Input, INPUT_FIELDS)
STRUCT(Handle, HANDLE_FIELDS)
STRUCT(Body, BODY_FIELDS)
STRUCT(Quirks, QUIRKS_FIELDS)
STRUCT(Potato, POTATO_FIELDS)
STRUCT(Waves, WAVES_FIELDS)
STRUCT(Ghost, GHOST_FIELDS)
STRUCT(Gait, GAIT_FIELDS)
STRUCT(Hook, HOOK_FIELDS)
STRUCT(Armament, ARMAMENT_FIELDS)
STRUCT(Gear, GEAR_FIELDS)
STRUCT(Racer, RACER_FIELDS)
STRUCT(Player, PLAYER_FIELDS)
ARRAY(Players, Player)

STRUCT(LinkState, LINK_FIELDS)
STRUCT(ClockState, CLOCK_FIELDS)
STRUCT(SpawnerState, SPAWNER_FIELDS)
STRUCT(ObjectiveState, OBJECTIVE_FIELDS)
STRUCT(FloodState, FLOOD_FIELDS)

STRUCT(Fuse, FUSE_FIELDS)
ARRAY(Fuses, Fuse)
STRUCT(StalactiteState, STALACTITE_FIELDS)
STRUCT(BoulderState, BOULDER_FIELDS)

STRUCT(Lump, LUMP_FIELDS)
ARRAY(LumpSlots, Lump)
STRUCT(Lumps, LUMPS_FIELDS)
STRUCT(Ailments, AILMENT_FIELDS)
STRUCT(Watch, WATCH_FIELDS)
STRUCT(ShipState, SHIP_FIELDS)
STRUCT(PlatformState, PLATFORM_FIELDS)
STRUCT(SpringState, SPRING_FIELDS)
STRUCT(BallState, BALL_FIELDS)
STRUCT(GateState, GATE_FIELDS)
STRUCT(PadState, PAD_FIELDS)
STRUCT(WeaponPickupState, WEAPON_PICKUP_FIELDS)
STRUCT(CoreState, CORE_FIELDS)
STRUCT(BaseState, BASE_FIELDS)
STRUCT(ExitState, EXIT_FIELDS)
STRUCT(CheckpointState, CHECKPOINT_FIELDS)
STRUCT(SoldierState, SOLDIER_FIELDS)
STRUCT(TurretState, TURRET_FIELDS)
STRUCT(DroneState, DRONE_FIELDS)
STRUCT(FighterState, FIGHTER_FIELDS)
STRUCT(WormRingState, WORM_RING_FIELDS)
STRUCT(BossState, BOSS_FIELDS)
STRUCT(RocketState, ROCKET_FIELDS)
STRUCT(DrillState, DRILL_FIELDS)
STRUCT(BladeState, BLADE_FIELDS)
STRUCT(SentryState, SENTRY_FIELDS)
STRUCT(FlameState, FLAME_FIELDS)
STRUCT(LimpetState, LIMPET_FIELDS)
/* clang-format on */

static void hash_a_Entity(Hash *hash, const Entity *value)
{
    ENTITY_FIELDS(HASH_FIELD)
    switch (value->kind) {
        ENTITY_STATES(HASH_STATE)
    default:
        break;
    }
}

static void hash_a_Bullet(Hash *hash, const Bullet *value)
{
    BULLET_FIELDS(HASH_FIELD)
    switch (value->weapon) {
        BULLET_STATES(HASH_STATE)
    default:
        break;
    }
}

/* The fixtures only repeat what is in the slots. */
static void hash_a_Entities(Hash *hash, const Entities *entities)
{
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        if (entity->kind == ENTITY_NONE) {
            hash_int(hash, entity->generation);
        } else {
            hash_a_Entity(hash, entity);
        }
    }
}

static void hash_a_Bullets(Hash *hash, const Bullets *bullets)
{
    for (int slot = 0; slot < bullets->count; slot++) {
        hash_a_Bullet(hash, &bullets->slots[slot]);
    }
}

/* The rest of it follows from these and the rules. */
static void hash_a_BrokenShards(Hash *hash, const BrokenShards *broken)
{
    for (int word = 0; word < broken->word_count; word++) {
        hash_int(hash, broken->words[word]);
    }
}

/* The rules never read them, and a paused frame clears them. */
static void hash_a_Events(Hash *hash, const Events *events)
{
    (void)events;
    hash_int(hash, 0);
}

STRUCT(Zone, ZONE_FIELDS)

Hash zone_hash(const Zone *zone)
{
    Hash hash = HASH_START;
    hash_a_Zone(&hash, zone);
    return hash;
}
