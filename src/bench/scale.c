/* How costs grow with the number of triangles. */
#include "base/bytes.h"
#include "base/memory.h"
#include "base/sweep.h"
#include "base/trig.h"
#include "bench/bench.h"
#include "formats/zone_file.h"
#include "game/physics/solids.h"
#include "nav/auto_place.h"
#include "platform/process.h"
#include "view/gfx/picture.h"

enum {
    SMALL = 9000,
    MIDDLING = 10000,
    LARGE = 90000,
    BOULDER_SIDES = 10,
    RAYS = 2000,
    GRID_REPEATS = 50,
    FRAMES = 240,
    LINE_SIZE = 80,
};

static const float BOULDER_SPACING = 330;
static const float RAY_LENGTH = 21; /* a bullet's move in a tick */

static Bytes boulders_as_text(int triangles)
{
    Bytes text = {0};
    char line[LINE_SIZE];
    const int across = (int)ceilf(sqrtf((float)triangles / BOULDER_SIDES));
    Rng rng = rng_seeded(BENCH_SEED);
    bytes_append(&text, line, snprintf(line, sizeof line, "%d\n", triangles));
    for (int boulder = 0; boulder < triangles / BOULDER_SIDES; boulder++) {
        const int row = boulder / across;
        const Vec2 centre =
            vec2_scale(vec2((float)(boulder % across) + 0.5f, (float)row + 0.5f), BOULDER_SPACING);
        const Polygon outline =
            polygon_regular(centre, rng_between(&rng, 40, 85), BOULDER_SIDES, (float)boulder);
        for (int side = 0; side < BOULDER_SIDES; side++) {
            const Vec2 from = outline.corners[side];
            const Vec2 to = outline.corners[(side + 1) % BOULDER_SIDES];
            const int length =
                snprintf(line, sizeof line, "%d %d %d %d %d %d\n", (int)centre.x, (int)centre.y,
                         (int)from.x, (int)from.y, (int)to.x, (int)to.y);
            bytes_append(&text, line, length);
        }
    }
    return text;
}

/* A field of boulders, as dense whatever their number, read from the text of a triangle list. */
static bool load_field(Level *level, int triangles, double *seconds, Error *error)
{
    Bytes text = boulders_as_text(triangles);
    Reading reading = {0};
    Draft draft = {0};
    Source source = source_from_bytes("boulders", text.data, (size_t)text.size);
    const double started = process_cpu_seconds();
    const bool loaded =

        zone_file_parse(&draft, &source, &reading) &&
        level_build_playable(level, &draft, "boulders", &reading.diagnostics);
    *seconds = process_cpu_seconds() - started;
    *error = reading.diagnostics.error;
    source_free(&source);
    draft_free(&draft);
    reading_free(&reading);
    bytes_free(&text);
    return loaded;
}

static float scan(const World *world, Segment ray)
{
    Contact first = NO_CONTACT;
    for (int i = 0; i < world->triangle_count; i++) {
        sweep_box_triangle((Rect){ray.from, ray.from}, vec2_sub(ray.to, ray.from),
                           &world->triangles[i], &first);
    }
    return first.t;
}

static double grid_speedup(const Level *level)
{
    const Solids solids = solids_as_placed(level);
    Segment *rays = NEW_ARRAY(Segment, RAYS);
    Rng rng = rng_seeded(BENCH_SEED);
    for (int i = 0; i < RAYS; i++) {
        rays[i].from.x = rng_between(&rng, 0, level->bounds.max.x);
        rays[i].from.y = rng_between(&rng, 0, level->bounds.max.y);
        rays[i].to = vec2_along(rays[i].from, vec2_from_angle((float)i), RAY_LENGTH);
    }
    const double started = process_cpu_seconds();
    for (int i = 0; i < RAYS; i++) {
        scan(&level->world, rays[i]);
    }
    const double scanned = process_cpu_seconds();
    for (int i = 0; i < RAYS * GRID_REPEATS; i++) {
        solids_ray(&solids, rays[i % RAYS].from, vec2_sub(rays[i % RAYS].to, rays[i % RAYS].from));
    }
    const double speedup = (scanned - started) / ((process_cpu_seconds() - scanned) / GRID_REPEATS);
    free(rays);
    return speedup;
}

/* One view, in software, on its way across the middle of the field at a ship's top speed. */
static double frame_cost(const Level *level, Canvas *canvas)
{
    Scenery scenery = scenery_create(level, BENCH_SEED);
    const Rect screen = {{0, 0}, canvas->size};
    const double started = process_cpu_seconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        const Framing framing = {vec2_along(rect_centre(level->bounds), vec2(10, 4), (float)frame),
                                 1200};
        canvas->transform = framing_transform(framing, screen);
        draw_world(canvas, &scenery, transform_rect(transform_inverse(canvas->transform), screen),
                   (float)frame);
        canvas_flush(canvas);
        SDL_RenderFlush(canvas->renderer);
    }
    const double cost = (process_cpu_seconds() - started) / FRAMES;
    scenery_free(&scenery);
    return cost;
}

bool bench_scale(cJSON *report, Error *error)
{
    static const int SIZES[] = {SMALL, LARGE, MIDDLING};
    Level levels[COUNT_OF(SIZES)] = {0};
    double loading[COUNT_OF(SIZES)];
    Picture picture;
    bool ready = true;
    for (int i = 0; i < COUNT_OF(SIZES) && ready; i++) {
        ready = load_field(&levels[i], SIZES[i], &loading[i], error);
    }
    ready = ready && picture_create(&picture, 320, 180, error);
    if (ready) {
        figure(report, "grid_speedup", "The grid against a scan of 10,000 triangles",
               grid_speedup(&levels[2]), "times faster");
        figure(report, "loading_growth", "From 9,000 to 90,000 triangles: loading",
               loading[1] / loading[0], "times");
        figure(report, "tick_growth", "  a tick",
               pace_of(&levels[1]).tick / pace_of(&levels[0]).tick, "times");
        figure(report, "frame_growth", "  a frame",
               frame_cost(&levels[1], picture.canvas) / frame_cost(&levels[0], picture.canvas),
               "times");
        picture_free(&picture);
    }
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        level_free(&levels[i]);
    }
    return ready;
}
