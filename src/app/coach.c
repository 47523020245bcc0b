#include "app/coach.h"

#include "view/hud/hud.h"

enum {
    /* A chance may last a moment, so its tip outstays it. */
    SHOWN_TICKS = SECONDS(3.5),
    READING_TICKS = SECONDS(1.5), /* one that is cut shorter than this does not count as seen */
    REST_TICKS = SECONDS(6),
};

static const struct {
    Chance chance;
    EventKind deed;
} MOVES[TIP_COUNT] = {
    [TIP_HIJACK] = {CHANCE_HIJACK, EVENT_HIJACKED},
    [TIP_DITCH] = {CHANCE_DITCH, EVENT_DITCH},
    [TIP_TOW] = {CHANCE_TOW, EVENT_TOW},
    [TIP_STOMP] = {CHANCE_STOMP, EVENT_STOMP},
    [TIP_SWING] = {CHANCE_SWING, EVENT_HOOK_CAUGHT},
    [TIP_WALL_JUMP] = {CHANCE_WALL_JUMP, EVENT_WALL_JUMP},
};

/* A swing is from rock, and a core goes on the line without being asked. */
static bool proves(const Event *event, Tip tip)
{
    return event->kind == MOVES[tip].deed && (tip != TIP_SWING || event->subject == ENTITY_NONE) &&
           (tip != TIP_TOW || event->subject != ENTITY_CORE);
}

static Coach at_rest(const Coach *coach)
{
    return (Coach){.tip = coach->tip, .rest_ticks = REST_TICKS};
}

static bool note_deeds(Coach *coach, int seen[TIP_COUNT], const Events *events, int seat)
{
    bool changed = false;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        for (Tip tip = 0; tip < TIP_COUNT; tip++) {
            if (event->seat == seat && proves(event, tip)) {
                changed |= seen[tip] != TIP_SHOWINGS;
                seen[tip] = TIP_SHOWINGS;
                *coach = coach->showing && coach->tip == tip ? at_rest(coach) : *coach;
            }
        }
    }
    return changed;
}

/* TIP_COUNT if there is none. */
static Tip most_pressing(const int seen[TIP_COUNT], unsigned chances)
{
    Tip tip = 0;
    while (tip < TIP_COUNT && !(chances & MOVES[tip].chance && seen[tip] < TIP_SHOWINGS)) {
        tip++;
    }
    return tip;
}

/* A mission's own words say when to ditch or tow. At other times, that is bad advice. */
static unsigned chances_worth_a_tip(const Scene *scene, int seat)
{
    const unsigned unwanted =
        scene->guide.objectives[seat] == OBJECTIVE_AUTHORED ? CHANCE_DITCH | CHANCE_TOW : 0;
    return scene->seats[seat].chances & ~unwanted;
}

bool coach_step(Coach *coach, int seen[TIP_COUNT], const Scene *scene, int seat)
{
    const SceneSeat *player = &scene->seats[seat];
    const bool has_room = hud_has_room_for_tip(scene, seat);
    bool changed = note_deeds(coach, seen, &scene->events, seat);
    coach->ticks += coach->showing;
    coach->rest_ticks = maxi(coach->rest_ticks - 1, 0);
    if (coach->showing &&
        (!has_room || player->thing_id != coach->thing_id || coach->ticks >= SHOWN_TICKS)) {
        *coach = at_rest(coach);
    }
    if (coach->showing && coach->ticks == READING_TICKS) {
        seen[coach->tip] = mini(seen[coach->tip] + 1, TIP_SHOWINGS);
        changed = true;
    }
    /* A chance to hijack is rare, and waits for no other tip. */
    const Tip next = most_pressing(seen, chances_worth_a_tip(scene, seat));
    const bool rested = !coach->showing && coach->rest_ticks == 0;
    const bool urgent = next == TIP_HIJACK && coach->tip != TIP_HIJACK;
    if (has_room && next != TIP_COUNT && (rested || urgent)) {
        *coach = (Coach){true, next, .thing_id = player->thing_id};
    }
    return changed;
}

Chance coach_tip(const Coach *coach)
{
    return coach->showing ? MOVES[coach->tip].chance : 0;
}
