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
static uint8_t materials[COUNT_OF(cells)]; /* all hard */
static Placement placements[] = {
    {.kind = ENTITY_PLATFORM, .position = {300.5f, 400}, .end = {700, 450}},
    {.kind = ENTITY_LEDGE, .position = {900, 300}, .width = 200},
    {.kind = ENTITY_SOLDIER, .position = {128, 0}, .faces_left = true},
    {.kind = ENTITY_DOOR, .variant = KEY_BLUE},
    {.kind = ENTITY_SPAWN, .position = {64, 0}, .automatic = true},
};

static const Level LEVELS[] = {
    {.info = {.name = "Écho Cave", .author = "Nobody", .theme = THEME_EMBER},
     .kind = LEVEL_MIXED,
     .hash = 0x8123456789abcdefU,
     .bounds = {{-40.5f, 0}, {1600, 900}},
     .world = {.triangles = triangles, .materials = materials, .triangle_count = 2},
     .tiles = {.columns = 3, .rows = 2, .cells = cells, .materials = materials},
     .placements = placements,
     .placement_count = 5},
    {.info = {.name = "Bunker", .theme = THEME_MOSS},
     .kind = LEVEL_FOOT,
     .hash = 7,
     .bounds = {{0, 0}, {128, 192}},
     .tiles = {.columns = 2, .rows = 3, .cells = cells, .materials = materials},
     .placements = &placements[4],
     .placement_count = 1},
};

static float ramp(int number, int period)
{
    return (float)(number % period) / (float)period;
}

static Tally make_tally(int base)
{
    return (Tally){.score = base,
                   .kills = base + 1,
                   .deaths = base + 2,
                   .shots = base + 3,
                   .hits = base + 4,
                   .lives = base % 50,
                   .streak = base + 6,
                   .best_streak = base + 7,
                   .deflections = base + 8,
                   .ships_stolen = base + 9,
                   .pickups = base + 10,
                   .revives = base + 11,
                   .guards = base + 12,
                   .distance = (float)base * 1.5f};
}

/* Each of version 1's in turn, whatever has been added among them since. */
static Weapon weapon_numbered(int number)
{
    const int turn = number % WEAPON_KINDS;
    return (Weapon)(turn < PLAYER_WEAPONS ? turn : WEAPON_GUARD + turn - PLAYER_WEAPONS);
}

static uint8_t variant_of(EntityKind kind)
{
    static const uint8_t THING_VARIANTS[KINDS] = {
        [ENTITY_SHIP] = WEAPON_VORTEX, [ENTITY_WEAPON] = WEAPON_RAIL,
        [ENTITY_BASE] = 0xaa,          [ENTITY_BOSS] = 2,
        [ENTITY_DOOR] = KEY_GOLD,      [ENTITY_SIGN] = HINT_GENERATOR};
    return THING_VARIANTS[kind];
}

/* A thing's id is its kind. The drone comes and goes. */
static void make_things(Scene *scene, int number)
{
    for (int kind = ENTITY_SHIP; kind < KINDS; kind++) {
        const float k = (float)kind;
        const Vec2 velocity = kind <= ENTITY_PILOT ? vec2(1.3f * k, -0.7f) : vec2(0, 0);
        if (kind != ENTITY_DRONE || number / 20 % 2 == 0) {
            scene->things[scene->thing_count++] =
                (Thing){.id = (uint32_t)kind,
                        .kind = (EntityKind)kind,
                        .seat = (int8_t)(kind % MAX_SEATS),
                        .variant = variant_of((EntityKind)kind),
                        .flags = (uint16_t)(1 << kind % 16),
                        .position = vec2_along(vec2(50 * k, 300), velocity, (float)number),
                        .size = {20 + k, 30},
                        .velocity = velocity,
                        .angle = k / 10 - 1,
                        .health = ramp(kind, 7),
                        .progress = kind == ENTITY_PAD ? ramp(number, 90) : 0};
        }
    }
}

static void make_shots_and_cones(Scene *scene, int number)
{
    for (int born = maxi(number / 10 - 2, 0); born <= number / 10; born++) {
        const int age = number - 10 * born;
        const Vec2 velocity = {12.125f, (float)born - 9};
        scene->shots[scene->shot_count++] =
            (Shot){.id = (uint32_t)born + 1,
                   .weapon = weapon_numbered(born),
                   .seat = (int8_t)(born % 3 - 1),
                   .lingers = age > 20,
                   .position = vec2_along(vec2(100, 200), velocity, (float)age),
                   .velocity = velocity,
                   .progress = ramp(age, 30)};
    }
    scene->cone_count = 1;
    scene->cones[0] = (Cone){
        .thing_id = ENTITY_SOLDIER, .eye = {600, 280}, .angle = ramp(number, 64), .spread = 0.6f};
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
    scene->seats[seat] = (SceneSeat){.status = STATUSES[seat],
                                     .tally = make_tally(10 * seat + number / 100),
                                     .rank = seat + 1,
                                     .thing_id = body ? body->id : 0,
                                     .position = body ? body->position : vec2(-70, 80),
                                     .velocity = body ? body->velocity : vec2(2, -3),
                                     .health = 30 + seat,
                                     .full_health = 50,
                                     .respawn_ticks = MADE_UP_FRAMES - number,
                                     .killer = (int8_t)(seat - 1),
                                     .dash_charge = ramp(number, 60),
                                     .can_board = seat == 1,
                                     .weapon = (Weapon)(seat + 2),
                                     .ammo = 9 - seat,
                                     .charge = ramp(seat, 8),
                                     .shield = 11 + seat,
                                     .shield_ticks = 400 - number,
                                     .speed_ticks = 500 - number,
                                     .rocket_incoming = seat == 0,
                                     .has_core = seat < 2,
                                     .fallen = seat == 2,
                                     .revival = ramp(seat, 9)};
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
    scene->events.items[0] = (Event){.kind = kind,
                                     .seat = 2,
                                     .other = 1,
                                     .subject = (uint8_t)subject,
                                     .position = {10, -20},
                                     .direction = {0.6f, -0.8f},
                                     .amount = 2};
    scene->guide.done = 1;
    scene->guide.total = 3;
    scene->guide.marker_count = number / 25 % (MARKER_KINDS + 1);
    for (int i = 0; i < scene->guide.marker_count; i++) {
        scene->guide.markers[i] = (Marker){.kind = (MarkerKind)i,
                                           .seats = (uint8_t)(1 << i % 8),
                                           .detail = 2,
                                           .position = {(float)number, (float)i}};
    }
    scene->boss = (SceneBoss){.thing_id = ENTITY_BOSS,
                              .health = 0.4f,
                              .stage = 2,
                              .attack = (BossAttack)(number / 40 % BOSS_ATTACKS),
                              .warning = ramp(number, 40),
                              .aim_end = {5, 6}};
}

const ReplayFrame *made_up_frame(int number)
{
    static ReplayFrame frame;
    const int level = number >= MADE_UP_SECOND_LEVEL;
    frame = (ReplayFrame){
        .scene = {.tick = number + 1,
                  .rules = {.mode = MODE_CUP,
                            .teams = true,
                            .score = 5,
                            .lives = 4,
                            .seconds = 90,
                            .tick_limit = 9000,
                            .seed = 0xfedcba9876543210U,
                            .carried = {.rounds = level, .ticks = 17}},
                  .phase = (Phase)(number / 75),
                  .phase_tick = number / 75 * 75,
                  .clock = 1000 - number,
                  .winner = 1,
                  .more_rounds = number<MADE_UP_FRAMES - 1, .mission_won = number> 200,
                  .match_point = number < 50,
                  .keycards = 5,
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
