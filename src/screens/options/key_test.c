/* Shows which keys get through, since most keyboards drop some combinations. */
#include "app/players.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/screens.h"
#include "view/gfx/palette.h"

enum {
    MOST_KEYS_SHOWN = 12
};

static void logic(App *app)
{
    input_set_typing(app->devices, true);
    if (menu_back(app)) {
        screen_close(app);
    }
}

static void draw_set(App *app, int set)
{
    Canvas *canvas = app->canvas;
    const Rect card = rect_at(vec2(PAGE_MARGIN + 304 * (float)set, 150), vec2(288, 408));
    const unsigned down = input_device_actions(app->devices, set);
    draw_plate(canvas, card, seat_colour(set));
    text_printf(canvas, vec2_add(card.min, vec2(20, 30)),
                (TextStyle){20, .colour = seat_colour(set)}, "PLAYER %d", set + 1);
    for (int action = 0; action < table_action_count(TABLE_KEYBOARD); action++) {
        const Vec2 at = vec2_add(card.min, vec2(20, 78 + 43 * (float)action));
        const bool held = down & ACTION_BIT(action);

        if (held) {
            fill(canvas, polygon_chamfered(rect_at(vec2(at.x - 8, at.y - 20), vec2(264, 40)), 6),
                 seat_colour(set));
        }
        text_draw(canvas, at, (TextStyle){19, .colour = held ? INK : STEEL},
                  action_name((Action)action));
        const InputLabel key = players_set_key(app, set, (Action)action);
        /* The hook needs no key, so its having none is nothing to warn of. */
        if (action == ACTION_HOOK && strcmp(key.text, UNBOUND) == 0) {
            text_draw(canvas, vec2(at.x + 110, at.y), (TextStyle){16, .colour = MUTED},
                      "jump in the air");
        } else {
            page_key(canvas, vec2(at.x + 110, at.y), vec2(140, 32), key.text);
        }
    }
}

static void draw(App *app)
{
    Canvas *canvas = app->canvas;
    page_open(app, 0.6f, "KEY TEST");
    text_draw(canvas, vec2(PAGE_MARGIN, 116), (TextStyle){20, PAPER, .room = 1200},
              "Hold your keys together, as in a fight. If one stays dark, this keyboard drops that "
              "combination: rebind it.");
    for (int set = 0; set < KEY_SETS; set++) {
        draw_set(app, set);
    }
    InputLabel labels[MOST_KEYS_SHOWN];
    const int count = input_keys_down(app->devices, labels, MOST_KEYS_SHOWN);
    Vec2 at = {PAGE_MARGIN, 606};
    at.x += 16 + text_printf(canvas, at, (TextStyle){20, .colour = STEEL}, "Keys down: %d", count);
    for (int i = 0; i < count && at.x < PAGE_WIDTH - 180; i++) {
        at.x += 8 + draw_key(canvas, at, 34, labels[i].text, OBJECTIVE);
    }
    const Prompt back = {page_keys(app).back, NULL, "Back"};
    page_prompt_row(app, &back, 1);
}

const Delegate KEY_TEST_SCREEN = {.logic = logic, .draw = draw};
