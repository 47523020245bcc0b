#include "game/entities/guards/lobbing.h"

#include "base/trig.h"
#include "game/step.h"

enum {
    CHORD_TICKS = 10 /* an arc is tested as straight stretches this long */
};

static const float NEAR_ENOUGH = 60;

static bool gets_there(const Step *step, Vec2 from, float angle, Vec2 mark)
{
    const WeaponTuning *shell = &step->tuning->weapons[WEAPON_SHELL];
    Vec2 velocity = vec2_scale(vec2_from_angle(angle), shell->speed);
    for (int tick = 0; tick < shell->flight_ticks; tick += CHORD_TICKS) {
        const float fall = shell->gravity * CHORD_TICKS;
        const Vec2 chord = vec2_scale(vec2(velocity.x, velocity.y + fall / 2), CHORD_TICKS);
        const Hit hit = solids_ray(&step->solids, from, chord);
        const Segment flown = {from, vec2_along(from, chord, hit.t)};
        if (segment_hits_circle(flown, (Circle){mark, NEAR_ENOUGH})) {
            return true;
        }
        if (hit.blocked) {
            return false;
        }
        from = flown.to;
        velocity.y += fall;
    }
    return false;
}

Lob lob_at(const Step *step, Vec2 from, Vec2 mark)
{
    const WeaponTuning *shell = &step->tuning->weapons[WEAPON_SHELL];
    const Vec2 way = vec2_sub(mark, from);
    const float square = shell->speed * shell->speed;
    const float spare =
        square * square - shell->gravity * (shell->gravity * way.x * way.x - 2 * way.y * square);
    const float root = sqrtf(maxf(spare, 0));
    const float high = vec2_angle(vec2(shell->gravity * way.x, -square - root));
    const float low = vec2_angle(vec2(shell->gravity * way.x, -square + root));
    if (spare < 0 || gets_there(step, from, high, mark)) {
        return (Lob){high, spare >= 0};
    }
    return (Lob){low, gets_there(step, from, low, mark)};
}
