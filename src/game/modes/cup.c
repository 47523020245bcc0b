#include "game/modes/cup.h"

#include "game/modes/modes.h"
#include "game/modes/referee.h"
#include "game/step.h"

static Tally carried_over(Tally tally)
{
    for (int number = 0; number < TALLY_COUNTS; number++) {
        *tally_count(&tally, number) = mini(*tally_count(&tally, number), MAX_CARRIED);
    }
    return tally;
}

bool cup_next_round(const Scene *ended, Rules *next)
{
    if (!ended->more_rounds) {
        return false;
    }
    Rng rng = rng_seeded(ended->rules.seed);
    *next = rules_afresh(&ended->rules);
    next->seed = rng_next(&rng);
    next->carried.rounds = mini(next->carried.rounds + 1, MAX_CARRIED);
    next->carried.ticks = mini(next->carried.ticks + ended->phase_tick, MAX_CARRIED);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        next->carried.tallies[seat] = carried_over(ended->seats[seat].tally);
    }
    return true;
}

static int first_survivor(const Zone *zone)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (zone->players[seat].seated && zone->players[seat].out_tick == 0) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void end_round(Zone *zone, int winner)
{
    const Rules *rules = &zone->rules;
    const int wins =
        winner != NO_SEAT ? referee_side_score(zone, rules_side(rules, winner)) + 1 : 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (zone->players[seat].seated && rules_allied(rules, seat, winner)) {
            zone->players[seat].tally.score = wins;
        }
    }
    zone->winner = (int8_t)winner;
    zone->more_rounds = rules->score == 0 || wins < rules->score;
    referee_enter(zone, PHASE_OVER, zone->more_rounds ? EVENT_ROUND_OVER : EVENT_MATCH_OVER);
}

static void leave_one_pip_each(Zone *zone)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Entity *body = player_body(zone, seat);
        if (body) {
            body->health = mini(body->health, HEALTH_PER_PIP);
            zone->players[seat].gear.shield = 0;
            zone->players[seat].wounds = ENTITY_KINDS[ENTITY_PILOT].health - HEALTH_PER_PIP;
        }
    }
}

bool cup_allows_one_pip(const Zone *zone)
{
    return MODES[zone->rules.mode].in_rounds && zone->phase == PHASE_SUDDEN_DEATH;
}

void cup_judge(const Step *step)
{
    Zone *zone = step->zone;
    const Survival survival = referee_survival(zone);
    const bool time_is_up = referee_time_is_up(zone);
    /* On every tick, since a ship that is boarded brings health of its own. */
    if (time_is_up && survival.sides_in > 1) {
        leave_one_pip_each(zone);
    }
    if (survival.sides_in <= 1) {
        end_round(zone, first_survivor(zone));
    } else if (time_is_up && zone->phase == PHASE_PLAY) {
        referee_enter(zone, PHASE_SUDDEN_DEATH, EVENT_SUDDEN_DEATH);
    } else if (time_is_up && zone->tick - zone->phase_tick >= CUP_SUDDEN_DEATH_TICKS) {
        end_round(zone, NO_SEAT);
    }
}

void cup_guide(const Zone *zone, Guide *guide)
{
    (void)zone;
    guide_tell_everyone(guide, OBJECTIVE_SURVIVE);
}
