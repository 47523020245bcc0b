/* An object on an object layer, with what it inherits from its template and its tile. */
#pragma once

#include "formats/tmx/tilesets.h"

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_POINT,
    SHAPE_TEXT,
} ObjectShape;

/* Measured in pixels. Its strings belong to the map's files. */
typedef struct {
    const Element *element;
    const char *name;
    Traits traits;
    StatedAttributes attributes;
    ObjectShape shape;  /* a tile is a rectangle */
    const char *points; /* of a polygon or a polyline */
    Point position, size;
    Point anchor;    /* where in its box the position is */
    double rotation; /* about the position, in degrees clockwise */
    unsigned flips;
    bool hidden;
    const TileInfo *tile; /* NULL unless it is a tile object */
} MapObject;

/* Each property comes from the object, its template, its tile or its class: the first to have it.
 */
bool object_read(MapObject *object, const Element *element, const Tilesets *tilesets,
                 LinkedFiles *links);

/* Only its shape and place, as for one of a tile's collision shapes. A template is a failure. */
bool object_read_shape(MapObject *object, const Element *element, Error *error);

/* For messages: `object 7 "ramp"`. */
Error object_title(const MapObject *object);
