/* What a view tells its player in words: the countdown, the objective, and which keys do what. */
#include <stdio.h>

#include "game/entities/hints.h"
#include "game/modes/modes.h"
#include "view/hud/hud.h"
#include "view/hud/hud_mission.h"
#include "view/variants/draw_variants.h"

enum {
    CONTROLS_LINGER_TICKS = SECONDS(2.5),
    TEACHING_ROUNDS = LEVEL_MIXED + 1, /* a cup opens with one level of each kind */
    ROOM_EASING_TICKS = SECONDS(1),
    GO_TICKS = SECONDS(0.6),
    LONGEST_SIGN_ROW = 56, /* bytes */
    NO_KEY = KEY_COUNT
};

static const float PROMPT_HEIGHT = 22;
static const float LONE_PROMPT_HEIGHT = 32; /* it comes in mid-play, and has to catch the eye */
static const float SHARED_PROMPT_HEIGHT = 21;
static const float ROW_STEP = 1.6f;  /* in heights */
static const float SOCKET_ROOM = 50; /* beside the panel */
static const float AUTHORED_ROOM = 440;
static const float OBJECTIVE_ROOM = 27;
static const float LABEL_ROW = 22;
static const float BADGE_ROOM = 76; /* above a player's middle */
static const float COUNTDOWN_HALF_HEIGHT = 30;
static const Vec2 COUNTDOWN_CLEARING = {200, 240};
/* A lower view has smaller prompts and no level name, which would cover its player. */
static const float ROOMY_HEIGHT = 500;

static const char *const OBJECTIVES[OBJECTIVE_COUNT] = {
    [OBJECTIVE_CHOOSE_REWARD] = "Choose one reward",
    [OBJECTIVE_SURVIVE] = "Be the last one standing",
    [OBJECTIVE_TAKE_CORE] = "Take the core on foot, or hook it",
    [OBJECTIVE_BOARD_SHIP] = "Get the core to a ship",
    [OBJECTIVE_FLY_HOME] = "Tow the core to your base",
    [OBJECTIVE_STOP_CARRIER] = "Stop the thief",
    [OBJECTIVE_ESCORT_CARRIER] = "Guard the carrier",
    [OBJECTIVE_SCORE] = "Tow, shoot or ram the ball in",
    [OBJECTIVE_TOW_TO_GOAL] = "Swing it at their goal, and let go",
    [OBJECTIVE_CUT_LINE] = "Hit the ball to cut their line",
    [OBJECTIVE_FIND_KEYCARD] = "Find the keycard",
    [OBJECTIVE_DESTROY_GENERATORS] = "Destroy the generators",
    [OBJECTIVE_DEFEAT_BOSS] = "Defeat the boss",
    [OBJECTIVE_REACH_EXIT] = "Reach the exit",
    [OBJECTIVE_FIND_SHIP] = "Get to a ship",
    [OBJECTIVE_DITCH] = "Ditch it into the generator",
    [OBJECTIVE_AUTHORED] = "Follow the arrows",
    [OBJECTIVE_HIJACK] = "Hijack their ship, on foot",
};

static const struct {
    int key, second_key;
    const char *meaning;
} HINTS[HINT_COUNT] = {
    [HINT_MOVE] = {KEY_LEFT, KEY_RIGHT, "Run"},
    [HINT_JUMP] = {KEY_JUMP, NO_KEY, "Jump; hold it to go higher"},
    [HINT_FIRE] = {KEY_FIRE, NO_KEY, "Fire"},
    [HINT_AIM] = {KEY_UP, KEY_FIRE, "Fire upward"},
    [HINT_DASH] = {KEY_DASH, NO_KEY, "Dash; it sends shots back"},
    [HINT_DUCK] = {KEY_DOWN, NO_KEY, "Duck under shots"},
    [HINT_DROP] = {KEY_DOWN, KEY_JUMP, "Drop through a ledge"},
    [HINT_BOARD] = {KEY_DOWN, NO_KEY, "Board an empty ship"},
    [HINT_FLY] = {KEY_UP, KEY_DOWN, "Thrust and brake; turn with left and right"},
    [HINT_EJECT] = {KEY_JUMP, NO_KEY, "Hold to leave your ship"},
    [HINT_SNEAK] = {NO_KEY, NO_KEY, "A guard sees only its cone"},
    [HINT_REVIVE] = {NO_KEY, NO_KEY, "Stay by a fallen friend to revive them"},
    [HINT_KEYCARD] = {NO_KEY, NO_KEY, "A keycard opens the doors that match it"},
    [HINT_CHECKPOINT] = {NO_KEY, NO_KEY, "You return at the last flag reached"},
    [HINT_GENERATOR] = {KEY_FIRE, NO_KEY, "Destroy every generator"},
    [HINT_HOOK] = {KEY_JUMP, NO_KEY, "Jump, then press again and hold: hook the roof and swing"},
    [HINT_WALL_JUMP] = {KEY_JUMP, NO_KEY, "Keep jumping to kick your way up between the walls"},
    [HINT_DITCH] = {KEY_JUMP, NO_KEY, "Hold at full speed: your ship flies on as a missile"},
    [HINT_HIJACK] = {KEY_JUMP, NO_KEY, "Jump toward their ship, and press again to hijack it"},
    [HINT_TOW] = {KEY_JUMP, NO_KEY, "Tap near an empty ship to tow it, and again to let go"},
};

static const struct {
    Chance chance;
    int key;
    const char *meaning;
    const char *by_hook_key; /* for someone who has one */
} TIPS[] = {
    {CHANCE_HIJACK, KEY_JUMP, "Double-tap to hook and steal a ship", "Hook their ship to steal it"},
    {CHANCE_DITCH, KEY_JUMP, "Hold: ditch your ship as a missile", NULL},
    {CHANCE_TOW, KEY_JUMP, "Tap: throw the tow line", "Throw the tow line"},
    {CHANCE_STOMP, NO_KEY, "Land on a head to stomp it", NULL},
    {CHANCE_SWING, KEY_JUMP, "Double-tap and hold to swing", "Hold: hook rock to swing"},
    {CHANCE_WALL_JUMP, KEY_JUMP, "Again at a wall: kick off it", NULL},
};

static const char *label(const Hud *hud, int key)
{
    return key == NO_KEY ? NULL : hud->keys->labels[key];
}

/* How far the rows must rise to clear a player who is low in the view, as on a level's floor. */
static float lift_of_rows(const Hud *hud, float depth)
{
    const float bottom = hud->panel.min.y - OBJECTIVE_ROOM;
    const float player = transform_point(hud->world, hud->scene->seats[hud->seat].position).y;
    const float feet = player + hud->world.scale * ENTITY_KINDS[ENTITY_SHIP].size.y / 2;
    const bool covered = feet > bottom - depth;
    return covered ? maxf(bottom - player + BADGE_ROOM, 0) : 0;
}

/* Rows count upward from the panel, and `rows` are shown in all. In one picture they stay in the
 * strip that the camera keeps clear. */
static Rect draw_row(const Hud *hud, int row, int rows, const Prompt *prompts, int count)
{
    float height = SHARED_PROMPT_HEIGHT;
    float room = hud->slot_width - 3 * HUD_MARGIN;
    Vec2 at = {rect_centre(hud->panel).x, hud->panel.min.y - HUD_SHARED_ROW * ((float)row + 0.6f)};
    if (!hud->shared) {
        const bool is_sentence = rows == 1 || (!prompts->key && count == 1);
        height = (is_sentence ? LONE_PROMPT_HEIGHT : PROMPT_HEIGHT) *
                 minf(hud->size.y / ROOMY_HEIGHT, 1);
        room = hud->size.x - 8 * HUD_MARGIN;
        const float lift = lift_of_rows(hud, height * ROW_STEP * (float)rows);
        at = vec2(hud->size.x / 2, hud->panel.min.y - OBJECTIVE_ROOM - lift -
                                       height * ROW_STEP * ((float)row + 0.5f));
    }
    const Rect box = draw_prompts(hud->canvas, at, height, room, prompts, count);
    hud_reserve(hud, box);
    return box;
}

static void draw_lone_prompt(const Hud *hud, int key, int second_key, const char *meaning)
{
    draw_row(hud, 0, 1, &(Prompt){label(hud, key), label(hud, second_key), meaning}, 1);
}

/* It comes in mid-fight, so it stays by the panel, clear of the action: beside it where there is
 * room, and otherwise above. Being far from its player's eyes, it wears their colour. */
static void draw_tip(const Hud *hud, Prompt tip)
{
    const float beside = hud->size.x - 2 * (hud->panel.max.x + SOCKET_ROOM);
    Rect box;
    if (hud->shared) {
        box = draw_row(hud, 0, 1, &tip, 1);
    } else if (beside >= HUD_PANEL_SIZE.x) {
        box = draw_prompts(hud->canvas, vec2(hud->size.x / 2, rect_centre(hud->panel).y),
                           LONE_PROMPT_HEIGHT, beside, &tip, 1);
    } else {
        box = draw_prompts(hud->canvas,
                           vec2(rect_centre(hud->panel).x, hud->panel.min.y - PROMPT_HEIGHT),
                           PROMPT_HEIGHT, HUD_PANEL_SIZE.x, &tip, 1);
    }
    hud_reserve(hud, box);
    stroke_around(hud->canvas, polygon_chamfered(box, rect_size(box).y / 6), 2,
                  hud_colour(hud, hud->seat));
}

static Vec2 above_panel(const Hud *hud)
{
    return vec2(hud->panel.min.x + 7, hud->panel.min.y - 14);
}

static Vec2 headline_of(const Hud *hud)
{
    return vec2(hud->size.x / 2, maxf(hud->size.y * 0.22f, 96));
}

/* What the jump and hook keys do under the seat's rules. Returns how many prompts that takes. */
static int list_jump_and_hook(const Hud *hud, bool flying, Prompt prompts[2])
{
    const Tuning *tuning = &hud->scene->rules.tuning;
    const bool mixed = hud->level->kind == LEVEL_MIXED;
    const bool hooks = !(tuning->hookless_seats >> hud->seat & 1);
    const char *jump = label(hud, KEY_JUMP);
    if (flying && !mixed && hooks && kind_appears_in(ENTITY_BALL, hud->scene->rules.mode)) {
        prompts[0] = (Prompt){hud->keys->hook[0] ? hud->keys->hook : jump, NULL, "Tow the ball"};
        return 1;
    }
    if (flying && (!mixed || tuning->aboard_seats >> hud->seat & 1)) {
        return 0;
    }
    if (hooks && !hud->keys->hook[0]) {
        prompts[0] = (Prompt){
            jump, NULL, flying ? "Hold to eject; tap to tow" : "Jump; again in mid-air to hook"};
        return 1;
    }
    prompts[0] = (Prompt){jump, NULL, flying ? "Hold to eject" : "Jump"};
    prompts[1] = (Prompt){hud->keys->hook, NULL, flying ? "Tow" : "Hook"};
    return hooks ? 2 : 1;
}

static void draw_controls(const Hud *hud, bool flying)
{
    const Prompt prompts[] = {
        {label(hud, KEY_LEFT), label(hud, KEY_RIGHT), flying ? "Turn" : "Run"},
        {label(hud, KEY_UP), NULL, flying ? "Thrust" : "Aim up"},
        {label(hud, KEY_DOWN), NULL, flying ? "Brake" : "Duck"},
        {label(hud, KEY_FIRE), NULL, "Fire"},
        {label(hud, KEY_DASH), NULL, "Dash"},
    };
    Prompt last[2];
    const int count = list_jump_and_hook(hud, flying, last);
    const int rows = count > 0 ? 3 : 2;
    draw_row(hud, rows - 1, rows, prompts, 3);
    draw_row(hud, rows - 2, rows, prompts + 3, 2);
    if (count > 0) {
        draw_row(hud, 0, rows, last, count);
    }
}

/* A course's signs give the controls one at a time. */
static int controls_end(const Scene *scene)
{
    return scene->rules.carried.rounds < TEACHING_ROUNDS && !MODES[scene->rules.mode].is_course
               ? rules_countdown(&scene->rules) + CONTROLS_LINGER_TICKS
               : -ROOM_EASING_TICKS;
}

static bool lists_controls(const Scene *scene)
{
    return scene->tick < controls_end(scene);
}

float hud_room_for_controls(const Scene *scene, float blend)
{
    const float t =
        clampf(((float)(scene->tick - controls_end(scene)) + blend) / ROOM_EASING_TICKS, 0, 1);
    return 1 - t * t * (3 - 2 * t);
}

/* Long words take two rows, parted after a sentence or a clause if both halves then fit, and
 * otherwise at a space near their middle. */
static char *find_row_break(char *words, size_t length)
{
    for (size_t i = length - LONGEST_SIGN_ROW; i < length && i <= LONGEST_SIGN_ROW; i++) {
        if (i > length / 4 && words[i] == ' ' && SDL_strchr(".:;,", words[i - 1])) {
            return &words[i];
        }
    }
    return SDL_strchr(words + length / 2 - 3, ' ');
}

static void draw_sign_text(const Hud *hud, const char *words)
{
    char first[ENTITY_TEXT_SIZE];
    const size_t length = SDL_strlcpy(first, words, sizeof first);
    char *gap = length > LONGEST_SIGN_ROW ? find_row_break(first, length) : NULL;
    if (!gap) {
        draw_lone_prompt(hud, NO_KEY, NO_KEY, words);
        return;
    }
    *gap = '\0';
    draw_row(hud, 1, 2, &(Prompt){.meaning = first}, 1);
    draw_row(hud, 0, 2, &(Prompt){.meaning = gap + 1}, 1);
}

static Prompt words_of_tip(const Hud *hud)
{
    int i = 0;
    while (i < COUNT_OF(TIPS) - 1 && TIPS[i].chance != hud->tip) {
        i++;
    }
    return hud->keys->hook[0] && TIPS[i].by_hook_key
               ? (Prompt){hud->keys->hook, NULL, TIPS[i].by_hook_key}
               : (Prompt){label(hud, TIPS[i].key), NULL, TIPS[i].meaning};
}

static void draw_advice(const Hud *hud, const SceneSeat *seat)
{
    const Thing *sign = nearest_sign(hud->level, hud->scene, seat);
    if (lists_controls(hud->scene)) {
        draw_controls(hud, seat->status == STATUS_FLYING);
    } else if (seat->can_board) {
        draw_lone_prompt(hud, KEY_DOWN, NO_KEY, "Board");
    } else if (sign && authored_words(hud->level, sign->placement)) {
        draw_sign_text(hud, authored_words(hud->level, sign->placement));
    } else if (sign && sign->variant < HINT_COUNT) {
        const int hint = sign->variant;
        draw_lone_prompt(hud, HINTS[hint].key, HINTS[hint].second_key, HINTS[hint].meaning);
    } else if (hud->bearing && hud->bearing->known && hud->bearing->on_foot) {
        draw_lone_prompt(hud, KEY_JUMP, NO_KEY, "Hold to leave your ship: the way on is on foot");
    } else if (hud->tip) {
        draw_tip(hud, words_of_tip(hud));
    }
}

bool hud_has_room_for_tip(const Scene *scene, int seat)
{
    const SceneSeat *shown = &scene->seats[seat];
    return scene->phase != PHASE_OVER && !lists_controls(scene) && shown->thing_id != 0 &&
           !shown->hijacked && !seat_is_hooked_to_ship(shown) && !shown->can_board &&
           !nearest_sign(NULL, scene, shown) && !MODES[scene->rules.mode].is_course;
}

static bool any_core_is(const Scene *scene, ThingFlag flag)
{
    bool found = false;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        found |= thing->kind == ENTITY_CORE && thing->flags & flag;
    }
    return found;
}

static const char *objective_words(const Scene *scene, Objective objective)
{
    if (objective == OBJECTIVE_TAKE_CORE && any_core_is(scene, THING_ACTIVE)) {
        return "The core is loose: fly or run into it";
    }
    if (objective == OBJECTIVE_STOP_CARRIER && any_core_is(scene, THING_TOWED)) {
        return "Shoot the core loose, or hook it";
    }
    return OBJECTIVES[objective];
}

static void draw_objective(const Hud *hud)
{
    const Guide *guide = &hud->scene->guide;
    const Objective objective = guide->objectives[hud->seat];
    const char *authored = authored_words(hud->level, guide->objective);
    const char *words = authored ? authored : objective_words(hud->scene, objective);
    const Vec2 at = above_panel(hud);
    const float room = authored && !hud->shared ? minf(AUTHORED_ROOM, hud->size.x - 4 * HUD_MARGIN)
                                                : HUD_PANEL_SIZE.x - HUD_MARGIN;
    const TextStyle style = {15, OBJECTIVE, .room = room, .shadowed = true};
    char text[MESSAGE_SIZE];
    if (objective == OBJECTIVE_DESTROY_GENERATORS ||
        (objective == OBJECTIVE_AUTHORED && guide->total > 1)) {
        snprintf(text, sizeof text, "%s: %d of %d", words, guide->done, guide->total);
        hud_label(hud, at, style, text);
    } else if (words) {
        hud_label(hud, at, style, words);
    }
}

static int seconds_in(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* Under a player who starts high in the view, where it would otherwise be. */
static Vec2 countdown_place(const Hud *hud)
{
    Vec2 at = headline_of(hud);
    at.y = maxf(at.y, hud_variants_depth(&hud->scene->rules) + COUNTDOWN_HALF_HEIGHT);
    if (hud->shared || hud->size.y < ROOMY_HEIGHT) {
        return at;
    }
    const Vec2 player = transform_point(hud->world, hud->scene->seats[hud->seat].position);
    const bool covered = rect_contains(rect_around(at, COUNTDOWN_CLEARING), player);
    return covered ? vec2(at.x, player.y + BADGE_ROOM) : at;
}

void draw_hud_countdown(const Hud *hud)
{
    const Vec2 at = countdown_place(hud);
    const Scene *scene = hud->scene;
    const TextStyle style = {48, PAPER, ALIGN_CENTRE, .face = FACE_DISPLAY};
    char number[16];
    if (scene->phase == PHASE_COUNTDOWN) {
        hud_label(hud, at, style, SDL_itoa(seconds_in(scene->clock), number, 10));
        if (hud->size.y >= ROOMY_HEIGHT) {
            hud_label(hud, vec2(at.x, at.y + 42),
                      (TextStyle){17, STEEL, ALIGN_CENTRE, .room = hud->size.x - 80},
                      hud->level->info.name);
        }
    } else if (scene->phase == PHASE_PLAY && scene->tick - scene->phase_tick < GO_TICKS) {
        hud_label(hud, at, style, "GO");
    } else if (scene->seats[hud->seat].held_ticks > 0 && !scene->seats[hud->seat].finished) {
        hud_label(hud, at, style, "READY");
    }
}

static void draw_death(const Hud *hud, const SceneSeat *seat)
{
    const Vec2 at = headline_of(hud);
    TextStyle style = {20, PAPER, ALIGN_CENTRE, .room = hud->size.x - 80};
    char text[MESSAGE_SIZE];
    snprintf(text, sizeof text, "Back in %d", maxi(seconds_in(seat->respawn_ticks), 1));
    const char *final = seat->fallen ? "A friend can revive you" : "Out";
    const char *outlook = seat->status == STATUS_DEAD ? text : final;
    if (hud->shared) {
        hud_label(hud, above_panel(hud), (TextStyle){15, .colour = PAPER}, outlook);
        return;
    }
    hud_label(hud, vec2(at.x, at.y + 28), style, outlook);
    if (seat->killer != NO_SEAT && seat->killer != hud->seat) {
        style.colour = hud_colour(hud, seat->killer);
        snprintf(text, sizeof text, "Shot down by %s", hud->roster->seats[seat->killer].name);
        hud_label(hud, at, style, text);
    }
}

static void draw_haunting(const Hud *hud)
{
    if (hud->keys) {
        draw_tip(hud, (Prompt){label(hud, KEY_FIRE), NULL, "You are a ghost: drift, and gust"});
    }
}

void draw_hud_prompts(const Hud *hud)
{
    const SceneSeat *seat = &hud->scene->seats[hud->seat];
    if (hud_is_decided(hud)) {
        return;
    }
    if (seat->ghost) {
        draw_haunting(hud);
        return;
    }
    if (seat->thing_id == 0) {
        draw_death(hud, seat);
    } else if (hud->keys && !seat->hijacked) {
        draw_advice(hud, seat);
    }
    draw_objective(hud);
    const bool has_objective = hud->scene->guide.objectives[hud->seat] > OBJECTIVE_FIGHT;
    draw_hud_perks(hud, vec2_add(above_panel(hud), vec2(0, has_objective ? -LABEL_ROW : 0)));
    draw_hud_notices(hud);
}
