/* Drones and wasps, which hover. */
#include "game/entities/guards/guards.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/moving.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    BEAT_TICKS = SECONDS(6),
    WASP_FUSE_TICKS = 2
};

static const float DRONE_BEAT = 280; /* how far it patrols to either side of its post */
static const float DRONE_LEASH = 700;
static const float WASP_SPEED = 7;

static Vec2 drone_goal(const Step *step, Entity *self)
{
    const Vec2 post = guard_post(step, self);
    if (self->watch.state == WATCH_SEARCH) {
        return self->watch.hunts
                   ? self->watch.suspect
                   : vec2_add(post, vec2_limit(vec2_sub(self->watch.suspect, post), DRONE_LEASH));
    }
    self->drone.patrol_ticks = (self->drone.patrol_ticks + 1) % (2 * BEAT_TICKS);
    const bool leftward =
        (self->drone.patrol_ticks < BEAT_TICKS) == guard_post_faces_left(step, self);
    return vec2(post.x + (leftward ? -DRONE_BEAT : DRONE_BEAT), post.y);
}

void drone_tick(const Step *step, Entity *self)
{
    const Vec2 here = self->body.position;
    Vec2 wanted = {0, 0};
    watch_step(step, self);
    if (!watch_is_engaged(&self->watch)) {
        const Vec2 goal = drone_goal(step, self);
        if (vec2_distance(goal, here) > self->body.size.x) {
            self->angle =
                angle_approach(self->angle, vec2_angle(vec2_sub(goal, here)), SWIVEL_RATE);
            wanted = vec2_scale(self->watch.hunts ? guard_way_to(step, self, goal)
                                                  : vec2_toward(here, goal),
                                self->watch.state == WATCH_SEARCH ? SEARCH_SPEED : PATROL_SPEED);
        }
    }
    guard_hover(step, self, wanted);
}

static void burst(const Step *step, Entity *self)
{
    const Bullet charge = {
        .seat = NO_SEAT, .weapon = WEAPON_SHELL, .position = self->body.position};
    if (step_counts(step)) {
        entity_remove(step, self);
        strike_around(step, &charge);
    }
}

void wasp_tick(const Step *step, Entity *self)
{
    Watch *watch = &self->watch;
    if (watch->state == WATCH_FIRE && watch->ticks <= 1) {
        burst(step, self);
        return;
    }
    watch_step(step, self);
    Vec2 wanted = {0, 0};
    if (watch->state == WATCH_FIRE || (watch->state == WATCH_SEARCH && watch->hunts)) {
        const Vec2 way = guard_way_to(step, self, watch->suspect);
        wanted = vec2_scale(way, watch->state == WATCH_FIRE ? WASP_SPEED : SEARCH_SPEED);
        self->angle = angle_approach(self->angle, vec2_angle(way), SWIVEL_RATE);
    }
    guard_hover(step, self, wanted);
}

void wasp_touch(const Step *step, Entity *self, Entity *body)
{
    if (player_is_dashing(&step->zone->players[body->seat])) {
        damage_deal(step, self,
                    (Blow){self->health, body->seat, self->body.position, .weapon = WEAPON_RAM});
    } else if (self->watch.state == WATCH_FIRE) {
        burst(step, self);
    }
}

void wasp_struck(const Step *step, Entity *self, int seat)
{
    if (self->health <= 0) {
        fuse_light(step, self->body.position, WASP_FUSE_TICKS, seat);
    }
}
