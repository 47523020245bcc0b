#include "view/hud/kill_feed.h"

#include <stdio.h>

enum {
    FADE_TICKS = 20
};

static const float LINE_HEIGHT = 24;
static const float TEXT_SIZE = 14;
static const float NAME_ROOM = 104;
static const float SHAPE_ROOM = 20;
static const float ICON_ROOM = 26;
static const float WORD_GAP = 5;
static const float PADDING = 8;
static const float LOWEST_SHARE = 0.55f; /* of the view's height */

static TextStyle style_of(Colour colour)
{
    return (TextStyle){TEXT_SIZE, colour, .room = NAME_ROOM};
}

static float name_width(const Hud *hud, int seat)
{
    return seat == NO_SEAT ? 0
                           : SHAPE_ROOM + text_width(hud->canvas, style_of(PAPER),
                                                     hud->roster->seats[seat].name);
}

static void draw_name(const Hud *hud, Vec2 left, int seat)
{
    if (seat != NO_SEAT) {
        const Colour colour = hud_colour(hud, seat);
        fill(hud->canvas, seat_shape(seat, vec2(left.x + 6, left.y), 4.5f), colour);
        text_draw(hud->canvas, vec2(left.x + 15, left.y), style_of(colour),
                  hud->roster->seats[seat].name);
    }
}

static float words_width(const Hud *hud, const char *words)
{
    return words && words[0]
               ? text_width(hud->canvas, (TextStyle){.size = TEXT_SIZE}, words) + WORD_GAP
               : 0;
}

/* In the first free place from `top` down. Returns where the next line may start. */
static float draw_line(const Hud *hud, float top, const News *line)
{
    static const Colour INKS[] = {
        [NEWS_SMALL] = HEX(0xa7b1d2), [NEWS_GREAT] = HEX(0xffe37a), [NEWS_KILL] = HEX(0xeef1ff)};
    const TextStyle style = {TEXT_SIZE, .colour = INKS[line->rank]};
    char times[16] = "";
    if (line->times > 1) {
        snprintf(times, sizeof times, "x%d", line->times);
    }
    const float icon = name_width(hud, line->doer);
    const float deed = icon + (line->icon ? ICON_ROOM : 0);
    const float victim = deed + words_width(hud, line->deed);
    const float count = victim + name_width(hud, line->victim);
    const Vec2 size = {count + words_width(hud, times) + 1.5f * PADDING, LINE_HEIGHT - 3};
    Rect box = rect_at(vec2(hud->size.x - HUD_MARGIN - size.x, top), size);
    while (box.max.y < LOWEST_SHARE * hud->size.y && !hud_claim(hud, box)) {
        box = rect_move(box, vec2(0, LINE_HEIGHT / 2));
    }
    if (box.max.y >= LOWEST_SHARE * hud->size.y) {
        return box.max.y;
    }
    const Vec2 left = {box.min.x + PADDING, rect_centre(box).y};
    fill(hud->canvas, polygon_chamfered(box, 4), colour_fade(INK, 0.75f));
    draw_name(hud, left, line->doer);
    if (line->icon) {
        line->icon(hud->canvas, pose_at(vec2(left.x + icon + ICON_ROOM / 2 - 2, left.y), 0, 8.5f),
                   line->doer == NO_SEAT ? HOSTILE : style.colour);
    }
    if (line->deed) {
        text_draw(hud->canvas, vec2(left.x + deed, left.y), style, line->deed);
    }
    draw_name(hud, vec2(left.x + victim, left.y), line->victim);
    if (times[0]) {
        text_draw(hud->canvas, vec2(left.x + count, left.y), style, times);
    }
    return box.min.y + LINE_HEIGHT;
}

void draw_kill_feed(const Hud *hud, const KillFeed *feed)
{
    float top = PADDING;
    for (int line = 0; line < feed->count; line++) {
        hud->canvas->opacity = minf((float)feed->lines[line].ticks_left / FADE_TICKS, 1);
        top = draw_line(hud, top, &feed->lines[line]);
    }
    hud->canvas->opacity = 1;
}
