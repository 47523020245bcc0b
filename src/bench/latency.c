/* From a key event to the present that shows it: the first in which the pilot has moved. */
#include "bench/rig.h"

enum {
    PRESSES = 40,
    VIEWS = MAX_LOCAL_PLAYERS,
    LONGEST_DELAY_MS = 17 /* so that presses fall at every moment of a frame */
};

static const char ZONE[] = "atrium";
static const double RESTING_SECONDS = 0.2;
static const double LONGEST_WAIT = 2;

/* A timer's thread presses the key, since the loop is asleep or drawing when a real one comes. */
typedef struct {
    SDL_Scancode key;
    double time;
    SDL_atomic_t is_down; /* `time` may be read once it is */
} KeyPress;

static void push_key(SDL_Scancode key, bool down)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym = {.scancode = key}}});
}

static Uint32 press_key(Uint32 interval, void *data)
{
    (void)interval;
    KeyPress *press = data;
    press->time = clock_now();
    push_key(press->key, true);
    SDL_AtomicSet(&press->is_down, true);
    return 0;
}

static float drawn_x(const App *app)
{
    return app->played.view.blended.seats[0].position.x;
}

static bool come_to_rest(Rig *rig, Error *error)
{
    const double deadline = clock_now() + LONGEST_WAIT;
    for (bool moving = true; moving;) {
        const float before = drawn_x(rig->app);
        if (!rig_run(rig, RESTING_SECONDS, error)) {
            return false;
        }
        moving = drawn_x(rig->app) != before;
        if (moving && clock_now() > deadline) {
            return FAIL(error, "the benchmark's pilot would not stand still");
        }
    }
    return true;
}

static bool time_press(Rig *rig, int number, double *seconds, Error *error)
{
    const App *app = rig->app;
    const BindingSlot slot = {TABLE_KEYBOARD, 0, number % 2 ? ACTION_LEFT : ACTION_RIGHT, 0};
    KeyPress press = {.key = (SDL_Scancode)bindings_get(&app->settings.bindings, slot).index};
    const float resting = drawn_x(app);
    const double deadline = clock_now() + LONGEST_WAIT;
    if (!SDL_AddTimer((Uint32)(1 + number % LONGEST_DELAY_MS), press_key, &press)) {
        return FAIL(error, "cannot start a timer: %s", SDL_GetError());
    }
    bool running = true;
    while (running && drawn_x(app) == resting && clock_now() < deadline) {
        running = rig_turn(rig, error);
    }
    while (!SDL_AtomicGet(&press.is_down)) {
        SDL_Delay(1);
    }
    push_key(press.key, false);
    *seconds = app->presenter.shown_time - press.time;
    return running &&
           (drawn_x(app) != resting || FAIL(error, "the benchmark's pilot would not move"));
}

bool bench_latency(cJSON *report, Rig *rig, Error *error)
{
    double seconds[PRESSES];
    bool timed = rig_play(rig, (Casting){ZONE, VIEWS, 0}, error);
    for (int press = 0; press < PRESSES && timed; press++) {
        timed = come_to_rest(rig, error) && time_press(rig, press, &seconds[press], error);
    }
    if (timed) {
        qsort(seconds, PRESSES, sizeof seconds[0], compare_seconds);
        figure(report, "key_to_present_frames", "From a key event to the present that shows it",
               seconds[PRESSES / 2] * TICKS_PER_SECOND, "frames");
        figure(report, "key_to_present_worst_frames", "  the worst of 40",
               seconds[PRESSES - 1] * TICKS_PER_SECOND, "frames");
    }
    return timed;
}
