#include "base/trig.h"

float angle_wrap(float angle)
{
    return angle - TAU * (float)floor_to_int(angle / TAU + 0.5f);
}

float angle_approach(float angle, float goal, float step)
{
    return angle_wrap(angle + clampf(angle_wrap(goal - angle), -step, step));
}

float trig_sin(float angle)
{
    float x = angle_wrap(angle);
    if (absf(x) > PI / 2) {
        x = (x > 0 ? PI : -PI) - x;
    }
    /* Taylor's series to x^11, nested. */
    const float square = x * x;
    float sum = 1;
    for (int n = 10; n >= 2; n -= 2) {
        sum = 1 - sum * square / (float)(n * (n + 1));
    }
    return x * sum;
}

float trig_cos(float angle)
{
    return trig_sin(angle + PI / 2);
}

Vec2 vec2_from_angle(float angle)
{
    return vec2(trig_cos(angle), trig_sin(angle));
}

/* For a slope from 0 to 1. Halving the angle first makes a short series enough. */
static float arctangent(float slope)
{
    const float half = slope / (1 + sqrtf(1 + slope * slope));
    float sum = 0;
    for (int n = 11; n >= 1; n -= 2) {
        sum = 1 / (float)n - sum * half * half;
    }
    return 2 * half * sum;
}

float vec2_angle(Vec2 v)
{
    const float across = absf(v.x);
    const float down = absf(v.y);
    if (across + down <= 0) {
        return 0;
    }
    const float acute =
        down <= across ? arctangent(down / across) : PI / 2 - arctangent(across / down);
    const float angle = v.x < 0 ? PI - acute : acute;
    return v.y < 0 ? -angle : angle;
}
