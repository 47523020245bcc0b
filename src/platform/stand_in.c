#include "platform/stand_in.h"

#include <SDL.h>
#include <stdbool.h>

#include "base/memory.h"

enum {
    STACK_SIZE = 8 * 1024 * 1024 /* a main thread's, since it does that thread's work */
};

struct StandIn {
    Chore chore;
    Uint32 period_ms;
    SDL_Thread *thread;
    SDL_mutex *lock; /* of the rest; it is held during the chore */
    SDL_cond *changed;
    bool on_duty, dismissed;
};

static int run(void *data)
{
    StandIn *stand_in = data;
    SDL_LockMutex(stand_in->lock);
    while (!stand_in->dismissed) {
        const Uint32 wait_ms = stand_in->on_duty ? stand_in->period_ms : SDL_MUTEX_MAXWAIT;
        if (SDL_CondWaitTimeout(stand_in->changed, stand_in->lock, wait_ms) == SDL_MUTEX_TIMEDOUT &&
            stand_in->on_duty) {
            stand_in->chore.run(stand_in->chore.data);
        }
    }
    SDL_UnlockMutex(stand_in->lock);
    return 0;
}

StandIn *stand_in_create(Chore chore, int period_ms)
{
    StandIn *stand_in = NEW_ARRAY(StandIn, 1);
    *stand_in =
        (StandIn){chore, (Uint32)period_ms, .lock = SDL_CreateMutex(), .changed = SDL_CreateCond()};
    if (stand_in->lock && stand_in->changed) {
        stand_in->thread = SDL_CreateThreadWithStackSize(run, "stand-in", STACK_SIZE, stand_in);
    }
    if (!stand_in->thread) {
        stand_in_destroy(stand_in);
        return NULL;
    }
    return stand_in;
}

void stand_in_destroy(StandIn *stand_in)
{
    if (stand_in) {
        SDL_LockMutex(stand_in->lock);
        stand_in->dismissed = true;
        SDL_CondSignal(stand_in->changed);
        SDL_UnlockMutex(stand_in->lock);
        SDL_WaitThread(stand_in->thread, NULL);
        SDL_DestroyCond(stand_in->changed);
        SDL_DestroyMutex(stand_in->lock);
        free(stand_in);
    }
}

static void set_duty(StandIn *stand_in, bool on_duty)
{
    if (stand_in) {
        SDL_LockMutex(stand_in->lock);
        stand_in->on_duty = on_duty;
        SDL_CondSignal(stand_in->changed);
        SDL_UnlockMutex(stand_in->lock);
    }
}

void stand_in_begin(StandIn *stand_in)
{
    set_duty(stand_in, true);
}

void stand_in_end(StandIn *stand_in)
{
    set_duty(stand_in, false);
}

void stand_in_during(Chore work, Chore meanwhile, int period_ms)
{
    StandIn *stand_in = stand_in_create(meanwhile, period_ms);
    stand_in_begin(stand_in);
    work.run(work.data);
    stand_in_end(stand_in);
    stand_in_destroy(stand_in);
}
