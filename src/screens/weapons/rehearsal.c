#include "screens/weapons/rehearsal.h"

#include "base/memory.h"
#include "base/trig.h"
#include "screens/weapons/skits.h"

static const char SOURCE[] = "the weapon guide";
static const Origin NOWHERE = {0};

static void draft_tiles(Draft *draft, Wall wall)
{
    for (int column = 0; column < SKIT_COLUMNS; column++) {
        draft_set_tile(draft, column, SKIT_ROWS - 1, 1);
    }
    draft->material = wall.material;
    for (int column = wall.column; column < wall.column + wall.width; column++) {
        for (int height = 1; height <= wall.height; height++) {
            draft_set_tile(draft, column, SKIT_ROWS - 1 - height, 1);
        }
    }
}

/* Seat 0 comes in on top of the weapon. */
static bool draft_room(Draft *draft, Weapon weapon, Diagnostics *diagnostics)
{
    const Skit *skit = &SKITS[weapon];
    const Rect under_holder = rect_around(skit->actors[0].position, vec2(TILE_SIZE, TILE_SIZE));
    const Placement pickup = {ENTITY_WEAPON, under_holder.min, .variant = (uint8_t)weapon};
    if (!draft_add_tilemap(draft, SKIT_COLUMNS, SKIT_ROWS, NOWHERE, diagnostics)) {
        return false;
    }
    draft_tiles(draft, skit->wall);
    return (weapon == WEAPON_PULSE || draft_place(draft, pickup, NOWHERE, diagnostics)) &&
           (skit->prop.kind == ENTITY_NONE || draft_place(draft, skit->prop, NOWHERE, diagnostics));
}

static bool build_room(Level *level, Weapon weapon, Error *error)
{
    Diagnostics *diagnostics = NEW_ARRAY(Diagnostics, 1);
    Draft draft = {.info = {.theme = THEME_DUSK, .landmark = 1, .light = 1},
                   .has_kind = true,
                   .has_bounds = true,
                   .kind = LEVEL_MIXED,
                   .bounds = {{0, 0}, {SKIT_COLUMNS * TILE_SIZE, SKIT_ROWS * TILE_SIZE}}};
    const bool built =
        draft_room(&draft, weapon, diagnostics) && level_build(level, &draft, SOURCE, diagnostics);
    if (!built) {
        *error = diagnostics->error;
    }
    draft_free(&draft);
    free(diagnostics);
    return built;
}

static Input input_at(const Skit *skit, int seat, int tick)
{
    unsigned buttons = skit->actors[seat].flying ? BUTTON_STICK : BUTTON_AIM;
    int degrees = skit->actors[seat].facing;
    for (const Move *move = skit->moves; move < skit->moves + MOST_MOVES; move++) {
        if (move->seat == seat && tick >= move->from) {
            degrees += move->turn;
            buttons |= tick < move->until ? move->buttons : 0;
        }
    }
    const uint8_t heading = heading_from_angle((float)degrees * PI / 180);
    return (Input){(uint16_t)buttons, heading, heading};
}

static void play_tick(Rehearsal *rehearsal)
{
    Frame frame = {0};
    for (int seat = 0; seat < MOST_ACTORS; seat++) {
        frame.seated |= (uint8_t)(rehearsal->zone.rules.starts[seat].given << seat);
        frame.inputs[seat] = input_at(&SKITS[rehearsal->weapon], seat, rehearsal->tick);
    }
    zone_step(&rehearsal->zone, &rehearsal->level, &frame);
    rehearsal->tick++;
}

bool rehearsal_start(Rehearsal *rehearsal, Weapon weapon, Error *error)
{
    rehearsal_free(rehearsal);
    rehearsal->weapon = weapon;
    if (!build_room(&rehearsal->level, weapon, error)) {
        return false;
    }
    Rules rules = {.mode = MODE_DEATHMATCH};
    for (int seat = 0; seat < MOST_ACTORS; seat++) {
        const Actor *actor = &SKITS[weapon].actors[seat];
        rules.starts[seat] = (Start){actor->position.x > 0, actor->flying, actor->position};
    }
    zone_start(&rehearsal->zone, &rehearsal->level, &rules);
    rehearsal->tick = -rules_countdown(&rules) - rehearsal->zone.rules.tuning.protection_ticks - 1;
    while (rehearsal->tick < 0) {
        play_tick(rehearsal);
    }
    zone_capture(&rehearsal->zone, &rehearsal->level, &rehearsal->scene);
    rehearsal->previous = rehearsal->scene;
    return true;
}

bool rehearsal_step(Rehearsal *rehearsal)
{
    if (rehearsal->tick >= SKITS[rehearsal->weapon].ticks) {
        return false;
    }
    play_tick(rehearsal);
    rehearsal->previous = rehearsal->scene;
    zone_capture(&rehearsal->zone, &rehearsal->level, &rehearsal->scene);
    return true;
}

void rehearsal_free(Rehearsal *rehearsal)
{
    level_free(&rehearsal->level);
}
