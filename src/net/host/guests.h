/* The host's clients, and what they say. */
#pragma once

#include "net/host/host.h"

/* Those that are connected, in order, and then NULL. One may be dropped along the way. */
Guest *guests_first(Host *host);
Guest *guests_next(Host *host, Guest *guest);

/* The machine number of a guest's slot, whether or not it is taken. */
int guest_machine(const Host *host, const Guest *guest);

/* Moves the caller's channel into a free slot, and seats the people that its hello names. */
void guest_admit(Host *host, Guest *guest, Channel *caller, const Message *hello);

/* Tells it why, and gives up or keeps its seats. */
void guest_drop(Host *host, Guest *guest, Goodbye reason);

/* In ticks: the median of the last few, so that one stall does not count. */
int guest_round_trip(const Guest *guest);

/* Once a tick. It does a bounded amount of work, whatever has been sent. */
void guests_listen(Host *host);
