#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/screens.h"

const Error *message_shown(App *app)
{
    return screen_state(app, MESSAGE_SCREEN);
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    menu_add(menu, 0, "OK");
    return menu;
}

static void logic(App *app)
{
    const Menu *menu = rows(app);
    if (screen_is_noticed(app) && (menu_back(app) || menu_handle(app, menu).confirmed)) {
        screen_close(app);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    const Error sentence = page_sentence(message_shown(app));
    page_open(app, 0.6f, NULL);
    draw_plate(app->canvas, (Rect){{240, 230}, {1040, 420}}, OBJECTIVE);
    text_wrap(app->canvas, vec2(275, 275), (TextStyle){23, PAPER, .room = 730}, 4, sentence.text);
    menu_draw(app, menu, rect_at(vec2(240, 426), vec2(200, 44)));
}

const Delegate MESSAGE_SCREEN = {.logic = logic, .draw = draw, .state_size = sizeof(Error)};

void message_push(App *app, const Error *message)
{
    /* Neither of these can go on once another screen has covered it. */
    if (screen_is(app, TEXT_ENTRY_SCREEN) || screen_is(app, VIEWER_SCREEN)) {
        app_warn(app, message);
        return;
    }
    Error *shown = screen_state(app, MESSAGE_SCREEN);
    *shown = *message;
    if (!screen_is(app, MESSAGE_SCREEN)) {
        screen_push(app, MESSAGE_SCREEN);
    }
}
