#include "net/client/client.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "net/channel.h"
#include "net/client/download.h"
#include "net/client/prediction.h"

enum {
    /* A frame counts for one, as does any other message. What is left waits in the link. */
    WORK_A_TICK = SILENCE_TICKS + MOST_FRAMES_AT_ONCE,
    WORTH_CATCHING_UP = 30, /* frames */
    ALIVE_TICKS = 30,
    LONGEST_ROUND = INT_MAX / 2, /* frames: 200 days, and far from overflowing */
};

struct Client {
    MatchSim *sim;
    Channel channel;
    Party party, party_sent;
    bool welcomed, knows_lobby, knows_stage, gave_code;
    ChatLimit chat_limit;
    bool wants_pause, pause_is_due;
    int quiet_ticks; /* since it last sent anything */
    int work_left;   /* in this tick */
    int round_trip;
    Download download;
    uint8_t round;
    int catch_up_to; /* frames to play before anything is shown */
    Prediction prediction;
};

static const char *const GOODBYE_TEXTS[GOODBYE_UNKNOWN + 1] = {
    [GOODBYE_LEAVING] = "The host left the game",
    [GOODBYE_VERSION] = "The host has another version",
    [GOODBYE_FULL] = "The game is full",
    [GOODBYE_WRONG_CODE] = "The join code is wrong",
    [GOODBYE_KICKED] = "The host removed you from the game",
    [GOODBYE_DESYNC] = "This machine's game went out of sync with the host's",
    [GOODBYE_NONSENSE] = "The host could not understand this machine",
    [GOODBYE_FLOOD] = "The host dropped this machine for sending too much",
    [GOODBYE_SILENT] = "The host dropped this machine after hearing nothing from it",
    [GOODBYE_TOO_SLOW] = "The host dropped this machine because it could not keep up",
    [GOODBYE_REPLACED] = "This machine joined the game again",
    [GOODBYE_BANNED] = "The host has banned you from this game",
    [GOODBYE_LOCKED_OUT] = "Too many wrong join codes have come from here: wait a minute",
    [GOODBYE_LOST] = "The connection to the host was lost",
    [GOODBYE_UNKNOWN] = "The host turned this machine away",
};

/* Why the game has ended, in words for the player. */
static void explain_goodbye(Goodbye reason, Versions host, Error *error)
{
    const Versions own = own_versions();
    if (reason == GOODBYE_VERSION) {
        error_set(error, (Origin){0},
                  "%s: it has protocol %d and simulation %d, and this machine has protocol %d and "
                  "simulation %d",
                  GOODBYE_TEXTS[reason], host.protocol, host.simulation, own.protocol,
                  own.simulation);
    } else {
        error_set(error, (Origin){0}, "%s", GOODBYE_TEXTS[reason]);
    }
}

Client *client_create(MatchSim *sim, Link *link, const Party *party, const char *code,
                      Identity identity)
{
    Client *client = NEW_ARRAY(Client, 1);
    client->sim = sim;
    client->gave_code = code[0] != '\0';
    client->party = client->party_sent = party_printable(party);
    Message hello = {MESSAGE_HELLO, .hello = {own_versions(), identity, .party = client->party}};
    utf8_copy_printable(hello.hello.code, JOIN_CODE_SIZE, code);
    channel_open(&client->channel, link, &sim->status.net);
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

void client_keep_alive(Client *client)
{
    if (client->channel.link && client->welcomed) {
        channel_keep_alive(&client->channel);
    }
}

void client_set_party(Client *client, const Party *party)
{
    client->party = party_printable(party);
}

void client_set_paused(Client *client, bool paused)
{
    client->pause_is_due |=
        paused != client->wants_pause || paused != client->sim->status.lobby.paused;
    client->wants_pause = paused;
}

bool client_say(Client *client, int member, const char *text)
{
    if (!client->channel.link || !chat_limit_allows(&client->chat_limit, CHAT_BURST)) {
        return false;
    }
    Message message = {MESSAGE_SAY, .say.member = member};
    utf8_copy_printable(message.say.text, CHAT_TEXT_SIZE, text);
    channel_send(&client->channel, &message);
    return true;
}

void client_vote(Client *client, int choice)
{
    if (client->channel.link) {
        channel_send(&client->channel, &(Message){MESSAGE_VOTE, .vote = choice});
    }
}

/* Sends the host `reason`. The message for the player is already in end_reason. */
static void part(Client *client, Goodbye reason)
{
    MatchStatus *status = &client->sim->status;
    status->ended = true;
    status->rejoining = false;
    status->dropped = status->joined && (reason == GOODBYE_SILENT || reason == GOODBYE_TOO_SLOW ||
                                         reason == GOODBYE_LOST);
    channel_part(&client->channel, reason);
}

static void give_up(Client *client, Goodbye reason, const char *explanation)
{
    error_set(&client->sim->status.end_reason, (Origin){0}, "%s", explanation);
    part(client, reason);
}

static void take_lobby(Client *client, const Lobby *lobby)
{
    MatchStatus *status = &client->sim->status;
    const MatchStage stage = status->lobby.stage;
    if (client->knows_lobby) {
        notices_compare(&client->sim->notices, &status->lobby, lobby, status->machine);
    }
    client->knows_lobby = true;
    status->joined = true;
    status->rejoining = false;
    status->lobby = *lobby;
    status->lobby.stage = stage;
}

static void take_piece(Client *client, const Message *message)
{
    Error error;
    if (!download_add(&client->download, message, client->sim->overlap, &client->channel, &error)) {
        give_up(client, GOODBYE_NONSENSE, error.text);
    } else if (client->download.ready) {
        client->work_left = 0;
    }
}

/* A new level is put to use only now, so the old results stay up for as long as it takes to come.
 */
static bool change_stage(Client *client, const Message *message)
{
    MatchSim *sim = client->sim;
    if (client->download.ready) {
        client->download.ready = false;
        match_sim_set_level(sim, &client->download.level);
    }
    if (!sim->status.level || client->download.missing > 0) {
        return false;
    }
    client->knows_stage = true;
    if (message->type == MESSAGE_STOP) {
        match_sim_stop(sim);
        if (message->shut_out) {
            NOTIFY(&sim->notices, "This match is too far along to join: wait for the next");
        }
        return true;
    }
    match_sim_start(sim, &message->start.rules);
    prediction_start(&client->prediction);
    client->round = message->start.round;
    client->catch_up_to = message->start.frames_so_far;
    client->work_left -= MOST_FRAMES_AT_ONCE;
    return true;
}

static bool take_round_message(Client *client, const Message *message)
{
    MatchSim *sim = client->sim;
    if (!client->knows_stage || sim->status.lobby.stage != STAGE_PLAY ||
        client->prediction.confirmed > LONGEST_ROUND) {
        return false;
    }
    if (message->type == MESSAGE_FRAMES) {
        for (int i = 0; i < message->frames.count; i++) {
            prediction_confirm(&client->prediction, sim, &message->frames.items[i]);
        }
        client->work_left -= message->frames.count - 1;
    } else if (message->hash != zone_hash(&sim->zone)) {
        explain_goodbye(GOODBYE_DESYNC, own_versions(), &sim->status.end_reason);
        part(client, GOODBYE_DESYNC);
    } else if (message->type == MESSAGE_END) {
        prediction_finish(&client->prediction, sim);
        /* The results are shown for at least this tick, whatever follows them. */
        client->work_left = 0;
    }
    return true;
}

static void take_goodbye(Client *client, Goodbye reason, Versions host)
{
    if (reason == GOODBYE_WRONG_CODE && !client->gave_code) {
        give_up(client, GOODBYE_LEAVING, "This game needs a join code: the host's lobby shows it");
    } else {
        explain_goodbye(reason, host, &client->sim->status.end_reason);
        part(client, reason);
    }
}

/* False if no host should have sent it. */
static bool take_message(Client *client, const Message *message)
{
    MatchStatus *status = &client->sim->status;
    if (message->type == MESSAGE_GOODBYE) {
        take_goodbye(client, message->goodbye.reason, message->goodbye.versions);
        return true;
    }
    if ((message->type == MESSAGE_WELCOME) == client->welcomed) {
        return false;
    }
    switch (message->type) {
    case MESSAGE_WELCOME:
        client->welcomed = true;
        status->machine = message->machine;
        return true;
    case MESSAGE_CHAT:
        chat_add(&status->chat, message->chat.seat, message->chat.name, message->chat.text);
        return true;
    case MESSAGE_TOKEN:
        channel_accept_datagrams(&client->channel, message->token);
        return true;
    case MESSAGE_ALIVE:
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
    const MatchStatus *status = &client->sim->status;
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
            give_up(client, GOODBYE_LOST, GOODBYE_TEXTS[GOODBYE_LOST]);
        } else if (received == RECEIVED_NONSENSE && message.refusal) {
            Error why;
            error_set(&why, (Origin){0}, "The host's rules cannot be played: %s", message.refusal);
            give_up(client, GOODBYE_NONSENSE, why.text);
        } else if (received == RECEIVED_NONSENSE || !take_message(client, &message)) {
            give_up(client, GOODBYE_NONSENSE,
                    status->joined ? "The host sent something that makes no sense"
                                   : "What answered at that address is not a Versus game");
        }
    }
}

static void play(Client *client, const Input inputs[MAX_LOCAL_PLAYERS])
{
    MatchSim *sim = client->sim;
    Prediction *prediction = &client->prediction;
    if (!sim->status.scene) {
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
    if (sim->zone.phase == PHASE_OVER) {
        match_sim_hold(sim); /* its END is on the way */
    } else if (pacing_prepare(&prediction->pacing, prediction->confirmed, client->round_trip)) {
        const int frame = prediction_advance(prediction, sim, inputs);
        Message message = {MESSAGE_INPUT, .input = {client->round, .frame = frame}};
        memcpy(message.input.members, prediction->held, sizeof prediction->held);
        channel_send(&client->channel, &message);
        sim->status.waited_ticks = 0;
    } else {
        sim->status.waited_ticks++;
        sim->status.net.stalled_ticks++;
        match_sim_hold(sim);
    }
    sim->status.pace = 1 + prediction->pacing.lean;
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
    MatchSim *sim = client->sim;
    const MatchStatus *status = &sim->status;
    const Scene *shown = status->scene;
    const int round_serial = status->round_serial;
    chat_limit_tick(&client->chat_limit);
    listen_to_host(client);
    if (status->lobby.stage == STAGE_RESULTS) {
        const bool just_ended = status->scene != shown || status->round_serial != round_serial;
        if (!just_ended) {
            match_sim_show_aftermath(sim, 1);
        }
    } else if (status->ended || !client->knows_stage) {
        match_sim_hold(sim);
    } else if (status->lobby.stage == STAGE_PLAY) {
        play(client, inputs);
    }
    if (!status->ended) {
        speak(client);
    }
}
