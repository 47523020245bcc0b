#include "view/hud/news.h"

#include "view/sports/draw_ball.h"
#include "view/things/move_icons.h"
#include "view/things/weapon_looks.h"

enum {
    LINE_TICKS = SECONDS(4.5),
    SMALL_LINE_TICKS = SECONDS(2.5)
};

static const float SAME_PLACE = 2 * TILE_SIZE;

/* Each follows the seat's name, unless it starts with a capital. */
static const char *const DEEDS[EVENT_KIND_COUNT] = {
    [EVENT_CORE_TAKEN] = "has the core",
    [EVENT_CORE_DROPPED] = "dropped the core",
    [EVENT_CORE_RETURNED] = "The core is back",
    [EVENT_CORE_CAPTURED] = "brought the core home",
    [EVENT_FINISH] = "finished",
    [EVENT_REVIVED] = "was revived",
    [EVENT_BOSS_OPENED] = "broke its armour",
    [EVENT_WAVE_CLEARED] = "Wave cleared",
    [EVENT_CHECKPOINT] = "Checkpoint",
    [EVENT_EXIT_OPENED] = "The exit is open",
    [EVENT_OBJECTIVE_DONE] = "Objective complete",
    [EVENT_ALARM] = "The alarm is raised",
    [EVENT_RELIC_FOUND] = "found the relic",
};

/* Other kills are told by their weapon's icon alone. */
static const char *const KILL_DEEDS[WEAPON_COUNT] = {
    [WEAPON_DITCH] = "ditched into",
    [WEAPON_RAM] = "crushed",
    [WEAPON_STOMP] = "flattened",
};

static const News NO_NEWS = {0};

static void draw_goal_icon(Canvas *canvas, Pose pose, Colour colour)
{
    draw_ball_icon(canvas, pose, colour_mix(colour, INK, 0.8f));
}

static News news(NewsRank rank, int doer, NewsIcon *icon, const char *deed, int victim)
{
    return (News){rank,
                  doer,
                  icon,
                  deed,
                  victim,
                  .times = 1,
                  rank == NEWS_SMALL ? SMALL_LINE_TICKS : LINE_TICKS};
}

/* The last one in this tick, of any subject if that is ENTITY_NONE; or NULL. */
static const Event *find_event(const Scene *scene, EventKind kind, int seat, EntityKind subject)
{
    for (int i = scene->events.count - 1; i >= 0; i--) {
        const Event *event = &scene->events.items[i];
        if (event->kind == kind && event->seat == seat &&
            (subject == ENTITY_NONE || event->subject == subject)) {
            return event;
        }
    }
    return NULL;
}

static News news_of_kill(const Event *event)
{
    const int weapon = event->subject % WEAPON_COUNT;
    const int killer = event->other == event->seat ? NO_SEAT : event->other;
    return news(NEWS_KILL, killer, WEAPON_LOOKS[weapon].draw_icon,
                killer == NO_SEAT ? NULL : KILL_DEEDS[weapon], event->seat);
}

/* A blow that kills is told as the kill. An empty ship that is struck names its last pilot, who
 * is elsewhere. */
static News news_of_blow(const Scene *scene, const Event *event, NewsIcon *icon, const char *deed)
{
    const bool told =
        event->other != NO_SEAT && !find_event(scene, EVENT_KILL, event->other, ENTITY_NONE) &&
        vec2_distance(scene->seats[event->other].position, event->position) < SAME_PLACE;
    return told ? news(NEWS_SMALL, event->seat, icon, deed, event->other) : NO_NEWS;
}

static News news_of_tow(const Scene *scene, const Event *event)
{
    if (event->subject == ENTITY_CORE || event->subject == ENTITY_BALL) {
        return NO_NEWS;
    }
    if (event->subject == ENTITY_REACTOR) {
        return news(NEWS_SMALL, event->seat, draw_tow_icon, "is towing the reactor", NO_SEAT);
    }
    if (event->subject == ENTITY_BOULDER || event->subject == ENTITY_BARREL) {
        return news(NEWS_SMALL, event->seat, draw_tow_icon,
                    event->subject == ENTITY_BOULDER ? "is towing a boulder" : "is towing a barrel",
                    NO_SEAT);
    }
    const bool friend = event->other != NO_SEAT && scene->seats[event->other].thing_id ==
                                                       scene->seats[event->seat].hook.thing_id;
    return friend ? news(NEWS_SMALL, event->seat, draw_tow_icon, "is towing", event->other)
                  : news(NEWS_SMALL, event->seat, draw_tow_icon, "is towing a ship", NO_SEAT);
}

static News news_of_boarding(const Scene *scene, const Event *event)
{
    const bool stolen = event->other != NO_SEAT &&
                        !rules_allied(&scene->rules, event->seat, event->other) &&
                        !find_event(scene, EVENT_HIJACKED, event->seat, ENTITY_NONE);
    return stolen ? news(NEWS_GREAT, event->seat, NULL, "stole a ship", NO_SEAT) : NO_NEWS;
}

static int who_lost_core(const KillFeed *feed, const Scene *scene)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (feed->had_core[seat] && !scene->seats[seat].has_core) {
            return seat;
        }
    }
    return NO_SEAT;
}

static News news_of_objective(const KillFeed *feed, const Scene *scene, const Event *event)
{
    const bool overheated = event->kind == EVENT_BOSS_OPENED && event->seat == NO_SEAT;
    const char *deed = overheated ? "Its armour is open" : DEEDS[event->kind];
    const Event *shot = find_event(scene, EVENT_HIT, event->seat, ENTITY_CORE);
    if (event->kind == EVENT_CORE_DROPPED && shot && shot->other != NO_SEAT) {
        return news(NEWS_GREAT, shot->other, draw_cut_line_icon, "shot the core off", event->seat);
    }
    const int loser = who_lost_core(feed, scene);
    if (event->kind == EVENT_CORE_TAKEN && loser != NO_SEAT &&
        find_event(scene, EVENT_HOOK_CAUGHT, event->seat, ENTITY_CORE)) {
        return news(NEWS_GREAT, event->seat, draw_hook_icon, "hooked the core off", loser);
    }
    return deed
               ? news(NEWS_GREAT, SDL_islower(deed[0]) ? event->seat : NO_SEAT, NULL, deed, NO_SEAT)
               : NO_NEWS;
}

static News news_of_chain(KillFeed *feed, const Event *event)
{
    const bool swing = event->kind == EVENT_HOOK_CAUGHT;
    if ((swing && event->subject != ENTITY_NONE) ||
        ++feed->chains[event->seat] < REMARKABLE_CHAIN) {
        return NO_NEWS;
    }
    News chain = news(NEWS_SMALL, event->seat, draw_swing_icon, "air chain", NO_SEAT);
    chain.times = feed->chains[event->seat];
    return chain;
}

static News news_of(KillFeed *feed, const Scene *scene, const Event *event)
{
    if (event->seat == NO_SEAT) {
        return news_of_objective(feed, scene, event);
    }
    switch (event->kind) {
    case EVENT_KILL:
        return news_of_kill(event);
    case EVENT_BOARD:
        return news_of_boarding(scene, event);
    case EVENT_HIJACKED:
        return news(NEWS_GREAT, event->seat, draw_hijack_icon,
                    event->other == NO_SEAT ? "hijacked a ship" : "hijacked", event->other);
    case EVENT_SHAKEN_OFF:
        if (event->other == NO_SEAT) {
            return news(NEWS_SMALL, event->seat, draw_shake_icon, "was shaken off", NO_SEAT);
        }
        return event->amount > 0
                   ? news(NEWS_SMALL, event->other, draw_scrape_icon, "scraped off", event->seat)
                   : news(NEWS_SMALL, event->other, draw_shake_icon, "shook off", event->seat);
    case EVENT_YANK:
        return news_of_blow(scene, event, draw_hook_icon, "yanked");
    case EVENT_STOMP:
        return news_of_blow(scene, event, WEAPON_LOOKS[WEAPON_STOMP].draw_icon, "stomped on");
    case EVENT_RAM:
        return news_of_blow(scene, event, WEAPON_LOOKS[WEAPON_RAM].draw_icon, "rammed");
    case EVENT_GOAL:
        return event->other == NO_SEAT
                   ? news(NEWS_GREAT, event->seat, draw_goal_icon, "scored", NO_SEAT)
                   : news(NEWS_GREAT, event->other, draw_goal_icon, "scored an own goal", NO_SEAT);
    case EVENT_LINE_CUT:
        return news(NEWS_SMALL, event->seat, draw_cut_line_icon, "tackled", event->other);
    case EVENT_TOW:
        return news_of_tow(scene, event);
    case EVENT_HOOK_CAUGHT:
    case EVENT_WALL_JUMP:
        return news_of_chain(feed, event);
    default:
        return news_of_objective(feed, scene, event);
    }
}

static void remove_line(KillFeed *feed, int line)
{
    feed->count--;
    memmove(feed->lines + line, feed->lines + line + 1,
            (size_t)(feed->count - line) * sizeof(News));
}

/* Small news that is repeated is counted on the line that it has. */
static void post(KillFeed *feed, News fresh)
{
    int oldest_small = -1;
    for (int line = 0; line < feed->count; line++) {
        News *old = &feed->lines[line];
        if (old->rank == NEWS_SMALL && fresh.rank == NEWS_SMALL && old->icon == fresh.icon &&
            old->doer == fresh.doer && old->victim == fresh.victim) {
            fresh.times = fresh.times > 1 ? fresh.times : old->times + 1;
            *old = fresh;
            return;
        }
        oldest_small = old->rank == NEWS_SMALL ? line : oldest_small;
    }
    if (feed->count == FEED_LINES) {
        if (oldest_small < 0 && fresh.rank == NEWS_SMALL) {
            return;
        }
        remove_line(feed, oldest_small < 0 ? FEED_LINES - 1 : oldest_small);
    }
    memmove(feed->lines + 1, feed->lines, (size_t)feed->count++ * sizeof(News));
    feed->lines[0] = fresh;
}

void kill_feed_step(KillFeed *feed, const Scene *scene)
{
    for (int line = feed->count - 1; line >= 0; line--) {
        if (--feed->lines[line].ticks_left == 0) {
            remove_line(feed, line);
        }
    }
    for (int i = 0; i < scene->events.count; i++) {
        const News fresh = news_of(feed, scene, &scene->events.items[i]);
        if (fresh.ticks_left > 0) {
            post(feed, fresh);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Thing *body = scene_find_thing(scene, scene->seats[seat].thing_id);
        if (!body || body->kind != ENTITY_PILOT || body->flags & THING_GROUNDED) {
            feed->chains[seat] = 0;
        }
        feed->had_core[seat] = scene->seats[seat].has_core;
    }
}
