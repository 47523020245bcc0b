#include "view/world/rock_trim.h"

#include "base/memory.h"
#include "game/physics/solids.h"

static const float STEEPEST = 1.25f;
static const float CELL = 512;

/* An edge is filed by its whole box, so that one cell can be chosen to draw it. */
static bool edge_within(const void *edges, int item, float top, float bottom, Rect *bounds)
{
    const Segment edge = ((const Segment *)edges)[item];
    *bounds = rect_between(edge.from, edge.to);
    return bounds->min.y <= bottom && bounds->max.y >= top;
}

static bool is_hard(const Level *level, Segment edge)
{
    const Solids solids = solids_as_placed(level);
    const Vec2 out = vec2_perp(vec2_toward(edge.from, edge.to));
    const Vec2 middle = vec2_lerp(edge.from, edge.to, 0.5f);
    const Hit hit = solids_ray(&solids, vec2_add(middle, out), vec2_scale(out, -2));
    return !hit.blocked || hit.material == MATERIAL_HARD;
}

RockTrim rock_trim_create(const Level *level)
{
    const World *world = &level->world;
    RockTrim trim = {.edges = NEW_ARRAY(Segment, world->edge_count)};
    int count = 0;
    for (int i = 0; i < world->edge_count; i++) {
        const Vec2 along = vec2_sub(world->edges[i].to, world->edges[i].from);
        if (absf(along.y) < STEEPEST * absf(along.x) && is_hard(level, world->edges[i])) {
            trim.edges[count++] = world->edges[i];
        }
    }
    grid_build(&trim.grid, level->bounds, CELL, (GridItems){trim.edges, count, edge_within});
    return trim;
}

void rock_trim_free(RockTrim *trim)
{
    grid_free(&trim->grid);
    free(trim->edges);
    *trim = (RockTrim){0};
}

static void draw_edge(const Site *site, Segment edge, Rect area)
{
    const float slope = (edge.to.y - edge.from.y) / (edge.to.x - edge.from.x);
    Verge verge = {site->pen,
                   site->palette,
                   maxf(minf(edge.from.x, edge.to.x), area.min.x),
                   minf(maxf(edge.from.x, edge.to.x), area.max.x),
                   floor_to_int(edge.from.y),
                   true};
    verge.pen.pose = (Pose){{0, edge.from.y - slope * edge.from.x}, {1, slope}, {0, 1}};
    if (verge.from < verge.to) {
        (edge.to.x > edge.from.x ? site->building->floor : site->building->ceiling)(&verge);
    }
}

void draw_rock_trim(const RockTrim *trim, const Site *site)
{
    const Rect area = trim_area(site->area);
    const CellRange range = lattice_range(&trim->grid.lattice, area);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            int count = 0;
            const int *items =
                grid_row(&trim->grid, (CellRange){column, row, column, row}, row, &count);
            for (int i = 0; i < count; i++) {
                const Segment edge = trim->edges[items[i]];
                const CellRange own =
                    lattice_range(&trim->grid.lattice, rect_between(edge.from, edge.to));
                if (column == maxi(own.left, range.left) && row == maxi(own.top, range.top)) {
                    draw_edge(site, edge, area);
                }
            }
        }
    }
}
