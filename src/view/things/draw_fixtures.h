/* The parts of a zone that are entities: blocks, platforms, ledges, springs, spikes and pads. */
#pragma once

#include "view/things/props.h"

DrawThing draw_block, draw_platform, draw_ledge, draw_spring, draw_spikes, draw_breakable, draw_pad;
