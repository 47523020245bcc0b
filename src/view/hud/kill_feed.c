#include "view/hud/kill_feed.h"

#include "view/things/weapon_looks.h"

enum {
    LINE_TICKS = SECONDS(4.5),
    FADE_TICKS = 20
};

static const float LINE_HEIGHT = 24;
static const float TEXT_SIZE = 14;
static const float NAME_ROOM = 104;
static const float SHAPE_ROOM = 20;
static const float ICON_ROOM = 26;
static const float PADDING = 8;
static const float LOWEST_SHARE = 0.55f; /* of the view's height */

/* Each follows the seat's name, if the event has one. */
static const char *const DEEDS[EVENT_KIND_COUNT] = {
    [EVENT_CORE_TAKEN] = "has the core",
    [EVENT_CORE_DROPPED] = "dropped the core",
    [EVENT_CORE_RETURNED] = "The core is back",
    [EVENT_CORE_CAPTURED] = "brought the core home",
    [EVENT_REVIVED] = "was revived",
    [EVENT_CHECKPOINT] = "Checkpoint",
    [EVENT_EXIT_OPENED] = "The exit is open",
    [EVENT_BOARD] = "stole a ship",
};

static bool is_news(const Scene *scene, const Event *event)
{
    if (event->kind == EVENT_BOARD) {
        return event->other != NO_SEAT && !rules_allied(&scene->rules, event->seat, event->other);
    }
    return (event->kind == EVENT_KILL && event->seat != NO_SEAT) || DEEDS[event->kind];
}

void kill_feed_step(KillFeed *feed, const Scene *scene)
{
    for (int line = 0; line < FEED_LINES; line++) {
        feed->lines[line].ticks_left = maxi(feed->lines[line].ticks_left - 1, 0);
    }
    for (const Event *event = scene->events.items;
         event < scene->events.items + scene->events.count; event++) {
        if (is_news(scene, event)) {
            memmove(feed->lines + 1, feed->lines, sizeof feed->lines - sizeof feed->lines[0]);
            feed->lines[0].event = *event;
            feed->lines[0].ticks_left = LINE_TICKS;
        }
    }
}

/* Read from left to right. Any part may be missing: NO_SEAT, or NULL. */
typedef struct {
    int doer;
    const char *deed;
    const WeaponLook *weapon;
    int victim;
} Line;

static Line line_of(const Event *event)
{
    const char *deed = DEEDS[event->kind];
    if (deed) {
        return (Line){SDL_islower(deed[0]) ? event->seat : NO_SEAT, deed, NULL, NO_SEAT};
    }
    return (Line){event->other == event->seat ? NO_SEAT : event->other, NULL,
                  &WEAPON_LOOKS[event->subject % WEAPON_COUNT], event->seat};
}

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

/* In the first free place from `top` down. Returns where the next line may start. */
static float draw_line(const Hud *hud, float top, Line line)
{
    const TextStyle deed_style = {TEXT_SIZE, .colour = OBJECTIVE};
    const float doer = name_width(hud, line.doer);
    const float middle = line.deed ? text_width(hud->canvas, deed_style, line.deed) + 4 : ICON_ROOM;
    const Vec2 size = {doer + middle + name_width(hud, line.victim) + 1.5f * PADDING,
                       LINE_HEIGHT - 3};
    Rect box = rect_at(vec2(hud->size.x - HUD_MARGIN - size.x, top), size);
    while (box.max.y < LOWEST_SHARE * hud->size.y && !hud_claim(hud, box)) {
        box = rect_move(box, vec2(0, LINE_HEIGHT / 2));
    }
    if (box.max.y >= LOWEST_SHARE * hud->size.y) {
        return box.max.y;
    }
    const Vec2 left = {box.min.x + PADDING, rect_centre(box).y};
    fill(hud->canvas, polygon_chamfered(box, 4), colour_fade(INK, 0.75f));
    draw_name(hud, left, line.doer);
    if (line.deed) {
        text_draw(hud->canvas, vec2(left.x + doer, left.y), deed_style, line.deed);
    } else {
        line.weapon->draw_icon(hud->canvas,
                               pose_at(vec2(left.x + doer + ICON_ROOM / 2 - 2, left.y), 0, 8.5f),
                               line.doer == NO_SEAT ? HOSTILE : PAPER);
    }
    draw_name(hud, vec2(left.x + doer + middle, left.y), line.victim);
    return box.min.y + LINE_HEIGHT;
}

void draw_kill_feed(const Hud *hud, const KillFeed *feed)
{
    float top = PADDING;
    for (int line = 0; line < FEED_LINES && feed->lines[line].ticks_left > 0; line++) {
        hud->canvas->opacity = minf((float)feed->lines[line].ticks_left / FADE_TICKS, 1);
        top = draw_line(hud, top, line_of(&feed->lines[line].event));
    }
    hud->canvas->opacity = 1;
}
