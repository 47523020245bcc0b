#include "bots/sports/race_map.h"

#include <string.h>

#include "base/memory.h"
#include "game/zone.h"

static const float PILOT_RADIUS = 15;

static void offer(Search *search, const Clearance *space, int from, int to)
{
    if (to != NO_CELL && !search_is_settled(search, to)) {
        const float length = vec2_distance(lattice_centre(&space->lattice, from),
                                           lattice_centre(&space->lattice, to));
        search_offer(search, to, from, length, 0);
    }
}

/* Two steps at a time give the diagonals, without which every bend would look alike. */
static void flood(GateMap *gate, const Level *level)
{
    const Clearance *space = gate->space;
    const int count = space->lattice.columns * space->lattice.rows;
    gate->distances = NEW_ARRAY(float, count);
    for (int cell = 0; cell < count; cell++) {
        gate->distances[cell] = OFF_THE_MAP;
    }
    const int start = clearance_cell_near(space, level, gate->position, GATE_REACH, 0);
    if (start == NO_CELL) {
        return;
    }
    Search search;
    search_create(&search, count);
    search_begin(&search);
    search_start_at(&search, start, 0);
    for (int cell; (cell = search_next(&search)) != NO_NODE;) {
        gate->distances[cell] = search.nodes[cell].cost;
        for (int side = 0; side < CELL_SIDES; side++) {
            const int beside = clearance_neighbour(space, cell, side);
            offer(&search, space, cell, beside);
            if (beside != NO_CELL) {
                offer(&search, space, cell,
                      clearance_neighbour(space, beside, (side + 1) % CELL_SIDES));
            }
        }
    }
    search_destroy(&search);
}

const GateMap *race_map_gate(RaceMap *map, const Level *level, const Zone *zone, int number)
{
    if (number >= MAX_GATES) {
        return NULL;
    }
    GateMap *known = &map->gates[number];
    const Entity *gate = known->distances ? NULL : gate_numbered(zone, number);
    if (gate) {
        const bool flown = gate->gate.flown_to;
        if (!map->spaces[flown].cells) {
            clearance_build(&map->spaces[flown], level,
                            flown ? ENTITY_KINDS[ENTITY_SHIP].size.x / 2 : PILOT_RADIUS);
        }
        *known = (GateMap){gate->body.position, flown,
                           gate->gate.is_finish || gate->variant == GATE_HANGAR,
                           .space = &map->spaces[flown]};
        flood(known, level);
    }
    return known->distances ? known : NULL;
}

void race_map_free(RaceMap *map)
{
    for (int i = 0; i < COUNT_OF(map->spaces); i++) {
        clearance_free(&map->spaces[i]);
    }
    for (int i = 0; i < MAX_GATES; i++) {
        free(map->gates[i].distances);
    }
    memset(map, 0, sizeof *map);
}

float gate_map_distance(const GateMap *gate, Vec2 from)
{
    const Lattice *lattice = &gate->space->lattice;
    const CellRange near =
        lattice_range(lattice, rect_grow((Rect){from, from}, lattice->cell_size));
    float least = OFF_THE_MAP;
    for (int row = near.top; row <= near.bottom; row++) {
        for (int column = near.left; column <= near.right; column++) {
            const int cell = row * lattice->columns + column;
            least = minf(least, gate->distances[cell] +
                                    vec2_distance(from, lattice_centre(lattice, cell)));
        }
    }
    return least;
}

Vec2 gate_map_downhill(const GateMap *gate, Vec2 from)
{
    const float step = gate->space->lattice.cell_size;
    const float here = gate_map_distance(gate, from);
    const Vec2 axes[] = {{1, 0}, {0, 1}};
    Vec2 way = {0, 0};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        const float rise = gate_map_distance(gate, vec2_along(from, axes[i], step)) - here;
        way = vec2_along(way, axes[i], -clampf(rise, -step, step));
    }
    return vec2_length(way) > 0 ? vec2_unit(way) : vec2_toward(from, gate->position);
}
