/* The question that a host is asked before it ends everyone's game. */
#include "app/ui/page.h"
#include "screens/flow/flow.h"
#include "screens/lan/lan.h"

enum {
    ROW_STAY,
    ROW_END
};

typedef struct {
    bool quits;
} LeavingScreen;

bool lan_has_guests(const App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    return status && status->is_host && status->lobby.client_count > 0;
}

static void go(App *app, bool quits)
{
    if (quits) {
        app->quit = true;
    } else {
        flow_leave_game(app);
    }
}

void lan_ask_to_leave(App *app, bool quits)
{
    if (lan_has_guests(app)) {
        *(LeavingScreen *)screen_state(app, LEAVING_SCREEN) = (LeavingScreen){quits};
        screen_push(app, LEAVING_SCREEN);
    } else {
        go(app, quits);
    }
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    menu_add(menu, ROW_STAY, "STAY");
    menu_add(menu, ROW_END, "END THE GAME");
    return menu;
}

static void logic(App *app)
{
    const LeavingScreen *leaving = screen_state(app, LEAVING_SCREEN);
    const int row = menu_handle(app, rows(app)).row;
    if (menu_back(app) || row == ROW_STAY) {
        screen_close(app);
    } else if (row == ROW_END) {
        go(app, leaving->quits);
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.7f, NULL);
    text_draw(app->canvas, vec2(PAGE_WIDTH / 2, 250),
              (TextStyle){40, PAPER, ALIGN_CENTRE, .shadowed = true}, "End the game for everyone?");
    text_draw(app->canvas, vec2(PAGE_WIDTH / 2, 300),
              (TextStyle){20, STEEL, ALIGN_CENTRE, .shadowed = true},
              "You are the host, so the others cannot play on without you.");
    menu_draw(app, menu, rect_at(vec2(470, 350), vec2(340, 46)));
    page_prompts(app, "Stay");
}

const Delegate LEAVING_SCREEN = {.logic = logic, .draw = draw, .state_size = sizeof(LeavingScreen)};
