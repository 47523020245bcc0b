#include "net/host/access.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"

void access_tick(Access *access)
{
    for (int i = 0; i < MAX_GUESSERS; i++) {
        Guesser *guesser = &access->guessers[i];
        if (guesser->wrong_codes > 0 && ++guesser->ticks_since_wrong > GUESS_MEMORY_TICKS) {
            *guesser = (Guesser){0};
        }
    }
}

void access_ban(Access *access, const char *address, uint64_t token)
{
    Ban *ban = &access->bans[access->ban_count++ % MAX_BANS];
    snprintf(ban->address, sizeof ban->address, "%s", address);
    ban->token = token;
}

bool access_is_banned(const Access *access, const char *address, uint64_t token)
{
    for (int i = 0; i < mini(access->ban_count, MAX_BANS); i++) {
        const Ban *ban = &access->bans[i];
        if (ban->token == token || (address[0] && strcmp(ban->address, address) == 0)) {
            return true;
        }
    }
    return false;
}

/* Its own slot, or a free one, or the shared one. */
static Guesser *guesser_at(Access *access, const char *address)
{
    Guesser *spare = &access->guessers[MAX_GUESSERS - 1];
    for (int i = 0; i < MAX_GUESSERS - 1; i++) {
        Guesser *guesser = &access->guessers[i];
        if (guesser->wrong_codes == 0) {
            spare = guesser;
        } else if (strcmp(guesser->address, address) == 0) {
            return guesser;
        }
    }
    return spare;
}

static int lockout_ticks(int wrong_codes)
{
    int ticks = wrong_codes > FREE_GUESSES ? SECONDS(1) : 0;
    for (int code = FREE_GUESSES + 1; code < wrong_codes && ticks < LONGEST_LOCKOUT_TICKS; code++) {
        ticks *= 2;
    }
    return mini(ticks, LONGEST_LOCKOUT_TICKS);
}

bool access_is_locked(Access *access, const char *address)
{
    const Guesser *guesser = guesser_at(access, address);
    return guesser->ticks_since_wrong < lockout_ticks(guesser->wrong_codes);
}

int access_count_wrong_code(Access *access, const char *address)
{
    Guesser *guesser = guesser_at(access, address);
    snprintf(guesser->address, sizeof guesser->address, "%s", address);
    guesser->ticks_since_wrong = 0;
    return ++guesser->wrong_codes;
}
