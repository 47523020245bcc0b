/* The wait for a host to answer. */
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    menu_add(menu, 0, "CANCEL");
    return menu;
}

static void logic(App *app)
{
    const Menu *menu = rows(app);
    if (menu_back(app) || menu_handle(app, menu).confirmed) {
        flow_leave_game(app);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    const char *address = app->screens.depth > 0 ? app->settings.last_address : app->options->join;
    page_open(app, 0.6f, "JOIN");
    stroke_arc(app->canvas, vec2(PAGE_WIDTH / 2, 270), 30, ((float)app->ticks + app->blend) * 0.12f,
               0.7f, 6, ACCENT);
    text_printf(app->canvas, vec2(PAGE_WIDTH / 2, 350),
                (TextStyle){26, PAPER, ALIGN_CENTRE, .room = 1100}, "Connecting to %s", address);
    menu_draw(app, menu, rect_at(vec2(540, 400), vec2(200, 44)));
}

const Delegate CONNECTING_SCREEN = {.logic = logic, .draw = draw};
