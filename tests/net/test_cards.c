/* Cards over the LAN, and the line-up that they make. */
#include <stdlib.h>

#include "game/ship_classes.h"
#include "net/lineup.h"
#include "support/check.h"
#include "support/lan.h"

enum {
    CROSSING_TICKS = 30,
    RANDOM_LOBBIES = 300
};

static void send_card(Lan *lan, Station *guest, Card card)
{
    Party party = party_of("Ann", 1);
    party.members[0].card = card;
    match_set_party(guest->match, &party);
    lan_run(lan, CROSSING_TICKS);
}

static Station *host_and_guest(Lan *lan)
{
    Party party = party_of("Host", 1);
    party.members[0].card.colour = 5;
    match_set_party(lan->host->match, &party);
    match_set_rules(lan->host->match, &(Rules){.teams = true});
    lan_set_room(lan);
    Station *guest = lan_join(lan, (Line){.delay_ms = 20}, party_of("Ann", 1), "", 1);
    lan_run(lan, CROSSING_TICKS);
    return guest;
}

TEST(a_guest_plays_with_their_own_card)
{
    Lan *lan = lan_open(1);
    Station *guest = host_and_guest(lan);
    match_add_bot(lan->host->match, SKILL_EASY);
    send_card(lan, guest, (Card){1, SHIP_MOLE + 1, 9, 7, VARIANT_NO_HOOK + 1, .team_picks = 1});
    const Rules dealt = lobby_rules(&lan->host->status->lobby);
    match_start(lan->host->match, &dealt);
    lan_run(lan, CROSSING_TICKS);
    const Rules *rules = &guest->status->scene->rules;
    assert_true(rules_allied(rules, 0, 1) && !rules_allied(rules, 1, 2));
    assert_int_equal(rules->ships[1], SHIP_MOLE);
    assert_int_equal(rules->colours[1], 9);
    assert_int_equal(rules->helmets[1], 7);
    assert_int_equal(rules->variants[VARIANT_NO_HOOK], 1 << 1);
    lan_close(lan);
}

static int team_seen_by(const Station *guest)
{
    const Rules rules = lobby_rules(&guest->status->lobby);
    return rules.sides[1];
}

TEST(a_shuffle_holds_until_the_guest_picks_again)
{
    Lan *lan = lan_open(1);
    Station *guest = host_and_guest(lan);
    send_card(lan, guest, (Card){.team = 1, .team_picks = 1});
    assert_int_equal(lineup_empty_team(&lan->host->status->lobby), 1);
    match_set_teams(lan->host->match, (SeatChoices){1, 2});
    send_card(lan, guest, (Card){.team = 1, .helmet = 3, .team_picks = 1});
    assert_int_equal(team_seen_by(guest), 2);
    send_card(lan, guest, (Card){.team = 1, .helmet = 3, .team_picks = 2});
    assert_int_equal(team_seen_by(guest), 1);
    lan_close(lan);
}

TEST(a_choice_that_does_not_exist_is_refused)
{
    const Card bad[] = {{.team = TEAM_COUNT + 1},
                        {.ship = SHIP_CLASS_COUNT + 1},
                        {.colour = COLOUR_COUNT + 1},
                        {.helmet = HELMET_COUNT},
                        {.handicap = VARIANT_COUNT + 1}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Wire wire = wire_reader((const uint8_t *)&bad[i], PACKED_CARD_SIZE);
        wire_card(&wire, &(Card){0});
        assert_true(wire.failed);
    }
}

static Lobby random_lobby(Rng *rng)
{
    Lobby lobby = {.rules.teams = true};
    for (int index = 0; index < MAX_SEATS; index++) {
        Seat *seat = &lobby.seats[index];
        seat->kind = index < 2 ? SEAT_PERSON : (SeatKind)rng_below(rng, SEAT_BOT + 1);
        if (seat->kind != SEAT_EMPTY) {
            seat->skill = (Skill)rng_below(rng, SKILL_COUNT);
            seat->card.team = (uint8_t)rng_below(rng, TEAM_COUNT + 1);
            seat->card.colour = (uint8_t)rng_below(rng, COLOUR_COUNT + 1);
            seat->card.handicap = (uint8_t)rng_below(rng, VARIANT_COUNT + 1);
        }
    }
    return lobby;
}

/* Returns how many it moved. */
static int deal_evenly(Lobby *lobby, const SeatChoices teams)
{
    const Rules before = lobby_rules(lobby);
    int moved = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].kind != SEAT_EMPTY) {
            lobby->seats[seat].card.team = teams[seat];
            moved += teams[seat] != before.sides[seat];
        }
    }
    assert_true(abs(lineup_team_size(lobby, 0) - lineup_team_size(lobby, 1)) <= 1);
    return moved;
}

TEST(any_cards_make_valid_rules_and_even_teams)
{
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < RANDOM_LOBBIES; trial++) {
        Lobby lobby = random_lobby(&rng);
        const Rules rules = lobby_rules(&lobby);
        unsigned worn = 0;
        assert_true(rules_valid(&rules));
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            assert_false(rules.colours[seat] == NOT_CHOSEN || worn >> rules.colours[seat] & 1);
            worn |= 1U << rules.colours[seat];
        }
        SeatChoices teams;
        lineup_shuffle(&lobby, &rng, teams);
        assert_true(deal_evenly(&lobby, teams) > 0);
        lineup_balance(&lobby, teams);
        deal_evenly(&lobby, teams);
        lineup_balance(&lobby, teams);
        assert_int_equal(deal_evenly(&lobby, teams), 0);
    }
}

TEST(balance_parts_the_hard_bots_and_leaves_the_people)
{
    const Lobby lobby = {.rules.teams = true,
                         .seats = {{SEAT_PERSON, .card.team = 1},
                                   {SEAT_PERSON, .card.team = 2},
                                   {SEAT_BOT, .skill = SKILL_HARD, .card.team = 1},
                                   {SEAT_BOT, .skill = SKILL_HARD, .card.team = 1},
                                   {SEAT_BOT, .skill = SKILL_EASY, .card.team = 2},
                                   {SEAT_BOT, .skill = SKILL_EASY, .card.team = 2}}};
    SeatChoices teams;
    lineup_balance(&lobby, teams);
    assert_true(teams[0] == 1 && teams[1] == 2 && teams[2] != teams[3] && teams[4] != teams[5]);
}

static Station *come_late(Lan *lan, Card card, uint64_t token)
{
    Party party = party_of("Late", 1);
    party.members[0].card = card;
    Station *late = lan_join(lan, (Line){.delay_ms = 20}, party, "", token);
    lan_run(lan, CROSSING_TICKS);
    return late;
}

static void start_as_dealt(Lan *lan)
{
    const Rules dealt = lobby_rules(&lan->host->status->lobby);
    match_start(lan->host->match, &dealt);
    lan_run(lan, CROSSING_TICKS);
}

TEST(latecomers_wear_their_own_helmet_and_any_colour_that_is_free)
{
    Lan *lan = lan_open(1);
    const Station *guest = host_and_guest(lan);
    start_as_dealt(lan);
    come_late(lan, (Card){.colour = 4, .helmet = 7}, 2); /* the next empty seat's */
    come_late(lan, (Card){.colour = 5, .helmet = 2}, 3); /* the host's */
    const Station *const viewers[] = {lan->host, guest};
    for (int i = 0; i < COUNT_OF(viewers); i++) {
        const Rules *shown = &viewers[i]->status->scene->rules;
        assert_memory_equal(shown->colours, ((uint8_t[]){5, 2, 4, 3}), 4);
        assert_memory_equal(shown->helmets, ((uint8_t[]){0, 0, 7, 2}), 4);
    }
    assert_false(guest->status->ended);
    lan_close(lan);
}

TEST(a_latecomer_joins_the_team_that_is_short)
{
    Lan *lan = lan_open(1);
    host_and_guest(lan);
    match_start(lan->host->match, &(Rules){.teams = true, .sides = {1, 2, 1, 1, 1, 2, 2, 2}});
    assert_int_equal(station_seat(come_late(lan, (Card){0}, 2)), 2);
    assert_int_equal(station_seat(come_late(lan, (Card){0}, 3)), 5);
    lan_close(lan);
}

TEST(bots_give_way_so_that_teams_and_people_stay_even)
{
    const Rules rules = {.teams = true};
    Lobby lobby = {.seats = {{.kind = SEAT_BOT},
                             {.kind = SEAT_BOT},
                             {.kind = SEAT_BOT},
                             {.kind = SEAT_BOT},
                             {.kind = SEAT_PERSON}}};
    assert_int_equal(lineup_spare_bot(&lobby, &rules), 2);
    assert_int_equal(lineup_spare_bot(&lobby, &(Rules){0}), 3);
    assert_int_equal(lineup_fairest_seat(&lobby, &rules, SEAT_BOT), 1);
    lobby.seats[2].kind = SEAT_EMPTY;
    assert_int_equal(lineup_fairest_seat(&lobby, &rules, SEAT_EMPTY), 5);
}

TEST(three_against_one_is_chance_until_someone_picks_a_team)
{
    Lobby lobby = {.rules.teams = true,
                   .seats = {{.kind = SEAT_PERSON},
                             {.kind = SEAT_PERSON},
                             {.kind = SEAT_PERSON},
                             [4] = {.kind = SEAT_PERSON}}};
    assert_true(lineup_is_uneven_by_chance(&lobby));
    lobby.seats[4].card = (Card){.team = 1, .team_picks = 1};
    assert_false(lineup_is_uneven_by_chance(&lobby));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_plays_with_their_own_card),
        cmocka_unit_test(a_shuffle_holds_until_the_guest_picks_again),
        cmocka_unit_test(a_choice_that_does_not_exist_is_refused),
        cmocka_unit_test(any_cards_make_valid_rules_and_even_teams),
        cmocka_unit_test(balance_parts_the_hard_bots_and_leaves_the_people),
        cmocka_unit_test(latecomers_wear_their_own_helmet_and_any_colour_that_is_free),
        cmocka_unit_test(a_latecomer_joins_the_team_that_is_short),
        cmocka_unit_test(bots_give_way_so_that_teams_and_people_stay_even),
        cmocka_unit_test(three_against_one_is_chance_until_someone_picks_a_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
