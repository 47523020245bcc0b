/* The worm, which swims through rock as it does through air, and will swallow anything. */
#include "game/entities/bosses/plans.h"

#include "base/trig.h"
#include "game/rock/craters.h"
#include "game/step.h"

enum {
    RINGS = 10,
    BURSTING_TICKS = 7, /* from one ring to the next */
    LOOP_TICKS = SECONDS(5),
    LAIRS_TRIED = 8
};

static const float SWIMMING_SPEED = 10;
static const float SURFACING_SPEED = 6;
static const float LUNGE_SPEED = 16;
static const float AGILITY = 0.07f;
static const float LURKING_DISTANCE = 520;
static const Vec2 LOOP = {340, 130};
static const float GULP_REACH = 110;     /* from the middle of its head to the middle of a bait */
static const float CRUSHING_SPEED = 7;   /* a rock this fast hurts it at any time */
static const float RING_SPACING = 0.66f; /* of a ring's width */
static const float RING_TAPER = 5.5f;

static bool is_buried(const Step *step, Vec2 place, float radius)
{
    return solids_overlap_circle(&step->solids, (Circle){place, radius});
}

static int free_slots(const Entities *entities)
{
    int count = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        count += entities->slots[slot].kind == ENTITY_NONE;
    }
    return count;
}

/* It sleeps reared up, like a snake. In a crowd it goes short, to leave room for everyone's ship
 * and pilot. */
void worm_start(const Step *step, Entity *self)
{
    const Entities *entities = &step->zone->entities;
    const Entity *leader = self;
    for (int i = 0; i < RINGS && free_slots(entities) > 2 * MAX_SEATS; i++) {
        const float bend =
            PI / 2 + (angle_points_left(self->angle) ? -1.4f : 1.4f) * trig_cos(0.62f * (float)i);
        Entity *ring = entity_spawn(step, ENTITY_WORM_RING, leader->body.position, NO_SEAT);
        ring->body.size = vec2_sub(ring->body.size, vec2_scale(vec2(1, 1), RING_TAPER * (float)i));
        ring->body.position = vec2_along(leader->body.position, vec2_from_angle(bend),
                                         RING_SPACING * ring->body.size.x);
        ring->angle = angle_wrap(bend + PI);
        ring->worm_ring.head = entity_handle(entities, self);
        ring->worm_ring.leader = entity_handle(entities, leader);
        leader = ring;
    }
}

static void aim(const Step *step, Entity *self, const Entity *target)
{
    if (self->boss.mood == BOSS_WARNING) {
        boss_take_aim(step, self, target->body.position);
    }
}

/* Somewhere in the rock round its target, and a different side each time. */
static Vec2 lair_near(const Step *step, const Entity *self, Vec2 target)
{
    const Rect bounds = step->level->bounds;
    const float first = PI / 2 + (self->boss.attacks_made % 4 < 2 ? 0.6f : -0.6f);
    for (int i = 0; i < LAIRS_TRIED; i++) {
        const Vec2 way = vec2_from_angle(first + TAU * (float)i / LAIRS_TRIED);
        const Vec2 lair = rect_nearest(bounds, vec2_along(target, way, LURKING_DISTANCE));
        if (is_buried(step, lair, 1) && vec2_distance(lair, target) > LURKING_DISTANCE / 2) {
            return lair;
        }
    }
    return rect_nearest(bounds, vec2_along(target, vec2(0, -1), LURKING_DISTANCE));
}

/* Before a lunge it lurks. Before anything else it comes out, and loops where it was placed. */
static Vec2 resting_goal(const Step *step, const Entity *self, const Entity *target)
{
    if (target && boss_attack(self) == BOSS_LUNGE) {
        return lair_near(step, self, target->body.position);
    }
    const float phase = TAU * (float)(step->zone->tick % LOOP_TICKS) / LOOP_TICKS;
    return vec2_add(rect_centre(placement_box(entity_post(step, self))),
                    vec2(LOOP.x * trig_sin(phase), LOOP.y * trig_sin(2 * phase)));
}

static Vec2 wanted_velocity(const Step *step, const Entity *self, const Entity *target)
{
    const Body *body = &self->body;
    if (self->boss.mood == BOSS_RESTING) {
        const Vec2 way = vec2_sub(resting_goal(step, self, target), body->position);
        return vec2_limit(vec2_scale(way, AGILITY), SWIMMING_SPEED);
    }
    /* Open, it must be where it can be shot. */
    if (self->boss.mood == BOSS_OPEN && is_buried(step, body->position, body->size.x / 2)) {
        const Vec2 home = rect_centre(placement_box(entity_post(step, self)));
        return vec2_scale(vec2_toward(body->position, home), SURFACING_SPEED);
    }
    return vec2(0, 0);
}

bool worm_chokes_on(const Entity *entity)
{
    return entity_present(entity) &&
           (entity->kind == ENTITY_BARREL || entity->kind == ENTITY_BOULDER ||
            entity->kind == ENTITY_STALACTITE);
}

/* The credit goes to whoever it was after. */
static void swallow(const Step *step, Entity *self, int seat)
{
    Entities *entities = &step->zone->entities;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count && boss_can_be_opened(self); slot++) {
        Entity *bait = &entities->slots[slot];
        if (worm_chokes_on(bait) &&
            vec2_distance(bait->body.position, self->body.position) < GULP_REACH &&
            (boss_is_making(self, BOSS_LUNGE) ||
             vec2_length(bait->body.velocity) > CRUSHING_SPEED)) {
            step_announce(step, EVENT_DESTROYED, bait, self->body.velocity, 0);
            entity_remove(step, bait);
            boss_break_armour(step, self, seat);
        }
    }
    const float blast = step->tuning->weapons[WEAPON_BLAST].blast_radius;
    for (const Fuse *fuse = step->zone->fuses; fuse < step->zone->fuses + MAX_FUSES; fuse++) {
        if (fuse->ticks_left == 1 && vec2_distance(fuse->position, self->body.position) < blast) {
            boss_break_armour(step, self, seat);
        }
    }
}

static void move(const Step *step, Entity *self, const Entity *target)
{
    Body *body = &self->body;
    if (boss_is_making(self, BOSS_LUNGE)) {
        body->velocity = vec2_scale(vec2_from_angle(self->angle), LUNGE_SPEED);
    } else {
        const float agility = self->boss.mood == BOSS_RESTING ? AGILITY : 3 * AGILITY;
        body->velocity = vec2_lerp(body->velocity, wanted_velocity(step, self, target), agility);
    }
    if (self->boss.mood == BOSS_RESTING && vec2_length(body->velocity) > 1) {
        self->angle = angle_approach(self->angle, vec2_angle(body->velocity), 3 * AGILITY);
    }
    body->position = rect_nearest(step->level->bounds, vec2_add(body->position, body->velocity));
    body->grounded = is_buried(step, body->position, 1);
    if (boss_is_making(self, BOSS_LUNGE) && body->grounded) {
        rock_break(step, (Circle){body->position, body->size.x / 3}, NO_SEAT);
    }
    if (step_counts(step)) {
        swallow(step, self, target ? target->seat : NO_SEAT);
    }
}

const BossPlan WORM_PLAN = {
    .stages = {{80, 100, 2, {BOSS_LUNGE, BOSS_SHELLS}},
               {70, 90, 3, {BOSS_QUILLS, BOSS_LUNGE, BOSS_LUNGE}},
               {60, 80, 4, {BOSS_SHELLS, BOSS_LUNGE, BOSS_QUILLS, BOSS_LUNGE}}},
    .sees_through_rock = true,
    .aim = aim,
    .move = move,
};

static const Entity *living(const Zone *zone, Handle handle)
{
    const Entity *entity = entities_find(&zone->entities, handle);
    return entity && !entity->absent ? entity : NULL;
}

/* Half of the rings fire in each volley, which leaves gaps to stand in. */
static void fire_quills(const Step *step, const Entity *self, const Entity *head)
{
    const int number = (int)((ENTITY_KINDS[self->kind].size.x - self->body.size.x) / RING_TAPER);
    if (!boss_is_making(head, BOSS_QUILLS) || !boss_has_just_struck(head) || self->body.grounded ||
        number % 2 != head->boss.volleys_left) {
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        bullet_fire(step, (Firing){WEAPON_GUARD, NO_SEAT, self->body.position,
                                   self->angle + (float)side * PI / 2, self->body.size.x / 2});
    }
}

void worm_ring_tick(const Step *step, Entity *self)
{
    Body *body = &self->body;
    const Entity *head = living(step->zone, self->worm_ring.head);
    const Entity *leader = living(step->zone, self->worm_ring.leader);
    body->velocity = vec2(0, 0);
    if (!leader) {
        if (++self->worm_ring.orphan_ticks >= BURSTING_TICKS) {
            step_announce(step, EVENT_DESTROYED, self, body->velocity, 0);
            entity_remove(step, self);
        }
        return;
    }
    const Vec2 way = vec2_sub(leader->body.position, body->position);
    const float slack = vec2_length(way) - RING_SPACING * body->size.x;
    if (slack > 0) {
        body->velocity = vec2_scale(vec2_unit(way), slack);
        body->position = vec2_add(body->position, body->velocity);
        self->angle = vec2_angle(way);
    }
    body->grounded = is_buried(step, body->position, 1);
    if (head) {
        fire_quills(step, self, head);
    }
}

void worm_ring_show(const Zone *zone, const Entity *self, Thing *thing)
{
    const Entity *head = living(zone, self->worm_ring.head);
    thing_flag_if(thing, head && boss_is_shielded(head), THING_SHIELDED);
    thing_flag_if(thing,
                  head && head->boss.mood == BOSS_WARNING && boss_attack(head) == BOSS_QUILLS,
                  THING_ALERT);
}
