/* A machine that has joined a host. */
#pragma once

#include "net/match_sim.h"

typedef struct Client Client;

/* These do what their namesakes in match.h promise. */
Client *client_create(MatchSim *sim, Link *link, const Party *party, const char *code,
                      Identity identity);
void client_destroy(Client *client);
void client_tick(Client *client, const Input inputs[MAX_LOCAL_PLAYERS]);
void client_keep_alive(Client *client);
void client_set_party(Client *client, const Party *party);
void client_set_paused(Client *client, bool paused);
bool client_say(Client *client, int member, const char *text);
void client_vote(Client *client, int choice);
