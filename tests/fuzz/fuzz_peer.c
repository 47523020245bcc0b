/* The input is a stream of messages, given to a host and to a client in the middle of a round. */
#include <stdlib.h>
#include <string.h>

#include "formats/packed_level.h"
#include "nav/auto_place.h"
#include "net/match.h"
#include "net/message.h"

enum {
    TICKS = 6
};

/* A link that receives a script, a share of it each time that it is let go on. */
typedef struct {
    Link link;
    Bytes script;
    int at, released;
} Script;

static int receive(Link *link, uint8_t *buffer, int size)
{
    Script *script = (Script *)link;
    const int count = mini(size, script->released - script->at);
    memcpy(buffer, script->script.data + script->at, (size_t)count);
    script->at += count;
    return count;
}

static bool send(Link *link, const uint8_t *bytes, size_t size)
{
    return link && bytes && size > 0;
}

static size_t backlog(Link *link)
{
    return link == NULL;
}

static void close_script(Link *link)
{
    bytes_free(&((Script *)link)->script);
}

static Level small_level(void)
{
    static Diagnostics diagnostics;
    Draft draft = {0};
    Level level;
    if (!draft_add_tilemap(&draft, 3, 2, (Origin){0}, &diagnostics) ||
        !level_build_playable(&level, &draft, "fuzz", &diagnostics)) {
        abort();
    }
    draft_free(&draft);
    return level;
}

static void play(Match *match, Script *script, const uint8_t *data, int size)
{
    const Input inputs[MAX_LOCAL_PLAYERS] = {{.buttons = BUTTON_FIRE}};
    const int opening = script->script.size;
    bytes_append(&script->script, data, size);
    for (int tick = 0; tick <= TICKS; tick++) {
        script->released = opening + size * tick / TICKS;
        match_tick(match, inputs);
    }
    match_destroy(match);
}

static void feed_host(const uint8_t *data, int size)
{
    Script script = {.link = {receive, send, backlog, .close = close_script}};
    message_encode(
        &(Message){MESSAGE_HELLO, .hello = {own_versions(), .party.members[0].present = true}},
        &script.script);
    Match *match = match_host();
    Level level = small_level();
    match_set_level(match, &level);
    match_start(match, &(Rules){0});
    match_open(match, "");
    match_accept(match, &script.link);
    play(match, &script, data, size);
}

static void feed_client(const uint8_t *data, int size)
{
    Script script = {.link = {receive, send, backlog, .close = close_script}};
    Level level = small_level();
    Bytes packed = {0};
    level_pack(&level, &packed);
    Message piece = {MESSAGE_LEVEL_PIECE, .piece.size = packed.size};
    memcpy(piece.piece.bytes, packed.data, (size_t)packed.size);
    message_encode(&(Message){MESSAGE_WELCOME, .machine = 1}, &script.script);
    message_encode(&(Message){MESSAGE_LEVEL, .level = {packed.size, level.hash}}, &script.script);
    message_encode(&piece, &script.script);
    message_encode(&(Message){.type = MESSAGE_START}, &script.script);
    bytes_free(&packed);
    level_free(&level);
    play(match_join(&script.link, &(Party){0}, "", (Identity){1, 1}), &script, data, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Message first;
    if (message_decode(&first, data, (int)size) > 0) {
        feed_host(data, (int)size);
        feed_client(data, (int)size);
    }
    return 0;
}
