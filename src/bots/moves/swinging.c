#include "bots/moves/hooking.h"

#include "base/trig.h"
#include "bots/moves/footwork.h"
#include "bots/tasks.h"
#include "game/physics/forces.h"

enum {
    LOOK_TICKS = 8,
    LONGEST_TICKS = 110,
    ESCAPES_TRIED = 9,
    NODES_AHEAD = 6,  /* the part of the route that says which way it is going */
    LEAST_SAVING = 10 /* ticks */
};

static const float ELEVATIONS[] = {0.55f, 0.85f, 1.2f}; /* radians above level */
static const int HOLDS[] = {16, 26, 38};
static const float LEAST_ESCAPE = 2.5f * TILE_SIZE;
static const Vec2 LANDING_SLACK = {48, 24};

Input swing_input(Swing *swing)
{
    const unsigned throws = swing->ticks == 0 ? BUTTON_AIM : 0;
    const unsigned holds = swing->ticks++ < swing->hold_ticks ? BUTTON_HOOK : 0;
    return (Input){(uint16_t)(swing->steering | throws | holds), .aim = swing->aim};
}

/* The throw is made after its tick's move, and the rope holds until the tick after it is let go. */
static Outcome rehearse(const Bot *bot, Swing swing)
{
    const HookTuning *hook = &bot->tuning->hook;
    const Controls controls = {swing.steering, 0};
    Trial trial = footwork_trial(bot);
    Outcome outcome = {.spring = NO_PLACEMENT};
    gait_step(&trial.gait, &trial.body, controls, 0, &trial.solids, trial.tuning);
    const Vec2 line = vec2_scale(vec2_from_angle(heading_to_angle(swing.aim)), hook->reach);
    const Hit rock = solids_ray(&trial.solids, trial.body.position, line);
    const int caught = 1 + (int)(rock.t * hook->reach / hook->speed);
    if (!rock.blocked || rock.placement != NO_PLACEMENT || rock.material == MATERIAL_ICE) {
        return outcome;
    }
    trial.gait.anchor = vec2_along(trial.body.position, line, rock.t);
    while (++outcome.ticks < LONGEST_TICKS && !outcome.arrived) {
        trial.gait.swinging = outcome.ticks >= caught && outcome.ticks <= swing.hold_ticks;
        gait_step(&trial.gait, &trial.body, controls, 0, &trial.solids, trial.tuning);
        if (solids_find_fixture(&trial.solids, body_box(&trial.body),
                                KIND_HAZARD | KIND_LAUNCHES | KIND_TELEPORTS) != NO_PLACEMENT ||
            forces_at(&trial.solids, body_feet(&trial.body)).in_lava) {
            break;
        }
        outcome.arrived = outcome.ticks > swing.hold_ticks && trial.body.grounded;
    }
    outcome.body = trial.body;
    return outcome;
}

/* Against following the route as far as the landing; 0 if the landing is not on it. */
static int ticks_saved(const Bot *bot, const Outcome *outcome)
{
    const Route *route = &bot->mind->route;
    const Footholds *footholds = bot_footholds(bot);
    int walked = 0;
    int saved = 0;
    for (int i = route->at + 1; i < route->count && footwork_ends_well(bot, outcome); i++) {
        const int node = route->nodes[i];
        if (!bot->navmap->foot.ranges[route->nodes[i - 1]].explored) {
            break;
        }
        const NavLink link = navmap_link(bot->navmap, route->nodes[i - 1], node);
        const Vec2 miss = vec2_sub(footholds->items[node].position, outcome->body.position);
        /* A link is timed from rest, which a run is not. */
        const float run = vec2_distance(footholds->items[route->nodes[i - 1]].position,
                                        footholds->items[node].position) /
                          bot->tuning->move.run_speed;
        if (link.to == NO_FOOTHOLD) {
            break;
        }
        walked += link.on_ground ? (int)run : link.ticks;
        if (foothold_kind(footholds, node) == ENTITY_NONE && absf(miss.x) < LANDING_SLACK.x &&
            absf(miss.y) < LANDING_SLACK.y) {
            saved = walked - outcome->ticks;
        }
    }
    return saved;
}

static void plan(const Bot *bot)
{
    const Route *route = &bot->mind->route;
    const int ahead = route->nodes[mini(route->at + NODES_AHEAD, route->count - 1)];
    const bool leftward = bot_footholds(bot)->items[ahead].position.x < bot->self->body.position.x;
    int most = LEAST_SAVING;
    for (int i = 0; i < COUNT_OF(ELEVATIONS) * COUNT_OF(HOLDS); i++) {
        const float elevation = ELEVATIONS[i / COUNT_OF(HOLDS)];
        const Swing swing = {heading_from_angle(leftward ? elevation - PI : -elevation),
                             leftward ? BUTTON_LEFT : BUTTON_RIGHT,
                             .hold_ticks = HOLDS[i % COUNT_OF(HOLDS)]};
        const Outcome outcome = rehearse(bot, swing);
        const int saved = ticks_saved(bot, &outcome);
        if (saved > most) {
            most = saved;
            bot->mind->swing = swing;
        }
    }
}

/* Out of a pit or a pool: whichever of some swings at random ends furthest off. */
static void plan_escape(const Bot *bot)
{
    Mind *mind = bot->mind;
    float furthest = LEAST_ESCAPE;
    for (int i = 0; i < ESCAPES_TRIED; i++) {
        const float angle = rng_between(&mind->rng, -PI, 0);
        const unsigned steering = rng_chance(&mind->rng, 0.5f) ? BUTTON_LEFT : BUTTON_RIGHT;
        const Swing swing = {heading_from_angle(angle), steering,
                             .hold_ticks = HOLDS[i % COUNT_OF(HOLDS)]};
        const Outcome outcome = rehearse(bot, swing);
        const float distance = vec2_distance(outcome.body.position, mind->anchor);
        if (outcome.arrived && distance > furthest) {
            furthest = distance;
            mind->swing = swing;
        }
    }
}

bool swing_update(const Bot *bot)
{
    Mind *mind = bot->mind;
    Swing *swing = &mind->swing;
    const bool landed = swing->ticks > swing->hold_ticks && bot->self->body.grounded;
    if (landed || swing->ticks > LONGEST_TICKS) {
        *swing = (Swing){0};
    }
    const bool on_route = bot->foothold != NO_FOOTHOLD && mind->route.at + 2 < mind->route.count;
    const bool may_throw = swing->hold_ticks == 0 && bot_every(bot, LOOK_TICKS) &&
                           footwork_can_begin(bot) && hook_is_ready(bot->zone, bot->self->seat) &&
                           !(bot->player->input.buttons & BUTTON_HOOK);
    if (may_throw && task_is_desperate(bot) && mind->unstick.ticks_left == 0) {
        plan_escape(bot);
    } else if (may_throw && on_route && mind->bold && bot->self->body.grounded) {
        plan(bot);
    }
    return swing->hold_ticks > 0;
}
