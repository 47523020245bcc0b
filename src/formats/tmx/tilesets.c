#include "formats/tmx/tilesets.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"

static const TileInfo PLAIN = {.anchor = {0, 1}};

/* One allocation. The ids are apart from the tiles so that searching them stays in the cache. */
struct Tileset {
    TileInfo plain;
    int count;
    long long *ids; /* rising, one for each of those described */
    TileInfo described[];
};

/* Old JSON describes a tile in two places, so two may have one id. */
typedef struct {
    long long id;
    int order;
    const Element *element;
} Description;

static Point anchor_named(const char *alignment)
{
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0) {
        return PLAIN.anchor;
    }
    const int across = (strstr(alignment, "right") != NULL) - (strstr(alignment, "left") != NULL);
    const int down = (strstr(alignment, "bottom") != NULL) - (strstr(alignment, "top") != NULL);
    return (Point){(across + 1) / 2.0, (down + 1) / 2.0};
}

static bool read_pair(const Element *element, const char *x, const char *y, Point *pair,
                      Error *error)
{
    return !element ||
           (xml_number(element, x, &pair->x, error) && xml_number(element, y, &pair->y, error));
}

/* In a collection of images a tile is the size of its image, or of the part that it names. */
static bool read_tile(TileInfo *tile, const Element *element, LinkedFiles *links)
{
    Error *error = &links->reading->diagnostics.error;
    Properties properties = properties_read(element, &links->project);
    properties_inherit(&properties, &tile->properties);
    tile->properties = properties;
    properties_inherit_defaults(&properties, &links->project, CLASS_FOR_TILE);
    tile->traits = traits_of(&properties);
    tile->origin = element->origin;
    const Element *shapes = xml_child(element, "objectgroup");
    if (xml_child(shapes, "object")) {
        tile->shapes = shapes;
        tile->shape_number = links->shaped_tile_count++;
    }
    return read_pair(xml_child(element, "image"), "width", "height", &tile->size, error) &&
           read_pair(element, "imagewidth", "imageheight", &tile->size, error) &&
           read_pair(element, "width", "height", &tile->size, error);
}

static bool read_plain(TileInfo *plain, const Element *tileset, Diagnostics *diagnostics)
{
    plain->anchor = anchor_named(xml_string(tileset, "objectalignment"));
    plain->fits_grid = strcmp(xml_string(tileset, "tilerendersize"), "grid") == 0;
    plain->keeps_aspect = strcmp(xml_string(tileset, "fillmode"), "preserve-aspect-fit") == 0;
    Error fault;
    if (!read_pair(xml_child(tileset, "tileoffset"), "x", "y", &plain->offset, &fault)) {
        diagnostics_warn(diagnostics, (Origin){0}, "%s, so the offset is ignored", fault.text);
        plain->offset = (Point){0, 0};
    }
    return read_pair(tileset, "tilewidth", "tileheight", &plain->size, &diagnostics->error);
}

static int compare_descriptions(const void *first, const void *second)
{
    const Description *a = first;
    const Description *b = second;
    return a->id != b->id ? (a->id > b->id) - (a->id < b->id) : a->order - b->order;
}

static bool read_tiles(Tileset *tileset, const Element *element, int count, LinkedFiles *links)
{
    Description *list = NEW_ARRAY(Description, count);
    bool read = true;
    int listed = 0;
    FOR_CHILDREN (tile, element, "tile") {
        list[listed] = (Description){.order = listed, .element = tile};
        read =
            read && xml_integer(tile, "id", &list[listed].id, &links->reading->diagnostics.error);
        listed++;
    }
    qsort(list, (size_t)count, sizeof *list, compare_descriptions);
    for (int i = 0; read && i < count; i++) {
        if (i == 0 || list[i].id != list[i - 1].id) {
            tileset->ids[tileset->count] = list[i].id;
            tileset->described[tileset->count++] = tileset->plain;
        }
        read = read_tile(&tileset->described[tileset->count - 1], list[i].element, links);
    }
    free(list);
    return read;
}

static Tileset *read_tileset(const Element *element, LinkedFiles *links)
{
    int count = 0;
    FOR_CHILDREN (tile, element, "tile") {
        count++;
    }
    links->described_tile_count += count;
    if (links->described_tile_count > MAX_DESCRIBED_TILES) {
        error_set(&links->reading->diagnostics.error, element->origin,
                  "the tilesets are past the limit of %d described tiles", MAX_DESCRIBED_TILES);
        return NULL;
    }
    Tileset *tileset =
        memory_zeroed(1, sizeof(Tileset) + (size_t)count * (sizeof(TileInfo) + sizeof(long long)));
    tileset->ids = (long long *)(tileset->described + count);
    if (!read_plain(&tileset->plain, element, &links->reading->diagnostics) ||
        !read_tiles(tileset, element, count, links)) {
        free(tileset);
        return NULL;
    }
    return tileset;
}

static Tileset *read_external(const Element *element, LinkedFiles *links)
{
    LinkedFile *link = linked_files_follow(links, element, "source", "tileset");
    if (link && !link->meaning) {
        link->meaning = read_tileset(link->root, links);
    }
    return link ? link->meaning : NULL;
}

static int compare_uses(const void *first, const void *second)
{
    const TilesetUse *a = first;
    const TilesetUse *b = second;
    return (a->first_gid > b->first_gid) - (a->first_gid < b->first_gid);
}

bool tilesets_read(Tilesets *tilesets, const Element *parent, LinkedFiles *links)
{
    Error *error = &links->reading->diagnostics.error;
    FOR_CHILDREN (element, parent, "tileset") {
        const char *source = xml_string(element, "source");
        /* ":/" names a tileset that is built into Tiled, and is no file. */
        TilesetUse use = {.first_gid = 1, .embedded = !source[0] || source[0] == ':'};
        if (tilesets->count == MAX_LINKS) {
            return FAIL_AT(error, element->origin, "the map is past the limit of %d tilesets",
                           MAX_LINKS);
        }
        if (!xml_integer(element, "firstgid", &use.first_gid, error)) {
            return false;
        }
        use.tileset = use.embedded ? read_tileset(element, links) : read_external(element, links);
        if (!use.tileset) {
            return false;
        }
        RESERVE(tilesets->uses, tilesets->capacity, tilesets->count + 1);
        tilesets->uses[tilesets->count++] = use;
    }
    if (tilesets->count > 1) {
        qsort(tilesets->uses, (size_t)tilesets->count, sizeof(TilesetUse), compare_uses);
    }
    return true;
}

/* The last tileset that starts at or before the id, or NULL. Both searches here are run for every
 * tile of every layer, and are written to need no branch that could be mispredicted. */
static const TilesetUse *use_for(const Tilesets *tilesets, long long id)
{
    const TilesetUse *use = tilesets->uses;
    for (int left = tilesets->count; left > 1; left -= left / 2) {
        use += use[left / 2].first_gid <= id ? left / 2 : 0;
    }
    return tilesets->count > 0 && use->first_gid <= id ? use : NULL;
}

const TileInfo *tilesets_find(const Tilesets *tilesets, uint32_t gid, long long *id)
{
    const TilesetUse *use = use_for(tilesets, gid & GID_MASK);
    const long long wanted = (long long)(gid & GID_MASK) - (use ? use->first_gid : 1);
    *id = wanted;
    if (!use) {
        return &PLAIN;
    }
    const Tileset *tileset = use->tileset;
    int at = 0;
    for (int left = tileset->count; left > 1; left -= left / 2) {
        at += tileset->ids[at + left / 2] <= wanted ? left / 2 : 0;
    }
    return tileset->count > 0 && tileset->ids[at] == wanted ? &tileset->described[at]
                                                            : &tileset->plain;
}

Point tile_fitted(const TileInfo *tile, Point own, Point box)
{
    if (!tile->keeps_aspect) {
        return box;
    }
    const double scale = fmin(box.x / own.x, box.y / own.y);
    return (Point){own.x * scale, own.y * scale};
}

void tilesets_free(Tilesets *tilesets)
{
    for (int i = 0; i < tilesets->count; i++) {
        if (tilesets->uses[i].embedded) {
            free(tilesets->uses[i].tileset);
        }
    }
    free(tilesets->uses);
    *tilesets = (Tilesets){0};
}
