#include <stdio.h>

#include "support/film.h"

/* As many as version 1 has. */
enum {
    KINDS = 27,
    EVENT_KINDS = MADE_UP_KILL_PERIOD,
    PLAYER_WEAPONS = 8,
    WEAPON_KINDS = PLAYER_WEAPONS + 2,
    MARKER_KINDS = 9,
    OBJECTIVES = 12,
    BOSS_ATTACKS = 5,
    SEATS = 5, /* one of each PlayerStatus */
};

static Triangle triangles[] = {{{{-40.5f, 0}, {900, 0}, {0, 120.25f}}},
                               {{{0, 900}, {800, 700}, {1600, 900}}}};
static Tile cells[] = {0, -3, 0, 1, 127, -127};
static Placement placements[] = {
    {ENTITY_SPAWN, {64, 0}, .automatic = true}, {ENTITY_PLATFORM, {300.5f, 400}, .end = {700, 450}},
    {ENTITY_LEDGE, {900, 300}, .width = 200},   {ENTITY_SOLDIER, {128, 0}, .faces_left = true},
    {ENTITY_DOOR, {0, 0}, .variant = KEY_BLUE},
};

static const Level LEVELS[] = {
    {{"Écho Cave", "Nobody", THEME_EMBER},
     LEVEL_MIXED,
     0x8123456789abcdefU,
     {{-40.5f, 0}, {1600, 900}},
     .world = {triangles, .triangle_count = 2},
     {3, 2, cells},
     placements,
     5},
    {{"Bunker", "", THEME_MOSS},
     LEVEL_FOOT,
     7,
     {{0, 0}, {128, 192}},
     .tiles = {2, 3, cells},
     placements,
     1},
};

static float ramp(int number, int period)
{
    return (float)(number % period) / (float)period;
}

static Tally make_tally(int base)
{
    return (Tally){base,      base + 1,  base + 2,  base + 3,          base + 4,
                   base % 50, base + 6,  base + 7,  base + 8,          base + 9,
                   base + 10, base + 11, base + 12, (float)base * 1.5f};
}

/* Each of version 1's in turn, whatever has been added among them since. */
static Weapon weapon_numbered(int number)
{
    const int turn = number % WEAPON_KINDS;
    return (Weapon)(turn < PLAYER_WEAPONS ? turn : WEAPON_GUARD + turn - PLAYER_WEAPONS);
}

static uint8_t variant_of(EntityKind kind)
{
    static const uint8_t VARIANTS[KINDS] = {
        [ENTITY_SHIP] = WEAPON_VORTEX, [ENTITY_WEAPON] = WEAPON_RAIL,
        [ENTITY_BASE] = 0xaa,          [ENTITY_BOSS] = 2,
        [ENTITY_DOOR] = KEY_GOLD,      [ENTITY_SIGN] = HINT_GENERATOR};
    return VARIANTS[kind];
}

/* A thing's id is its kind. The drone comes and goes. */
static void make_things(Scene *scene, int number)
{
    for (int kind = ENTITY_SHIP; kind < KINDS; kind++) {
        const float k = (float)kind;
        const Vec2 velocity = kind <= ENTITY_PILOT ? vec2(1.3f * k, -0.7f) : vec2(0, 0);
        if (kind != ENTITY_DRONE || number / 20 % 2 == 0) {
            scene->things[scene->thing_count++] =
                (Thing){(uint32_t)kind,
                        (EntityKind)kind,
                        (int8_t)(kind % MAX_SEATS),
                        variant_of((EntityKind)kind),
                        (uint16_t)(1 << kind % 16),
                        vec2_along(vec2(50 * k, 300), velocity, (float)number),
                        {20 + k, 30},
                        velocity,
                        k / 10 - 1,
                        ramp(kind, 7),
                        kind == ENTITY_PAD ? ramp(number, 90) : 0};
        }
    }
}

static void make_shots_and_cones(Scene *scene, int number)
{
    for (int born = maxi(number / 10 - 2, 0); born <= number / 10; born++) {
        const int age = number - 10 * born;
        const Vec2 velocity = {12.125f, (float)born - 9};
        scene->shots[scene->shot_count++] = (Shot){(uint32_t)born + 1,
                                                   weapon_numbered(born),
                                                   (int8_t)(born % 3 - 1),
                                                   age > 20,
                                                   vec2_along(vec2(100, 200), velocity, (float)age),
                                                   velocity,
                                                   ramp(age, 30)};
    }
    scene->cone_count = 1;
    scene->cones[0] = (Cone){ENTITY_SOLDIER, {600, 280}, ramp(number, 64), .spread = 0.6f};
    for (int ray = 0; ray < CONE_RAYS; ray++) {
        scene->cones[0].reach[ray] = (float)(100 + 10 * ray + number - number % 50);
    }
}

static void make_seat(ReplayFrame *frame, int seat, int number)
{
    static const PlayerStatus STATUSES[SEATS] = {STATUS_FLYING, STATUS_ON_FOOT, STATUS_DEAD,
                                                 STATUS_OUT, STATUS_ABSENT};
    Scene *scene = &frame->scene;
    const Thing *body = seat < 2 ? &scene->things[seat] : NULL;
    scene->seats[seat] = (SceneSeat){STATUSES[seat],
                                     make_tally(10 * seat + number / 100),
                                     seat + 1,
                                     body ? body->id : 0,
                                     body ? body->position : vec2(-70, 80),
                                     body ? body->velocity : vec2(2, -3),
                                     30 + seat,
                                     50,
                                     MADE_UP_FRAMES - number,
                                     (int8_t)(seat - 1),
                                     ramp(number, 60),
                                     seat == 1,
                                     (Weapon)(seat + 2),
                                     9 - seat,
                                     ramp(seat, 8),
                                     11 + seat,
                                     400 - number,
                                     500 - number,
                                     seat == 0,
                                     seat < 2,
                                     seat == 2,
                                     ramp(seat, 9)};
    scene->rules.carried.tallies[seat] = make_tally(seat);
    scene->guide.objectives[seat] = (Objective)((seat + number / 30) % OBJECTIVES);
    snprintf(frame->roster.seats[seat].name, PLAYER_NAME_SIZE, "%s %d",
             number < 100 ? "Zoë" : "Bot", seat);
    frame->roster.seats[seat].is_bot = number >= 100;
}

static void make_news(Scene *scene, int number)
{
    const EventKind kind = (EventKind)(number % EVENT_KINDS);
    const int kind_subject = kind == EVENT_PICKUP ? ENTITY_WEAPON : ENTITY_SPAWN;
    const int subject = event_names_weapon(kind) ? (int)weapon_numbered(number) : kind_subject;
    scene->events.count = 1;
    scene->events.items[0] = (Event){kind, 2, 1, (uint8_t)subject, {10, -20}, {0.6f, -0.8f}, 2};
    scene->guide.done = 1;
    scene->guide.total = 3;
    scene->guide.marker_count = number / 25 % (MARKER_KINDS + 1);
    for (int i = 0; i < scene->guide.marker_count; i++) {
        scene->guide.markers[i] =
            (Marker){(MarkerKind)i, (uint8_t)(1 << i % 8), 2, {(float)number, (float)i}};
    }
    scene->boss = (SceneBoss){ENTITY_BOSS,      0.4f,  2, (BossAttack)(number / 40 % BOSS_ATTACKS),
                              ramp(number, 40), {5, 6}};
}

const ReplayFrame *made_up_frame(int number)
{
    static ReplayFrame frame;
    const int level = number >= MADE_UP_SECOND_LEVEL;
    frame = (ReplayFrame){
        .scene = {number + 1,
                  {MODE_CUP, true, 5, 4, 90, 9000, 0xfedcba9876543210U, {.rounds = level, 17}},
                  (Phase)(number / 75),
                  number / 75 * 75,
                  1000 - number,
                  1,
                  number<MADE_UP_FRAMES - 1, number> 200,
                  number < 50,
                  5,
                  .team_scores = {3, 5}},
        .level = &LEVELS[level],
        .level_serial = level + 1};
    make_things(&frame.scene, number);
    make_shots_and_cones(&frame.scene, number);
    make_news(&frame.scene, number);
    for (int seat = 0; seat < SEATS; seat++) {
        make_seat(&frame, seat, number);
    }
    return &frame;
}
