#include "platform/process.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

void process_start(void)
{
}

uint64_t process_id(void)
{
    return (uint64_t)getpid();
}

bool process_is_gone(uint64_t id)
{
    return id > 0 && id <= INT_MAX && kill((pid_t)id, 0) != 0 && errno == ESRCH;
}

void process_survive_failed_writes(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

int process_read_stdin(void)
{
    /* A job in the background would be stopped for reading its terminal. */
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    struct pollfd input = {STDIN_FILENO, .events = POLLIN};
    unsigned char byte = 0;
    if ((owner >= 0 && owner != getpgrp()) || poll(&input, 1, 0) <= 0) {
        return STDIN_EMPTY;
    }
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : STDIN_ENDED;
}

double process_cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double process_peak_mib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1024 * 1024);
#else
    return (double)usage.ru_maxrss / 1024;
#endif
}

static void note_interrupt(int signal_number)
{
    interrupted = signal_number;
}

void process_catch_interrupts(void)
{
    const struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool process_interrupted(void)
{
    return interrupted != 0;
}

bool process_random(uint64_t *number)
{
    return getentropy(number, sizeof *number) == 0;
}
