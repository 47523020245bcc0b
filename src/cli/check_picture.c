/* --check with --screenshot. */
#include "base/memory.h"
#include "base/trig.h"
#include "cli/snapshot.h"
#include "game/modes/modes.h"
#include "game/spawns.h"
#include "view/things/draw_entities.h"
#include "view/things/draw_pilot.h"

static const float CAPTION_HEIGHT = 36;
static const float USUAL_HEIGHT = 720;
static const float SPAWN_RING_RADIUS = 60;

/* As a match would begin. */
static void capture_start(const Level *level, Scene *scene)
{
    const Rules rules = rules_default(level_fullest_mode(level));
    Zone *zone = NEW_ARRAY(Zone, 1);
    zone_start(zone, level, &rules);
    zone_capture(zone, level, scene);
    free(zone);
}

/* Each as what it brings, so that a level maker sees which are in the air. */
static void draw_spawns(Canvas *canvas, const Level *level, const Models *models)
{
    const Solids solids = solids_as_placed(level);
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind != ENTITY_SPAWN) {
            continue;
        }
        const Arrival arrival = spawn_arrival(&solids, &level->placements[i]);
        const Thing body = {
            .flags = THING_GROUNDED, .position = arrival.body.position, .size = arrival.body.size};
        if (arrival.kind == ENTITY_SHIP) {
            draw_ship(canvas, models, &body, (Livery){ACCENT, .paint = ACCENT}, 0);
        } else {
            draw_pilot(canvas, &body, outfit_for(0), 0);
        }
        stroke_dashed_ring(canvas, body.position, SPAWN_RING_RADIUS, 0, ACCENT);
    }
}

static Transform draw_level(Canvas *canvas, const Level *level, const Models *models, Rect frame)
{
    Scenery scenery = scenery_create(level, 0);
    Scene *scene = NEW_ARRAY(Scene, 1);
    Effects *effects = NEW_ARRAY(Effects, 1);
    const Transform world = draw_overview(canvas, &scenery, frame);
    capture_start(level, scene);
    canvas_flush(canvas);
    draw_entities(&(Props){canvas, &scenery.palette, models, scene, effects, .area = level->bounds,
                           .level = level});
    draw_spawns(canvas, level, models);
    free(effects);
    free(scene);
    scenery_free(&scenery);
    return world;
}

static void mark(Canvas *canvas, Vec2 at, const char *label)
{
    stroke_arc(canvas, at, 24, 0, 1, 8, INK);
    stroke_arc(canvas, at, 24, 0, 1, 4, HOSTILE);
    text_draw(canvas, vec2(at.x, at.y + 38),
              (TextStyle){16, HOSTILE, ALIGN_CENTRE, .shadowed = true}, label);
}

bool check_picture_save(const Level *level, Findings findings, int unmarked, const Options *options,
                        Error *error)
{
    Models models;
    Picture picture;
    if (!models_load(&models, error) || !snapshot_begin(&picture, options, error)) {
        return false;
    }
    Canvas *canvas = picture.canvas;
    const float unit = canvas->size.y / USUAL_HEIGHT;
    const Vec2 size = vec2_scale(canvas->size, 1 / unit);
    const Transform world =
        draw_level(canvas, level, &models, (Rect){{0, CAPTION_HEIGHT * unit}, canvas->size});
    canvas->transform = (Transform){.scale = unit};
    for (int i = 0; i < findings.count; i++) {
        mark(canvas, vec2_scale(transform_point(world, findings.items[i].position), 1 / unit),
             findings.items[i].label);
    }
    canvas_rect(canvas, (Rect){{0, 0}, {size.x, CAPTION_HEIGHT}}, INK);
    text_draw(canvas, vec2(14, CAPTION_HEIGHT / 2), (TextStyle){20, PAPER, .room = size.x / 2},
              level->info.name);
    const int count = findings.count + unmarked;
    text_printf(canvas, vec2(size.x - 14, CAPTION_HEIGHT / 2),
                (TextStyle){18, count > 0 ? HOSTILE : HEALING, .align = ALIGN_RIGHT},
                "%d problem%s%s", count, count == 1 ? "" : "s",
                unmarked > 0 ? ": see the warnings" : "");
    return picture_save(&picture, options->screenshot, error);
}
