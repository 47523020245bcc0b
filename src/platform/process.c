#include "platform/process.h"

#include <signal.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

uint64_t process_id(void)
{
    return (uint64_t)getpid();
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
    return (double)usage.ru_maxrss / 1024;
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
