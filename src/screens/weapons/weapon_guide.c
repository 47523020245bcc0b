/* Every weapon in a grid, and beside it the chosen one in action. App.cursor is a Weapon. */
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/screens.h"
#include "screens/weapons/rehearsal.h"
#include "screens/weapons/skits.h"
#include "view/blend.h"
#include "view/effects/sound.h"
#include "view/things/draw_bullets.h"
#include "view/things/draw_entities.h"
#include "view/things/weapon_looks.h"

enum {
    COLUMNS = 4,
    ROWS = (PLAYER_WEAPON_COUNT + COLUMNS - 1) / COLUMNS
};

static const Rect GRID = {{PAGE_MARGIN, 110}, {520, 640}};
static const Rect WINDOW = {{548, 110}, {1240, 499}};
static const Rect CAPTION = {{548, 511}, {1240, 640}};
static const float GAP = 8;
static const float SKIT_VOLUME = 0.5f;

typedef struct {
    Rehearsal rehearsal;
    Scenery scenery;
    Effects effects;
    Scene blended;
} WeaponGuide;

static WeaponGuide *guide_of(App *app)
{
    return screen_state(app, WEAPON_GUIDE_SCREEN);
}

static void release(App *app)
{
    WeaponGuide *guide = guide_of(app);
    scenery_free(&guide->scenery);
    guide->scenery = (Scenery){0};
    rehearsal_free(&guide->rehearsal);
}

static void start_skit(App *app)
{
    WeaponGuide *guide = guide_of(app);
    Error error;
    release(app);
    if (!rehearsal_start(&guide->rehearsal, (Weapon)app->cursor, &error)) {
        app_warn(app, &error);
        screen_close(app);
        return;
    }
    guide->scenery = scenery_create(&guide->rehearsal.level, 0);
    memset(&guide->effects, 0, sizeof guide->effects);
}

void weapon_guide_open(App *app, Weapon weapon)
{
    screen_push(app, WEAPON_GUIDE_SCREEN);
    app->cursor = (int)weapon;
    start_skit(app);
}

static void follow_skit(App *app, WeaponGuide *guide)
{
    const Scene *scene = &guide->rehearsal.scene;
    rock_step(guide->scenery.rock, &scene->broken, &guide->effects.particles);
    guide->scenery.tick = scene->tick;
    effects_step(&guide->effects, &guide->rehearsal.level, &guide->scenery.palette, scene);
    for (int i = 0; i < scene->events.count; i++) {
        audio_play(app->audio, (int)sound_of(scene, &scene->events.items[i]), SKIT_VOLUME, 0, 1);
    }
}

static int step_of(MenuAction action)
{
    return (action == MENU_RIGHT) - (action == MENU_LEFT) +
           COLUMNS * ((action == MENU_DOWN) - (action == MENU_UP));
}

static void logic(App *app)
{
    WeaponGuide *guide = guide_of(app);
    if (menu_back(app) || app->press.pauses) {
        screen_close(app);
        return;
    }
    app->cursor =
        (app->cursor + step_of(app->press.action) + PLAYER_WEAPON_COUNT) % PLAYER_WEAPON_COUNT;
    if (app->cursor != (int)guide->rehearsal.weapon || app->press.action == MENU_CONFIRM) {
        sound_play(app->audio, SOUND_MENU_MOVE);
        start_skit(app);
    } else if (rehearsal_step(&guide->rehearsal)) {
        follow_skit(app, guide);
    } else {
        start_skit(app);
    }
}

static void draw_cell(App *app, int weapon)
{
    const WeaponLook *look = &WEAPON_LOOKS[weapon];
    const Vec2 pitch = {(rect_size(GRID).x + GAP) / COLUMNS, (rect_size(GRID).y + GAP) / ROWS};
    const int row = weapon / COLUMNS;
    const Rect box =
        rect_at(vec2_add(GRID.min, vec2(pitch.x * (float)(weapon % COLUMNS), pitch.y * (float)row)),
                vec2(pitch.x - GAP, pitch.y - GAP));
    const Vec2 middle = rect_centre(box);
    const bool chosen = weapon == app->cursor;
    fill(app->canvas, plate_outline(box), chosen ? look->colour : colour_mix(INK, SLATE, 0.6f));
    look->draw_icon(app->canvas, pose_at(vec2(middle.x, middle.y - 11), 0, 23),
                    chosen ? INK : look->colour);
    text_draw(app->canvas, vec2(middle.x, box.max.y - 18),
              (TextStyle){15, chosen ? INK : PAPER, ALIGN_CENTRE, .room = pitch.x - 2 * GAP},
              WEAPONS[weapon].name);
    pointer_area(app, box, weapon, MENU_CONFIRM);
}

static void draw_skit(App *app, WeaponGuide *guide)
{
    Canvas *canvas = app->canvas;
    const Rehearsal *rehearsal = &guide->rehearsal;
    const Transform page = canvas->transform;
    const Rect pixels = transform_rect(page, WINDOW);
    const Props props = {canvas,
                         &guide->scenery.palette,
                         &app->models,
                         &guide->blended,
                         &guide->effects,
                         rehearsal->level.bounds,
                         .time = (float)app->ticks + app->blend,
                         .flashes = game_view_options(app).flashes,
                         .level = &rehearsal->level};
    scene_blend(&guide->blended, &rehearsal->previous, &rehearsal->scene, app->blend);
    canvas_clip(canvas, &pixels);
    canvas->transform = transform_fit(props.area, pixels);
    draw_world(canvas, &guide->scenery, props.area, props.time);
    canvas_flush(canvas);
    particles_draw_behind(&guide->effects.particles, canvas, props.area, app->blend, props.flashes);
    draw_entities(&props);
    draw_bullets(&props);
    particles_draw(&guide->effects.particles, canvas, props.area, app->blend, props.flashes);
    canvas_clip(canvas, NULL);
    canvas->transform = page;
}

static void draw_numbers(Canvas *canvas, Vec2 right, const WeaponTuning *row)
{
    const TextStyle style = {17, STEEL, .align = ALIGN_RIGHT};
    if (row->recharge_ticks > 0) {
        text_printf(canvas, right, style, "%d shots, with the pulse gun in between", row->ammo);
    } else if (row->ammo > 0) {
        text_printf(canvas, right, style, "%d shots of %d damage", row->ammo,
                    row->damage * (1 + 2 * row->extra_pellets));
    } else {
        text_printf(canvas, right, style, "Endless shots of %d damage", row->damage);
    }
}

static void draw_caption(Canvas *canvas, const Rehearsal *rehearsal)
{
    const Weapon weapon = rehearsal->weapon;
    const Rect inside = rect_grow(CAPTION, -24);
    draw_plate(canvas, CAPTION, WEAPON_LOOKS[weapon].colour);
    text_draw(canvas, vec2(inside.min.x, inside.min.y + 6),
              (TextStyle){28, WEAPON_LOOKS[weapon].colour, .face = FACE_DISPLAY},
              WEAPONS[weapon].name);
    draw_numbers(canvas, vec2(inside.max.x, inside.min.y + 6),
                 &rehearsal->scene.rules.tuning.weapons[weapon]);
    text_wrap(canvas, vec2(inside.min.x, inside.min.y + 46),
              (TextStyle){20, PAPER, .room = rect_size(inside).x}, 2, SKITS[weapon].sentence);
}

static void draw(App *app)
{
    WeaponGuide *guide = guide_of(app);
    page_open(app, 0.8f, "WEAPONS");
    for (int weapon = 0; weapon < PLAYER_WEAPON_COUNT; weapon++) {
        draw_cell(app, weapon);
    }
    canvas_rect(app->canvas, rect_grow(WINDOW, 2), SLATE);
    draw_skit(app, guide);
    draw_caption(app->canvas, &guide->rehearsal);
    page_prompts(app, "Back");
}

const Delegate WEAPON_GUIDE_SCREEN = {
    .logic = logic, .draw = draw, .release = release, .state_size = sizeof(WeaponGuide)};
