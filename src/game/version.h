/* Machines whose numbers differ would play the same frames differently. Raise it with any change to
 * what zone_step() or level_build() computes: the test game/golden fails until that is done. */
#pragma once

enum {
    SIMULATION_VERSION = 27
};
