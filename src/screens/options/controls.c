/* Rebinding. */
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/screens.h"

enum {
    ROW_OWNER,
    ROW_TABLE,
    ROW_RESTORE,
    ROW_BACK,
    FIRST_ACTION_ROW
};

/* Beside an action's bindings. */
enum {
    CLEAR_COLUMN = BINDINGS_PER_ACTION
};

static const char *const MEANINGS[ACTION_COUNT] = {
    [ACTION_LEFT] = "LEFT",      [ACTION_RIGHT] = "RIGHT",
    [ACTION_UP] = "UP, THRUST",  [ACTION_DOWN] = "DOWN, BRAKE, BOARD",
    [ACTION_FIRE] = "FIRE",      [ACTION_JUMP] = "JUMP, EJECT",
    [ACTION_DASH] = "DASH",      [ACTION_THRUST] = "THRUST ONLY",
    [ACTION_HOOK] = "HOOK, TOW", [ACTION_PAUSE] = "PAUSE",
};

static const struct {
    const char *name, *control;
    const char *note; /* on what the rows do not show */
} TABLES[TABLE_COUNT] = {
    [TABLE_KEYBOARD] = {"Keyboard", "key",
                        "Jump also throws the hook in the air, and the tow line from a ship."},
    [TABLE_GAMEPAD] = {"Gamepad", "control",
                       "On foot the right stick aims, unless you bind it to something else."},
    [TABLE_JOYSTICK] = {"Unmapped joystick", "control",
                        "Jump also throws the hook in the air, and the tow line from a ship."},
    [TABLE_MOUSE] = {"Mouse", "button",
                     "On foot the mouse aims for the first player on the keyboard."},
};

static const Rect FIRST_ROW = {{200, 92}, {1080, 127}};
static const Vec2 NOTE = {PAGE_WIDTH / 2, 656};

/* Its state is the binding that the cursor is on. */
static BindingSlot *selection(App *app)
{
    return screen_state(app, CONTROLS_SCREEN);
}

static BindingSlot slot_at(App *app, Action action, int column)
{
    const BindingTable table = selection(app)->table;
    return (BindingSlot){table, mini(selection(app)->owner, table_owner_count(table) - 1), action,
                         column};
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    const bool shared = table_owner_count(selection(app)->table) == 1;
    MenuRow *owner =
        menu_add_value(menu, ROW_OWNER, "PLAYER", shared ? "First on the keyboard" : "%d",
                       selection(app)->owner + 1);
    owner->fixed = shared;
    menu_add_value(menu, ROW_TABLE, "DEVICE", "%s", TABLES[selection(app)->table].name);
    for (int action = 0; action < table_action_count(selection(app)->table); action++) {
        menu_add(menu, FIRST_ACTION_ROW + action, MEANINGS[action]);
    }
    menu_add(menu, ROW_RESTORE, "RESTORE DEFAULTS");
    menu_add(menu, ROW_BACK, "BACK");
    return menu;
}

static void clear(App *app, Action action)
{
    for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
        bindings_set(&app->settings.bindings, slot_at(app, action, column), (Binding){0});
    }
    selection(app)->column = 0;
    app_save_settings(app);
}

static void choose(App *app, MenuChoice choice)
{
    BindingSlot *slot = selection(app);
    if (choice.row == ROW_OWNER) {
        slot->owner = menu_cycle(slot->owner, choice.step, INPUT_PLAYERS);
    } else if (choice.row == ROW_TABLE) {
        slot->table = (BindingTable)menu_cycle((int)slot->table, choice.step, TABLE_COUNT);
    } else if (choice.row == ROW_RESTORE) {
        bindings_restore(&app->settings.bindings, slot->table, slot_at(app, 0, 0).owner);
        app_save_settings(app);
    } else if (choice.row >= FIRST_ACTION_ROW && slot->column == CLEAR_COLUMN) {
        clear(app, (Action)(choice.row - FIRST_ACTION_ROW));
    } else if (choice.row >= FIRST_ACTION_ROW) {
        input_capture_begin(app->devices,
                            slot_at(app, (Action)(choice.row - FIRST_ACTION_ROW), slot->column));
    }
}

static void logic(App *app)
{
    const CaptureState capture = input_capture_poll(app->devices);
    if (capture == CAPTURE_BOUND) {
        app_save_settings(app);
    }
    if (capture != CAPTURE_IDLE) {
        return;
    }
    if (pointer_part(app) != NO_PART) {
        selection(app)->column = pointer_part(app);
    }
    const Menu *menu = rows(app);
    const MenuChoice choice = menu_handle(app, menu);
    const MenuAction action = app->press.action;
    if (menu_back(app) || choice.row == ROW_BACK) {
        screen_close(app);
    } else if (app->cursor >= FIRST_ACTION_ROW && (action == MENU_LEFT || action == MENU_RIGHT)) {
        selection(app)->column =
            clampi(selection(app)->column + (action == MENU_RIGHT ? 1 : -1), 0, CLEAR_COLUMN);
    } else {
        choose(app, choice);
    }
}

static Rect cell_of(BindingSlot slot)
{
    const float top = FIRST_ROW.min.y + (float)(slot.action + 2) * (rect_size(FIRST_ROW).y + 4);
    return rect_at(vec2(500 + 238 * (float)slot.column, top + 4),
                   vec2(slot.column == CLEAR_COLUMN ? 84 : 230, 27));
}

static void draw_cell(App *app, BindingSlot slot, bool selected)
{
    const Bindings *bindings = &app->settings.bindings;
    const Rect box = cell_of(slot);
    const int waiting = selected ? input_capture_ticks_left(app->devices) : 0;
    TextStyle style = {17, OBJECTIVE, ALIGN_CENTRE, .room = rect_size(box).x - 14};
    pointer_part_area(app, box, FIRST_ACTION_ROW + (int)slot.action, slot.column, MENU_CONFIRM);
    fill_grown(app->canvas, polygon_chamfered(box, 5), selected ? 2.5f : 0, PAPER);
    fill(app->canvas, polygon_chamfered(box, 5), selected ? INK : SLATE);
    if (waiting > 0) {
        text_printf(app->canvas, rect_centre(box), style, "Press a %s... %d",
                    TABLES[slot.table].control, 1 + (waiting - 1) / TICKS_PER_SECOND);
    } else if (slot.column == CLEAR_COLUMN) {
        style.colour = selected ? PAPER : MUTED;
        text_draw(app->canvas, rect_centre(box), style, "Clear");
    } else {
        BindingSlot other;
        style.colour = bindings_find_clash(bindings, slot, &other) ? HOSTILE : PAPER;
        text_draw(app->canvas, rect_centre(box), style,
                  binding_label(slot.table, bindings_get(bindings, slot)).text);
    }
}

/* The first clash, if there is one. */
static void draw_note(App *app)
{
    const Bindings *bindings = &app->settings.bindings;
    for (int i = 0; i < table_action_count(selection(app)->table) * BINDINGS_PER_ACTION; i++) {
        const BindingSlot slot =
            slot_at(app, (Action)(i / BINDINGS_PER_ACTION), i % BINDINGS_PER_ACTION);
        BindingSlot other;
        if (bindings_find_clash(bindings, slot, &other)) {
            const InputLabel label = binding_label(slot.table, bindings_get(bindings, slot));
            char owner[ROW_TEXT_SIZE];
            SDL_snprintf(owner, sizeof owner,
                         slot.table == TABLE_MOUSE ? "the mouse's" : "player %d's",
                         other.owner + 1);
            text_printf(app->canvas, NOTE, (TextStyle){19, HOSTILE, ALIGN_CENTRE, .shadowed = true},
                        "Clash: %s is also %s %s.", label.text, owner, action_name(other.action));
            return;
        }
    }
    text_draw(app->canvas, NOTE, (TextStyle){17, STEEL, ALIGN_CENTRE, .shadowed = true},
              TABLES[selection(app)->table].note);
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.6f, "CONTROLS");
    menu_draw(app, menu, FIRST_ROW);
    for (int action = 0; action < table_action_count(selection(app)->table); action++) {
        for (int column = 0; column <= CLEAR_COLUMN; column++) {
            draw_cell(app, slot_at(app, (Action)action, column),
                      app->cursor == FIRST_ACTION_ROW + action && column == selection(app)->column);
        }
    }
    draw_note(app);
    page_prompts(app, "Back");
}

const Delegate CONTROLS_SCREEN = {.logic = logic, .draw = draw, .state_size = sizeof(BindingSlot)};
