#include "game/ship_classes.h"

/* clang-format off */
const ShipClassInfo SHIP_CLASSES[SHIP_CLASS_COUNT] = {
    [SHIP_DART] = {"dart", "Good at everything, with the fastest dash.", {
        .health = 60, .mass = 1, .thrust = 0.42f, .top_speed = 11, .turn_rate = 0.08f,
        .drag = 0.986f, .brake_drag = 0.9f, .bounciness = 0.55f,
        .dash_speed = 20, .dash_ticks = 10, .dash_recharge_ticks = 70}},
    [SHIP_BULL] = {"bull", "Tough, slow to turn and to reload, and its dash rams.", {
        .health = 70, .mass = 2, .thrust = 0.3f, .top_speed = 10, .turn_rate = 0.05f,
        .drag = 0.99f, .brake_drag = 0.92f, .bounciness = 0.3f,
        .dash_speed = 17, .dash_ticks = 9, .dash_recharge_ticks = 150, .ram_damage = 20,
        .gun_delay_ticks = 2}},
    [SHIP_MOLE] = {"mole", "Its long dash drills through whatever breaks.", {
        .health = 60, .mass = 1.4f, .thrust = 0.44f, .top_speed = 9.5f, .turn_rate = 0.075f,
        .drag = 0.975f, .brake_drag = 0.85f, .bounciness = 0.15f,
        .dash_speed = 13, .dash_ticks = 24, .dash_recharge_ticks = 90, .drills = true}},
    [SHIP_MOTH] = {"moth", "Frail and nimble, and it dashes any way, often.", {
        .health = 50, .mass = 0.7f, .thrust = 0.56f, .top_speed = 12.5f, .turn_rate = 0.11f,
        .drag = 0.978f, .brake_drag = 0.85f, .bounciness = 0.7f,
        .dash_speed = 17, .dash_ticks = 8, .dash_recharge_ticks = 45, .sidesteps = true}},
};
/* clang-format on */
