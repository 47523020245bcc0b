#include "app/report.h"
#include "app/variant_labels.h"
#include "game/modes/modes.h"
#include "game/ship_classes.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void report_print(cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(value);
}

void report_add_hash(cJSON *object, Hash hash)
{
    char digits[2 * sizeof hash + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(object, "hash", digits);
}

cJSON *report_add_modes(cJSON *object, const Level *level)
{
    cJSON *modes = cJSON_AddArrayToObject(object, "modes");
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (level_suits(level, mode)) {
            cJSON_AddItemToArray(modes, cJSON_CreateString(mode_name(mode)));
        }
    }
    return modes;
}

/* From 1, or 0 in a match without teams. */
static int team_number(const Rules *rules, int seat)
{
    return rules_in_teams(rules) ? rules_side(rules, seat) + 1 : 0;
}

static void add_variants(cJSON *report, const Scene *scene)
{
    const VariantLabels labels = scene ? variant_labels(&scene->rules) : (VariantLabels){0};
    cJSON *variants = cJSON_AddArrayToObject(report, "variants");
    for (int i = 0; i < labels.count; i++) {
        cJSON_AddItemToArray(variants, cJSON_CreateString(labels.items[i]));
    }
    cJSON *surprises = cJSON_AddArrayToObject(report, "surprises");
    for (Variant variant = 0; variant < VARIANT_COUNT && scene; variant++) {
        if (scene->rules.surprises & VARIANT_BIT(variant)) {
            cJSON_AddItemToArray(surprises, cJSON_CreateString(VARIANTS[variant].name));
        }
    }
}

static cJSON *describe_seat(const Scene *scene, int seat, const char *name)
{
    const Tally *tally = &scene->seats[seat].tally;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", name);
    cJSON_AddNumberToObject(object, "team", team_number(&scene->rules, seat));
    cJSON_AddStringToObject(object, "ship", SHIP_CLASSES[scene->rules.ships[seat]].name);
    cJSON_AddNumberToObject(object, "score", tally->score);
    cJSON_AddNumberToObject(object, "kills", tally->kills);
    cJSON_AddNumberToObject(object, "deaths", tally->deaths);
    cJSON_AddNumberToObject(object, "shots", tally->shots);
    cJSON_AddNumberToObject(object, "hits", tally->hits);
    cJSON_AddNumberToObject(object, "hijacks", tally->hijacks);
    cJSON_AddNumberToObject(object, "ditch_kills", tally->ditch_kills);
    cJSON_AddNumberToObject(object, "distance", round((double)tally->distance));
    cJSON_AddBoolToObject(object, "won",
                          scene->phase == PHASE_OVER && scene->winner != NO_SEAT &&
                              rules_allied(&scene->rules, seat, scene->winner));
    return object;
}

static cJSON *report_standings(const Level *level, const Scene *scene, const Roster *roster)
{
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "zone", level ? level->info.name : "");
    cJSON_AddStringToObject(report, "mode", scene ? mode_name(scene->rules.mode) : "");
    cJSON_AddStringToObject(report, "difficulty",
                            scene ? DIFFICULTIES[scene->rules.difficulty].name : "");
    add_variants(report, scene);
    if (scene && scene->waves.wave > 0) {
        cJSON_AddNumberToObject(report, "wave", scene_wave_reached(scene));
    }
    cJSON_AddNumberToObject(report, "ticks", scene ? scene->rules.carried.ticks + scene->tick : 0);
    cJSON_AddNumberToObject(report, "shards_broken", scene ? scene->shards_broken : 0);
    cJSON *seats = cJSON_AddArrayToObject(report, "seats");
    for (int seat = 0; scene && seat < MAX_SEATS; seat++) {
        if (scene->seats[seat].status != STATUS_ABSENT) {
            cJSON_AddItemToArray(seats, describe_seat(scene, seat, roster->seats[seat].name));
        }
    }
    return report;
}

static void add_line(cJSON *net, const MatchStatus *status)
{
    const int index = lobby_first_seat(&status->lobby, status->machine);
    if (index != NO_SEAT && !status->is_host) {
        const Seat *seat = &status->lobby.seats[index];
        cJSON_AddBoolToObject(net, "udp", !seat->tcp_only);
        cJSON_AddNumberToObject(net, "ping_ms", seat->ping_ms);
        cJSON_AddNumberToObject(net, "loss_percent", seat->loss_percent);
    }
}

cJSON *report_match(const Game *game)
{
    static const MatchStatus NO_MATCH;
    const MatchStatus *status = game->match ? game_status(game) : &NO_MATCH;
    const Roster roster = match_roster(status);
    cJSON *report = report_standings(status->level, status->scene, &roster);
    report_add_hash(report, status->zone ? zone_hash(status->zone) : 0);
    if (game_is_on_lan(game)) {
        cJSON *net = cJSON_AddObjectToObject(report, "net");
        cJSON_AddNumberToObject(net, "bytes_sent", (double)status->net.bytes_sent);
        cJSON_AddNumberToObject(net, "bytes_received", (double)status->net.bytes_received);
        cJSON_AddNumberToObject(net, "stalled_ticks", status->net.stalled_ticks);
        cJSON_AddNumberToObject(net, "max_rollback", status->net.max_rollback);
        add_line(net, status);
    }
    return report;
}

cJSON *report_playback(const Playback *playback)
{
    const ReplayFrame *frame = &playback->frame;
    return report_standings(frame->level, &frame->scene, &frame->roster);
}

void report_print_table(cJSON *report)
{
    printf("%s, %s, %d ticks\nscore  kills deaths\n",
           cJSON_GetObjectItem(report, "zone")->valuestring,
           cJSON_GetObjectItem(report, "mode")->valuestring,
           cJSON_GetObjectItem(report, "ticks")->valueint);
    for (const cJSON *seat = cJSON_GetObjectItem(report, "seats")->child; seat; seat = seat->next) {
        printf("%5d %6d %6d  %s%s\n", cJSON_GetObjectItem(seat, "score")->valueint,
               cJSON_GetObjectItem(seat, "kills")->valueint,
               cJSON_GetObjectItem(seat, "deaths")->valueint,
               cJSON_GetObjectItem(seat, "name")->valuestring,
               cJSON_IsTrue(cJSON_GetObjectItem(seat, "won")) ? " (won)" : "");
    }
    cJSON_Delete(report);
}

int report_finish(int status)
{
    const bool flushed = fflush(stdout) == 0;
    if (flushed && !ferror(stdout)) {
        return status;
    }
    fprintf(stderr, "versus: cannot write to stdout: %s\n",
            flushed ? "some of the output was lost" : strerror(errno));
    return status == EXIT_SUCCESS ? EXIT_FAILURE : status;
}

int report_failure(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILURE;
}

void report_warnings(Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->warning_count; i++) {
        fprintf(stderr, "%s\n", diagnostics->warnings[i].text);
    }
    diagnostics->warning_count = 0;
    diagnostics->warnings_left_out = 0;
}
