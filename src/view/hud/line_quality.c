#include "view/hud/line_quality.h"

#include <stdio.h>

enum {
    POOR_PING_MS = 120,
    POOR_LOSS_PERCENT = 3,
};

static const float TOP = 50;
static const float ROW_HEIGHT = 22;
static const float TEXT_SIZE = 14;
static const float NAME_LEFT = 24;
static const float NAME_ROOM = 90;
static const float PADDING = 10;

static bool is_poor(int ping_ms, int loss_percent)
{
    return ping_ms >= POOR_PING_MS || loss_percent >= POOR_LOSS_PERCENT;
}

LineText line_text(int ping_ms, int loss_percent, bool tcp_only)
{
    LineText line = {.colour = is_poor(ping_ms, loss_percent) ? OBJECTIVE : MUTED};
    if (loss_percent > 0) {
        snprintf(line.text, sizeof line.text, "%hd ms, %hd%% lost", (short)ping_ms,
                 (short)loss_percent);
    } else {
        snprintf(line.text, sizeof line.text, "%d ms%s", ping_ms, tcp_only ? ", TCP" : "");
    }
    return line;
}

static void draw_row(const Hud *hud, int seat, Vec2 corner)
{
    const RosterSeat *guest = &hud->roster->seats[seat];
    const LineText line = line_text(guest->ping_ms, guest->loss_percent, guest->tcp_only);
    const TextStyle name_style = {TEXT_SIZE, hud_colour(hud, seat), .room = NAME_ROOM};
    const TextStyle line_style = {TEXT_SIZE, .colour = line.colour};
    const float line_left =
        NAME_LEFT + minf(text_width(hud->canvas, name_style, guest->name), NAME_ROOM) + PADDING;
    const float width = line_left + text_width(hud->canvas, line_style, line.text) + PADDING;
    const Rect box = rect_at(corner, vec2(width, ROW_HEIGHT - 2));
    const float y = rect_centre(box).y;
    if (hud_claim(hud, box)) {
        fill(hud->canvas, polygon_chamfered(box, 4), colour_fade(INK, 0.8f));
        fill(hud->canvas, seat_shape(seat, vec2(corner.x + NAME_LEFT / 2, y), 5),
             name_style.colour);
        text_draw(hud->canvas, vec2(corner.x + NAME_LEFT, y), name_style, guest->name);
        text_draw(hud->canvas, vec2(corner.x + line_left, y), line_style, line.text);
    }
}

void draw_line_table(const Hud *hud)
{
    const bool at_rest = hud->scene->phase == PHASE_COUNTDOWN || hud->scene->phase == PHASE_OVER;
    Vec2 corner = {HUD_MARGIN, TOP};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const RosterSeat *guest = &hud->roster->seats[seat];
        if (guest->is_guest && (at_rest || is_poor(guest->ping_ms, guest->loss_percent))) {
            draw_row(hud, seat, corner);
            corner.y += ROW_HEIGHT;
        }
    }
}
