#include "screens/lobby/strip.h"
#include "screens/lan/lan.h"

enum {
    MOST_ADDRESSES = 3
};

static void draw_addresses(App *app)
{
    const Game *game = &app->played.game;
    IpText addresses[MAX_OWN_ADDRESSES];
    const int count = mini(address_list_own(addresses), MOST_ADDRESSES);
    Vec2 right = {PAGE_WIDTH - PAGE_MARGIN, 50};
    if (game->code[0]) {
        right.y -= 12;
        text_printf(app->canvas, vec2(right.x, right.y + 26),
                    (TextStyle){17, OBJECTIVE, ALIGN_RIGHT, .shadowed = true}, "with the code %s",
                    game->code);
    }
    for (int i = count - 1; i >= 0; i--) {
        const TextStyle style = {21, PAPER, ALIGN_RIGHT, .shadowed = true};
        right.x -= 22 + (game->port == DEFAULT_GAME_PORT
                             ? text_draw(app->canvas, right, style, addresses[i].text)
                             : text_printf(app->canvas, right, style, "%s:%d", addresses[i].text,
                                           game->port));
    }
    text_draw(app->canvas, vec2(right.x + 8, right.y),
              (TextStyle){17, STEEL, ALIGN_RIGHT, .shadowed = true}, "Join at");
}

void lobby_draw_strip(App *app)
{
    if (app->played.game.listener) {
        draw_addresses(app);
    }
    draw_plate(app->canvas, LOBBY_STRIP, SLATE);
    lan_draw_strip(app, (Rect){vec2_add(LOBBY_STRIP.min, vec2(10, 0)),
                               vec2_sub(LOBBY_STRIP.max, vec2(16, 2))});
}
