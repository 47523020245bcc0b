/* A grid: presets in the first column, a group of variants in each of the others, and a row of
 * buttons under them. */
#include "app/ui/page.h"
#include "app/ui/pointer.h"
#include "app/variant_presets.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

enum {
    COLUMNS = 1 + VARIANT_GROUP_COUNT,
    ROWS = MAX_VARIANTS, /* that cells are numbered for */
    FOOT_ROW = ROWS - 1,
    OWN_ROW = PRESET_COUNT,
    SAVE_CELL = FOOT_ROW,
    SURPRISE_CELL = ROWS + FOOT_ROW,
    DONE_CELL = (COLUMNS - 1) * ROWS + FOOT_ROW,
};

static const float GRID_TOP = 126;
static const float GRID_HEIGHT = 400;
static const float FOOT_TOP = 538;
static const float FOOT_HEIGHT = 46;
static const float COLUMN_GAP = 10;
static const float PRESET_GAP = 22; /* more, after the first column */

static const char *const HEADINGS[COLUMNS] = {"PRESETS", "GUNS", "LIFE", "MOVES", "WORLD"};

/* VARIANT_COUNT if the cell is not a variant's. */
static Variant variant_at(int cell)
{
    int row = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if ((int)VARIANTS[variant].group == cell / ROWS - 1 && row++ == cell % ROWS) {
            return variant;
        }
    }
    return cell == SURPRISE_CELL ? VARIANT_SURPRISE : VARIANT_COUNT;
}

static int rows_in(int column)
{
    int rows = column == 0 ? OWN_ROW + 1 : 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        rows += (int)VARIANTS[variant].group == column - 1;
    }
    return rows;
}

static int foot_of(int column)
{
    if (column == 0) {
        return SAVE_CELL;
    }
    return column == COLUMNS - 1 ? DONE_CELL : SURPRISE_CELL;
}

static int cell_beside(int cell, int step)
{
    int column = menu_cycle(cell / ROWS, step, COLUMNS);
    while (foot_of(column) == cell) {
        column = menu_cycle(column, step, COLUMNS);
    }
    return cell % ROWS == FOOT_ROW ? foot_of(column)
                                   : column * ROWS + mini(cell % ROWS, rows_in(column) - 1);
}

static int cell_below(int cell, int step)
{
    const int column = cell / ROWS;
    const int rows = rows_in(column);
    const int row = menu_cycle(mini(cell % ROWS, rows), step, rows + 1);
    return row == rows ? foot_of(column) : column * ROWS + row;
}

static const Rules *lobby_rules_of(const App *app)
{
    return &game_status(&app->played.game)->lobby.rules;
}

static bool may_choose(const App *app)
{
    return game_status(&app->played.game)->is_host;
}

static VariantSet preset_at(const App *app, int row)
{
    VariantSet own = 0;
    Error told_when_chosen;
    variant_set_read(app->settings.own_variants, &own, &told_when_chosen);
    return row < PRESET_COUNT ? PRESETS[row].variants : own;
}

/* A handicap is no obstacle: it gives way. */
static const VariantClash *clash_at(const App *app, int cell)
{
    Rules chosen = {0};
    variants_set_for_all(&chosen, variants_for_all(lobby_rules_of(app)));
    const Variant variant = variant_at(cell);
    return variant != VARIANT_COUNT ? variants_clash_with(chosen.variants, variant, EVERY_SEAT)
                                    : NULL;
}

static VariantSet load_own(App *app)
{
    VariantSet own = 0;
    Error why;
    if (!variant_set_read(app->settings.own_variants, &own, &why)) {
        Error warning;
        error_set(&warning, (Origin){.file = "config.json"}, "some of own_variants is left out: %s",
                  why.text);
        app_warn(app, &warning);
    }
    return own;
}

/* Returns whether it did anything. */
static bool choose(App *app, int cell)
{
    Rules rules = *lobby_rules_of(app);
    const VariantSet chosen = variants_for_all(&rules);
    if (cell == SAVE_CELL) {
        if (chosen != 0) {
            variant_set_write(chosen, app->settings.own_variants, SETTINGS_VARIANTS_SIZE);
            app_save_settings(app);
        }
        return chosen != 0;
    }
    if (!may_choose(app) || clash_at(app, cell) ||
        (cell == OWN_ROW && !app->settings.own_variants[0])) {
        return false;
    }
    if (cell <= OWN_ROW) {
        variants_set_for_all(&rules, cell == OWN_ROW ? load_own(app) : PRESETS[cell].variants);
    } else {
        variants_set_for_all(&rules, chosen ^ VARIANT_BIT(variant_at(cell)));
    }
    match_set_rules(app->played.game.match, &rules);
    return true;
}

static void logic(App *app)
{
    const MenuAction action = app->press.action;
    if (menu_back(app) || (action == MENU_CONFIRM && app->cursor == DONE_CELL)) {
        screen_close(app);
    } else if (action == MENU_CONFIRM) {
        sound_play(app->audio, choose(app, app->cursor) ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
    } else if (action == MENU_LEFT || action == MENU_RIGHT) {
        app->cursor = cell_beside(app->cursor, action == MENU_LEFT ? -1 : 1);
        sound_play(app->audio, SOUND_MENU_MOVE);
    } else if (action == MENU_UP || action == MENU_DOWN) {
        app->cursor = cell_below(app->cursor, action == MENU_UP ? -1 : 1);
        sound_play(app->audio, SOUND_MENU_MOVE);
    }
}

static Rect column_box(int column, float top, float height)
{
    const float step = (PAGE_WIDTH - 2 * PAGE_MARGIN - PRESET_GAP + COLUMN_GAP) / COLUMNS;
    return rect_at(vec2(PAGE_MARGIN + step * (float)column + (column > 0 ? PRESET_GAP : 0), top),
                   vec2(step - COLUMN_GAP, height));
}

static Rect cell_box(int cell)
{
    if (cell % ROWS == FOOT_ROW) {
        const int last = cell == SURPRISE_CELL ? COLUMNS - 2 : cell / ROWS;
        return rect_union(column_box(cell / ROWS, FOOT_TOP, FOOT_HEIGHT),
                          column_box(last, FOOT_TOP, FOOT_HEIGHT));
    }
    const int row = cell % ROWS;
    const float step = GRID_HEIGHT / (float)rows_in(cell / ROWS);
    return column_box(cell / ROWS, GRID_TOP + step * (float)row, step - 5);
}

static void draw_tick_box(Canvas *canvas, Vec2 at, bool on, bool barred, Colour colour)
{
    if (barred) {
        stroke(canvas, vec2(at.x - 6, at.y - 6), vec2(at.x + 6, at.y + 6), 3, colour);
        stroke(canvas, vec2(at.x - 6, at.y + 6), vec2(at.x + 6, at.y - 6), 3, colour);
    } else if (on) {
        stroke(canvas, vec2(at.x - 8, at.y), vec2(at.x - 2, at.y + 7), 4, colour);
        stroke(canvas, vec2(at.x - 4, at.y + 7), vec2(at.x + 8, at.y - 8), 4, colour);
    } else {
        stroke_around(canvas, polygon_chamfered(rect_around(at, vec2(15, 15)), 3), 1.5f,
                      colour_fade(colour, 0.55f));
    }
}

static void draw_cell(App *app, int cell, const char *label, bool on)
{
    Canvas *canvas = app->canvas;
    const Rect box = cell_box(cell);
    const bool selected = cell == app->cursor;
    const bool barred = clash_at(app, cell) != NULL;
    const bool ticks = variant_at(cell) != VARIANT_COUNT;
    Colour colour = barred ? colour_fade(MUTED, 0.7f) : PAPER;
    colour = on ? OBJECTIVE : colour;
    pointer_area(app, box, cell, MENU_CONFIRM);
    if (selected) {
        fill(canvas, plate_outline(box), barred ? MUTED : ACCENT);
        colour = INK;
    } else {
        draw_plate(canvas, box, on ? OBJECTIVE : SLATE);
        fill(canvas, plate_outline(box), colour_fade(OBJECTIVE, on ? 0.16f : 0));
    }
    const Vec2 left = {box.min.x + 18, rect_centre(box).y};
    const float indent = ticks ? 26 : 0;
    if (ticks) {
        draw_tick_box(canvas, vec2(left.x + 6, left.y), on, barred, colour);
    }
    text_draw(canvas, vec2(left.x + indent, left.y),
              (TextStyle){19, colour, .room = rect_size(box).x - indent - 28}, label);
}

static void draw_grid(App *app)
{
    const VariantSet chosen = variants_for_all(lobby_rules_of(app));
    for (int column = 0; column < COLUMNS; column++) {
        text_draw(app->canvas, vec2(column_box(column, 0, 0).min.x + 4, GRID_TOP - 18),
                  (TextStyle){16, STEEL, .face = FACE_DISPLAY, .shadowed = true}, HEADINGS[column]);
        for (int row = 0; row < rows_in(column) && column > 0; row++) {
            const Variant variant = variant_at(column * ROWS + row);
            draw_cell(app, column * ROWS + row, variant_title(variant).text,
                      chosen & VARIANT_BIT(variant));
        }
    }
    for (int row = 0; row <= OWN_ROW; row++) {
        draw_cell(app, row, row == OWN_ROW ? "Your own" : PRESETS[row].name,
                  chosen == preset_at(app, row) && (row != OWN_ROW || chosen != 0));
    }
    const bool saved = chosen != 0 && chosen == preset_at(app, OWN_ROW);
    draw_cell(app, SAVE_CELL, saved ? "SAVED" : "SAVE AS YOUR OWN", false);
    draw_cell(app, SURPRISE_CELL, "SURPRISE US", chosen & VARIANT_BIT(VARIANT_SURPRISE));
    draw_cell(app, DONE_CELL, "DONE", false);
}

/* A preset that is pointed at shows what is in it. */
static void outline_preset(App *app, VariantSet set)
{
    for (int cell = ROWS; cell < COLUMNS * ROWS; cell++) {
        if (variant_at(cell) != VARIANT_COUNT && set & VARIANT_BIT(variant_at(cell))) {
            stroke_around(app->canvas, plate_outline(cell_box(cell)), 2.5f, ACCENT);
        }
    }
}

static const char *help_for(const App *app, int cell)
{
    if (cell < PRESET_COUNT) {
        return PRESETS[cell].description;
    }
    if (cell == OWN_ROW) {
        return app->settings.own_variants[0] ? "The variants that you saved."
                                             : "Choose some variants and save them, to keep here.";
    }
    if (cell == SAVE_CELL) {
        return "Keeps what is chosen now, in place of what you saved before.";
    }
    return cell == DONE_CELL ? "A handicap for one player is chosen on their card."
                             : VARIANTS[variant_at(cell)].description;
}

static void draw(App *app)
{
    page_open(app, 0.72f, "VARIANTS");
    draw_grid(app);
    if (app->cursor <= OWN_ROW) {
        outline_preset(app, preset_at(app, app->cursor));
    }
    TextStyle style = {22, PAPER, ALIGN_CENTRE, PAGE_WIDTH - 2 * PAGE_MARGIN, .shadowed = true};
    text_draw(app->canvas, vec2(PAGE_WIDTH / 2, 616), style, help_for(app, app->cursor));
    const VariantClash *clash = clash_at(app, app->cursor);
    style.size = 18;
    style.colour = clash ? HOSTILE : STEEL;
    if (clash) {
        text_printf(app->canvas, vec2(PAGE_WIDTH / 2, 648), style, "Not both: %s.", clash->reason);
    } else if (!may_choose(app)) {
        text_draw(app->canvas, vec2(PAGE_WIDTH / 2, 648), style, "The host chooses.");
    }
    page_prompts(app, "Back");
}

const Delegate VARIANTS_SCREEN = {.logic = logic, .draw = draw};

void variants_open(App *app)
{
    screen_push(app, VARIANTS_SCREEN);
}
