#include "view/things/draw_entities.h"

#include "view/enemies/draw_enemies.h"
#include "view/links/draw_devices.h"
#include "view/sports/draw_ball.h"
#include "view/sports/draw_race.h"
#include "view/things/draw_objectives.h"
#include "view/things/draw_pickups.h"
#include "view/variants/draw_waves.h"
#include "view/weapons/draw_ailments.h"

/* How far beyond its hitbox a thing's glow and trimmings reach. */
static const float FURTHEST_TRIMMING = 170;

typedef enum {
    DEPTH_BACK,
    DEPTH_FIXTURE,
    DEPTH_GUARD,
    DEPTH_SHIP,
    DEPTH_PILOT,
    DEPTH_OWN, /* nobody hides a view's own player */
    DEPTH_FRONT,
    DEPTH_WATER,
    DEPTH_COUNT
} Depth;

static const struct {
    DrawThing *draw;
    Depth depth;
} LOOKS[ENTITY_KIND_COUNT] = {
    [ENTITY_SHIP] = {draw_player_ship, DEPTH_SHIP},
    [ENTITY_PILOT] = {draw_player_pilot, DEPTH_PILOT},
    [ENTITY_HEALTH] = {draw_health, DEPTH_FIXTURE},
    [ENTITY_BLOCK] = {draw_block, DEPTH_FIXTURE},
    [ENTITY_PLATFORM] = {draw_platform, DEPTH_FIXTURE},
    [ENTITY_LEDGE] = {draw_ledge, DEPTH_FIXTURE},
    [ENTITY_SPRING] = {draw_spring, DEPTH_FIXTURE},
    [ENTITY_SPIKES] = {draw_spikes, DEPTH_FIXTURE},
    [ENTITY_BREAKABLE] = {draw_breakable, DEPTH_FIXTURE},
    [ENTITY_PAD] = {draw_pad, DEPTH_BACK},
    [ENTITY_SOLDIER] = {draw_soldier, DEPTH_GUARD},
    [ENTITY_TURRET] = {draw_turret, DEPTH_GUARD},
    [ENTITY_DRONE] = {draw_drone, DEPTH_GUARD},
    [ENTITY_WEAPON] = {draw_weapon_pickup, DEPTH_FIXTURE},
    [ENTITY_SHIELD] = {draw_shield_pickup, DEPTH_FIXTURE},
    [ENTITY_SPEED] = {draw_speed_pickup, DEPTH_FIXTURE},
    [ENTITY_CORE] = {draw_core, DEPTH_FRONT},
    [ENTITY_BALL] = {draw_ball, DEPTH_SHIP},
    [ENTITY_GOAL] = {draw_goal, DEPTH_BACK},
    [ENTITY_GATE] = {draw_gate, DEPTH_BACK},
    [ENTITY_MEDAL] = {draw_medal_post, DEPTH_BACK},
    [ENTITY_BASE] = {draw_base, DEPTH_BACK},
    [ENTITY_GENERATOR] = {draw_generator, DEPTH_FIXTURE},
    [ENTITY_EXIT] = {draw_exit, DEPTH_BACK},
    [ENTITY_FIGHTER] = {draw_fighter, DEPTH_GUARD},
    [ENTITY_WARDEN] = {draw_warden, DEPTH_GUARD},
    [ENTITY_SNIPER] = {draw_sniper, DEPTH_GUARD},
    [ENTITY_MORTAR] = {draw_mortar, DEPTH_GUARD},
    [ENTITY_WASP] = {draw_wasp, DEPTH_GUARD},
    [ENTITY_BOSS] = {draw_iron_crown, DEPTH_GUARD},
    [ENTITY_CRAB] = {draw_crab, DEPTH_GUARD},
    [ENTITY_WORM] = {draw_worm, DEPTH_GUARD},
    [ENTITY_WORM_RING] = {draw_worm_ring, DEPTH_FIXTURE},
    [ENTITY_KEYCARD] = {draw_keycard, DEPTH_FIXTURE},
    [ENTITY_DOOR] = {draw_door, DEPTH_FIXTURE},
    [ENTITY_CHECKPOINT] = {draw_checkpoint, DEPTH_BACK},
    [ENTITY_SIGN] = {draw_sign, DEPTH_BACK},
    [ENTITY_WATER] = {draw_water_wash, DEPTH_WATER},
    [ENTITY_LAVA] = {draw_lava_light, DEPTH_BACK},
    [ENTITY_STALACTITE] = {draw_stalactite, DEPTH_FIXTURE},
    [ENTITY_BOULDER] = {draw_boulder, DEPTH_FIXTURE},
    [ENTITY_BARREL] = {draw_barrel, DEPTH_FIXTURE},
    [ENTITY_RIFT] = {draw_rift, DEPTH_BACK},
    [ENTITY_REWARD] = {draw_reward, DEPTH_GUARD},
    [ENTITY_TELEPORT] = {draw_teleport, DEPTH_BACK},
    [ENTITY_SWITCH] = {draw_switch, DEPTH_FIXTURE},
    [ENTITY_TRIGGER] = {draw_trigger, DEPTH_BACK},
    [ENTITY_SPAWNER] = {draw_spawner, DEPTH_BACK},
    [ENTITY_REACTOR] = {draw_reactor, DEPTH_FIXTURE},
    [ENTITY_RELIC] = {draw_relic, DEPTH_FIXTURE},
    [ENTITY_JAMMER] = {draw_jammer, DEPTH_BACK},
};

/* A pilot who is boarding or leaving a hull is never hidden by it. */
static Depth depth_of(const Props *props, const Thing *thing)
{
    const bool player = thing->kind == ENTITY_PILOT && thing->seat != NO_SEAT;
    const Act act = player ? props->effects->postures[thing->seat].act : ACT_NONE;
    if (act == ACT_PRYING || act == ACT_TUMBLING || act == ACT_REELED) {
        return DEPTH_FRONT;
    }
    return thing->id == props->scene->seats[props->seat].thing_id ? DEPTH_OWN
                                                                  : LOOKS[thing->kind].depth;
}

static void draw_thing(const Props *props, const Thing *thing)
{
    const float opacity = props->canvas->opacity;
    props->canvas->opacity *= thing_opacity(props, thing);
    LOOKS[thing->kind].draw(props, thing);
    props->canvas->opacity = opacity;
    draw_ailments(props, thing);
}

static void draw_depths(const Props *props, Depth from, Depth until)
{
    const Scene *scene = props->scene;
    const Rect near = rect_grow(props->area, FURTHEST_TRIMMING);
    for (Depth depth = from; depth < until; depth++) {
        for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count;
             thing++) {
            if (depth_of(props, thing) == depth && LOOKS[thing->kind].draw &&
                rect_overlaps(near, thing_box(thing))) {
                draw_thing(props, thing);
            }
        }
    }
}

void draw_entities(const Props *props)
{
    draw_cones(props);
    draw_mortar_arcs(props);
    draw_boss_warning(props);
    draw_fallen(props);
    draw_teleport_exits(props);
    draw_open_rift(props);
    draw_depths(props, DEPTH_BACK, DEPTH_SHIP);
    draw_ropes(props);
    draw_depths(props, DEPTH_SHIP, DEPTH_COUNT);
    draw_claws(props);
}
