#include "platform/storage/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "platform/input/binding_names.h"
#include "platform/storage/json_fields.h"

enum {
    SETTINGS_VERSION = 1,
    LARGEST_WINDOW = 16384,
};

static const char *const SPLIT_NAMES[] = {"fixed", "merging", NULL};
static const char *const DETAIL_NAMES[] = {"high", "medium", "low", "auto", NULL};
static const char *const SKILL_NAMES[] = {"easy", "normal", "hard", NULL};
static const char *const TABLE_NAMES[TABLE_COUNT] = {"keyboard", "gamepad", "joystick", "mouse"};

#define AT(member) JSON_MEMBER(Settings, member)

#define TIP(player, tip, name)                                                                     \
    {                                                                                              \
        "tips_seen.player" #player "." name, &JSON_INT, AT(tips_seen[(player)-1][tip]),            \
            .high = TIP_SHOWINGS                                                                   \
    }
#define TIPS(player)                                                                               \
    TIP(player, TIP_HIJACK, "hijack"), TIP(player, TIP_DITCH, "ditch"),                            \
        TIP(player, TIP_TOW, "tow"), TIP(player, TIP_STOMP, "stomp"),                              \
        TIP(player, TIP_SWING, "swing"), TIP(player, TIP_WALL_JUMP, "wall_jump")

#define CARD_CHOICE(player, name)                                                                  \
    {                                                                                              \
        "cards.player" #player "." #name, &JSON_INT, AT(cards[(player)-1].name), .high = UINT8_MAX \
    }
#define CARD(player)                                                                               \
    CARD_CHOICE(player, helmet), CARD_CHOICE(player, colour), CARD_CHOICE(player, ship)

static const JsonField FIELDS[] = {
    {"window.width", &JSON_INT, AT(window_width), .low = 320, .high = LARGEST_WINDOW},
    {"window.height", &JSON_INT, AT(window_height), .low = 200, .high = LARGEST_WINDOW},
    {"window.fullscreen", &JSON_BOOL, AT(fullscreen)},
    {"window.vsync", &JSON_BOOL, AT(vsync)},
    {"volume.effects", &JSON_INT, AT(effects_volume), .high = 100},
    {"volume.music", &JSON_INT, AT(music_volume), .high = 100},
    {"shake", &JSON_INT, AT(shake), .high = 100},
    {"flashes", &JSON_INT, AT(flashes), .high = 100},
    {"rumble", &JSON_INT, AT(rumble), .high = 100},
    {"hud_size", &JSON_INT, AT(hud_size), .low = MIN_HUD_SIZE, .high = MAX_HUD_SIZE},
    {"split", &JSON_CHOICE, AT(split), .choices = SPLIT_NAMES},
    {"detail", &JSON_CHOICE, AT(detail), .choices = DETAIL_NAMES},
    {"names.player1", &JSON_TEXT, AT(names[0])},
    {"names.player2", &JSON_TEXT, AT(names[1])},
    {"names.player3", &JSON_TEXT, AT(names[2])},
    {"names.player4", &JSON_TEXT, AT(names[3])},
    {"own_variants", &JSON_TEXT, AT(own_variants)},
    {"last.address", &JSON_TEXT, AT(last_address)},
    {"last.zone", &JSON_TEXT, AT(last_zone)},
    {"last.mode", &JSON_TEXT, AT(last_mode)},
    {"last.ships", &JSON_TEXT, AT(last_ships)},
    {"last.difficulty", &JSON_TEXT, AT(last_difficulty)},
    {"last.score", &JSON_INT, AT(last_score), .high = 999},
    {"last.lives", &JSON_INT, AT(last_lives), .high = 99},
    {"last.seconds", &JSON_INT, AT(last_seconds), .high = 24 * 60 * 60},
    {"last.own_score", &JSON_BOOL, AT(last_own_score)},
    {"last.any_zone", &JSON_BOOL, AT(last_any_zone)},
    {"last.bots", &JSON_INT, AT(last_bots), .high = 8},
    {"last.skill", &JSON_CHOICE, AT(last_skill), .choices = SKILL_NAMES},
    CARD(1),
    CARD(2),
    CARD(3),
    CARD(4),
    TIPS(1),
    TIPS(2),
    TIPS(3),
    TIPS(4),
};

Settings settings_default(void)
{
    return (Settings){
        .window_width = 1280,
        .window_height = 720,
        .vsync = true,
        .effects_volume = 80,
        .music_volume = 80,
        .shake = 100,
        .flashes = 100,
        .rumble = 100,
        .hud_size = 100,
        .split = SPLIT_MERGING,
        .detail = DETAIL_AUTO,
        .last_skill = 1,
        .cards = {{.helmet = 0}, {.helmet = 3}, {.helmet = 6}, {.helmet = 10}},
        .last_score = 10,
        .last_seconds = 5 * 60,
        .bindings = bindings_default(),
    };
}

static bool read_control(BindingTable table, const cJSON *item, Binding *binding, Error *why)
{
    if (!cJSON_IsString(item)) {
        return FAIL(why, "must be a list of names in quotes");
    }
    if (item->valuestring[0] && !binding_parse(table, item->valuestring, binding)) {
        return FAIL(why, "names \"%.40s\", which a %s does not have", item->valuestring,
                    TABLE_NAMES[table]);
    }
    return !binding_reserved(*binding) ||
           FAIL(why, "names \"%s\", which is reserved", item->valuestring);
}

/* A list of names, or one name. The field's `low` is its BindingTable. */
static bool read_action(const JsonField *field, const cJSON *item, void *value, Error *why)
{
    Binding controls[BINDINGS_PER_ACTION] = {0};
    const bool listed = cJSON_IsArray(item);
    const int count = listed ? cJSON_GetArraySize(item) : 1;
    if (count > BINDINGS_PER_ACTION) {
        return FAIL(why, "must have at most %d names", BINDINGS_PER_ACTION);
    }
    for (int i = 0; i < count; i++) {
        if (!read_control((BindingTable)field->low, listed ? cJSON_GetArrayItem(item, i) : item,
                          &controls[i], why)) {
            return false;
        }
    }
    memcpy(value, controls, sizeof controls);
    return true;
}

static cJSON *write_action(const JsonField *field, const void *value)
{
    const Binding *controls = value;
    int count = BINDINGS_PER_ACTION;
    while (count > 0 && controls[count - 1].kind == BIND_NONE) {
        count--;
    }
    cJSON *names = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        const InputLabel name = binding_name((BindingTable)field->low, controls[i]);
        cJSON_AddItemToArray(names, cJSON_CreateString(name.text));
    }
    return names;
}

static const JsonType JSON_ACTION = {read_action, write_action};

/* A row for every action of every table, for a Bindings. */
typedef struct {
    JsonField fields[TABLE_COUNT * INPUT_PLAYERS * ACTION_COUNT];
    char keys[TABLE_COUNT * INPUT_PLAYERS * ACTION_COUNT][48];
    int count;
} BindingFields;

static void list_binding_set(BindingFields *list, const Bindings *bindings, BindingTable table,
                             int owner)
{
    const char number[] = {(char)(table_owner_count(table) > 1 ? '1' + owner : '\0'), '\0'};
    for (int action = 0; action < table_action_count(table); action++) {
        const Binding *controls = bindings->sets[table][owner].actions[action];
        char *key = list->keys[list->count];
        snprintf(key, sizeof list->keys[0], "bindings.%s%s.%s", TABLE_NAMES[table], number,
                 action_name((Action)action));
        list->fields[list->count++] = (JsonField){
            .key = key,
            .type = &JSON_ACTION,
            .offset = (size_t)((const char *)controls - (const char *)bindings),
            .size = sizeof(Binding[BINDINGS_PER_ACTION]),
            .low = (int)table,
        };
    }
}

static void list_bindings(BindingFields *list, const Bindings *bindings)
{
    list->count = 0;
    for (BindingTable table = 0; table < TABLE_COUNT; table++) {
        for (int owner = 0; owner < table_owner_count(table); owner++) {
            list_binding_set(list, bindings, table, owner);
        }
    }
}

static void read_settings(Settings *settings, const JsonStore *store, Diagnostics *diagnostics)
{
    *settings = settings_default();
    BindingFields list;
    list_bindings(&list, &settings->bindings);
    json_fields_read(store, FIELDS, COUNT_OF(FIELDS), settings, diagnostics);

    /* Some defaults depend on what is stored, so that is read twice. */
    Bindings stored = settings->bindings;
    Diagnostics told_below = {0};
    json_fields_read(store, list.fields, list.count, &stored, &told_below);
    settings->bindings = bindings_default_beside(&stored);
    json_fields_read(store, list.fields, list.count, &settings->bindings, diagnostics);
}

bool settings_load(Settings *settings, JsonStore *store, const char *folder,
                   Diagnostics *diagnostics)
{
    const Path path = path_join(folder, "config.json");
    const bool understood = json_store_open(store, path.text, SETTINGS_VERSION, diagnostics);
    read_settings(settings, store, diagnostics);
    return understood;
}

typedef struct {
    Settings before;
    const Settings *after;
} SettingsChange;

static void write_change(JsonStore *store, const void *context)
{
    const SettingsChange *change = context;
    const Settings *before = &change->before;
    const Settings *after = change->after;
    Settings defaults = settings_default();
    defaults.bindings = bindings_default_beside(&before->bindings);
    BindingFields list;
    list_bindings(&list, &after->bindings);
    json_fields_write(store, FIELDS, COUNT_OF(FIELDS), (JsonChange){before, after, &defaults});
    json_fields_write(store, list.fields, list.count,
                      (JsonChange){&before->bindings, &after->bindings, &defaults.bindings});
}

/* The store holds the settings as this copy last loaded or saved them. */
bool settings_save(const Settings *settings, JsonStore *store, Error *error)
{
    SettingsChange change = {.after = settings};
    Diagnostics already_told = {0};
    read_settings(&change.before, store, &already_told);
    if (!json_store_save(store, write_change, &change, error)) {
        return false;
    }
    write_change(store, &change);
    return true;
}
