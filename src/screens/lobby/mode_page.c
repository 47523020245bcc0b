/* The list of modes, each with its sentence. */
#include "game/modes/modes.h"
#include "screens/lobby/lobby.h"

static const Rect FIRST_ROW = {{160, 130}, {1120, 190}};
static const float SUMMARY_COLUMN = 400;

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!MODES[mode].is_course) {
            Words name = capitalised(mode_name(mode));
            menu_add(menu, (int)mode, SDL_strupr(name.text));
        }
    }
    return menu;
}

static void logic(App *app)
{
    const int row = menu_handle(app, rows(app)).row;
    if (row != NO_ROW && !setup_choose_mode(app, (Mode)row)) {
        toasts_add(&app->toasts, "No zone offers %s", mode_name((Mode)row));
    } else if (row != NO_ROW || menu_back(app)) {
        screen_close(app);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.72f, "MODE");
    menu_draw(app, menu, FIRST_ROW);
    for (int i = 0; i < menu->count; i++) {
        const int mode = menu->rows[i].id;
        text_draw(app->canvas, vec2(SUMMARY_COLUMN, rect_centre(menu_row_box(FIRST_ROW, i)).y),
                  (TextStyle){19, mode == app->cursor ? INK : STEEL,
                              .room = FIRST_ROW.max.x - SUMMARY_COLUMN - 20},
                  MODES[mode].summary);
    }
    page_prompts(app, "Back");
}

const Delegate MODE_PAGE = {.logic = logic, .draw = draw};

void mode_page_open(App *app)
{
    screen_push(app, MODE_PAGE);
    app->cursor = (int)game_status(&app->played.game)->lobby.rules.mode;
}
