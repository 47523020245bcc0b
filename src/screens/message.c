#include "screens/menu.h"
#include "screens/screens.h"

static Menu rows(void)
{
    Menu menu = {0};
    menu_add(&menu, 0, "OK");
    return menu;
}

static void logic(App *app)
{
    const Menu menu = rows();
    if (screen_is_noticed(app) && (menu_back(app) || menu_handle(app, &menu).confirmed)) {
        screen_close(app);
    }
}

static void draw(App *app)
{
    const Menu menu = rows();
    const Error sentence = page_sentence(&app->message);
    page_open(app, 0.6f, NULL);
    draw_plate(app->canvas, (Rect){{240, 230}, {1040, 420}}, OBJECTIVE);
    text_wrap(app->canvas, vec2(275, 275), (TextStyle){23, PAPER, .room = 730}, 4, sentence.text);
    menu_draw(app, &menu, rect_at(vec2(240, 426), vec2(200, 44)));
}

const Delegate MESSAGE_SCREEN = {logic, draw};

void message_push(App *app, const Error *message)
{
    /* Neither of these can go on once another screen has covered it. */
    if (app->entry.active || screen_is(app, VIEWER_SCREEN)) {
        app_warn(app, message);
        return;
    }
    app->message = *message;
    if (!screen_is(app, MESSAGE_SCREEN)) {
        screen_push(app, MESSAGE_SCREEN);
    }
}
