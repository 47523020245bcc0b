#include "formats/tmx/objects.h"

#include "base/memory.h"
#include "base/scalar.h"

static const char *const SHAPE_TAGS[] = {
    [SHAPE_RECTANGLE] = "rectangle", [SHAPE_ELLIPSE] = "ellipse",   [SHAPE_CAPSULE] = "capsule",
    [SHAPE_POLYGON] = "polygon",     [SHAPE_POLYLINE] = "polyline", [SHAPE_POINT] = "point",
    [SHAPE_TEXT] = "text",
};

static void read_shape(MapObject *object, const Element *element)
{
    for (int shape = 0; shape < COUNT_OF(SHAPE_TAGS); shape++) {
        const Element *child = xml_child(element, SHAPE_TAGS[shape]);
        if (child) {
            object->shape = (ObjectShape)shape;
            object->points = xml_string(child, "points");
        }
    }
}

static void take_tile(MapObject *object, uint32_t gid, const Tilesets *tilesets)
{
    const TileInfo tile = tilesets_find(tilesets, gid);
    object->anchor = tile.anchor;
    object->flipped = (gid & GID_FLIPPED_ACROSS) != 0;
    if (object->size.x == 0 && object->size.y == 0) {
        object->size = tile.size;
    }
    /* A class from the template outranks the tile's. */
    if (!object->traits.class_name) {
        object->traits = tile.traits;
    }
}

/* Changes only what the element states. */
static bool read_over(MapObject *object, const Element *element, const Tilesets *tilesets,
                      Error *error)
{
    long long gid = 0;
    if (!xml_integer(element, "gid", &gid, error)) {
        return false;
    }
    if (gid != 0) {
        take_tile(object, (uint32_t)gid, tilesets);
    }
    const char *name = xml_string(element, "name");
    object->name = name[0] ? name : object->name;
    object->element = element;
    traits_read(&object->traits, element);
    read_shape(object, element);
    return xml_number(element, "x", &object->position.x, error) &&
           xml_number(element, "y", &object->position.y, error) &&
           xml_number(element, "width", &object->size.x, error) &&
           xml_number(element, "height", &object->size.y, error) &&
           xml_number(element, "rotation", &object->rotation, error);
}

static bool read_template(MapObject *object, const Element *root, LinkedFiles *links)
{
    Error *error = &links->reading->diagnostics.error;
    const Element *element = xml_child(root, "object");
    if (!element) {
        return FAIL_AT(error, root->origin, "the template has no object");
    }
    Tilesets tilesets = {0};
    const bool read =
        tilesets_read(&tilesets, root, links) && read_over(object, element, &tilesets, error);
    tilesets_free(&tilesets);
    return read;
}

static bool inherit(MapObject *object, const Element *element, LinkedFiles *links)
{
    LinkedFile *link = linked_files_follow(links, element, "template", "template");
    if (!link) {
        return false;
    }
    if (!link->meaning) {
        if (!read_template(object, link->root, links)) {
            return false;
        }
        link->meaning = NEW_ARRAY(MapObject, 1);
        *(MapObject *)link->meaning = *object;
    }
    *object = *(const MapObject *)link->meaning;
    return true;
}

bool object_read(MapObject *object, const Element *element, const Tilesets *tilesets,
                 LinkedFiles *links)
{
    *object = (MapObject){.name = "", .points = ""};
    return (!xml_string(element, "template")[0] || inherit(object, element, links)) &&
           read_over(object, element, tilesets, &links->reading->diagnostics.error);
}

Error object_title(const MapObject *object)
{
    const char *id = xml_string(object->element, "id");
    const bool named = object->name[0] != '\0';
    Error title;
    error_set(&title, (Origin){0}, "object%s%.16s%s%.48s%s", id[0] ? " " : "", id,
              named ? " \"" : "", object->name, named ? "\"" : "");
    return title;
}
