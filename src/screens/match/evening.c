/* The evening's table: wins across rematches and modes. */
#include <string.h>

#include "game/modes/modes.h"
#include "screens/match/results.h"
#include "view/gfx/widgets.h"

static const float HEADING_ROOM = 44;
static const float ROW_STEP = 30;
static const float PADDING = 18;

/* Most wins first. Returns how many there are. */
static int rank_seats(const Lobby *lobby, int seats[MAX_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].kind == SEAT_EMPTY) {
            continue;
        }
        int at = count++;
        for (; at > 0 && lobby->evening.wins[seats[at - 1]] < lobby->evening.wins[seat]; at--) {
            seats[at] = seats[at - 1];
        }
        seats[at] = seat;
    }
    return count;
}

static void draw_row(Canvas *canvas, const Moment *moment, const Lobby *lobby, int seat, Rect row)
{
    const char *name = lobby->seats[seat].name;
    const int wins = lobby->evening.wins[seat];
    const Scene *scene = moment->scene;
    const Colour colour = side_colour(&scene->rules, seat);
    const float y = rect_centre(row).y;
    const float size = minf(19, rect_size(row).y * 0.8f);
    fill(canvas, seat_shape(seat, vec2(row.min.x + 6, y), 6), colour);
    text_draw(canvas, vec2(row.min.x + 20, y),
              (TextStyle){size, colour, .room = rect_size(row).x - 100}, name);
    if (wins > 0 && strcmp(name, moment->roster.seats[seat].name) == 0 &&
        scene->seats[seat].status != STATUS_ABSENT &&
        rules_allied(&scene->rules, seat, scene->winner)) {
        text_draw(canvas, vec2(row.max.x - 48, y), (TextStyle){15, HEALING, .align = ALIGN_RIGHT},
                  "+1");
    }
    text_printf(canvas, vec2(row.max.x, y),
                (TextStyle){size, wins > 0 ? PAPER : MUTED, ALIGN_RIGHT, .face = FACE_DISPLAY},
                "%d", wins);
}

void evening_draw(App *app, const Moment *moment, Rect area)
{
    const Lobby *lobby = &game_status(&app->played.game)->lobby;
    int seats[MAX_SEATS];
    const int count = rank_seats(lobby, seats);
    if (lobby->evening.matches == 0 || count < 2 || MODES[moment->scene->rules.mode].cooperative) {
        return;
    }
    const float step =
        minf(ROW_STEP, (rect_size(area).y - HEADING_ROOM - PADDING / 2) / (float)count);
    area.min.y = area.max.y - HEADING_ROOM - PADDING / 2 - step * (float)count;
    const float left = area.min.x + PADDING;
    const float right = area.max.x - PADDING;
    const float heading = area.min.y + HEADING_ROOM / 2;
    draw_plate(app->canvas, area, OBJECTIVE);
    text_draw(app->canvas, vec2(left, heading), (TextStyle){16, .colour = OBJECTIVE},
              "WINS TONIGHT");
    text_printf(app->canvas, vec2(right, heading), (TextStyle){15, MUTED, .align = ALIGN_RIGHT},
                "%d played", lobby->evening.matches);
    for (int i = 0; i < count; i++) {
        const float top = area.min.y + HEADING_ROOM + step * (float)i;
        draw_row(app->canvas, moment, lobby, seats[i], (Rect){{left, top}, {right, top + step}});
    }
}
