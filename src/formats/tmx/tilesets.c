#include "formats/tmx/tilesets.h"

#include <string.h>

#include "base/memory.h"

static const Point BOTTOM_LEFT = {0, 1};

struct Tileset {
    TileInfo plain;
    int count;
    TileInfo described[]; /* in order of id */
};

static Point anchor_named(const char *alignment)
{
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0) {
        return BOTTOM_LEFT;
    }
    const int across = (strstr(alignment, "right") != NULL) - (strstr(alignment, "left") != NULL);
    const int down = (strstr(alignment, "bottom") != NULL) - (strstr(alignment, "top") != NULL);
    return (Point){(across + 1) / 2.0, (down + 1) / 2.0};
}

static bool read_size(const Element *element, Point *size, Error *error)
{
    return !element || (xml_number(element, "width", &size->x, error) &&
                        xml_number(element, "height", &size->y, error));
}

/* In a collection of images a tile is the size of its image, or of the part that it names. */
static bool read_tile(TileInfo *tile, const Element *element, Error *error)
{
    traits_read(&tile->traits, element);
    return xml_integer(element, "id", &tile->id, error) &&
           read_size(xml_child(element, "image"), &tile->size, error) &&
           read_size(element, &tile->size, error);
}

static int compare_tiles(const void *first, const void *second)
{
    const TileInfo *a = first;
    const TileInfo *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static Tileset *read_tileset(const Element *element, Error *error)
{
    size_t count = 0;
    FOR_CHILDREN (tile, element, "tile") {
        count++;
    }
    Tileset *tileset = memory_zeroed(1, sizeof(Tileset) + count * sizeof(TileInfo));
    tileset->plain.anchor = anchor_named(xml_string(element, "objectalignment"));
    bool read = xml_number(element, "tilewidth", &tileset->plain.size.x, error) &&
                xml_number(element, "tileheight", &tileset->plain.size.y, error);
    FOR_CHILDREN (tile, element, "tile") {
        TileInfo *info = &tileset->described[tileset->count++];
        *info = tileset->plain;
        read = read && read_tile(info, tile, error);
    }
    if (!read) {
        free(tileset);
        return NULL;
    }
    qsort(tileset->described, count, sizeof(TileInfo), compare_tiles);
    return tileset;
}

static Tileset *read_external(const Element *element, LinkedFiles *links)
{
    LinkedFile *link = linked_files_follow(links, element, "source", "tileset");
    if (link && !link->meaning) {
        link->meaning = read_tileset(link->root, &links->reading->diagnostics.error);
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
        use.tileset = use.embedded ? read_tileset(element, error) : read_external(element, links);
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

/* The last tileset that starts at or before the id, or NULL. */
static const TilesetUse *use_for(const Tilesets *tilesets, long long id)
{
    int low = 0;
    int high = tilesets->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (tilesets->uses[middle].first_gid <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &tilesets->uses[low - 1] : NULL;
}

TileInfo tilesets_find(const Tilesets *tilesets, uint32_t gid)
{
    const long long id = gid & GID_MASK;
    const TilesetUse *use = use_for(tilesets, id);
    if (!use) {
        return (TileInfo){.id = id - 1, .anchor = BOTTOM_LEFT};
    }
    TileInfo plain = use->tileset->plain;
    plain.id = id - use->first_gid;
    const TileInfo *found = bsearch(&plain, use->tileset->described, (size_t)use->tileset->count,
                                    sizeof plain, compare_tiles);
    return found ? *found : plain;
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
