/* Every kind of thing, as rows of one table. */
#pragma once

#include "view/things/props.h"

/* Those in the scene that can be seen, back to front. */
void draw_entities(const Props *props);

/* draw_player.c: players' ships and pilots, with whatever they are wearing. */
DrawThing draw_player_ship, draw_player_pilot;
/* Where those who can be revived fell. */
void draw_fallen(const Props *props);

/* draw_hook.c: pilots' ropes, which lie under the players; and over them tow lines, claws, the
 * ring of a hijack and the reticle on what a throw would catch. */
void draw_ropes(const Props *props);
void draw_claws(const Props *props);

/* draw_fixtures.c: parts of the level that are entities. */
DrawThing draw_block, draw_platform, draw_ledge, draw_spring, draw_spikes, draw_breakable, draw_pad;

/* draw_props.c: loose things, teleporters, and what liquids lay over the things in them. The rest
 * of a liquid is drawn with the world. */
DrawThing draw_stalactite, draw_boulder, draw_barrel, draw_teleport, draw_water_wash,
    draw_lava_light;
void draw_teleport_exits(const Props *props);

/* Of the teleporter whose entrance is nearest. Two that lead to each other share theirs. */
Colour teleport_colour(const Level *level, Vec2 near);
