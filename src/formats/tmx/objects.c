#include "formats/tmx/objects.h"

#include "base/memory.h"
#include "base/scalar.h"

static const char *const SHAPE_TAGS[] = {
    [SHAPE_RECTANGLE] = "rectangle", [SHAPE_ELLIPSE] = "ellipse",   [SHAPE_CAPSULE] = "capsule",
    [SHAPE_POLYGON] = "polygon",     [SHAPE_POLYLINE] = "polyline", [SHAPE_POINT] = "point",
    [SHAPE_TEXT] = "text",
};

static const MapObject BLANK = {.name = "", .points = ""};

/* What a LinkedFile holds for a template. */
typedef struct {
    MapObject object;
    Properties properties;
    TileInfo tile; /* a copy, since its tilesets are not kept */
} Template;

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

/* Each of these two changes only what the element states. */
static bool read_tile(MapObject *object, const Element *element, const Tilesets *tilesets,
                      Error *error)
{
    long long gid = 0;
    if (!xml_integer(element, "gid", &gid, error)) {
        return false;
    }
    if (gid != 0) {
        long long id = 0;
        object->tile = tilesets_find(tilesets, (uint32_t)gid, &id);
        object->flips = gid_flips((uint32_t)gid);
    }
    return true;
}

static bool read_over(MapObject *object, const Element *element, Error *error)
{
    const char *name = xml_string(element, "name");
    object->name = name[0] ? name : object->name;
    object->element = element;
    object->hidden = !xml_flag(element, "visible", !object->hidden);
    read_shape(object, element);
    return xml_number(element, "x", &object->position.x, error) &&
           xml_number(element, "y", &object->position.y, error) &&
           xml_number(element, "width", &object->size.x, error) &&
           xml_number(element, "height", &object->size.y, error) &&
           xml_number(element, "rotation", &object->rotation, error);
}

static bool read_template(Template *template, const Element *root, LinkedFiles *links)
{
    Error *error = &links->reading->diagnostics.error;
    const Element *element = xml_child(root, "object");
    if (!element) {
        return FAIL_AT(error, root->origin, "the template has no object");
    }
    MapObject *object = &template->object;
    *object = BLANK;
    template->properties = properties_read(element, &links->project);
    Tilesets tilesets = {0};
    const bool read = tilesets_read(&tilesets, root, links) &&
                      read_tile(object, element, &tilesets, error) &&
                      read_over(object, element, error);
    if (object->tile) {
        template->tile = *object->tile;
        object->tile = &template->tile;
    }
    tilesets_free(&tilesets);
    return read;
}

static const Template *template_of(const Element *element, LinkedFiles *links)
{
    LinkedFile *link = linked_files_follow(links, element, "template", "template");
    if (link && !link->meaning) {
        link->meaning = NEW_ARRAY(Template, 1);
        return read_template(link->meaning, link->root, links) ? link->meaning : NULL;
    }
    return link ? link->meaning : NULL;
}

/* Makes the object's box the one that Tiled draws its tile in. The tileset's offset is stretched
 * and turned with the picture, so it is a change of anchor. */
static void fit_to_tile(MapObject *object)
{
    const TileInfo *tile = object->tile;
    object->size.x = object->size.x == 0 ? tile->size.x : object->size.x;
    object->size.y = object->size.y == 0 ? tile->size.y : object->size.y;
    object->anchor = tile->anchor;
    const Point box = object->size;
    const Point own = tile->size.x >= 1 && tile->size.y >= 1 ? tile->size : box;
    if (box.x >= 1 && box.y >= 1) {
        const Point size = tile_fitted(tile, own, box);
        object->size = size;
        object->anchor = (Point){
            (tile->anchor.x * box.x - (box.x - size.x) / 2) / size.x - tile->offset.x / own.x,
            (tile->anchor.y * box.y - (box.y - size.y) / 2) / size.y - tile->offset.y / own.y};
    }
}

bool object_read(MapObject *object, const Element *element, const Tilesets *tilesets,
                 LinkedFiles *links)
{
    Error *error = &links->reading->diagnostics.error;
    Properties properties = properties_read(element, &links->project);
    *object = BLANK;
    if (xml_string(element, "template")[0]) {
        const Template *template = template_of(element, links);
        if (!template) {
            return false;
        }
        *object = template->object;
        properties_inherit(&properties, &template->properties);
    }
    if (!read_tile(object, element, tilesets, error) || !read_over(object, element, error)) {
        return false;
    }
    const unsigned uses = CLASS_FOR_OBJECT | (properties.class_name ? 0 : CLASS_FOR_TILE);
    if (object->tile) {
        fit_to_tile(object);
        properties_inherit(&properties, &object->tile->properties);
    }
    properties_inherit_defaults(&properties, &links->project, uses);
    object->traits = traits_of(&properties);
    object->attributes = properties_attributes(&properties);
    return true;
}

bool object_read_shape(MapObject *object, const Element *element, Error *error)
{
    *object = BLANK;
    return !xml_string(element, "template")[0] && read_over(object, element, error);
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
