"""The quiet sound of each place: a stereo loop of steady beds and scattered events."""

from collections.abc import Callable

import numpy as np

import synth as s
from desk import add_looped, reverberated
from instruments import struck
from synth import Signal

SECONDS = 24

# Makes one event from a number between 0 and 1, which varies it.
Event = Callable[[float], Signal]


def wander(changes: int, seed: int) -> Signal:
    """Drifts between 0 and 1 up to that many times in a loop, and ends where it began."""
    spectrum = np.exp(2j * np.pi * np.random.RandomState(seed).uniform(size=changes))
    curve = np.fft.irfft(np.pad(spectrum, (1, 0)), s.samples(SECONDS))
    return np.asarray((curve - curve.min()) / np.ptp(curve))


def bed(low: float, high: float, gusts: float, seed: int) -> Signal:
    """Noise in a band at an RMS of 1. `gusts` is the share of it that comes and goes."""
    sides = [s.noise(SECONDS, seed + side) for side in (0, 100)]
    for _ in range(2):
        sides = [s.band(side, low, high, looped=True) for side in sides]
    swell = 1 - gusts + gusts * wander(6, seed) ** 2
    total = np.array(sides) * [swell, np.roll(swell, s.samples(0.6))]
    return np.asarray(total / s.rms(total))


def hum(hertz: int, seed: int) -> Signal:
    """A whole number of hertz fits the loop exactly."""
    tone = np.sin(2 * np.pi * hertz * s.clock(SECONDS))
    return np.array([tone * (0.6 + wander(5, seed + side)) for side in (0, 100)])


def scatter(event: Event, count: int, hall: float, seed: int) -> Signal:
    """Events that peak at up to 1, at uneven times and places."""
    random = np.random.RandomState(seed)
    total = np.zeros((2, s.samples(SECONDS)))
    for number in range(count):
        when, kind, level, side = random.uniform(size=4)
        sound = event(kind)
        sound *= (0.4 + 0.6 * level) / np.abs(sound).max()
        for channel, share in zip(total, (side, 1 - side)):
            add_looped(channel, s.samples((number + 0.9 * when) * SECONDS / count), share * sound)
    wet = [reverberated(total.sum(axis=0), 2.5, seed + side) for side in (0, 100)]
    return np.asarray(total + hall * np.array(wet))


def cricket(kind: float) -> Signal:
    pulses = np.maximum(s.sine(s.steady(28, 0.25)), 0) ** 2
    return s.fade(s.sine(s.steady(3900 + 500 * kind, 0.25)) * pulses, 0.04, 0.08)


def creak(kind: float) -> Signal:
    """Ice that sticks and slips, ever more slowly."""
    slips = s.pulse(s.glide(70 + 60 * kind, 22, 0.6 + kind), 0.04)
    return s.fade(s.band(s.band(slips, 400, 900), 400, 1400), 0.2, 0.3)


def ice_ping(kind: float) -> Signal:
    return s.decay(s.sine(s.drop(2600, 200 + 150 * kind, 0.07, 0.6)), 0.15, attack=0.01)


def bubble(kind: float) -> Signal:
    return s.decay(s.sine(s.glide(70 + 90 * kind, 220 + 250 * kind, 0.16)), 0.06, attack=0.015)


def crackle(kind: float) -> Signal:
    return s.decay(s.band(s.noise(0.02, int(1000 * kind)), 900, 2000 + 3000 * kind), 0.003)


def bird(kind: float) -> Signal:
    call = s.fade(s.sine(s.glide(2000 + 1500 * kind, 3200 - 900 * kind, 0.09)), 0.02, 0.04)
    return s.mix(*(s.delayed(call, 0.14 * repeat) for repeat in range(2 + int(40 * kind) % 4)))


def frog(kind: float) -> Signal:
    return s.fade(s.band(s.pulse(s.steady(38 + 14 * kind, 0.28), 0.03), 500, 800), 0.06, 0.1)


def telemetry(kind: float) -> Signal:
    pip = s.fade(
        s.sine(s.steady(s.hertz(s.pitch("F6" if kind < 0.5 else "Bb6")), 0.05)), 0.01, 0.02
    )
    return s.mix(*(s.delayed(pip, 0.11 * repeat) for repeat in range(1 + int(30 * kind) % 3)))


def hull_knock(kind: float) -> Signal:
    return struck(110 + 70 * kind, 1.5, ((1, 1, 0.4), (2.3, 0.6, 0.3), (3.9, 0.4, 0.15)))


def drip(kind: float) -> Signal:
    return s.decay(s.sine(s.glide(900 + 1500 * kind, 1500 + 2200 * kind, 0.03)), 0.008)


def dusk() -> Signal:
    """A light breeze, and crickets."""
    return np.asarray(bed(150, 600, 0.6, 1) + 2 * scatter(cricket, 26, 0.3, 2))


def dunes() -> Signal:
    """Gusts, and the sand that they carry."""
    return np.asarray(bed(180, 900, 0.85, 3) + 0.3 * bed(2500, 5500, 0.95, 3))


def glacier() -> Signal:
    """A thin wind, and ice under strain."""
    wind = 0.7 * bed(600, 750, 0.9, 4) + 0.6 * bed(100, 350, 0.5, 5)
    return np.asarray(wind + 9 * scatter(creak, 4, 0.5, 6) + 3 * scatter(ice_ping, 3, 0.9, 7))


def ember() -> Signal:
    """A rumble, lava and cinders."""
    lava = 4 * scatter(bubble, 22, 0.2, 9) + 4 * scatter(crackle, 90, 0.1, 10)
    return np.asarray(bed(40, 160, 0.6, 8) + lava)


def moss() -> Signal:
    """Leaves, birds and frogs."""
    leaves = 0.5 * bed(1200, 4000, 0.7, 11) + 0.5 * bed(150, 500, 0.4, 12)
    return np.asarray(leaves + 3.5 * scatter(bird, 9, 0.5, 13) + 7 * scatter(frog, 7, 0.3, 14))


def orbit() -> Signal:
    """A station's hum, on the B flat of its music, with its fans and instruments."""
    machines = (
        hum(58, 15) + 0.6 * hum(117, 16) + 0.25 * hum(175, 17) + 0.4 * bed(300, 1200, 0.2, 18)
    )
    return np.asarray(
        machines + scatter(telemetry, 5, 0.6, 19) + 3 * scatter(hull_knock, 2, 0.6, 20)
    )


def city() -> Signal:
    """Rain, over far traffic."""
    rain = bed(1200, 6000, 0.25, 21) + 3 * scatter(drip, 130, 0.2, 22)
    return np.asarray(rain + 0.8 * bed(60, 260, 0.8, 23))


PLACES = (dusk, dunes, glacier, ember, moss, orbit, city)
