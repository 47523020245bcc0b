/* A picture of every zone that offers the mode, to pick one, or several to take turns. Zones are
 * read one a tick and painted one a frame, so that a long list never holds the game up. */
#include "base/memory.h"
#include "base/trig.h"
#include "screens/lobby/lobby.h"
#include "view/effects/sound.h"

enum {
    COLUMNS = 5,
    ROWS = 3,
    PINNED = 2, /* the first slots, which stay beside the heading as the rest scroll */
    /* As a Slot's level. */
    ANY_ZONE = RANDOM_LEVEL - 1,
    ROTATION = RANDOM_LEVEL - 2,
};

static const Rect FIRST_SLOT = {{PAGE_MARGIN, 86}, {268, 244}};
static const Rect FIRST_PINNED = {{754, 24}, {982, 74}};
static const Vec2 SLOT_STEP = {238, 166};
static const float CAPTION_HEIGHT = 30;
static const Rect ABOUT = {{PAGE_MARGIN, 586}, {1220, 668}};

typedef struct {
    int level;
    LevelInfo info;
    LevelKind kind;
    Thumbnail thumbnail;
    bool broken; /* by a save since it was listed */
} Slot;

typedef struct {
    Slot *slots;
    int count, capacity;
    int read;     /* of the catalogue; one more once the random arenas are listed too */
    int top_row;  /* the first that is shown */
    bool moved;   /* so the cursor no longer waits for the present zone to be listed */
    bool marking; /* zones for a rotation */
    Playlist marked;
} ZoneGrid;

static ZoneGrid *grid_of(App *app)
{
    return screen_state(app, ZONE_GRID);
}

static Mode mode_of(const App *app)
{
    return game_status(&app->played.game)->lobby.rules.mode;
}

static Slot *add_slot(App *app, int level, const char *name, const char *description)
{
    ZoneGrid *grid = grid_of(app);
    const Game *game = &app->played.game;
    const int chosen = game->playlist.any         ? ANY_ZONE
                       : game->playlist.count > 1 ? ROTATION
                                                  : game->level_index;
    app->cursor = level == chosen && !grid->moved ? grid->count : app->cursor;
    RESERVE(grid->slots, grid->capacity, grid->count + 1);
    Slot *slot = &grid->slots[grid->count++];
    *slot = (Slot){.level = level};
    SDL_utf8strlcpy(slot->info.name, name, sizeof slot->info.name);
    SDL_utf8strlcpy(slot->info.description, description, sizeof slot->info.description);
    return slot;
}

static void list_arenas(App *app)
{
    for (int level = RANDOM_LEVEL; level < NO_LEVEL; level++) {
        if (level_library_offers(app->library, level, mode_of(app), &app->played.game.news)) {
            add_slot(app, level, random_level_label(level),
                     "An arena that nobody has seen before, made anew for each match.");
        }
    }
}

static void list_next(App *app)
{
    ZoneGrid *grid = grid_of(app);
    const int index = grid->read;
    Level level = {0};
    Reading reading = {0};
    grid->read += index <= app->library->catalogue.count;
    if (index == app->library->catalogue.count) {
        list_arenas(app);
    } else if (index < app->library->catalogue.count &&
               level_library_offers(app->library, index, mode_of(app), &app->played.game.news) &&
               level_library_load(app->library, index, &level, &reading)) {
        Slot *slot = add_slot(app, index, "", "");
        slot->info = level.info;
        slot->kind = level.kind;
    }
    level_free(&level);
    reading_free(&reading);
}

static void take(App *app, Playlist zones)
{
    if ((zones.count == 0 && !zones.any) || setup_choose_zones(app, zones)) {
        screen_close(app);
    }
}

static void choose(App *app, int level)
{
    ZoneGrid *grid = grid_of(app);
    sound_play(app->audio, SOUND_MENU_SELECT);
    if (level == ROTATION && !grid->marking) {
        grid->marking = true;
    } else if (level == ROTATION) {
        take(app, grid->marked);
    } else if (level == ANY_ZONE) {
        take(app, (Playlist){.any = true});
    } else if (!grid->marking) {
        take(app, playlist_of(level));
    } else if (!playlist_toggle(&grid->marked, level)) {
        toasts_add(&app->toasts, "A rotation holds at most %d zones", MAX_PLAYLIST);
    }
}

static int moved(int from, int last, MenuAction action)
{
    static const int STEPS[] = {
        [MENU_LEFT] = -1, [MENU_RIGHT] = 1, [MENU_UP] = -COLUMNS, [MENU_DOWN] = COLUMNS};
    /* Counted so that the pinned slots end the row above the first. */
    const int shift = COLUMNS - PINNED;
    const int to = from + shift + STEPS[action];
    const bool in_grid = to >= 0 && to / COLUMNS <= (last + shift) / COLUMNS;
    return in_grid ? clampi(to - shift, 0, last) : from;
}

static void logic(App *app)
{
    ZoneGrid *grid = grid_of(app);
    const MenuAction action = app->press.action;
    grid->moved |= action != MENU_NONE || app->pointer.acted;
    list_next(app);
    if (menu_back(app) || action == MENU_PAUSE) {
        take(app, grid->marking ? grid->marked : (Playlist){0});
    } else if (action == MENU_CONFIRM) {
        choose(app, grid->slots[app->cursor].level);
    } else if (action != MENU_NONE) {
        app->cursor = moved(app->cursor, grid->count - 1, action);
        sound_play(app->audio, SOUND_MENU_MOVE);
    }
}

/* Returns whether it had to be painted. */
static bool draw_picture(App *app, Slot *slot, Rect box, bool may_paint)
{
    Level level = {0};
    Reading reading = {0};
    const bool ready = thumbnail_is_ready(&slot->thumbnail, app->canvas, box);
    const bool paints = !ready && may_paint && !slot->broken;
    slot->broken |= paints && !level_library_load(app->library, slot->level, &level, &reading);
    if (ready || (paints && !slot->broken)) {
        thumbnail_draw(&slot->thumbnail, app->canvas, &level, (uint64_t)slot->level, box);
    }
    level_free(&level);
    reading_free(&reading);
    return paints;
}

static void draw_die(Canvas *canvas, Vec2 centre, Colour colour, Colour spots)
{
    const Pose pose = pose_at(centre, 0.25f, 1);
    fill(canvas, polygon_posed(pose, polygon_chamfered((Rect){{-14, -14}, {14, 14}}, 4)), colour);
    for (int spot = 0; spot < 9; spot += 2) {
        const int row = spot / 3;
        fill_disc(canvas,
                  pose_point(pose, vec2_scale(vec2((float)(spot % 3 - 1), (float)(row - 1)), 7.5f)),
                  2.8f, spots);
    }
}

static void draw_circling_arrows(Canvas *canvas, Vec2 centre, Colour colour)
{
    for (int half = 0; half < 2; half++) {
        const float angle = PI * (float)half;
        stroke_arc(canvas, centre, 13, angle - 0.34f * TAU, 0.34f, 4, colour);
        fill(canvas,
             polygon_regular(vec2_along(centre, vec2_from_angle(angle), 13), 7, 3, angle + PI / 2),
             colour);
    }
}

static void draw_pinned(App *app, int index)
{
    const ZoneGrid *grid = grid_of(app);
    const Slot *slot = &grid->slots[index];
    const Rect box = rect_move(FIRST_PINNED, vec2(SLOT_STEP.x * (float)index, 0));
    const Vec2 icon = {box.min.x + 34, rect_centre(box).y};
    const bool lit = index == app->cursor;
    const Colour ground = lit ? ACCENT : SLATE;
    fill(app->canvas, plate_outline(box), ground);
    if (slot->level == ANY_ZONE) {
        draw_die(app->canvas, icon, lit ? INK : OBJECTIVE, ground);
    } else {
        draw_circling_arrows(app->canvas, icon, lit ? INK : HEALING);
    }
    text_draw(app->canvas, vec2(icon.x + 32, icon.y), (TextStyle){22, .colour = lit ? INK : PAPER},
              slot->level == ROTATION && grid->marking ? "Done" : slot->info.name);
    pointer_area(app, box, index, MENU_CONFIRM);
}

static void draw_unknown(Canvas *canvas, Rect box)
{
    canvas_rect(canvas, box, colour_mix(INK, SHIELDING, 0.16f));
    text_draw(canvas, rect_centre(box),
              (TextStyle){72, SHIELDING, ALIGN_CENTRE, .face = FACE_DISPLAY}, "?");
}

static void draw_caption(App *app, int index, Rect box)
{
    const ZoneGrid *grid = grid_of(app);
    const Slot *slot = &grid->slots[index];
    const bool lit = index == app->cursor;
    const Rect caption = {{box.min.x, box.max.y - CAPTION_HEIGHT}, box.max};
    const int place = grid->marking ? playlist_place(&grid->marked, slot->level) : 0;
    canvas_rect(app->canvas, caption, lit ? ACCENT : INK);
    text_draw(app->canvas, rect_centre(caption),
              (TextStyle){18, lit ? INK : PAPER, ALIGN_CENTRE, .room = rect_size(box).x - 14},
              slot->info.name);
    if (lit || place > 0) {
        stroke_around(app->canvas, polygon_chamfered(box, 1), 4, lit ? ACCENT : HEALING);
    }
    if (place > 0) {
        const Vec2 corner = vec2_add(box.min, vec2(24, 24));
        fill_outlined(app->canvas, polygon_regular(corner, 19, 8, PI / 8), HEALING);
        text_printf(app->canvas, corner, (TextStyle){21, INK, .align = ALIGN_CENTRE}, "%d", place);
    }
}

static void draw_slots(App *app)
{
    ZoneGrid *grid = grid_of(app);
    const int row = app->cursor < PINNED ? grid->top_row : (app->cursor - PINNED) / COLUMNS;
    grid->top_row = clampi(grid->top_row, row - ROWS + 1, row);
    const int first = PINNED + grid->top_row * COLUMNS;
    bool painted = false;
    for (int index = first; index < mini(grid->count, first + ROWS * COLUMNS); index++) {
        Slot *slot = &grid->slots[index];
        const int down = (index - first) / COLUMNS;
        const Rect box =
            rect_move(FIRST_SLOT, vec2(SLOT_STEP.x * (float)((index - first) % COLUMNS),
                                       SLOT_STEP.y * (float)down));
        const Rect picture = {box.min, {box.max.x, box.max.y - CAPTION_HEIGHT}};
        if (slot->level < 0) {
            draw_unknown(app->canvas, picture);
        } else {
            canvas_rect(app->canvas, picture, SLATE);
            painted |= draw_picture(app, slot, picture, !painted);
        }
        draw_caption(app, index, box);
        pointer_area(app, box, index, MENU_CONFIRM);
    }
}

/* A click above or below its thumb goes one row further. */
static void draw_scroll_bar(App *app)
{
    const ZoneGrid *grid = grid_of(app);
    const int rows = (grid->count - PINNED + COLUMNS - 1) / COLUMNS;
    const Rect track = {{1230, FIRST_SLOT.min.y},
                        {1240, FIRST_SLOT.max.y + SLOT_STEP.y * (ROWS - 1)}};
    const float per_row = rect_size(track).y / (float)rows;
    const Rect thumb = rect_at(vec2(track.min.x, track.min.y + per_row * (float)grid->top_row),
                               vec2(rect_size(track).x, per_row * ROWS));
    if (rows > ROWS) {
        canvas_rect(app->canvas, track, SLATE);
        canvas_rect(app->canvas, thumb, STEEL);
        pointer_area(app, rect_grow((Rect){track.min, {track.max.x, thumb.min.y}}, 8),
                     PINNED + grid->top_row * COLUMNS, MENU_UP);
        pointer_area(app, rect_grow((Rect){{track.min.x, thumb.max.y}, track.max}, 8),
                     mini(PINNED + (grid->top_row + ROWS) * COLUMNS, grid->count) - 1, MENU_DOWN);
    }
}

static void draw_about(App *app)
{
    const Slot *slot = &grid_of(app)->slots[app->cursor];
    Canvas *canvas = app->canvas;
    Vec2 at = {ABOUT.min.x + 20, ABOUT.min.y + 24};
    draw_plate(canvas, ABOUT, ACCENT);
    text_draw(canvas, vec2(at.x, at.y + 35),
              (TextStyle){19, PAPER, .room = rect_size(ABOUT).x - 40}, slot->info.description);
    at.x += 18 + text_draw(canvas, at, (TextStyle){25, PAPER, .room = 560}, slot->info.name);
    if (slot->level >= 0) {
        text_draw(canvas, at, (TextStyle){17, .colour = ACCENT}, level_kind_words(slot->kind));
    }
    if (slot->info.author[0]) {
        text_printf(canvas, vec2(ABOUT.max.x - 24, at.y),
                    (TextStyle){17, MUTED, ALIGN_RIGHT, .room = 340}, "by %s", slot->info.author);
    }
}

static void draw(App *app)
{
    const ZoneGrid *grid = grid_of(app);
    page_open(app, 0.8f, grid->marking ? "ROTATION" : "ZONE");
    if (grid->marking) {
        text_draw(app->canvas, vec2(FIRST_PINNED.min.x - 20, 50),
                  (TextStyle){20, HEALING, .align = ALIGN_RIGHT},
                  "Choose the zones in the order to play them");
    }
    for (int index = 0; index < PINNED; index++) {
        draw_pinned(app, index);
    }
    draw_slots(app);
    draw_scroll_bar(app);
    draw_about(app);
    page_prompts(app, grid->marking ? "Done" : "Back");
}

static void forget_slots(App *app)
{
    ZoneGrid *grid = grid_of(app);
    for (int i = 0; i < grid->count; i++) {
        thumbnail_clear(&grid->slots[i].thumbnail);
    }
    free(grid->slots);
    *grid = (ZoneGrid){0};
}

const Delegate ZONE_GRID = {.logic = logic,
                            .draw = draw,
                            .leave = forget_slots,
                            .release = forget_slots,
                            .state_size = sizeof(ZoneGrid)};

void zone_grid_open(App *app)
{
    Game *game = &app->played.game;
    level_library_refresh(app->library, &game->news);
    screen_push(app, ZONE_GRID);
    grid_of(app)->marked = game->playlist.count > 1 ? game->playlist : (Playlist){0};
    add_slot(app, ANY_ZONE, "Any zone", "A different one of these for each match, at random.");
    add_slot(app, ROTATION, "Rotation", "Pick several zones, and play them in turn.");
}
