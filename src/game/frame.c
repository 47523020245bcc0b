#include "game/frame.h"

#include "base/trig.h"

enum {
    HEADINGS = 256
};

/* A stick must lean this far along an axis to count, which gives eight equal sectors. */
static const float STICK_LEAN = 0.38f;

uint8_t heading_from_angle(float angle)
{
    return (uint8_t)floor_to_int(angle_wrap(angle) * (HEADINGS / TAU) + 0.5f);
}

float heading_to_angle(uint8_t heading)
{
    return angle_wrap((float)heading * (TAU / HEADINGS));
}

unsigned input_buttons_on_foot(Input input)
{
    unsigned buttons = input.buttons;
    if (buttons & BUTTON_STICK) {
        const Vec2 lean = vec2_from_angle(heading_to_angle(input.heading));
        buttons |= lean.x < -STICK_LEAN ? BUTTON_LEFT : 0;
        buttons |= lean.x > STICK_LEAN ? BUTTON_RIGHT : 0;
        buttons |= lean.y < -STICK_LEAN ? BUTTON_UP : 0;
        buttons |= lean.y > STICK_LEAN ? BUTTON_DOWN : 0;
    }
    return buttons;
}
