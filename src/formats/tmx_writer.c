#include "formats/tmx_writer.h"

#include <libxml/xmlwriter.h>

#include "formats/attribute_text.h"

enum {
    TILESET_COLUMNS = 8,
    TILESET_ROWS = 6,
    BACKDROP = -1 /* in place of a material */
};

typedef struct {
    xmlTextWriterPtr xml;
    const Level *level;
    int layers, objects; /* written so far */
    bool failed;
} Writer;

static void check(Writer *writer, int result)
{
    writer->failed |= result < 0;
}

static void begin(Writer *writer, const char *element)
{
    check(writer, xmlTextWriterStartElement(writer->xml, BAD_CAST element));
}

static void end(Writer *writer)
{
    check(writer, xmlTextWriterEndElement(writer->xml));
}

static void text(Writer *writer, const char *name, const char *value)
{
    check(writer, xmlTextWriterWriteAttribute(writer->xml, BAD_CAST name, BAD_CAST value));
}

/* Nine digits bring any float back. */
static void number(Writer *writer, const char *name, double value)
{
    check(writer, xmlTextWriterWriteFormatAttribute(writer->xml, BAD_CAST name, "%.9g", value));
}

static void text_property(Writer *writer, const char *name, const char *value)
{
    if (value[0]) {
        begin(writer, "property");
        text(writer, "name", name);
        text(writer, "value", value);
        end(writer);
    }
}

static void number_property(Writer *writer, const char *name, float value)
{
    begin(writer, "property");
    text(writer, "name", name);
    text(writer, "type", "float");
    number(writer, "value", value);
    end(writer);
}

static void write_map_properties(Writer *writer)
{
    const Level *level = writer->level;
    const LevelInfo *info = &level->info;
    begin(writer, "properties");
    text_property(writer, "name", info->name);
    text_property(writer, "author", info->author);
    text_property(writer, "description", info->description);
    text_property(writer, "briefing", info->briefing);
    text_property(writer, "kind", level_kind_name(level->kind));
    text_property(writer, "theme", theme_name(info->theme));
    if (info->landmark) {
        text_property(writer, "landmark",
                      aspect_choice_name(info->theme, ASPECT_LANDMARK, info->landmark));
    }
    if (info->light) {
        text_property(writer, "light", aspect_choice_name(info->theme, ASPECT_LIGHT, info->light));
    }
    number_property(writer, "gravity", level->gravity);
    end(writer);
}

/* Its tiles have no classes, since a tile's number is only its look. */
static void write_tileset(Writer *writer, const char *image)
{
    begin(writer, "tileset");
    number(writer, "firstgid", 1);
    text(writer, "name", "versus");
    number(writer, "tilewidth", TILE_SIZE);
    number(writer, "tileheight", TILE_SIZE);
    number(writer, "tilecount", TILESET_COLUMNS * TILESET_ROWS);
    number(writer, "columns", TILESET_COLUMNS);
    begin(writer, "image");
    text(writer, "source", image);
    number(writer, "width", TILESET_COLUMNS * TILE_SIZE);
    number(writer, "height", TILESET_ROWS * TILE_SIZE);
    end(writer);
    end(writer);
}

static void begin_layer(Writer *writer, const char *element, const char *name)
{
    begin(writer, element);
    number(writer, "id", ++writer->layers);
    text(writer, "name", name);
}

static void write_material(Writer *writer, int material)
{
    if (material > MATERIAL_HARD) {
        begin(writer, "properties");
        text_property(writer, "material", material_name(material));
        end(writer);
    }
}

/* What a cell holds on the layer for one material, or for the backdrop. */
static int look_on_layer(const Tilemap *tiles, int cell, int material)
{
    const int tile = (int)tiles->cells[cell];
    if (material == BACKDROP) {
        return maxi(-tile, 0);
    }
    return tiles->materials[cell] == material ? maxi(tile, 0) : 0;
}

static void write_tile_layer(Writer *writer, int material)
{
    const Tilemap *tiles = &writer->level->tiles;
    const int count = tiles->columns * tiles->rows;
    bool is_used = count > 0 && material == MATERIAL_HARD;
    for (int cell = 0; cell < count; cell++) {
        is_used |= look_on_layer(tiles, cell, material) != 0;
    }
    if (!is_used) {
        return;
    }
    begin_layer(writer, "layer", material == BACKDROP ? "backdrop" : "solid");
    number(writer, "width", tiles->columns);
    number(writer, "height", tiles->rows);
    write_material(writer, material);
    begin(writer, "data");
    text(writer, "encoding", "csv");
    for (int cell = 0; cell < count; cell++) {
        check(writer, xmlTextWriterWriteFormatString(
                          writer->xml, "%s%d%s", cell % tiles->columns == 0 ? "\n" : "",
                          look_on_layer(tiles, cell, material), cell + 1 < count ? "," : "\n"));
    }
    end(writer);
    end(writer);
}

static void begin_object(Writer *writer, Vec2 position)
{
    begin(writer, "object");
    number(writer, "id", ++writer->objects);
    number(writer, "x", position.x);
    number(writer, "y", position.y);
}

/* The points are taken from the first, which is where their object is. */
static void write_points(Writer *writer, const char *shape, const Vec2 *points, int count)
{
    begin(writer, shape);
    check(writer, xmlTextWriterStartAttribute(writer->xml, BAD_CAST "points"));
    for (int i = 0; i < count; i++) {
        check(writer, xmlTextWriterWriteFormatString(writer->xml, "%s%.9g,%.9g", i > 0 ? " " : "",
                                                     (double)points[i].x - points[0].x,
                                                     (double)points[i].y - points[0].y));
    }
    check(writer, xmlTextWriterEndAttribute(writer->xml));
    end(writer);
}

/* Each triangle is a polygon of its own, since larger ones might be cut up differently. */
static void write_rock_layer(Writer *writer, int material)
{
    const World *world = &writer->level->world;
    bool begun = false;
    for (int i = 0; i < world->triangle_count; i++) {
        if (world->materials[i] != material) {
            continue;
        }
        if (!begun) {
            begun = true;
            begin_layer(writer, "objectgroup", "collision");
            write_material(writer, material);
        }
        begin_object(writer, world->triangles[i].corners[0]);
        write_points(writer, "polygon", world->triangles[i].corners, 3);
        end(writer);
    }
    if (begun) {
        end(writer);
    }
}

static void write_entity_properties(Writer *writer, const Placement *placement)
{
    const KindInfo *kind = &ENTITY_KINDS[placement->kind];
    const bool pushes = kind_is(placement->kind, KIND_PUSHES);
    begin(writer, "properties");
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        text_property(writer, attribute_name((int)attribute),
                      attribute_written(&placement->attributes, attribute).text);
    }
    if (placement->kind == ENTITY_PLATFORM && placement->width > 0) {
        number_property(writer, "width", placement->width / TILE_SIZE);
    }
    if (kind->form == FORM_FACING) {
        text_property(writer, "facing", placement->faces_left ? "left" : "right");
    } else if (kind->variant_name) {
        text_property(writer, "variant", kind->variant_name(placement->variant));
    } else if (kind->form == FORM_POINTING || pushes) {
        text_property(writer, "direction", direction_name(placement->direction));
    }
    if (kind->form == FORM_AREA) {
        number_property(writer, pushes ? "strength" : "rise",
                        pushes ? placement->amount : placement->amount / TILE_SIZE);
    }
    end(writer);
}

static void write_bends(Writer *writer, const Placement *placement)
{
    Vec2 points[MAX_BENDS + 1];
    for (int i = 0; i <= placement->bends.count; i++) {
        points[i] = path_point(placement, i);
    }
    write_points(writer, "polyline", points, placement->bends.count + 1);
}

static void write_entity(Writer *writer, const Placement *placement)
{
    const KindInfo *kind = &ENTITY_KINDS[placement->kind];
    const bool by_middle = placement->bends.count > 0 && kind->form != FORM_PATH;
    begin_object(writer,
                 by_middle ? rect_centre(placement_footprint(placement)) : placement->position);
    text(writer, "type", kind->name);
    if (placement->bends.count > 0) {
        write_bends(writer, placement);
    } else if (kind->form == FORM_PATH) {
        write_points(writer, "polyline", (const Vec2[]){placement->position, placement->end}, 2);
    } else {
        const Vec2 size = rect_size(placement_footprint(placement));
        number(writer, "width", size.x);
        number(writer, "height", size.y);
    }
    write_entity_properties(writer, placement);
    end(writer);
}

static int tiles_across(int tiles, float length)
{
    return tiles > 0 ? tiles : -floor_to_int(-length / TILE_SIZE);
}

static void write_map(Writer *writer, const char *tiles_image)
{
    const Level *level = writer->level;
    begin(writer, "map");
    text(writer, "version", "1.10");
    text(writer, "orientation", "orthogonal");
    number(writer, "width", tiles_across(level->tiles.columns, level->bounds.max.x));
    number(writer, "height", tiles_across(level->tiles.rows, level->bounds.max.y));
    number(writer, "tilewidth", TILE_SIZE);
    number(writer, "tileheight", TILE_SIZE);
    text(writer, "backgroundcolor", "#12152b");
    /* Tiled numbers what is drawn next from these, so they need only be high enough. */
    number(writer, "nextlayerid", 2 * MATERIAL_COUNT + 3);
    number(writer, "nextobjectid", level->world.triangle_count + level->placement_count + 1);
    write_map_properties(writer);
    write_tileset(writer, tiles_image);
    for (int material = BACKDROP; material < MATERIAL_COUNT; material++) {
        write_tile_layer(writer, material);
    }
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        write_rock_layer(writer, material);
    }
    begin_layer(writer, "objectgroup", "entities");
    for (int i = 0; i < level->placement_count; i++) {
        if (!level->placements[i].automatic) {
            write_entity(writer, &level->placements[i]);
        }
    }
    end(writer);
    end(writer);
}

static int append(void *bytes, const char *data, int size)
{
    bytes_append(bytes, data, size);
    return size;
}

bool tmx_write(Bytes *xml, const Level *level, const char *tiles_image)
{
    Writer writer = {xmlNewTextWriter(xmlOutputBufferCreateIO(append, NULL, xml, NULL)),
                     .level = level};
    check(&writer, xmlTextWriterSetIndent(writer.xml, 1));
    check(&writer, xmlTextWriterStartDocument(writer.xml, NULL, "UTF-8", NULL));
    write_map(&writer, tiles_image);
    check(&writer, xmlTextWriterEndDocument(writer.xml));
    xmlFreeTextWriter(writer.xml);
    return !writer.failed;
}
