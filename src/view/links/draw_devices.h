/* Switches, pads, spawners and the other things that links are made of. */
#pragma once

#include "view/things/props.h"

/* What a switch and the doors that it opens have in common. */
#define LINK_TINT RGB(0x7df0ff)

DrawThing draw_switch, draw_trigger, draw_spawner, draw_reactor, draw_relic, draw_jammer;

/* A door that links open, in place of one that a keycard does. */
DrawThing draw_shutter;
