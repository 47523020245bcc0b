"""The instruments of the music. Each plays one note, at any level: the desk sets its loudness.

A drum takes no notice of the frequency or of the length of its note.
"""

from collections.abc import Iterable

import numpy as np

import synth as s
from notation import Instrument
from synth import Signal

HIGHEST_PARTIAL = 11000


def struck(hertz: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """Partials that die away, each a ratio to the fundamental, a level and a time constant."""
    time = s.clock(seconds)
    tone = np.zeros_like(time)
    for ratio, level, ring in partials:
        if hertz * ratio < HIGHEST_PARTIAL:
            tone += level * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / ring)
    return s.fade(tone, 0.002, min(0.15, seconds / 4))


def string(hertz: float, seconds: float, ring: float, place: float, tilt: float) -> Signal:
    """Plucked at `place` along its length. A greater tilt is a softer finger."""
    partials = ((n, np.sin(np.pi * n * place) / n**tilt, ring / n**0.7) for n in range(1, 20))
    return struck(hertz, seconds, partials)


def sung(hertz: float, seconds: float, vibrato: float, scoop: float = 0) -> Signal:
    """A frequency that slides up into its note, and starts to waver once it is held."""
    time = s.clock(seconds)
    waver = vibrato * np.sin(2 * np.pi * 5.5 * time) * np.clip(4 * time - 0.6, 0, 1)
    return np.asarray(hertz * (1 + waver - scoop * np.exp(-time / 0.03)))


def closing(tone: Signal, bright: float, dark: float, time_constant: float) -> Signal:
    """As if through a filter that closes."""
    share = np.exp(-np.arange(len(tone)) / s.RATE / time_constant)
    return np.asarray(share * s.band(tone, 30, bright) + (1 - share) * s.band(tone, 30, dark))


def saw_lead(hertz: float, seconds: float) -> Signal:
    frequency = sung(hertz, seconds + 0.04, 0.007)
    tone = s.supersaw(frequency, 0.004) + 0.35 * s.pulse(frequency / 2)
    return s.fade(s.band(tone, 150, 3600), 0.006, 0.07)


def pulse_lead(hertz: float, seconds: float) -> Signal:
    tone = s.pulse(sung(hertz, seconds + 0.04, 0.007), 0.28)
    return s.fade(closing(tone, 4200, 2400, 0.15), 0.006, 0.07)


def reed(hertz: float, seconds: float) -> Signal:
    tone = s.pulse(sung(hertz, seconds + 0.03, 0.012, scoop=0.05), 0.16)
    return s.fade(s.band(s.band(tone, 700, 2200), 200, 4500), 0.02, 0.06)


def flute(hertz: float, seconds: float) -> Signal:
    length = seconds + 0.05
    frequency = sung(hertz, length, 0.006, scoop=0.015)
    tone = s.sine(frequency) + 0.25 * s.sine(2 * frequency) + 0.12 * s.sine(3 * frequency)
    breath = s.band(s.noise(length, 7), hertz, 3 * hertz) * (0.1 + np.exp(-s.clock(length) / 0.03))
    return s.fade(tone + breath, 0.025, 0.07)


def theremin(hertz: float, seconds: float) -> Signal:
    tone = s.drive(s.sine(sung(hertz, seconds + 0.1, 0.013, scoop=0.08)) + 0.3, 1.3)
    return s.fade(s.band(tone, 150, 4000), 0.04, 0.14)


def brass(hertz: float, seconds: float) -> Signal:
    tone = s.supersaw(sung(hertz, seconds + 0.05, 0.004, scoop=0.025), 0.003)
    swell = 1 - np.exp(-s.clock(seconds + 0.05) / 0.05)
    return s.fade(swell * closing(tone, 3800, 1700, 0.4), 0.01, 0.08)


def muted_horn(hertz: float, seconds: float) -> Signal:
    length = seconds + 0.02
    depth = 1.3 + 1.9 * np.sin(np.pi * np.minimum(s.clock(length) / 0.3, 0.85))
    tone = s.fm(sung(hertz, length, 0.008, scoop=0.04), 1, depth)
    return s.fade(s.band(tone, 450, 3800), 0.012, 0.05)


def lead_guitar(hertz: float, seconds: float) -> Signal:
    tone = s.drive(s.supersaw(sung(hertz, seconds + 0.03, 0.016, scoop=0.04), 0.001), 5)
    return s.fade(s.band(s.band(tone, 350, 3600), 100, 5000), 0.004, 0.05)


def power_chord(hertz: float, seconds: float) -> Signal:
    """Short notes are muted with the palm."""
    strings = s.mix(*(s.saw(s.steady(hertz * ratio, seconds)) for ratio in (1, 1.498, 2.004)))
    tone = s.drive(s.band(strings, 80, 1500), 6)
    tone = closing(tone, 3400, 700, 0.04 if seconds < 0.15 else 1.5)
    return s.fade(s.band(tone, 110, 4200), 0.003, 0.025)


def bell(hertz: float, seconds: float) -> Signal:
    depth = 0.3 + 1.5 * np.exp(-6 * s.clock(seconds + 0.5))
    return s.decay(s.fm(s.steady(hertz, seconds + 0.5), 3, depth), 0.4, attack=0.003)


def celesta(hertz: float, seconds: float) -> Signal:
    partials = ((1, 1, 0.7), (1.003, 0.3, 0.9), (2, 0.2, 0.4), (4, 0.3, 0.16), (6.8, 0.1, 0.05))
    return struck(hertz, seconds + 0.6, partials)


def glass(hertz: float, seconds: float) -> Signal:
    partials = ((1, 1, 4), (1.005, 0.4, 4), (2, 0.2, 2), (3, 0.22, 2), (5, 0.06, 1))
    return s.fade(struck(hertz, seconds + 0.2, partials), 0.05, 0.2)


def marimba(hertz: float, _: float) -> Signal:
    return struck(hertz, 0.6, ((1, 1, 0.17), (4, 0.45, 0.05), (9.9, 0.15, 0.015)))


def kalimba(hertz: float, _: float) -> Signal:
    return struck(hertz, 0.9, ((1, 1, 0.3), (2, 0.12, 0.15), (5.9, 0.3, 0.04)))


def electric_piano(hertz: float, seconds: float) -> Signal:
    length = seconds + 0.08
    time = s.clock(length)
    tone = s.fm(s.steady(hertz, length), 1, 0.6 + 1.6 * np.exp(-time / 0.25))
    tine = struck(hertz, length, ((7, 0.15, 0.05),))
    tremolo = 1 + 0.2 * np.sin(2 * np.pi * 5 * time)
    return s.fade((tone + tine) * tremolo * np.exp(-time / 1.3), 0.003, 0.08)


def oud(hertz: float, seconds: float) -> Signal:
    courses = (string(hertz * tuning, seconds + 0.12, 0.5, 0.11, 0.9) for tuning in (0.998, 1.002))
    return s.mix(*courses)


def zither(hertz: float, _: float) -> Signal:
    return string(hertz, 0.5, 0.3, 0.07, 0.7)


def harp(hertz: float, _: float) -> Signal:
    return string(hertz, 1.0, 0.45, 0.3, 1.5)


def clavinet(hertz: float, seconds: float) -> Signal:
    return s.band(string(hertz, 0.8 * seconds, 0.4, 0.06, 0.5), 400, 4000)


def synth_pluck(hertz: float, _: float) -> Signal:
    tone = s.pulse(s.steady(hertz, 0.3), 0.4)
    return s.decay(closing(tone, 5000, 800, 0.05), 0.08, attack=0.002)


def sequencer(hertz: float, _: float) -> Signal:
    depth = 2.4 * np.exp(-s.clock(0.3) / 0.05)
    return s.decay(s.fm(s.steady(hertz, 0.3), 2, depth), 0.09, attack=0.002)


def saw_pad(hertz: float, seconds: float) -> Signal:
    return s.fade(s.band(s.supersaw(s.steady(hertz, seconds + 0.3)), 160, 1700), 0.25, 0.45)


def strings(hertz: float, seconds: float) -> Signal:
    tone = s.supersaw(sung(hertz, seconds + 0.15, 0.004), 0.003)
    return s.fade(s.band(tone, 250, 2800), min(0.3, seconds / 4), 0.2)


def choir(hertz: float, seconds: float) -> Signal:
    """Two formants, for an open vowel."""
    tone = s.supersaw(sung(hertz, seconds + 0.3, 0.005), 0.004)
    vowel = s.band(s.band(tone, 550, 750), 300, 1100) + 0.06 * s.band(tone, 2500, 2900)
    return s.fade(vowel, 0.25, 0.4)


def organ(hertz: float, seconds: float) -> Signal:
    stops = ((1, 1, 99), (2.002, 0.7, 99), (3, 0.4, 99), (4.005, 0.35, 99), (6, 0.15, 99))
    return s.fade(struck(hertz, seconds + 0.05, stops), 0.02, 0.05)


def saw_bass(hertz: float, seconds: float) -> Signal:
    frequency = s.steady(hertz, seconds)
    growl = closing(s.saw(frequency), 2200, 420, 0.06)
    return s.fade(s.drive(growl + 0.5 * s.sine(frequency), 1.2), 0.003, 0.03)


def round_bass(hertz: float, seconds: float) -> Signal:
    """Has enough overtones to be heard on small speakers."""
    return struck(hertz, seconds, ((1, 1, 2), (2, 0.5, 1), (3, 0.25, 0.5), (4, 0.1, 0.3)))


def upright_bass(hertz: float, seconds: float) -> Signal:
    return string(hertz, seconds, 0.6, 0.2, 1.5)


def slap_bass(hertz: float, seconds: float) -> Signal:
    frequency = s.steady(hertz, seconds)
    tone = s.fm(frequency, 2, 0.7 + 5 * np.exp(-s.clock(seconds) / 0.04))
    return s.decay(tone + 0.4 * s.sine(2 * frequency), 0.5, attack=0.002)


def skin(start: float, end: float, ring: float, slap: float) -> Instrument:
    """A drum whose pitch falls from start to end, under a slap of noise."""

    def play(_hertz: float, _seconds: float) -> Signal:
        frequency = s.drop(start, end, 0.022, 4 * ring)
        body = s.decay(s.sine(frequency), ring) + s.decay(0.3 * s.sine(1.6 * frequency), ring / 3)
        return s.drive(s.mix(body, slap * s.decay(s.band(s.noise(0.04, 1), 700, 5000), 0.008)), 1.4)

    return play


def rattle(low: float, high: float, ring: float, attack: float = 0.001) -> Instrument:
    """Noise in a band: a cymbal, a shaker or a brush."""
    return lambda _hertz, _seconds: s.decay(s.band(s.noise(4 * ring, 3), low, high), ring, attack)


def snare_drum(hertz: float, ring: float) -> Instrument:
    def play(_hertz: float, _seconds: float) -> Signal:
        wires = s.decay(s.band(s.noise(4 * ring, 2), 900, 7000), ring)
        return s.mix(
            1.6 * wires, 0.7 * s.decay(s.sine(s.drop(1.6 * hertz, hertz, 0.015, 0.14)), 0.04)
        )

    return play


def block(hertz: float, ring: float) -> Instrument:
    """A bar with no clear pitch: wood if it rings briefly, and metal if for longer."""
    partials = ((1, 1, ring), (1.47, 0.6, ring * 0.8), (2.76, 0.5, ring / 2), (5.4, 0.3, ring / 3))
    return lambda _hertz, _seconds: struck(hertz, 4 * ring, partials)


def clap(_hertz: float, _seconds: float) -> Signal:
    hands = s.band(s.noise(0.2, 5), 900, 2800)
    early = (s.delayed(s.decay(hands, 0.005), lag) for lag in (0, 0.009))
    return s.mix(*early, s.delayed(s.decay(hands, 0.04), 0.019))


def riser(_hertz: float, seconds: float) -> Signal:
    """Swells for as long as it is held, into whatever comes next."""
    swell = np.linspace(0, 1, s.samples(seconds)) ** 3
    return s.fade(s.band(s.noise(seconds, 6), 1500, 6000) * swell, 0.01, 0.02)
