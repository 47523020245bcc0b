#include "platform/process.h"

#include <stdatomic.h>
#include <stdio.h>
#include <windows.h>

#include <bcrypt.h>
#include <psapi.h>

enum {
    MOST_KEYS_WAITING = 1024
};

static const double SECONDS_A_UNIT = 1e-7; /* of a FILETIME */

static atomic_bool interrupted;

static bool is_redirected(DWORD stream)
{
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/* A windowed program has no console, so that a double click opens none. */
void process_start(void)
{
    const bool has_output = is_redirected(STD_OUTPUT_HANDLE);
    const bool has_errors = is_redirected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        SetConsoleOutputCP(CP_UTF8);
        if (!has_output) {
            freopen("CONOUT$", "w", stdout);
        }
        if (!has_errors) {
            freopen("CONOUT$", "w", stderr);
        }
    }
    setvbuf(stderr, NULL, _IONBF, 0);
}

uint64_t process_id(void)
{
    return GetCurrentProcessId();
}

bool process_is_gone(uint64_t id)
{
    if (id == 0 || id > MAXDWORD) {
        return false;
    }
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (process) {
        CloseHandle(process);
    }
    return !process && GetLastError() == ERROR_INVALID_PARAMETER;
}

/* There are no such signals here. */
void process_survive_failed_writes(void)
{
}

/* A console gives nothing until Enter, and then the whole line. */
static bool has_typed_line(HANDLE console)
{
    INPUT_RECORD records[MOST_KEYS_WAITING];
    DWORD count = 0;
    PeekConsoleInputA(console, records, MOST_KEYS_WAITING, &count);
    for (DWORD i = 0; i < count; i++) {
        const KEY_EVENT_RECORD *key = &records[i].Event.KeyEvent;
        if (records[i].EventType == KEY_EVENT && key->bKeyDown &&
            key->wVirtualKeyCode == VK_RETURN) {
            return true;
        }
    }
    return false;
}

int process_read_stdin(void)
{
    static bool in_line;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    unsigned char byte = 0;
    const bool must_wait = GetConsoleMode(input, &count)
                               ? !in_line && !has_typed_line(input)
                               : PeekNamedPipe(input, NULL, 0, NULL, &count, NULL) && count == 0;
    if (must_wait) {
        return STDIN_EMPTY;
    }
    if (!ReadFile(input, &byte, 1, &count, NULL) || count == 0) {
        return STDIN_ENDED;
    }
    in_line = byte != '\n';
    return byte;
}

static double seconds_of(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) * SECONDS_A_UNIT;
}

double process_cpu_seconds(void)
{
    FILETIME start;
    FILETIME end;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetProcessTimes(GetCurrentProcess(), &start, &end, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

double process_peak_mib(void)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PeakWorkingSetSize / (1024 * 1024);
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    (void)event;
    interrupted = true;
    return TRUE;
}

void process_catch_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool process_interrupted(void)
{
    return interrupted;
}

bool process_random(uint64_t *number)
{
    return BCryptGenRandom(NULL, (PUCHAR)number, sizeof *number, BCRYPT_USE_SYSTEM_PREFERRED_RNG) ==
           0;
}
