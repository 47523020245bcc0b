#include "net/client/goodbye.h"

static const char *const EXPLANATIONS[GOODBYE_UNKNOWN + 1] = {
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
    [GOODBYE_UNKNOWN] = "The host turned this machine away",
};

void goodbye_explain(Goodbye reason, Versions host, Error *error)
{
    const Versions own = own_versions();
    if (reason == GOODBYE_VERSION) {
        error_set(error, (Origin){0},
                  "%s: it has protocol %d and simulation %d, and this machine has protocol %d and "
                  "simulation %d",
                  EXPLANATIONS[reason], host.protocol, host.simulation, own.protocol,
                  own.simulation);
    } else {
        error_set(error, (Origin){0}, "%s", EXPLANATIONS[reason]);
    }
}
