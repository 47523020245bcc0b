/* What the buttons under the cards say and do. */
#include "app/variant_labels.h"
#include "game/modes/modes.h"
#include "net/lineup.h"
#include "screens/lan/lan.h"
#include "screens/lobby/lobby.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

/* clang-format off */
static const struct {
    Rect box;
    const char *label, *hint;
} BUTTONS[LOBBY_BUTTON_COUNT] = {
    [LOBBY_ZONE] = {{{40, 500}, {470, 640}}, "ZONE", "Pick a zone, a random one, or several to take turns."},
    [LOBBY_MODE] = {{{478, 500}, {758, 544}}, "MODE", NULL},
    [LOBBY_RULES] = {{{478, 548}, {758, 592}}, "RULES", "The score, the lives, the time and more."},
    [LOBBY_VARIANTS] = {{{478, 596}, {758, 640}}, "VARIANTS", "Twists on the rules: pick your own, a preset, or a surprise."},
    [LOBBY_START] = {{{766, 500}, {952, 640}}, "START", NULL},
    [LOBBY_TEAMS] = {{{960, 500}, {1240, 544}}, "TEAMS", "Everyone alone, two teams, or people against bots."},
    [LOBBY_ADD_BOT] = {{{960, 548}, {1098, 592}}, "ADD BOT", "Each bot has its own skill and team, on its card."},
    [LOBBY_REMOVE_BOT] = {{{1102, 548}, {1240, 592}}, "DROP BOT", "Takes the last bot away."},
    [LOBBY_SHUFFLE] = {{{960, 596}, {1098, 640}}, "SHUFFLE", "New teams, at random."},
    [LOBBY_BALANCE] = {{{1102, 596}, {1240, 640}}, "BALANCE", "Evens the teams, and moves as few people as it can."},
    [LOBBY_CHAT] = {{{960, 440}, {1098, 492}}, "CHAT", "Say something to everyone. T does this on any screen."},
    [LOBBY_PEOPLE] = {{{1102, 440}, {1240, 492}}, "PEOPLE", "Who is here, and whether you play or only watch."},
};
/* clang-format on */

/* How much further a button counts as being for lying off to one side. */
static const float SIDEWAYS_COST = 0.5f;

Words capitalised(const char *word)
{
    Words words;
    snprintf(words.text, sizeof words.text, "%s", word);
    words.text[0] = (char)SDL_toupper((unsigned char)words.text[0]);
    return words;
}

static void describe_goals(char text[ROW_TEXT_SIZE], const Rules *rules)
{
    const ModeInfo *mode = &MODES[rules->mode];
    const ClockText time = clock_text(rules->seconds);
    const char *comma = rules->seconds > 0 ? ", " : "";
    const char *clock = rules->seconds > 0 ? time.text : "";
    if (mode->cooperative) {
        snprintf(text, ROW_TEXT_SIZE, "%s", DIFFICULTIES[rules->difficulty].name);
    } else if (mode->is_race) {
        snprintf(text, ROW_TEXT_SIZE, "first home%s%s", comma, clock);
    } else if (rules->score > 0) {
        snprintf(text, ROW_TEXT_SIZE, "first to %d%s%s", rules->score, comma, clock);
    } else if (rules->lives > 0) {
        snprintf(text, ROW_TEXT_SIZE, "%d %s%s%s", rules->lives,
                 rules->lives == 1 ? "life" : "lives", comma, clock);
    } else {
        snprintf(text, ROW_TEXT_SIZE, "%s", rules->seconds > 0 ? clock : "endless");
    }
}

static void describe_teams(char text[ROW_TEXT_SIZE], const Lobby *lobby)
{
    const TeamPlan plan = setup_team_plan(lobby);
    if (plan == TEAMS_MIXED) {
        snprintf(text, ROW_TEXT_SIZE, "%d against %d", lineup_team_size(lobby, 0),
                 lineup_team_size(lobby, 1));
    } else if (plan == TEAMS_OFF) {
        snprintf(text, ROW_TEXT_SIZE, "%s",
                 MODES[lobby->rules.mode].cooperative ? "all on one" : "off");
    } else {
        snprintf(text, ROW_TEXT_SIZE, "people v bots");
    }
}

static void describe_start(ButtonFace *face, const Game *game)
{
    const MatchStatus *status = game_status(game);
    face->hint = MODES[status->lobby.rules.mode].summary;
    if (!status->is_host) {
        face->label = game->party.ready ? "WAITING" : "READY?";
        face->hint = game->party.ready ? "You are ready. The host starts the match."
                                       : "Tell the host that you are ready.";
    }
}

static bool is_enabled(const Game *game, LobbyButton button)
{
    const MatchStatus *status = game_status(game);
    const Lobby *lobby = &status->lobby;
    switch (button) {
    case LOBBY_START:
    case LOBBY_RULES:
    case LOBBY_VARIANTS:
        return true;
    case LOBBY_CHAT:
    case LOBBY_PEOPLE:
        return game_is_on_lan(game);
    case LOBBY_ADD_BOT:
        return status->is_host && setup_has_room(lobby);
    case LOBBY_REMOVE_BOT:
        return status->is_host && lobby_count(lobby, SEAT_BOT) > 0;
    case LOBBY_TEAMS:
    case LOBBY_SHUFFLE:
    case LOBBY_BALANCE:
        return status->is_host && !MODES[lobby->rules.mode].cooperative;
    default:
        return status->is_host;
    }
}

ButtonFace button_face(App *app, LobbyButton button)
{
    const MatchStatus *status = game_status(&app->played.game);
    const Rules *rules = &status->lobby.rules;
    ButtonFace face = {BUTTONS[button].box, BUTTONS[button].label, .hint = BUTTONS[button].hint,
                       .enabled = is_enabled(&app->played.game, button)};
    if (button == LOBBY_START) {
        describe_start(&face, &app->played.game);
    } else if (button == LOBBY_MODE) {
        snprintf(face.value, sizeof face.value, "%s", mode_name(rules->mode));
        face.hint = MODES[rules->mode].summary;
    } else if (button == LOBBY_RULES) {
        describe_goals(face.value, rules);
    } else if (button == LOBBY_VARIANTS) {
        snprintf(face.value, sizeof face.value, "%s", variant_summary(rules).text);
    } else if (button == LOBBY_TEAMS) {
        describe_teams(face.value, &status->lobby);
    }
    face.value[0] = (char)SDL_toupper((unsigned char)face.value[0]);
    return face;
}

/* From a tall button, the way is measured from its top row. */
static Vec2 anchor_of(Rect box)
{
    return vec2(rect_centre(box).x, box.min.y);
}

/* How far it is from one box to the other, going `way`; below zero if it does not lie that way. */
static float distance_between(Rect from, Rect to, Vec2 way)
{
    const Vec2 offset = vec2_sub(anchor_of(to), anchor_of(from));
    const float gap_across = maxf(to.min.x - from.max.x, from.min.x - to.max.x);
    if (way.x == 0) {
        return gap_across < 0 && offset.y * way.y > 0 ? absf(offset.y) + (to.min.x > from.min.x)
                                                      : -1;
    }
    return gap_across >= 0 && offset.x * way.x > 0 ? gap_across + SIDEWAYS_COST * absf(offset.y)
                                                   : -1;
}

LobbyButton button_beside(App *app, LobbyButton from, MenuAction direction)
{
    static const Vec2 WAYS[] = {
        [MENU_LEFT] = {-1, 0}, [MENU_RIGHT] = {1, 0}, [MENU_UP] = {0, -1}, [MENU_DOWN] = {0, 1}};
    LobbyButton nearest = from;
    float least = FLT_MAX;
    for (LobbyButton button = 0; button < LOBBY_BUTTON_COUNT; button++) {
        const float distance =
            distance_between(BUTTONS[from].box, BUTTONS[button].box, WAYS[direction]);
        if (distance >= 0 && distance < least && is_enabled(&app->played.game, button)) {
            least = distance;
            nearest = button;
        }
    }
    return nearest;
}

static void start(App *app)
{
    Game *game = &app->played.game;
    if (game_status(game)->is_host) {
        setup_start(app);
    } else {
        Party party = game->party;
        party.ready = !party.ready;
        game_set_party(game, &party);
    }
}

/* Either turns teams on, if they are off. */
static void deal_teams(Game *game, LobbyButton button)
{
    const Lobby *lobby = &game_status(game)->lobby;
    Rules rules = lobby->rules;
    SeatChoices teams;
    Rng rng = rng_seeded(fresh_seed());
    rules.teams |= !MODES[rules.mode].always_teams;
    match_set_rules(game->match, &rules);
    if (button == LOBBY_SHUFFLE) {
        lineup_shuffle(lobby, &rng, teams);
    } else {
        lineup_balance(lobby, teams);
    }
    match_set_teams(game->match, teams);
}

void button_press(App *app, LobbyButton button)
{
    Game *game = &app->played.game;
    if (!is_enabled(game, button) || (button == LOBBY_START && setup_obstacle(game))) {
        sound_play(app->audio, SOUND_MENU_BACK);
        lobby_screen(app)->refused_until = app->ticks + REFUSAL_TICKS;
        return;
    }
    sound_play(app->audio, SOUND_MENU_SELECT);
    switch (button) {
    case LOBBY_START:
        start(app);
        break;
    case LOBBY_ZONE:
        zone_grid_open(app);
        break;
    case LOBBY_MODE:
        mode_page_open(app);
        break;
    case LOBBY_RULES:
        screen_push(app, RULES_PAGE);
        break;
    case LOBBY_VARIANTS:
        variants_open(app);
        break;
    case LOBBY_CHAT:
        chat_open(app);
        break;
    case LOBBY_PEOPLE:
        screen_push(app, PEOPLE_SCREEN);
        break;
    case LOBBY_ADD_BOT:
        setup_add_bot(app);
        break;
    case LOBBY_REMOVE_BOT:
        setup_remove_bot(app, NO_SEAT);
        break;
    case LOBBY_TEAMS:
        setup_next_team_plan(app);
        break;
    default:
        deal_teams(game, button);
        break;
    }
}
