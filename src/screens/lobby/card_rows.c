/* What the rows of an open card say and do. */
#include "app/players.h"
#include "base/utf8.h"
#include "game/ship_classes.h"
#include "net/lineup.h"
#include "screens/lobby/lobby.h"
#include "screens/screens.h"
#include "view/things/helmets.h"

/* For anyone who does not want to type. The first stands for the name that they had. */
static const char *const CALL_SIGNS[] = {
    NULL,     "Ace",    "Bandit", "Biscuit", "Comet",  "Dizzy",  "Gremlin", "Jinx",
    "Magpie", "Noodle", "Pickle", "Rascal",  "Sparky", "Tumble", "Waffle",  "Zigzag"};

static const MatchStatus *status_of(const App *app)
{
    return game_status(&app->played.game);
}

static bool is_local(const MatchStatus *status, const Seat *seat)
{
    return seat->kind == SEAT_PERSON && seat->machine == status->machine;
}

bool card_has_row(const App *app, int seat, CardRow row)
{
    const MatchStatus *status = status_of(app);
    const Seat *taken = &status->lobby.seats[seat];
    const bool own = is_local(status, taken);
    const bool bot = taken->kind == SEAT_BOT && status->is_host;
    switch (row) {
    case CARD_NAME:
    case CARD_COLOUR:
        return own;
    case CARD_REMOVE:
    case CARD_SKILL:
        return bot;
    case CARD_TEAM:
        return (own || bot) && setup_team_plan(&status->lobby) != TEAMS_OFF;
    default:
        return own || bot;
    }
}

int card_beside(const App *app, int player, int seat, int step)
{
    const MatchStatus *status = status_of(app);
    for (int tried = 1, next = seat; tried <= MAX_SEATS; tried++) {
        next = menu_cycle(next, step, MAX_SEATS);
        const Seat *taken = &status->lobby.seats[next];
        if (card_has_row(app, next, CARD_DONE) &&
            (!is_local(status, taken) || taken->member == player)) {
            return next;
        }
    }
    return seat;
}

static CardRowFace choice(const char *label, const char *value, const char *hint)
{
    CardRowFace face = {label, .hint = hint, .adjustable = true};
    snprintf(face.value, sizeof face.value, "%s", capitalised(value).text);
    return face;
}

static CardRowFace handicap_face(const Rules *rules, int seat, int handicap)
{
    if (handicap == NOT_CHOSEN) {
        return choice("HANDICAP", "No handicap",
                      "A rule for this seat alone, to even out a match.");
    }
    const Variant variant = (Variant)(handicap - 1);
    const VariantClash *clash =
        variants_clash_with(rules->variants, variant, (uint8_t)(1U << seat));
    VariantTitle title = variant_title(variant);
    CardRowFace face = choice("HANDICAP", SDL_strlwr(title.text),
                              clash ? clash->reason : VARIANTS[variant].description);
    face.refused = clash != NULL;
    return face;
}

CardRowFace card_row_face(const App *app, int seat, CardRow row)
{
    const Lobby *lobby = &status_of(app)->lobby;
    const Seat *taken = &lobby->seats[seat];
    const Rules rules = lobby_rules(lobby);
    const ShipClassInfo *ship = &SHIP_CLASSES[rules.ships[seat]];
    CardRowFace name =
        choice("NAME", "", "Choose it to type a name, or go left and right for a call sign.");
    switch (row) {
    case CARD_REMOVE:
        return (CardRowFace){.value = "Drop this bot", .hint = "Frees its seat."};
    case CARD_NAME:
        memcpy(name.value, taken->name, sizeof taken->name);
        return name;
    case CARD_HANDICAP:
        return handicap_face(&rules, seat, taken->card.handicap);
    case CARD_SKILL:
        return choice("SKILL", skill_name(taken->skill), "How well this bot plays.");
    case CARD_SHIP:
        return choice("SHIP", ship->name, ship->summary);
    case CARD_COLOUR:
        return choice("COLOUR", card_colour_name(rules.colours[seat]),
                      rules.teams
                          ? "In teams you wear your team's colour, with your own on your helmet."
                          : "The colour of your suit, your ship and your shots.");
    case CARD_HELMET:
        return choice("HELMET", helmet_name(rules.helmets[seat]),
                      "How the others will know you, on foot and in a ship.");
    case CARD_TEAM:
        return choice("TEAM", team_name(rules_team(&rules, seat)), "Left or right changes sides.");
    default:
        return (CardRowFace){
            .value = "Done",
            .hint = status_of(app)->is_host && lobby_count(lobby, SEAT_BOT) > 0
                        ? "Go up for the choices, or left and right for the bots' cards."
                        : "Go up for the choices, and change them with left and right."};
    }
}

/* It passes over those that other people wear. A bot gives its own up. */
static int next_colour(const Lobby *lobby, const Rules *rules, int seat, int step)
{
    int colour = rules->colours[seat];
    for (bool worn = true; worn;) {
        colour = 1 + menu_cycle(colour - 1, step, COLOUR_COUNT);
        worn = false;
        for (int other = 0; other < MAX_SEATS; other++) {
            worn |= other != seat && lobby->seats[other].kind == SEAT_PERSON &&
                    rules->colours[other] == colour;
        }
    }
    return colour;
}

static int next_handicap(int handicap, int step)
{
    do {
        handicap = menu_cycle(handicap, step, VARIANT_COUNT + 1);
    } while (handicap != NOT_CHOSEN && !VARIANTS[handicap - 1].per_seat);
    return handicap;
}

static Card changed(Card card, const Lobby *lobby, int seat, CardRow row, int step)
{
    const Rules rules = lobby_rules(lobby);
    if (row == CARD_HANDICAP) {
        card.handicap = (uint8_t)next_handicap(card.handicap, step);
    } else if (row == CARD_SHIP) {
        const int ship = card.ship == NOT_CHOSEN ? rules.ships[seat] : card.ship - 1;
        card.ship = (uint8_t)(1 + menu_cycle(ship, step, SHIP_CLASS_COUNT));
    } else if (row == CARD_COLOUR) {
        card.colour = (uint8_t)next_colour(lobby, &rules, seat, step);
    } else if (row == CARD_HELMET) {
        card.helmet = (uint8_t)menu_cycle(card.helmet, step, HELMET_COUNT);
    } else if (row == CARD_TEAM) {
        card.team = (uint8_t)(1 + menu_cycle(rules_team(&rules, seat), step, TEAM_COUNT));
        card.team_picks++;
    }
    return card;
}

static void take_typed_name(App *app, const char *name)
{
    players_rename(app, lobby_screen(app)->naming, name);
}

static void change_name(App *app, int player, MenuChoice choice)
{
    LobbyScreen *screen = lobby_screen(app);
    const char *name = app->played.game.party.members[player].name;
    if (choice.confirmed) {
        screen->naming = player;
        text_entry_push(app, "NAME", "Leave it empty to go by your seat's number.", name,
                        PLAYER_NAME_SIZE, take_typed_name);
        return;
    }
    int sign = COUNT_OF(CALL_SIGNS) - 1;
    while (sign > 0 && strcmp(name, CALL_SIGNS[sign]) != 0) {
        sign--;
    }
    if (sign == 0) {
        memcpy(screen->typed_names[player], name, PLAYER_NAME_SIZE);
    }
    sign = menu_cycle(sign, choice.step, COUNT_OF(CALL_SIGNS));
    players_rename(app, player, sign == 0 ? screen->typed_names[player] : CALL_SIGNS[sign]);
}

void card_row_change(App *app, int seat, CardRow row, MenuChoice choice)
{
    Match *match = app->played.game.match;
    const Lobby *lobby = &status_of(app)->lobby;
    const Seat *taken = &lobby->seats[seat];
    lobby_screen(app)->cheer_until[seat] = app->ticks + CHEER_TICKS;
    if (row == CARD_REMOVE) {
        setup_remove_bot(app, seat);
    } else if (row == CARD_NAME) {
        change_name(app, taken->member, choice);
    } else if (row == CARD_SKILL) {
        setup_set_bot_skill(app, seat,
                            (Skill)menu_cycle((int)taken->skill, choice.step, SKILL_COUNT));
    } else if (taken->kind == SEAT_BOT) {
        match_set_bot_card(match, seat, changed(taken->card, lobby, seat, row, choice.step));
    } else {
        players_set_card(app, taken->member,
                         changed(app->cards[taken->member], lobby, seat, row, choice.step));
    }
}
