#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/physics/forces.h"
#include "game/physics/sight.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    MOST_STRUCK = 8
};

static const float LEAP_LENGTH = 250;
static const float WATER_LEAP_LENGTH = 900;

/* Where it has got to. It finds its whole path before it hurts anything. */
typedef struct {
    Vec2 at;
    bool in_water;
    int count;
    Entity *struck[MOST_STRUCK];
} Path;

static bool conducts(const Step *step, int seat, const Path *path, const Entity *entity)
{
    for (int i = 0; i < path->count; i++) {
        if (path->struck[i] == entity) {
            return false;
        }
    }
    const Player *player = player_of(step->zone, entity);
    return strike_can_meet(step->zone, seat, entity) && !(player && player_is_dashing(player));
}

static bool holds_line_to(const Zone *zone, const Entity *holder, const Entity *other)
{
    const Player *player = player_of(zone, holder);
    return player && player->hook.state != HOOK_FLYING &&
           entities_find(&zone->entities, player->hook.target) == other;
}

static bool can_leap_to(const Step *step, const Path *path, const Entity *entity, float distance)
{
    const Entity *last = path->count > 0 ? path->struck[path->count - 1] : NULL;
    if (last &&
        (holds_line_to(step->zone, last, entity) || holds_line_to(step->zone, entity, last))) {
        return true;
    }
    const bool wet = path->in_water && entity->in_water;
    return distance < (wet ? WATER_LEAP_LENGTH : LEAP_LENGTH) && (last || wet) &&
           sight_is_clear(&step->solids, path->at, entity->body.position);
}

static Entity *next_leap(const Step *step, int seat, const Path *path)
{
    Entity *nearest = NULL;
    float least = FLT_MAX;
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->health <= 0 || !conducts(step, seat, path, entity)) {
            continue;
        }
        const float distance = vec2_distance(path->at, entity->body.position);
        if (distance < least && can_leap_to(step, path, entity, distance)) {
            nearest = entity;
            least = distance;
        }
    }
    return nearest;
}

/* A foe near the line of the aim; or else whatever is on it, which the bolt is drawn up to. */
static Entity *first_struck(const Step *step, const Firing *firing, Path *path)
{
    const WeaponTuning *weapon = &step->tuning->weapons[firing->weapon];
    const Vec2 aim = vec2_from_angle(firing->angle);
    Entity *struck = strike_seek(step, firing->seat, (Circle){firing->from, weapon->speed}, aim,
                                 trig_cos(weapon->homing_arc));
    if (struck && conducts(step, firing->seat, path, struck)) {
        return struck;
    }
    const Hit wall = solids_ray(&step->solids, firing->from, vec2_scale(aim, weapon->speed));
    const Vec2 open = vec2_scale(aim, weapon->speed * wall.t);
    Contact first = NO_CONTACT;
    struck = strike_breakable_at(step, wall);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (conducts(step, firing->seat, path, entity) &&
            strike_sweep(step, (Circle){firing->from, 1}, open, entity, &first)) {
            struck = entity;
        }
    }
    path->at = vec2_add(firing->from, open);
    path->in_water = forces_at(&step->solids, path->at).in_water;
    return struck;
}

static void arc_to(const Step *step, Bullet *bolt, Vec2 place)
{
    bolt->velocity = vec2_sub(place, bolt->position);
    strike_announce(step, EVENT_BEAM, bolt, vec2_unit(bolt->velocity), vec2_length(bolt->velocity));
    bolt->position = place;
}

void lightning_fire(const Step *step, const Firing *firing)
{
    const int most = mini(step->tuning->weapons[firing->weapon].bounces + 1, MOST_STRUCK);
    const Vec2 aim = vec2_from_angle(firing->angle);
    Bullet bolt = {.seat = (int8_t)firing->seat,
                   .weapon = firing->weapon,
                   .position = vec2_along(firing->from, aim, firing->muzzle_length)};
    Path path = {0};
    strike_announce(step, EVENT_SHOT, &bolt, aim, 0);
    Entity *next = first_struck(step, firing, &path);
    if (!next) {
        arc_to(step, &bolt, path.at);
        strike_rock(step, &bolt);
        next = next_leap(step, firing->seat, &path);
    }
    for (; next && path.count < most; next = next_leap(step, firing->seat, &path)) {
        path.struck[path.count++] = next;
        path.at = next->body.position;
        path.in_water = next->in_water;
    }
    bool hurt_a_foe = false;
    for (; bolt.bounces < path.count; bolt.bounces++) {
        Entity *victim = path.struck[bolt.bounces];
        /* A wreck that an earlier leap made may have taken it too. */
        if (entity_present(victim)) {
            arc_to(step, &bolt, victim->body.position);
            hurt_a_foe |= strike_directly(step, &bolt, victim);
        }
    }
    if (hurt_a_foe) {
        strike_count_hit(step, &bolt);
    }
}
