/* Rebinding. */
#include "screens/menu.h"
#include "screens/screens.h"

enum {
    ROW_OWNER,
    ROW_TABLE,
    ROW_RESTORE,
    ROW_BACK,
    FIRST_ACTION_ROW
};

static const char *const MEANINGS[ACTION_COUNT] = {
    [ACTION_LEFT] = "LEFT",     [ACTION_RIGHT] = "RIGHT",
    [ACTION_UP] = "UP, THRUST", [ACTION_DOWN] = "DOWN, BRAKE, BOARD",
    [ACTION_FIRE] = "FIRE",     [ACTION_JUMP] = "JUMP, EJECT",
    [ACTION_DASH] = "DASH",     [ACTION_THRUST] = "THRUST ONLY",
    [ACTION_PAUSE] = "PAUSE",
};

static const Rect FIRST_ROW = {{200, 92}, {1080, 129}};

static BindingSlot slot_at(const App *app, Action action, int column)
{
    return (BindingSlot){app->rebinding.table, app->rebinding.owner, action, column};
}

static Menu rows(const App *app)
{
    static const char *const TABLES[TABLE_COUNT] = {"Keyboard", "Gamepad", "Unmapped joystick"};
    Menu menu = {0};
    menu_add_value(&menu, ROW_OWNER, "PLAYER", "%d", app->rebinding.owner + 1);
    menu_add_value(&menu, ROW_TABLE, "DEVICE", "%s", TABLES[app->rebinding.table]);
    for (int action = 0; action < table_action_count(app->rebinding.table); action++) {
        menu_add(&menu, FIRST_ACTION_ROW + action, MEANINGS[action]);
    }
    menu_add(&menu, ROW_RESTORE, "RESTORE DEFAULTS");
    menu_add(&menu, ROW_BACK, "BACK");
    return menu;
}

static void choose(App *app, MenuChoice choice)
{
    BindingSlot *slot = &app->rebinding;
    if (choice.row == ROW_OWNER) {
        slot->owner = menu_cycle(slot->owner, choice.step, INPUT_PLAYERS);
    } else if (choice.row == ROW_TABLE) {
        slot->table = (BindingTable)menu_cycle((int)slot->table, choice.step, TABLE_COUNT);
    } else if (choice.row == ROW_RESTORE) {
        bindings_restore(&app->settings.bindings, slot->table, slot->owner);
        app_save_settings(app);
    } else if (choice.row >= FIRST_ACTION_ROW) {
        slot->action = (Action)(choice.row - FIRST_ACTION_ROW);
        input_capture_begin(app->devices, *slot);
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
    const Menu menu = rows(app);
    const MenuChoice choice = menu_handle(app, &menu);
    const MenuAction action = app->press.action;
    if (menu_back(app) || choice.row == ROW_BACK) {
        screen_close(app);
    } else if (app->cursor >= FIRST_ACTION_ROW && (action == MENU_LEFT || action == MENU_RIGHT)) {
        app->rebinding.column = action == MENU_RIGHT;
    } else {
        choose(app, choice);
    }
}

static void draw_binding(App *app, BindingSlot slot, bool selected)
{
    const Bindings *bindings = &app->settings.bindings;
    const float top = FIRST_ROW.min.y + (float)(slot.action + 2) * (rect_size(FIRST_ROW).y + 4);
    const Rect box = rect_at(vec2(560 + 252 * (float)slot.column, top + 4), vec2(244, 29));
    const InputLabel label = binding_label(slot.table, bindings_get(bindings, slot));
    BindingSlot other;
    const Colour colour = bindings_find_clash(bindings, slot, &other) ? HOSTILE : PAPER;
    const int waiting = selected ? input_capture_ticks_left(app->devices) : 0;
    const TextStyle style = {17, waiting > 0 ? OBJECTIVE : colour, ALIGN_CENTRE, .room = 230};
    fill_grown(app->canvas, polygon_chamfered(box, 5), selected ? 2.5f : 0, PAPER);
    fill(app->canvas, polygon_chamfered(box, 5), selected ? INK : SLATE);
    if (waiting > 0) {
        text_printf(app->canvas, rect_centre(box), style, "Press one... %d",
                    1 + waiting / TICKS_PER_SECOND);
    } else {
        text_draw(app->canvas, rect_centre(box), style, label.text);
    }
}

static void draw_first_clash(App *app)
{
    const Bindings *bindings = &app->settings.bindings;
    for (int i = 0; i < table_action_count(app->rebinding.table) * BINDINGS_PER_ACTION; i++) {
        const BindingSlot slot =
            slot_at(app, (Action)(i / BINDINGS_PER_ACTION), i % BINDINGS_PER_ACTION);
        BindingSlot other;
        if (bindings_find_clash(bindings, slot, &other)) {
            const InputLabel label = binding_label(slot.table, bindings_get(bindings, slot));
            text_printf(app->canvas, vec2(PAGE_WIDTH / 2, 650),
                        (TextStyle){19, HOSTILE, ALIGN_CENTRE, .shadowed = true},
                        "Clash: %s is also player %d's %s.", label.text, other.owner + 1,
                        action_name(other.action));
            return;
        }
    }
}

static void draw(App *app)
{
    const Menu menu = rows(app);
    page_open(app, 0.6f, "CONTROLS");
    menu_draw(app, &menu, FIRST_ROW);
    for (int action = 0; action < table_action_count(app->rebinding.table); action++) {
        for (int column = 0; column < BINDINGS_PER_ACTION; column++) {
            draw_binding(app, slot_at(app, (Action)action, column),
                         app->cursor == FIRST_ACTION_ROW + action &&
                             column == app->rebinding.column);
        }
    }
    draw_first_clash(app);
    page_prompts(app, "Back");
}

const Delegate CONTROLS_SCREEN = {logic, draw};
