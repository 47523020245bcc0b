#include "base/trig.h"
#include "platform/audio/mixer.h"
#include "support/check.h"

enum {
    TONE_HERTZ = 441,
    TONE_FRAMES = MIXER_RATE,
    TICK_FRAMES = MIXER_RATE / 60,
};

static const Voicing CENTRED = {1, 0, 1};

typedef struct {
    Mixer mixer;
    float samples[TONE_FRAMES];
    Clip tone;
    float last; /* on the left */
} Rig;

typedef struct {
    StereoFrame peak;
    int cycles;
    float steepest;
} Heard;

static void set_up(Rig *rig)
{
    *rig = (Rig){.mixer = {.effects_volume = 1, .rng = rng_seeded(1)}};
    rig->tone = (Clip){rig->samples, TONE_FRAMES};
    for (int i = 0; i < TONE_FRAMES; i++) {
        rig->samples[i] = trig_sin(TAU * (float)(i * TONE_HERTZ % MIXER_RATE) / MIXER_RATE);
    }
}

/* The music is a constant. */
static Heard listen_over(Rig *rig, int ticks, float music)
{
    Heard heard = {0};
    for (int tick = 0; tick < ticks; tick++) {
        StereoFrame frames[TICK_FRAMES];
        for (int i = 0; i < TICK_FRAMES; i++) {
            frames[i] = (StereoFrame){music, music};
        }
        mixer_render(&rig->mixer, frames, TICK_FRAMES);
        for (int i = 0; i < TICK_FRAMES; i++) {
            heard.peak.left = maxf(heard.peak.left, absf(frames[i].left));
            heard.peak.right = maxf(heard.peak.right, absf(frames[i].right));
            heard.cycles += rig->last <= 0 && frames[i].left > 0;
            heard.steepest = maxf(heard.steepest, absf(frames[i].left - rig->last));
            rig->last = frames[i].left;
        }
    }
    return heard;
}

static Heard listen_for(Rig *rig, int ticks)
{
    return listen_over(rig, ticks, 0);
}

TEST(pitch_is_applied_and_varies_slightly)
{
    Rig rig;
    set_up(&rig);
    int lowest = MIXER_RATE;
    int highest = 0;
    for (int i = 0; i < 10; i++) {
        mixer_play(&rig.mixer, &rig.tone, (Voicing){1, 0, 2});
        const int hertz = listen_for(&rig, 20).cycles * 3;
        lowest = mini(lowest, hertz);
        highest = maxi(highest, hertz);
        listen_for(&rig, 15);
    }
    assert_in_range(lowest, TONE_HERTZ * 192 / 100, TONE_HERTZ * 198 / 100);
    assert_in_range(highest, TONE_HERTZ * 202 / 100, TONE_HERTZ * 208 / 100);
    assert_near(listen_for(&rig, 1).peak.left, 0, 0);
}

TEST(panning_keeps_the_power)
{
    Rig rig;
    set_up(&rig);
    mixer_play(&rig.mixer, &rig.tone, (Voicing){1, -1, 1});
    const StereoFrame left = listen_for(&rig, 70).peak;
    assert_near(left.right, 0, 0);
    mixer_play(&rig.mixer, &rig.tone, (Voicing){0.5f, 0, 1});
    const StereoFrame centre = listen_for(&rig, 70).peak;
    assert_near(vec2_length(vec2(centre.left, centre.right)), left.left / 2, 0.01f);
}

TEST(a_loop_follows_its_calls_without_a_click)
{
    Rig rig;
    set_up(&rig);
    mixer_loop(&rig.mixer, 3, &rig.tone, (Voicing){1, -1, 1});
    const Heard steady = listen_for(&rig, 120);
    assert_in_range(steady.cycles, 2 * TONE_HERTZ - 3, 2 * TONE_HERTZ + 1);
    assert_true(steady.steepest < 1.05f * steady.peak.left * TAU * TONE_HERTZ / MIXER_RATE);
    for (int i = 0; i < 20; i++) {
        mixer_loop(&rig.mixer, 3, &rig.tone, (Voicing){(float)(i % 2), i % 3 ? -1 : 1, 0.5f});
        assert_true(listen_for(&rig, 1).steepest <= steady.steepest);
    }
    assert_in_range(listen_for(&rig, 60).cycles, TONE_HERTZ / 2 - 1, TONE_HERTZ / 2 + 2);
    mixer_stop(&rig.mixer);
    listen_for(&rig, 20);
    assert_near(listen_for(&rig, 1).peak.left, 0, 0);
}

TEST(a_pause_holds_effects_but_lets_new_ones_play)
{
    Rig rig;
    set_up(&rig);
    mixer_play(&rig.mixer, &rig.tone, (Voicing){1, -1, 1});
    mixer_loop(&rig.mixer, 0, &rig.tone, (Voicing){1, -1, 1});
    mixer_pause(&rig.mixer, true);
    listen_for(&rig, 120);
    mixer_play(&rig.mixer, &rig.tone, (Voicing){1, 1, 1});
    mixer_pause(&rig.mixer, true);
    const StereoFrame paused = listen_for(&rig, 70).peak;
    assert_true(paused.left == 0 && paused.right > 0.5f);
    mixer_loop(&rig.mixer, 0, &rig.tone, (Voicing){0, -1, 1});
    mixer_pause(&rig.mixer, false);
    assert_true(listen_for(&rig, 30).peak.left > 0.5f);
}

TEST(music_fades_and_has_its_own_volume)
{
    Rig rig;
    set_up(&rig);
    rig.mixer.effects_volume = 0;
    rig.mixer.music_volume = 1;
    rig.mixer.music_wanted = true;
    mixer_play(&rig.mixer, &rig.tone, CENTRED);
    const Heard full = listen_over(&rig, 60, 1);
    assert_true(full.peak.left > 0.5f && full.steepest < 0.001f);
    rig.mixer.music_volume = 0.5f;
    listen_over(&rig, 30, 1);
    assert_near(rig.last, full.peak.left / 2, 0.001f);
    rig.mixer.music_wanted = false;
    assert_true(listen_over(&rig, 60, 1).steepest < 0.001f);
    assert_near(rig.last, 0, 0);
}

TEST(a_new_effect_is_heard_when_every_voice_is_busy)
{
    Rig rig;
    set_up(&rig);
    for (int i = 0; i < 2 * MIXER_SHOTS; i++) {
        mixer_play(&rig.mixer, &rig.tone, (Voicing){0.01f, -1, 1});
    }
    mixer_play(&rig.mixer, &rig.tone, (Voicing){1, 1, 1});
    assert_true(listen_for(&rig, 5).peak.right > 0.5f);
}

TEST(the_limiter_turns_down_rather_than_clips_and_then_lets_go)
{
    Rig rig;
    set_up(&rig);
    Limiter limiter = {0};
    float gain_before = 1;
    float before[LIMITER_DELAY] = {0};
    for (int i = 0; i < 2 * TONE_FRAMES; i++) {
        const float in = rig.samples[i % TONE_FRAMES] * (i > 1010 && i < 9000 ? 8 : 0.5f);
        StereoFrame frame = {in, in / 2};
        limiter_apply(&limiter, &frame, 1);
        assert_true(absf(frame.left) <= LIMITER_CEILING + 1e-5f);
        assert_near(frame.right, frame.left / 2, 1e-6f);
        const float delayed = before[i % LIMITER_DELAY];
        before[i % LIMITER_DELAY] = in;
        if (absf(delayed) > 0.01f) {
            assert_near(frame.left / delayed, gain_before, 2.0f / LIMITER_BLOCK);
            gain_before = frame.left / delayed;
        }
    }
    assert_near(gain_before, 1, 1e-6f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_is_applied_and_varies_slightly),
        cmocka_unit_test(panning_keeps_the_power),
        cmocka_unit_test(a_loop_follows_its_calls_without_a_click),
        cmocka_unit_test(a_pause_holds_effects_but_lets_new_ones_play),
        cmocka_unit_test(music_fades_and_has_its_own_volume),
        cmocka_unit_test(a_new_effect_is_heard_when_every_voice_is_busy),
        cmocka_unit_test(the_limiter_turns_down_rather_than_clips_and_then_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
