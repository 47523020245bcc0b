#include "net/client/client.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "net/channel.h"
#include "net/client/download.h"
#include "net/client/goodbye.h"
#include "net/client/prediction.h"

enum {
    /* A frame counts for one, as does any other message. What is left waits in the link. */
    WORK_A_TICK = SILENCE_TICKS + MOST_FRAMES_AT_ONCE,
    WORTH_CATCHING_UP = 30, /* frames */
    ALIVE_TICKS = 30,
    LONGEST_ROUND = INT_MAX / 2, /* frames: 200 days, and far from overflowing */
};

struct Client {
    MatchState *state;
    Channel channel;
    Party party, party_sent;
    bool knows_lobby, gave_code;
    bool wants_pause, pause_is_due;
    int quiet_ticks; /* since it last sent anything */
    int work_left;   /* in this tick */
    int round_trip;
    Download download;
    uint8_t round;
    int catch_up_to; /* frames to play before anything is shown */
    Prediction prediction;
};

Client *client_create(MatchState *state, Link *link, const Party *party, const char *code,
                      uint64_t token)
{
    Client *client = NEW_ARRAY(Client, 1);
    client->state = state;
    client->gave_code = code[0] != '\0';
    client->party = client->party_sent = party_printable(party);
    Message hello = {MESSAGE_HELLO, .hello = {own_versions(), token, .party = client->party}};
    utf8_copy_printable(hello.hello.code, JOIN_CODE_SIZE, code);
    channel_open(&client->channel, link, &state->status.net);
    channel_send(&client->channel, &hello);
    channel_flush(&client->channel);
    return client;
}

void client_destroy(Client *client)
{
    if (client) {
        channel_part(&client->channel, GOODBYE_LEAVING);
        download_free(&client->download);
        free(client);
    }
}

void client_set_party(Client *client, const Party *party)
{
    client->party = party_printable(party);
}

void client_set_paused(Client *client, bool paused)
{
    client->pause_is_due |=
        paused != client->wants_pause || paused != client->state->status.lobby.paused;
    client->wants_pause = paused;
}

/* Tells the host `reason`; the player's is already in end_reason. */
static void part(Client *client, Goodbye reason)
{
    client->state->status.ended = true;
    channel_part(&client->channel, reason);
}

static void give_up(Client *client, Goodbye reason, const char *explanation)
{
    error_set(&client->state->status.end_reason, (Origin){0}, "%s", explanation);
    part(client, reason);
}

static void take_lobby(Client *client, const Lobby *lobby)
{
    MatchStatus *status = &client->state->status;
    const MatchStage stage = status->lobby.stage;
    if (client->knows_lobby) {
        notices_compare(&client->state->notices, &status->lobby, lobby, status->machine);
    }
    client->knows_lobby = true;
    status->joined = true;
    status->lobby = *lobby;
    status->lobby.stage = stage;
}

static void take_piece(Client *client, const Message *message)
{
    Error error;
    if (!download_add(&client->download, message->piece.bytes, message->piece.size, &error)) {
        give_up(client, GOODBYE_NONSENSE, error.text);
    } else if (client->download.ready) {
        client->work_left = 0;
    }
}

/* A new level is put to use only now, so the old results stay up for as long as it takes to come.
 */
static bool change_stage(Client *client, const Message *message)
{
    MatchState *state = client->state;
    if (client->download.ready) {
        client->download.ready = false;
        match_state_set_level(state, &client->download.level);
    }
    if (!state->status.level || client->download.missing > 0) {
        return false;
    }
    if (message->type == MESSAGE_STOP) {
        match_state_stop(state);
        if (message->shut_out) {
            NOTIFY(&state->notices, "This match is too far along to join: wait for the next");
        }
        return true;
    }
    match_state_start(state, &message->start.rules);
    prediction_start(&client->prediction);
    client->round = message->start.round;
    client->catch_up_to = message->start.frames_so_far;
    client->work_left -= MOST_FRAMES_AT_ONCE;
    return true;
}

static bool take_round_message(Client *client, const Message *message)
{
    MatchState *state = client->state;
    if (state->status.lobby.stage != STAGE_PLAY || client->prediction.confirmed > LONGEST_ROUND) {
        return false;
    }
    if (message->type == MESSAGE_FRAMES) {
        for (int i = 0; i < message->frames.count; i++) {
            prediction_confirm(&client->prediction, state, &message->frames.items[i]);
        }
        client->work_left -= message->frames.count - 1;
    } else if (message->hash != zone_hash(&state->zone)) {
        goodbye_explain(GOODBYE_DESYNC, own_versions(), &state->status.end_reason);
        part(client, GOODBYE_DESYNC);
    } else if (message->type == MESSAGE_END) {
        prediction_finish(&client->prediction, state);
        /* The results are on show for at least this tick, whatever follows them. */
        client->work_left = 0;
    }
    return true;
}

static void take_goodbye(Client *client, Goodbye reason, Versions host)
{
    if (reason == GOODBYE_WRONG_CODE && !client->gave_code) {
        give_up(client, GOODBYE_LEAVING, "This game needs a join code: the host's lobby shows it");
    } else {
        goodbye_explain(reason, host, &client->state->status.end_reason);
        part(client, GOODBYE_LEAVING);
    }
}

/* False if no host should have sent it. */
static bool take_message(Client *client, const Message *message)
{
    MatchStatus *status = &client->state->status;
    if (message->type == MESSAGE_GOODBYE) {
        take_goodbye(client, message->goodbye.reason, message->goodbye.versions);
        return true;
    }
    if ((message->type == MESSAGE_WELCOME) != (status->machine == NO_MACHINE)) {
        return false;
    }
    switch (message->type) {
    case MESSAGE_WELCOME:
        status->machine = message->machine;
        return true;
    case MESSAGE_LOBBY:
        take_lobby(client, &message->lobby);
        return true;
    case MESSAGE_LEVEL:
        download_begin(&client->download, message->level.size, message->level.hash);
        return true;
    case MESSAGE_LEVEL_PIECE:
        take_piece(client, message);
        return true;
    case MESSAGE_START:
    case MESSAGE_STOP:
        return change_stage(client, message);
    case MESSAGE_FRAMES:
    case MESSAGE_CHECK:
    case MESSAGE_END:
        return take_round_message(client, message);
    case MESSAGE_PULSE:
        client->round_trip = message->pulse.round_trip;
        pacing_take_margins(&client->prediction.pacing, message->pulse.margins);
        channel_send(&client->channel, &(Message){MESSAGE_ECHO, .clock = message->pulse.clock});
        return true;
    default:
        return false;
    }
}

static void listen_to_host(Client *client)
{
    const MatchStatus *status = &client->state->status;
    client->channel.silent_ticks++;
    client->work_left = WORK_A_TICK;
    while (!status->ended && client->work_left > 0) {
        Message message;
        const Received received = channel_receive(&client->channel, &message);
        if (received == RECEIVED_NOTHING) {
            if (client->channel.silent_ticks > SILENCE_TICKS) {
                give_up(client, GOODBYE_SILENT, "The host stopped answering");
            }
            return;
        }
        client->work_left--;
        if (received == RECEIVED_CLOSE) {
            give_up(client, GOODBYE_LEAVING, "The connection to the host was lost");
        } else if (received == RECEIVED_NONSENSE || !take_message(client, &message)) {
            give_up(client, GOODBYE_NONSENSE,
                    status->joined ? "The host sent something that makes no sense"
                                   : "What answered at that address is not a Versus game");
        }
    }
}

static void play(Client *client, const Input inputs[MAX_LOCAL_PLAYERS])
{
    MatchState *state = client->state;
    Prediction *prediction = &client->prediction;
    if (!state->status.scene) {
        const bool caught_up =
            prediction->confirmed >= maxi(client->catch_up_to, 1) && client->work_left > 0;
        /* The sounds of what it missed are of no use. */
        if (client->catch_up_to > WORTH_CATCHING_UP) {
            prediction->heard.count = 0;
        }
        if (!caught_up) {
            return;
        }
    }
    if (state->zone.phase == PHASE_OVER) {
        match_state_hold(state); /* its END is on the way */
    } else if (pacing_prepare(&prediction->pacing, prediction->confirmed, client->round_trip)) {
        const int frame = prediction_advance(prediction, state, inputs);
        Message message = {MESSAGE_INPUT, .input = {client->round, .frame = frame}};
        memcpy(message.input.members, prediction->held, sizeof prediction->held);
        channel_send(&client->channel, &message);
        state->status.waited_ticks = 0;
    } else {
        state->status.waited_ticks++;
        state->status.net.stalled_ticks++;
        match_state_hold(state);
    }
    state->status.pace = 1 + prediction->pacing.lean;
}

static void speak(Client *client)
{
    Channel *channel = &client->channel;
    if (!party_equal(&client->party, &client->party_sent)) {
        client->party_sent = client->party;
        channel_send(channel, &(Message){MESSAGE_PARTY, .party = client->party});
    }
    if (client->pause_is_due) {
        client->pause_is_due = false;
        channel_send(channel, &(Message){MESSAGE_PAUSE, .paused = client->wants_pause});
    }
    if (++client->quiet_ticks >= ALIVE_TICKS) {
        channel_send(channel, &(Message){.type = MESSAGE_ALIVE});
    }
    client->quiet_ticks = channel->outbox.size > 0 ? 0 : client->quiet_ticks;
    channel_flush(channel);
}

void client_tick(Client *client, const Input inputs[MAX_LOCAL_PLAYERS])
{
    MatchState *state = client->state;
    const MatchStatus *status = &state->status;
    const Scene *shown = status->scene;
    const int round_serial = status->round_serial;
    listen_to_host(client);
    if (status->lobby.stage == STAGE_RESULTS) {
        const bool just_ended = status->scene != shown || status->round_serial != round_serial;
        if (!just_ended) {
            match_state_show_aftermath(state, 1);
        }
    } else if (status->ended) {
        match_state_hold(state);
    } else if (status->lobby.stage == STAGE_PLAY) {
        play(client, inputs);
    }
    if (!status->ended) {
        speak(client);
    }
}
