#include "game/zone.h"

#include "game/boarding.h"
#include "game/entities/bosses/boss.h"
#include "game/entities/core.h"
#include "game/links/devices.h"
#include "game/modes/race/gates.h"
#include "game/modes/referee.h"
#include "game/modes/revival.h"
#include "game/scene/capture.h"
#include "game/survival/survival.h"
#include "game/variants/play.h"

static void capture_shots(const Bullets *bullets, Scene *scene)
{
    scene->shot_count = 0;
    for (int slot = 0; slot < bullets->count; slot++) {
        const Bullet *bullet = &bullets->slots[slot];
        const WeaponTuning *weapon = &scene->rules.tuning.weapons[bullet->weapon];
        const bool lingers = bullet_lingers(&scene->rules.tuning, bullet);
        const float left = lingers ? share(bullet->ticks_left, weapon->linger_ticks)
                                   : share(bullet->ticks_left - weapon->linger_ticks,
                                           weapon->flight_ticks - weapon->linger_ticks);
        if (bullet->ticks_left > 0) {
            scene->shots[scene->shot_count++] = (Shot){capture_id(slot, bullet->generation),
                                                       bullet->weapon,
                                                       bullet->seat,
                                                       lingers,
                                                       bullet->position,
                                                       bullet->velocity,
                                                       1 - left,
                                                       .angle = bullet->angle};
        }
        if (bullet->ticks_left > 0 && bullet->weapon == WEAPON_ROCKETS &&
            bullet->rocket.locked_on) {
            scene->seats[bullet->rocket.quarry].rocket_incoming = true;
        }
    }
}

/* They come after every bullet. */
static void capture_lumps(const Lumps *lumps, Scene *scene)
{
    for (int slot = 0; slot < lumps->count && scene->shot_count < MAX_SHOTS; slot++) {
        const Lump *lump = &lumps->slots[slot];
        if (lump->ticks_left > 0) {
            scene->shots[scene->shot_count++] =
                (Shot){capture_id(MAX_SHOTS + slot, lump->generation),
                       (Weapon)lump->maker,
                       lump->seat,
                       .lingers = true,
                       .position = lump->centre,
                       .progress = 1 - share(lump->ticks_left, LUMP_TICKS),
                       .solid = true};
        }
    }
}

static void show_body(SceneSeat *shown, const Player *player, const Entity *body)
{
    shown->status = body->kind == ENTITY_SHIP ? STATUS_FLYING : STATUS_ON_FOOT;
    shown->thing_id = capture_id(player->body.slot, player->body.generation);
    shown->position = body->body.position;
    shown->velocity = body->body.velocity;
    shown->health = body->health;
}

static SceneSeat capture_seat(const Zone *zone, const Solids *solids, int seat)
{
    const Player *player = &zone->players[seat];
    const Entity *body = player_body(zone, seat);
    if (!player->seated) {
        return (SceneSeat){STATUS_ABSENT, .killer = NO_SEAT};
    }
    SceneSeat shown = {
        .status = player->out_tick > 0 ? STATUS_OUT : STATUS_DEAD,
        .tally = player->tally,
        .rank = referee_rank(zone, seat),
        .position = player->last_position,
        .full_health = solids->level->kind == LEVEL_AIR
                           ? zone->rules.tuning.ships[zone->rules.ships[seat]].health
                           : ENTITY_KINDS[ENTITY_PILOT].health,
        .respawn_ticks = player->respawn_ticks,
        .held_ticks = player->held_ticks,
        .split_ticks = player->racer.split_ticks,
        .gap_ticks = player->racer.gap_ticks,
        .finished = player->racer.split_ticks > 0 && !gate_next_for(zone, seat),
        .retry = share(player->racer.retry_ticks, RETRY_HOLD_TICKS),
        .killer = player->killer,
        .weapon = player->gear.weapon,
        .ammo = player->gear.ammo,
        .charge = share(player->gear.charge_ticks,
                        maxi(zone->rules.tuning.weapons[player->gear.weapon].charge_ticks, 1)),
        .recharge = share(player->gear.recharge_ticks,
                          maxi(zone->rules.tuning.weapons[player->gear.weapon].recharge_ticks, 1)),
        .shield = player->gear.shield,
        .shield_ticks = player->gear.shield_ticks,
        .speed_ticks = player->gear.speed_ticks,
        .has_core = core_carried_by(zone, seat) != NULL,
        .fallen = player_is_fallen(zone, seat),
        .revival = share(player->revive_ticks, REVIVE_TICKS),
    };
    if (body) {
        show_body(&shown, player, body);
        capture_hook(zone, solids, body, &shown);
        shown.full_health = entity_full_health(&zone->rules.tuning, body);
        const int recharge_ticks = dash_recharge_ticks(&zone->rules.tuning, body);
        shown.dash_charge = share(recharge_ticks - player->dash_wait_ticks, recharge_ticks);
        shown.jammed = guns_are_jammed(zone, body->body.position);
        shown.can_board = body->kind == ENTITY_PILOT && ship_within_reach(zone, solids, body);
    } else if (player_is_ghost(zone, seat)) {
        shown.ghost = true;
        shown.velocity = player->ghost.velocity;
        shown.dash_charge = 1 - share(player->ghost.wait_ticks, GHOST_GUST_TICKS);
    }
    return shown;
}

static SceneBoss capture_boss(const Zone *zone, const Solids *solids)
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (kind_is(entity->kind, KIND_BOSS) && !entity->absent && boss_is_awake(entity)) {
            SceneBoss boss = boss_capture(entity, solids, &zone->rules.tuning);
            boss.thing_id = capture_id(slot, entity->generation);
            return boss;
        }
    }
    return (SceneBoss){0};
}

void zone_capture(const Zone *zone, const Level *level, Scene *scene)
{
    const Solids solids = zone_solids(zone, level);
    scene->tick = zone->tick;
    scene->rules = zone->rules;
    scene->phase = zone->phase;
    scene->clock = referee_clock(zone);
    scene->winner = zone->winner;
    scene->phase_tick = zone->phase_tick;
    scene->more_rounds = zone->more_rounds;
    scene->mission_won = zone->mission_won;
    scene->relic_found = zone->relic_found;
    scene->match_point = referee_match_point(zone);
    scene->keycards = zone->keycards;
    scene->shards_broken = zone->shards_broken;
    scene->broken = zone->broken;
    for (int team = 0; team < TEAM_COUNT; team++) {
        scene->team_scores[team] = zone->rules.teams ? referee_side_score(zone, team) : 0;
    }
    guide_build(&scene->guide, zone);
    scene->boss = capture_boss(zone, &solids);
    scene->events = zone->events;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        scene->seats[seat] = capture_seat(zone, &solids, seat);
    }
    scene->waves = survival_capture(zone);
    variants_capture(zone, scene);
    capture_things(zone, &solids, scene);
    capture_shots(&zone->bullets, scene);
    capture_lumps(&zone->lumps, scene);
    capture_cones(zone, &solids, scene);
}
