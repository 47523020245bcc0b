/* Making a zone of a Map whose solid parts are marked. One map tile is one game tile. */
#pragma once

#include "formats/tmx/doubts.h"
#include "formats/tmx/outline.h"
#include "formats/tmx/painted_areas.h"

typedef struct TileShapes TileShapes;

typedef struct {
    const Map *map;
    Draft *draft;
    Doubts *doubts;
    TileShapes *shapes;
    PaintedAreas *areas;
    Bounds extent; /* the whole tiles of the map that the zone covers; `min` is the zone's origin */
    const Attributes *attributes; /* of the object that is being placed */
    bool has_solid_tiles;
    int shaped_cells; /* solid ones that became triangles, and so are open in the tile map */
} Conversion;

typedef enum {
    OBJECT_NOTE, /* text */
    OBJECT_UNKNOWN,
    OBJECT_TERRAIN,
    OBJECT_ENTITY,
} ObjectUse;

ObjectUse object_use(const Layer *layer, const MapObject *object);

/* By its class. With none, it is a spawn if its name says so, and otherwise ENTITY_NONE. */
EntityKind object_kind(const MapObject *object);

/* The steps, in order. */
bool convert_extent(Conversion *conversion);
bool convert_terrain(const Conversion *conversion);
bool convert_tiles(Conversion *conversion);
bool convert_entities(const Conversion *conversion);

/* The ids of the objects that properties refer to, sorted. */
typedef struct {
    const char **ids; /* release with free() */
    int count;
} References;

References references_in(const Map *map);

/* What is stated for an entity of this kind. A value that makes no sense is a doubt. */
Attributes attributes_stated(const Conversion *conversion, const StatedAttributes *stated,
                             EntityKind kind, Origin origin);

/* The same with an object's Name and all of its numbered lists. A reference to an object is the
 * name "#" and its id, which that object is given too. */
Attributes attributes_of_object(const Conversion *conversion, const MapObject *object,
                                const References *references);

/* Of an entity that is played although its layer is hidden. */
void doubt_hidden(const Conversion *conversion, const Layer *layer, Origin origin, EntityKind kind);

/* Makes the rock that is added next of the material of a tile or an object, or else of its layer.
 */
void choose_material(const Conversion *conversion, const Layer *layer, const Traits *traits);

/* Where something that points in `direction` does once it is flipped, and then turned clockwise. */
Direction direction_as_drawn(Direction direction, unsigned flips, double degrees);

/* From tiles on the map to units in the zone. */
Vec2 convert_point(const Conversion *conversion, Point point);

/* An entity in a box: standing on the bottom if it is a kind that stands, and otherwise in the
 * middle. Spans, paths and areas start at the top left. */
Placement placement_in(Rect box, EntityKind kind, const Traits *traits, bool flipped);
