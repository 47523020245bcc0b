#include "view/feed.h"

#include "view/weapon_looks.h"

enum {
    LINE_TICKS = SECONDS(4.5),
    FADE_TICKS = 20
};

static const float LINE_HEIGHT = 24;
static const float TEXT_SIZE = 14;
static const float NAME_ROOM = 104;
/* On a narrower screen it goes below the scoreboard, not beside it. */
static const float ROOMY_WIDTH = 1180;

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
    return event->kind == EVENT_KILL || DEEDS[event->kind];
}

void feed_step(Feed *feed, const Scene *scene)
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

/* Leftward from `right`. Returns where the next piece ends. */
static Vec2 draw_name(const Hud *hud, Vec2 right, int seat)
{
    const Colour colour = hud_colour(hud, seat);
    right.x -= text_draw(hud->canvas, right,
                         (TextStyle){TEXT_SIZE, colour, ALIGN_RIGHT, NAME_ROOM, .shadowed = true},
                         hud->roster->seats[seat].name);
    fill_outlined(hud->canvas, seat_shape(seat, vec2(right.x - 9, right.y), 4.5f), colour);
    return vec2(right.x - 20, right.y);
}

static void draw_line(const Hud *hud, Vec2 right, const Event *event)
{
    if (event->kind != EVENT_KILL) {
        const char *deed = DEEDS[event->kind];
        right.x -=
            6 + text_draw(hud->canvas, right,
                          (TextStyle){TEXT_SIZE, OBJECTIVE, ALIGN_RIGHT, .shadowed = true}, deed);
        if (event->seat != NO_SEAT && SDL_islower(deed[0])) {
            draw_name(hud, right, event->seat);
        }
    } else if (event->seat != NO_SEAT) {
        right = draw_name(hud, right, event->seat);
        WEAPON_LOOKS[event->subject % WEAPON_COUNT].draw_icon(
            hud->canvas, pose_at(vec2(right.x - 9, right.y), 0, 9),
            event->other == NO_SEAT ? HOSTILE : PAPER);
        if (event->other != NO_SEAT && event->other != event->seat) {
            draw_name(hud, vec2(right.x - 26, right.y), event->other);
        }
    }
}

void draw_feed(const Hud *hud, const Feed *feed)
{
    const float top = hud->size.x < ROOMY_WIDTH ? 78 : 22;
    for (int line = 0; line < FEED_LINES && feed->lines[line].ticks_left > 0; line++) {
        hud->canvas->opacity = minf((float)feed->lines[line].ticks_left / FADE_TICKS, 1);
        draw_line(hud, vec2(hud->size.x - HUD_MARGIN, top + LINE_HEIGHT * (float)line),
                  &feed->lines[line].event);
    }
    hud->canvas->opacity = 1;
}
