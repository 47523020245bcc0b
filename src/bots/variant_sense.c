#include "bots/variant_sense.h"

#include "base/trig.h"
#include "game/variants/play.h"
#include "game/variants/timings.h"

/* In ticks of travel. */
static const float GUN_WORTH = 2000; /* to a bot that has none */
static const float CROWN_WORTH = 120;
static const float PASSING_WORTH = 600; /* of a rival, to a bot that has the hot potato */

static const float FRIEND_RANGE = 700;
static const float FRIEND_LEEWAY = 24;

bool sense_can_see(const Bot *bot, const Entity *entity)
{
    if (!rules_have(&bot->zone->rules, VARIANT_DARKNESS, bot->self->seat)) {
        return true;
    }
    const Player *player = player_of(bot->zone, entity);
    return vec2_distance(entity->body.position, bot->self->body.position) < LAMP_REACH ||
           (player && player->reload_ticks > 0);
}

bool sense_can_fight(const Bot *bot)
{
    return variants_allow_fire(bot->zone, bot->self->seat);
}

void sense_weigh_goal(const Bot *bot, const Entity *entity, Goal *goal)
{
    const Potato *potato = &bot->zone->potato;
    if (entity->kind == ENTITY_WEAPON && !sense_can_fight(bot)) {
        goal->worth = GUN_WORTH;
        goal->longest = GUN_WORTH;
    } else if (player_of(bot->zone, entity)) {
        goal->worth += entity->seat == variants_crowned(bot->zone) ? CROWN_WORTH : 0;
        goal->worth += potato->lit && potato->holder == bot->self->seat ? PASSING_WORTH : 0;
    }
}

static bool friend_is_in_the_way(const Bot *bot)
{
    const Vec2 aim = vec2_from_angle(bot->self->angle);
    const Entity *foe = bot_find(bot, bot->mind->foe);
    const Vec2 here = bot->self->body.position;
    const float range = foe ? vec2_distance(here, foe->body.position) : FRIEND_RANGE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *friend = player_body(bot->zone, seat);
        if (!friend || friend == bot->self ||
            !rules_allied(&bot->zone->rules, seat, bot->self->seat)) {
            continue;
        }
        const Vec2 way = vec2_sub(friend->body.position, here);
        const float along = vec2_dot(way, aim);
        if (along > 0 && along < range &&
            absf(vec2_dot(way, vec2_perp(aim))) < friend->body.size.y / 2 + FRIEND_LEEWAY) {
            return true;
        }
    }
    return false;
}

Input sense_check_input(const Bot *bot, Input input)
{
    if (rules_have(&bot->zone->rules, VARIANT_FRIENDLY_FIRE, bot->self->seat) &&
        friend_is_in_the_way(bot)) {
        input.buttons &= (uint16_t)~BUTTON_FIRE;
    }
    return input;
}

static const Entity *leading_rival(const Zone *zone, int seat)
{
    const Entity *leader = NULL;
    for (int turn = 1; turn < MAX_SEATS; turn++) {
        const int other = (seat + turn) % MAX_SEATS;
        const Entity *body = player_body(zone, other);
        if (body && !rules_allied(&zone->rules, seat, other) &&
            (!leader ||
             zone->players[other].tally.score > zone->players[leader->seat].tally.score)) {
            leader = body;
        }
    }
    return leader;
}

/* Between gusts it hangs back, so as not to hide the living. */
Input sense_haunt(const Zone *zone, int seat)
{
    const Player *player = &zone->players[seat];
    const Entity *mark = leading_rival(zone, seat);
    if (!mark) {
        return (Input){0};
    }
    const Vec2 way = vec2_sub(mark->body.position, player->last_position);
    const bool ready = player->ghost.wait_ticks == 0;
    if (vec2_length(way) > (ready ? 0.7f : 2) * GHOST_GUST_REACH) {
        return (Input){BUTTON_STICK, .heading = heading_from_angle(vec2_angle(way))};
    }
    return (Input){.buttons = ready && !(player->input.buttons & BUTTON_FIRE) ? BUTTON_FIRE : 0};
}
