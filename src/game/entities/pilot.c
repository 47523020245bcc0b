#include "game/entities/pilot.h"

#include "base/trig.h"
#include "game/step.h"

static const float GUN_BELOW_HEAD = 16;
static const float AUDIBLE_LANDING = 4;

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

void pilot_walk(const Step *step, Player *player, Entity *pilot)
{
    Body *body = &pilot->body;
    const Body before = *body;
    const Controls controls = player_controls(player, true);
    const float facing = player->gait.faces_left ? -1 : 1;
    const float dash_speed = player_is_dashing(player) ? facing * step->tuning->move.dash_speed : 0;
    player->gait.hasted = player->gear.speed_ticks > 0;
    if (gait_step(&player->gait, body, controls, dash_speed, &step->solids, &step->tuning->move)) {
        announce_at_feet(step, EVENT_JUMP, pilot, body_feet(&before), 0);
    }
    if (body->grounded && before.velocity.y > AUDIBLE_LANDING) {
        announce_at_feet(step, EVENT_LAND, pilot, body_feet(body), before.velocity.y);
    }
    if (player_try_dash(step, pilot, vec2(player->gait.faces_left ? -1 : 1, 0))) {
        player->gait.boost_ticks = 0;
    }
    pilot->angle = vec2_angle(gait_aim(&player->gait, body, controls.held));
    gear_try_fire(step, pilot, gun_position(body), GUN_LENGTH);
}
