#include "game/entities/pilot.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/physics/sight.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float AUDIBLE_LANDING = 4;
static const float KEY_AIM_PULL = 0.12f; /* radians */
static const float KEY_AIM_RANGE = 640;
static const float SLOWEST_STOMP = 4;
static const float HEAD_DEPTH = 22; /* more than a tick's fall, so that none passes through */
static const float STOMP_BOUNCE = 15;

Vec2 gun_position(const Body *body)
{
    return vec2(body->position.x, body_box(body).min.y + GUN_BELOW_HEAD);
}

static void announce_at_feet(const Step *step, EventKind kind, const Entity *pilot, Vec2 feet,
                             float speed)
{
    events_add(&step->zone->events,
               (Event){kind, pilot->seat, NO_SEAT, ENTITY_PILOT, feet, {0, -1}, speed});
}

/* Keys aim only eight ways, so a shot that would just miss a rival is bent toward it. One who ducks
 * has earned the miss. */
static float pulled_aim(const Step *step, const Entity *pilot, float angle)
{
    const Vec2 gun = gun_position(&pilot->body);
    float pulled = angle;
    float least = KEY_AIM_PULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *rival = player_body(step->zone, seat);
        if (!rival || !strike_can_see(step->zone, pilot->seat, rival) ||
            step->zone->players[seat].gait.ducking) {
            continue;
        }
        const Vec2 mark =
            rival->kind == ENTITY_PILOT ? gun_position(&rival->body) : rival->body.position;
        const float bearing = vec2_angle(vec2_sub(mark, gun));
        const float off = absf(angle_wrap(bearing - angle));
        if (off < least && vec2_distance(gun, mark) < KEY_AIM_RANGE &&
            sight_is_clear(&step->solids, gun, mark)) {
            least = off;
            pulled = bearing;
        }
    }
    return pulled;
}

static float aim(const Step *step, const Player *player, const Entity *pilot, unsigned held)
{
    if (held & BUTTON_AIM) {
        return heading_to_angle(player->input.aim);
    }
    const float angle = vec2_angle(gait_aim(&player->gait, &pilot->body, held));
    return held & BUTTON_FIRE ? pulled_aim(step, pilot, angle) : angle;
}

/* Returns whether jump was pressed with nothing to jump from. */
static bool walk(const Step *step, Player *player, Entity *pilot, Controls controls)
{
    Body *body = &pilot->body;
    const Body before = *body;
    const float facing = player->gait.faces_left ? -1 : 1;
    const float dash_speed = player_is_dashing(player) ? facing * step->tuning->move.dash_speed : 0;
    player->gait.hasted = player->gear.speed_ticks > 0;
    const GaitResult result =
        gait_step(&player->gait, body, controls, dash_speed, &step->solids, &step->tuning->move);
    if (result == GAIT_JUMPED) {
        announce_at_feet(step, EVENT_JUMP, pilot, body_feet(&before), 0);
    } else if (result == GAIT_WALL_JUMPED) {
        player->tally.wall_jumps += step->zone->phase != PHASE_OVER;
        step_announce(step, EVENT_WALL_JUMP, pilot, vec2(player->gait.faces_left ? -1 : 1, 0), 0);
    }
    if (body->grounded && before.velocity.y > AUDIBLE_LANDING) {
        announce_at_feet(step, EVENT_LAND, pilot, body_feet(body), before.velocity.y);
    }
    return result == GAIT_PRESSED_IN_AIR;
}

/* One whose hook is in a ship has both hands full, and a dash is the way to let go. */
void pilot_walk(const Step *step, Player *player, Entity *pilot)
{
    const Controls controls = player_controls(player, true);
    const bool carried = hook_is_in_ship(&player->hook);
    const bool pressed_in_air = !carried && walk(step, player, pilot, controls);
    if (player_try_dash(step, pilot, vec2(player->gait.faces_left ? -1 : 1, 0))) {
        player->gait.boost_ticks = 0;
        hook_release(step, pilot->seat);
    }
    if (pressed_in_air || controls.pressed & BUTTON_HOOK) {
        hook_throw(step, pilot);
    }
    if (!carried) {
        pilot->angle = aim(step, player, pilot, controls.held);
        const float kick = step->tuning->pilot_recoil *
                           gear_try_fire(step, pilot, gun_position(&pilot->body), GUN_LENGTH);
        if (kick > 0) {
            pilot->body.velocity =
                vec2_along(pilot->body.velocity, vec2_from_angle(pilot->angle), -kick);
        }
    }
}

static bool has_head(EntityKind kind)
{
    return kind == ENTITY_PILOT || kind == ENTITY_SOLDIER || kind == ENTITY_WARDEN ||
           kind == ENTITY_SNIPER;
}

Entity *foe_underfoot(const Zone *zone, const Solids *solids, const Entity *pilot, float reach)
{
    const Vec2 feet = body_feet(&pilot->body);
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *foe = &zone->entities.slots[slot];
        if (!has_head(foe->kind)) {
            continue;
        }
        const float gap = body_box(&foe->body).min.y - feet.y;
        if (gap > -HEAD_DEPTH && gap <= reach &&
            absf(foe->body.position.x - feet.x) < pilot->body.size.x &&
            strike_is_foe(zone, pilot->seat, foe) &&
            sight_is_clear(solids, pilot->body.position, foe->body.position)) {
            return (Entity *)foe;
        }
    }
    return NULL;
}

static void stomp(const Step *step, Player *player, Entity *pilot)
{
    const WeaponTuning *boot = &step->tuning->weapons[WEAPON_STOMP];
    Entity *foe = foe_underfoot(step->zone, &step->solids, pilot, 0);
    if (!foe || pilot->body.velocity.y - foe->body.velocity.y < SLOWEST_STOMP) {
        return;
    }
    gait_fling(&player->gait, &pilot->body, vec2(pilot->body.velocity.x, -STOMP_BOUNCE));
    player->tally.stomps += step->zone->phase != PHASE_OVER;
    step_report(step, EVENT_STOMP, pilot->seat, foe, vec2(0, 1));
    damage_deal(step, foe,
                (Blow){boot->damage,
                       pilot->seat,
                       body_feet(&pilot->body),
                       {0, boot->knockback},
                       .weapon = WEAPON_STOMP});
}

void pilots_stomp(const Step *step)
{
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        Player *player = &step->zone->players[step->turns[turn]];
        Entity *pilot = player_body(step->zone, step->turns[turn]);
        if (pilot && pilot->kind == ENTITY_PILOT && pilot->body.velocity.y > 0 &&
            !hook_is_in_ship(&player->hook)) {
            stomp(step, player, pilot);
        }
    }
}
