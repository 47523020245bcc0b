#include "app/players.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "base/utf8.h"
#include "screens/screens.h"

enum {
    ROW_BACK = INPUT_PLAYERS
};

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    for (int player = 0; player < INPUT_PLAYERS; player++) {
        char label[ROW_TEXT_SIZE];
        snprintf(label, sizeof label, "PLAYER %d", player + 1);
        const char *name = app->settings.names[player];
        menu_add_value(menu, player, label, "%s", utf8_is_blank(name) ? "No name" : name)
            ->adjustable = false;
    }
    menu_add(menu, ROW_BACK, "BACK");
    return menu;
}

static void set_name(App *app, const char *name)
{
    players_rename(app, app->cursor, name);
}

static void logic(App *app)
{
    const Menu *menu = rows(app);
    const int row = menu_handle(app, menu).row;
    if (menu_back(app) || row == ROW_BACK) {
        screen_close(app);
    } else if (row != NO_ROW) {
        text_entry_push(app, "NAME", "Leave it empty to go by your seat's number.",
                        app->settings.names[row], SETTINGS_NAME_SIZE, set_name);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.6f, "NAMES");
    menu_draw(app, menu, rect_at(vec2(380, 220), vec2(520, 46)));
    page_prompts(app, "Back");
}

const Delegate NAMES_SCREEN = {.logic = logic, .draw = draw};
