#!/usr/bin/env python3
"""Synthesises every sound effect as NAME.wav beside this script. Needs NumPy and soundfile."""

from pathlib import Path

import numpy as np

import synth as s
from synth import Signal

# Half the size of 16 bits, and unlike Vorbis it takes no time at launch and keeps a loop exact.
CODING = "ULAW"
PEAK_LIMIT = -3.1
LOUDNESS_WINDOW = 0.1

# An effect is its loudness (dBFS RMS over its loudest tenth of a second) and its signal.
Effects = dict[str, tuple[float, Signal]]


def thump(start: float, end: float, seconds: float) -> Signal:
    return s.decay(s.sine(s.drop(start, end, seconds / 6, seconds)), seconds / 4)


def burst(low: float, high: float, seconds: float) -> Signal:
    return s.decay(s.band(s.noise(seconds, seed=round(low + high)), low, high), seconds / 5)


def whoosh(start: float, end: float, seconds: float, attack: float) -> Signal:
    air = s.sweep(s.noise(seconds, seed=round(start)), s.glide(start, end, seconds), 3)
    return s.fade(air, attack, seconds - attack)


def chirp(start: float, end: float, seconds: float, width: float = 0.5) -> Signal:
    tone = s.pulse(s.glide(start, end, seconds), width)
    return s.decay(s.band(tone, 80, 4500), seconds / 2.5, attack=0.002)


def clang(frequency: Signal, ratio: float, depth: float) -> Signal:
    seconds = len(frequency) / s.RATE
    tone = s.fm(frequency, ratio, depth * np.exp(-3 * s.clock(seconds) / seconds))
    return s.decay(tone, seconds / 4)


def bell(note: str, seconds: float) -> Signal:
    return clang(s.steady(s.hertz(s.pitch(note)), seconds), 2, 1.6)


def beep(note: str, seconds: float) -> Signal:
    frequency = s.hertz(s.pitch(note))
    return chirp(frequency, frequency, seconds)


def brass(notes: str, seconds: float) -> Signal:
    voices = [s.supersaw(s.steady(s.hertz(s.pitch(note)), seconds)) for note in notes.split()]
    tone = s.sweep(s.mix(*voices) / len(voices), s.drop(7000, 1400, seconds / 3, seconds))
    return s.fade(tone, 0.005, seconds * 0.7)


def run(interval: float, *signals: Signal) -> Signal:
    return s.mix(*(s.delayed(signal, index * interval) for index, signal in enumerate(signals)))


def room(signal: Signal, seconds: float, wet: float = 0.25) -> Signal:
    padded = np.pad(signal, (0, s.samples(seconds + 0.02)))
    return padded + wet * s.reverb(padded, seconds, seed=1)


def debris(count: int, seconds: float) -> Signal:
    """Fragments that land ever more quietly and rarely."""
    pieces = []
    for index, chance in enumerate(np.random.RandomState(count).uniform(0, 1, count)):
        progress = (index + chance) / count
        piece = burst(300 + 900 * chance, 900 + 2600 * chance, 0.06) * (1 - 0.85 * progress)
        pieces.append(s.delayed(piece, seconds * progress**1.5))
    return s.mix(*pieces)


def laser() -> Signal:
    frequency = s.drop(2600, 260, 0.028, 0.15)
    tone = s.band(s.saw(frequency) + 0.7 * s.sine(frequency / 2), 100, 6000)
    return s.mix(s.decay(tone, 0.045), 0.7 * burst(2000, 8000, 0.025), 0.6 * thump(240, 90, 0.07))


def explosion() -> Signal:
    roar = s.decay(s.sweep(s.noise(1.3, seed=2), s.drop(6000, 220, 0.16, 1.3)), 0.36)
    blast = s.drive(s.mix(3 * roar, thump(170, 38, 0.9)), 1.6)
    return room(s.mix(blast, s.delayed(0.6 * debris(14, 0.8), 0.15)), 0.5)


def spring() -> Signal:
    wobble = 1 + 0.25 * s.decay(s.sine(s.steady(24, 0.42)), 0.2)
    return s.mix(clang(s.drop(150, 620, 0.12, 0.42) * wobble, 1, 1.8), 0.5 * burst(500, 3000, 0.03))


def siren() -> Signal:
    wail = s.band(s.supersaw(s.drop(300, 590, 0.08, 0.36), 0.012), 200, 3000)
    call = s.mix(s.fade(wail, 0.01, 0.08), 0.7 * thump(140, 50, 0.35))
    return room(run(0.42, call, call, call, 1.8 * brass("D2 D3 Ab3 D4", 0.8)), 0.6)


def fanfare() -> Signal:
    lead_in = [brass(chord, 0.17) for chord in ("F3 A4 C5", "F3 A4 C5", "G3 B4 D5", "G3 B4 D5")]
    finish = s.mix(1.5 * brass("A2 A3 E4 A4 C#5 E5", 1.3), 0.5 * thump(160, 55, 0.4))
    return room(run(0.15, *lead_in, s.mix(finish, 0.15 * burst(4000, 12000, 1.2))), 0.8, 0.35)


def rail_charge() -> Signal:
    rise = s.glide(180, 2200, 0.55)
    whine = s.fm(rise, 1.5, s.steady(1.2, 0.55)) * (1 + 0.4 * s.sine(s.glide(14, 60, 0.55)))
    return s.mix(0.5 * s.fade(whine, 0.3, 0.04), 0.5 * whoosh(500, 7000, 0.55, 0.48))


def rail() -> Signal:
    beam = s.decay(s.band(s.supersaw(s.drop(3400, 140, 0.05, 0.45), 0.02), 80, 7000), 0.13)
    crack = s.mix(beam, 1.5 * burst(1500, 11000, 0.06), thump(260, 48, 0.3))
    return room(s.mix(s.drive(crack, 1.8), 0.25 * clang(s.steady(1870, 0.55), 1.41, 2)), 0.45)


def vortex() -> Signal:
    swirl = 1 + 0.12 * s.sine(s.glide(22, 6, 0.7))
    sinking = s.fm(s.glide(620, 70, 0.7) * swirl, 0.5, s.steady(3, 0.7))
    return room(s.mix(0.5 * s.fade(sinking, 0.02, 0.4), whoosh(4000, 200, 0.7, 0.08)), 0.4)


def detonation() -> Signal:
    """Shorter and drier than a ship's explosion, so that a kill still stands out from it."""
    roar = s.decay(s.sweep(s.noise(0.7, seed=5), s.drop(5000, 260, 0.07, 0.7)), 0.17)
    return room(s.drive(s.mix(2.6 * roar, 1.2 * thump(200, 44, 0.5)), 1.8), 0.35)


def shatter() -> Signal:
    shards = (clang(s.steady(hertz, 0.2), 2.76, 2) for hertz in (2900, 2130, 2540, 1610, 1180))
    collapse = s.mix(chirp(900, 160, 0.3, 0.3), 1.5 * burst(2500, 9000, 0.2))
    return room(s.mix(0.6 * run(0.035, *shards), 0.6 * collapse), 0.35)


def door() -> Signal:
    motor = s.fade(s.band(s.saw(s.glide(62, 104, 0.42)), 60, 900), 0.05, 0.1)
    slide = s.mix(0.45 * motor, 0.7 * whoosh(2600, 700, 0.42, 0.05))
    stop = s.mix(thump(190, 60, 0.18), burst(400, 2500, 0.07))
    return room(s.mix(burst(1200, 5000, 0.04), run(0.38, slide, stop)), 0.25)


def roar() -> Signal:
    throat = s.supersaw(s.glide(98, 52, 1.3) * (1 + 0.06 * s.sine(s.steady(9, 1.3))), 0.03)
    rasp = (throat + 0.8 * s.noise(1.3, seed=6)) * (1 + 0.5 * s.sine(s.steady(31, 1.3)))
    mouth = s.sweep(s.drive(rasp, 2.5), s.glide(2400, 350, 1.3), 2.5)
    return room(s.mix(s.fade(mouth, 0.08, 0.7), thump(120, 36, 0.8)), 0.7, 0.35)


def lament() -> Signal:
    steps = [brass(chord, 0.36) for chord in ("A3 C4 E4", "G3 Bb3 D4", "F3 Ab3 C4")]
    fall = s.mix(1.4 * brass("D2 D3 F3 A3", 1.3), 0.6 * thump(120, 40, 0.6))
    return room(run(0.3, *steps, fall), 0.8, 0.35)


def arpeggio(notes: str, interval: float, ring: float) -> Signal:
    return run(interval, *(bell(note, ring) for note in notes.split()))


def engine() -> Signal:
    """Every part repeats a whole number of times in the second, so the loop has no seam."""
    flutter = 1 + 0.18 * s.sine(s.steady(23, 1)) + 0.1 * s.sine(s.steady(37, 1))
    rumble = s.band(s.noise(1, seed=3), 70, 520, looped=True) * flutter
    hiss = s.band(s.noise(1, seed=4), 900, 3000, looped=True)
    hum = s.band(s.saw(s.steady(74, 1)), 50, 400, looped=True)
    return s.mix(rumble, 0.1 * hiss, 0.09 * hum)


def missile() -> Signal:
    """An engine with nobody's hand on it: a crackling roar under a wavering scream."""
    crackle = 1 + 0.5 * s.sine(s.steady(47, 1)) * s.sine(s.steady(13, 1))
    blaze = s.band(s.noise(1, seed=7), 120, 2200, looped=True) * crackle
    scream = s.sine(1240 + 45 * s.sine(s.steady(9, 1)))
    return s.mix(s.drive(np.asarray(blaze), 3), 0.2 * scream)


def hijack_alarm() -> Signal:
    """Six whoops a second, where the ear is keenest. Nothing else in the game repeats so."""
    rise = s.glide(620, 1240, 1 / 6)
    whoop = s.band(s.mix(s.pulse(rise, 0.4), 0.6 * s.saw(rise / 2)), 300, 4200)
    return s.band(np.tile(s.fade(s.drive(whoop, 1.5), 0.004, 0.03), 3), 200, 8000, looped=True)


def ratchet(start: float, end: float, seconds: float) -> Signal:
    """A pawl on a wheel, whose clicks a second go from start to end."""
    teeth = (1 - np.cumsum(s.glide(start, end, seconds)) / s.RATE % 1) ** 6
    return s.fade(s.band(s.noise(seconds, seed=8), 1400, 6000) * teeth, 0.002, seconds / 2)


def twang(start: float, end: float, seconds: float) -> Signal:
    """A cable that comes taut."""
    string = s.saw(s.drop(start, end, 0.04, seconds))
    return s.decay(s.sweep(string, s.drop(5000, 400, seconds / 4, seconds), 3), seconds / 3)


def metal(frequency: float, seconds: float) -> Signal:
    """A struck plate, whose overtones are not in tune with it."""
    partials = ((1, 1), (1.59, 0.7), (2.65, 0.5), (4.2, 0.3))
    return s.mix(
        *(g * clang(s.steady(frequency * r, seconds / r**0.5), 1.41, 1) for r, g in partials)
    )


def grind(start: float, end: float, seconds: float, rate: float) -> Signal:
    bit = s.saw(s.glide(start, end, seconds)) + s.noise(seconds, seed=round(rate))
    chatter = 1 + 0.7 * s.sine(s.steady(rate, seconds))
    return s.fade(s.band(s.drive(bit * chatter, 2), 150, 3800), 0.01, seconds / 2)


def hijacked() -> Signal:
    """The canopy bursts, and the ship starts up for its new owner with a swagger."""
    canopy = s.mix(1.2 * thump(240, 50, 0.3), 2 * burst(900, 9000, 0.22), 0.4 * metal(1320, 0.3))
    stabs = (brass("E3 E4 B4", 0.1), brass("G3 G4 D5", 0.1), 1.4 * brass("A2 A3 E4 A4 E5", 0.6))
    rev = 0.3 * s.fade(s.band(s.saw(s.glide(60, 240, 0.5)), 60, 1500), 0.1, 0.2)
    return room(s.mix(s.drive(canopy, 1.5), s.delayed(1.5 * run(0.1, *stabs), 0.09), rev), 0.5)


def ditch() -> Signal:
    ignition = s.mix(1.3 * thump(130, 36, 0.5), 2.4 * whoosh(300, 6000, 0.7, 0.07))
    turbine = s.fade(s.supersaw(s.glide(220, 1240, 0.65), 0.015), 0.2, 0.25)
    return room(s.mix(s.drive(ignition, 2), 0.3 * s.band(turbine, 200, 5000)), 0.35)


def match_effects() -> Effects:
    go = s.mix(2 * brass("A3 E4 A4 E5", 0.6), 0.5 * beep("A5", 0.55), thump(200, 55, 0.25))
    resolved = s.mix(1.4 * brass("A2 A3 E4 A4 C#5", 0.75), 0.5 * thump(160, 55, 0.3))
    return {
        "countdown": (-17, room(s.mix(beep("A4", 0.2), 0.5 * bell("A3", 0.2)), 0.25)),
        "go": (-13, room(go, 0.5)),
        "sudden_death": (-13, siren()),
        "match_over": (-13, fanfare()),
        "round_over": (-14, room(run(0.16, brass("G3 B4 D5", 0.17), resolved), 0.6, 0.3)),
        "defeat": (-14, lament()),
        "kill": (-15, room(run(0.07, brass("E4 B4", 0.1), brass("A4 E5 A5", 0.34)), 0.4)),
        "alert": (-18, run(0.09, chirp(700, 1000, 0.08, 0.2), chirp(1000, 1480, 0.17, 0.2))),
    }


def combat_effects() -> Effects:
    crunch = s.mix(thump(340, 80, 0.16), 1.6 * burst(500, 5000, 0.13), 0.4 * chirp(520, 140, 0.1))
    pop = s.mix(thump(900, 110, 0.2), 1.5 * burst(300, 3500, 0.3), 0.3 * chirp(1200, 150, 0.3))
    ricochet = s.mix(clang(s.drop(1500, 2700, 0.05, 0.24), 1.41, 1.2), burst(2500, 8000, 0.03))
    return {
        "shot": (-22, laser()),
        "guard_shot": (-23, s.mix(chirp(620, 130, 0.15, 0.18), burst(600, 2800, 0.07))),
        "wall": (-28, s.mix(burst(900, 4500, 0.07), 0.35 * thump(520, 200, 0.05))),
        "hit": (-16, s.drive(crunch, 2)),
        "shielded": (-20, room(clang(s.drop(520, 390, 0.05, 0.25), 2.76, 2.5), 0.2)),
        "deflect": (-20, room(ricochet, 0.25)),
        "explosion": (-10, explosion()),
        "pop": (-15, room(s.drive(pop, 1.5), 0.25)),
        "crumble": (-20, s.mix(2 * debris(16, 0.4), 0.5 * thump(170, 65, 0.18))),
    }


def weapon_effects() -> Effects:
    buckshot = s.mix(2 * burst(400, 6000, 0.2), thump(280, 65, 0.16), 0.4 * chirp(1500, 200, 0.1))
    exhaust = s.drive(s.mix(2 * whoosh(500, 3200, 0.5, 0.04), thump(170, 55, 0.18)), 1.5)
    tube = s.mix(thump(130, 330, 0.13), 0.6 * thump(220, 70, 0.1), burst(300, 1400, 0.06))
    clamp = s.mix(clang(s.steady(240, 0.1), 1.47, 3), burst(900, 3500, 0.03))
    twang = s.mix(clang(s.drop(2100, 620, 0.035, 0.2), 1.5, 2.2), 0.5 * thump(300, 110, 0.06))
    ping = s.mix(clang(s.drop(900, 1500, 0.02, 0.11), 1.41, 1), 0.6 * burst(1500, 6000, 0.02))
    click = s.mix(burst(1500, 5000, 0.025), 0.4 * thump(700, 350, 0.03))
    return {
        "spread": (-18, room(s.drive(buckshot, 1.6), 0.2)),
        "rail_charge": (-23, rail_charge()),
        "rail": (-14, rail()),
        "rocket": (-18, exhaust),
        "grenade": (-19, tube),
        "mine": (-22, run(0.08, clamp, 0.4 * beep("B5", 0.05), 0.4 * beep("B5", 0.05))),
        "ricochet": (-22, twang),
        "vortex": (-18, vortex()),
        "blast": (-12, detonation()),
        "shot_bounce": (-27, ping),
        "empty": (-23, run(0.07, click, click, 0.3 * chirp(420, 190, 0.14))),
        "shield_broken": (-17, shatter()),
    }


def item_effects() -> Effects:
    rack = s.mix(burst(900, 5000, 0.05), 0.6 * clang(s.steady(310, 0.07), 1.47, 3))
    armed = run(0.075, rack, 1.2 * rack, s.mix(brass("D4 A4 D5", 0.26), 0.4 * thump(200, 80, 0.1)))
    surge = s.mix(arpeggio("D4 A4 D5 F#5 A5 D6", 0.045, 0.3), 0.6 * chirp(150, 1200, 0.4))
    swipe = run(0.08, whoosh(1500, 6000, 0.1, 0.05), 0.5 * beep("E6", 0.07), bell("B6", 0.35))
    return {
        "weapon": (-17, room(armed, 0.25)),
        "power_up": (-17, room(surge, 0.4)),
        "keycard": (-18, room(swipe, 0.35)),
        "door": (-19, door()),
    }


def objective_effects() -> Effects:
    alarm = run(0.11, brass("D4 A4", 0.12), brass("F4 C5", 0.12), brass("Ab3 Ab4 Eb5", 0.45))
    tumble = s.mix(arpeggio("Eb5 C5 Ab4 D4", 0.07, 0.22), s.delayed(thump(200, 60, 0.2), 0.21))
    homing = s.mix(whoosh(5000, 500, 0.35, 0.2), s.delayed(arpeggio("A4 D4", 0.12, 0.4), 0.2))
    triumph = s.mix(1.5 * brass("D3 A3 D4 F#4 D5", 0.8), 0.6 * thump(170, 55, 0.3))
    scored = run(0.1, brass("A3 A4", 0.12), brass("D4 D5", 0.12), brass("E4 E5", 0.12), triumph)
    opening = s.mix(brass("G2 G3 D4 A4", 1), 0.5 * arpeggio("G4 D5 G5 A5 D6", 0.09, 0.5))
    breath = s.mix(whoosh(300, 5000, 0.45, 0.35), 0.7 * arpeggio("C4 G4 C5 E5 G5", 0.08, 0.4))
    return {
        "core_taken": (-15, room(alarm, 0.45)),
        "core_dropped": (-17, room(tumble, 0.35)),
        "core_returned": (-18, room(homing, 0.4)),
        "capture": (-13, room(scored, 0.6, 0.35)),
        "checkpoint": (-19, room(arpeggio("G4 D5 G5", 0.1, 0.45), 0.45)),
        "exit_opened": (-15, room(opening, 0.7, 0.35)),
        "revive": (-17, room(breath, 0.45)),
        "boss_roar": (-12, roar()),
    }


def sport_effects() -> Effects:
    crowd = s.fade(s.band(s.noise(2.0, seed=77), 350, 2200), 0.25, 1.3)
    horn = run(0.2, brass("Bb2 F3 Bb3 D4", 0.17), 1.3 * brass("Bb2 F3 Bb3 D4 F4", 1.1))
    goal = s.mix(1.2 * thump(140, 38, 0.7), burst(100, 3000, 0.5), horn, 0.9 * crowd)
    boot = s.mix(s.drive(thump(260, 70, 0.22), 2), 0.5 * burst(400, 2500, 0.05))
    twang = s.mix(clang(s.drop(900, 180, 0.05, 0.3), 1.5, 2), 0.6 * burst(2000, 8000, 0.04))
    return {
        "goal": (-12, room(goal, 0.3, 0.3)),
        "kick": (-17, room(boot, 0.15)),
        "ball_bounce": (-23, s.mix(thump(330, 130, 0.14), 0.25 * burst(500, 1800, 0.03))),
        "line_cut": (-19, twang),
        "gate": (-20, s.mix(0.5 * whoosh(900, 6000, 0.2, 0.05), arpeggio("A5 E6", 0.05, 0.25))),
        "finish": (-15, room(s.mix(arpeggio("A4 C#5 E5 A5", 0.06, 0.5), 0.5 * crowd), 0.2)),
    }


def warning_effects() -> Effects:
    klaxon = s.fade(s.band(s.supersaw(s.glide(196, 294, 0.2), 0.02), 150, 2400), 0.01, 0.05)
    heart = s.drive(s.mix(thump(150, 58, 0.16), 0.5 * burst(120, 600, 0.07)), 2.5)
    pip = beep("F6", 0.05)
    stab = s.mix(brass("E3 B3 E4", 0.16), 0.5 * thump(170, 60, 0.15))
    return {
        "boss_warning": (-17, room(run(0.22, klaxon, klaxon), 0.3)),
        "low_health": (-20, run(0.17, s.mix(heart, 0.2 * beep("A4", 0.09)), 0.7 * heart)),
        "rocket_alarm": (-22, run(0.075, pip, pip, pip)),
        "match_point": (-14, room(run(0.16, stab, stab, 1.4 * brass("F3 C4 F4 B4", 0.75)), 0.6)),
    }


def movement_effects() -> Effects:
    shimmer = run(0.05, *(bell(note, 0.25) for note in "A3 E4 A4 B4 E5 B5".split()))
    bump = s.mix(thump(210, 70, 0.18), 0.5 * clang(s.steady(190, 0.16), 1.47, 3))
    bolt = s.mix(thump(260, 70, 0.14), burst(800, 6000, 0.08))
    latch = s.mix(0.8 * thump(300, 120, 0.07), burst(1200, 4000, 0.04))
    launch = s.mix(whoosh(5000, 1200, 0.4, 0.02), 0.3 * chirp(250, 1300, 0.35))
    approach = s.mix(1.4 * whoosh(3500, 300, 0.5, 0.2), s.delayed(0.5 * thump(150, 60, 0.2), 0.3))
    chime = run(0.12, bell("D5", 0.3), bell("A5", 0.45))
    return {
        "spawn": (-19, room(s.mix(shimmer, whoosh(400, 6000, 0.42, 0.25)), 0.4)),
        "bounce": (-21, s.mix(bump, 0.6 * burst(300, 1800, 0.07))),
        "dash": (-20, s.mix(whoosh(700, 5500, 0.28, 0.035), 0.25 * thump(110, 260, 0.2))),
        "pickup": (-18, room(run(0.055, bell("C6", 0.12), bell("E6", 0.12), bell("G6", 0.3)), 0.3)),
        "jump": (-24, chirp(230, 640, 0.13, 0.35)),
        "land": (-27, s.mix(thump(190, 80, 0.08), 1.4 * burst(250, 1500, 0.08))),
        "spring": (-18, spring()),
        "eject": (-17, run(0.03, bolt, launch)),
        "board": (-19, run(0.07, latch, latch, 0.6 * clang(s.drop(110, 440, 0.1, 0.4), 2, 2))),
        "ship_arrived": (-19, room(run(0.33, approach, 0.5 * chime), 0.3)),
    }


def hook_effects() -> Effects:
    throw = s.mix(
        0.6 * thump(520, 180, 0.05), whoosh(1800, 7000, 0.17, 0.02), ratchet(130, 70, 0.2)
    )
    bite = s.mix(
        1.5 * burst(900, 6000, 0.04), 0.6 * thump(420, 150, 0.06), 0.5 * twang(110, 196, 0.2)
    )
    clamp = s.mix(0.5 * metal(620, 0.25), burst(2000, 8000, 0.03))
    yank = s.mix(twang(130, 520, 0.3), 1.5 * whoosh(5000, 600, 0.26, 0.06), thump(200, 90, 0.1))
    boarded = s.mix(
        metal(147, 0.5), thump(180, 55, 0.25), s.delayed(3 * ratchet(35, 90, 0.32), 0.05)
    )
    creak = s.mix(0.5 * grind(310, 420, 0.1, 70), 0.5 * metal(880, 0.08))
    whistle = s.fade(s.sine(s.glide(1700, 420, 0.42)), 0.02, 0.25)
    snap = s.mix(2 * burst(1500, 9000, 0.05), twang(700, 140, 0.2))
    scrape = s.mix(grind(1500, 700, 0.34, 53), thump(210, 60, 0.2), debris(8, 0.3))
    hitch = run(0.07, 2 * ratchet(60, 60, 0.07), s.mix(twang(73, 147, 0.32), thump(160, 80, 0.1)))
    unhitch = s.mix(0.6 * twang(196, 65, 0.2), 0.3 * metal(990, 0.06), ratchet(80, 25, 0.22))
    return {
        "hook_throw": (-24, throw),
        "hook_bite": (-22, bite),
        "hook_clang": (-20, room(clamp, 0.2)),
        "yank": (-17, yank),
        "hijack_begun": (-15, room(s.drive(boarded, 1.3), 0.3)),
        "pry": (-21, creak),
        "hijacked": (-11, hijacked()),
        "shaken_off": (-16, room(s.mix(snap, s.delayed(0.35 * whistle, 0.04)), 0.25)),
        "scraped_off": (-15, room(s.mix(scrape, s.delayed(0.25 * whistle, 0.12)), 0.25)),
        "tow": (-19, hitch),
        "tow_ended": (-23, unhitch),
    }


def stunt_effects() -> Effects:
    kick = s.mix(1.4 * burst(500, 3000, 0.05), s.delayed(0.6 * chirp(390, 1040, 0.12, 0.25), 0.02))
    bonk = s.mix(thump(300, 60, 0.16), 0.7 * clang(s.drop(740, 330, 0.02, 0.12), 1.5, 1.5))
    crash = s.mix(1.5 * thump(150, 40, 0.4), metal(196, 0.45), 2 * burst(300, 5000, 0.16))
    snort = s.sweep(s.supersaw(s.drop(55, 110, 0.08, 0.38), 0.03), s.glide(1800, 300, 0.38), 2)
    charge = s.mix(s.fade(snort, 0.01, 0.2), whoosh(300, 2200, 0.36, 0.04), thump(120, 45, 0.2))
    whirr = s.mix(0.5 * grind(170, 760, 0.45, 38), whoosh(500, 3000, 0.4, 0.05))
    flutter = whoosh(2500, 9000, 0.2, 0.02) * (1 + 0.9 * s.sine(s.steady(34, 0.2)))
    return {
        "ditch": (-13, ditch()),
        "wall_jump": (-23, kick),
        "stomp": (-15, run(0.06, s.drive(bonk, 2), 0.4 * chirp(330, 1320, 0.18))),
        "ram": (-12, room(s.drive(crash, 2), 0.35)),
        "drill": (-19, s.mix(grind(240, 130, 0.26, 44), 1.5 * debris(9, 0.25))),
        "dash_bull": (-18, s.drive(charge, 1.5)),
        "dash_mole": (-20, whirr),
        "dash_moth": (-22, s.mix(flutter, 0.2 * chirp(900, 2100, 0.14))),
    }


def bubbles(count: int, seconds: float, pitch: float) -> Signal:
    """A bubble's note rises as it nears the surface."""
    notes = pitch * np.random.RandomState(count).uniform(0.6, 1.8, count)
    plops = (s.decay(s.sine(s.glide(note, 1.7 * note, 0.06)), 0.018) for note in notes)
    return run(seconds / count, *(plop * (1 - index / count) for index, plop in enumerate(plops)))


def crackle(seconds: float, rate: float) -> Signal:
    """Noise that is chopped at uneven times, as an arc's is."""
    gate = s.band(s.noise(seconds, seed=round(rate)), rate / 2, rate) > 0
    return s.decay(s.band(s.noise(seconds, seed=7) * gate, 900, 9000), seconds / 3)


def arsenal_effects() -> Effects:
    squirt = s.mix(whoosh(2600, 500, 0.16, 0.02), 0.8 * bubbles(5, 0.16, 380))
    motor = s.saw(s.glide(110, 420, 0.3)) * (1 + 0.6 * s.sine(s.glide(35, 90, 0.3)))
    bore = s.mix(0.5 * s.fade(s.band(motor, 150, 3500), 0.02, 0.15), thump(210, 70, 0.1))
    throb = s.decay(s.fm(s.glide(140, 520, 0.2), 0.25, s.steady(5, 0.2)), 0.08)
    dying = s.fade(s.band(s.saw(s.glide(700, 38, 0.5)), 40, 1800), 0.005, 0.25)
    swish = s.mix(1.6 * whoosh(900, 7500, 0.13, 0.07), 0.25 * clang(s.steady(3150, 0.2), 1.19, 1))
    launch = s.mix(1.6 * whoosh(220, 1300, 0.36, 0.05), thump(130, 45, 0.2))
    unfold = run(0.05, burst(700, 3000, 0.03), burst(900, 3800, 0.03), 0.4 * chirp(600, 1250, 0.12))
    vanish = s.fade(s.supersaw(s.glide(1500, 330, 0.3), 0.03), 0.01, 0.27)
    crossing = s.mix(chirp(320, 1700, 0.18, 0.3), chirp(1700, 320, 0.18, 0.3))
    icicle = s.mix(clang(s.drop(4200, 2500, 0.03, 0.16), 2.76, 1), 0.6 * burst(5000, 12000, 0.1))
    creak = run(0.03, *(clang(s.steady(hertz, 0.09), 3.3, 2) for hertz in (1300, 1900, 2700, 3600)))
    arc = s.mix(2.2 * crackle(0.24, 140), 0.5 * chirp(120, 100, 0.2, 0.1), thump(300, 60, 0.1))
    return {
        "foam": (-21, squirt),
        "drill_shot": (-19, bore),
        "emp": (-20, throb),
        "power_down": (-15, s.mix(0.7 * dying, thump(180, 40, 0.3), crackle(0.3, 60))),
        "blade": (-19, swish),
        "guided": (-18, s.mix(s.drive(launch, 1.5), 0.2 * run(0.09, *[beep("E6", 0.05)] * 3))),
        "sentry": (-21, unfold),
        "cloak": (-22, s.mix(0.4 * s.band(vanish, 300, 5000), whoosh(6000, 500, 0.3, 0.02))),
        "swap": (-21, crossing),
        "flame": (-25, s.mix(whoosh(1100, 380, 0.17, 0.04), 0.2 * crackle(0.15, 40))),
        "frost": (-22, icicle),
        "freeze": (-19, s.mix(creak, crackle(0.2, 300))),
        "lightning": (-17, s.drive(arc, 1.6)),
        "limpet": (-21, s.mix(thump(420, 150, 0.1), 0.5 * chirp(260, 760, 0.1, 0.2))),
        "stuck": (-18, s.mix(thump(260, 90, 0.08), 0.5 * run(0.07, *[beep("A6", 0.04)] * 3))),
    }


def ground_effects() -> Effects:
    chip = s.mix(burst(500, 2600, 0.05), 0.5 * thump(330, 140, 0.05), 0.7 * debris(4, 0.14))
    rumble = s.decay(s.band(s.noise(0.8, seed=9), 45, 320), 0.22)
    rockfall = s.mix(2.5 * rumble, 0.7 * thump(120, 45, 0.3), 1.6 * debris(26, 0.75))
    slap = s.mix(2 * whoosh(3800, 700, 0.4, 0.012), 0.7 * thump(190, 70, 0.14))
    hiss = s.decay(s.band(s.noise(0.65, seed=10), 3000, 9000), 0.2, attack=0.02)
    crack = s.mix(2 * burst(1500, 7000, 0.025), 0.4 * thump(900, 400, 0.03))
    cracking = s.mix(run(0.085, crack, 0.6 * crack, crack), 0.25 * grind(140, 95, 0.33, 27))
    shimmer = 1 + 0.1 * s.sine(s.steady(42, 0.17))
    leave = s.fade(s.fm(s.glide(260, 2400, 0.17) * shimmer, 2, s.steady(1.2, 0.17)), 0.02, 0.04)
    arrive = clang(s.drop(2400, 660, 0.04, 0.26), 2, 1.5)
    return {
        "chip": (-26, chip),
        "rockfall": (-17, room(rockfall, 0.3)),
        "splash": (-20, room(s.mix(slap, s.delayed(0.5 * bubbles(9, 0.4, 620), 0.07)), 0.2)),
        "sizzle": (-17, s.mix(1.4 * hiss, thump(110, 48, 0.25), 0.6 * bubbles(5, 0.45, 170))),
        "loosened": (-18, room(s.mix(cracking, s.delayed(0.6 * debris(6, 0.25), 0.1)), 0.35)),
        "teleport": (-19, room(run(0.15, 0.6 * leave, arrive), 0.4, 0.35)),
    }


def enemy_effects() -> Effects:
    dive = s.fade(s.band(s.supersaw(s.glide(900, 380, 0.55), 0.02), 250, 3200), 0.06, 0.25)
    knock = s.mix(clang(s.steady(190, 0.2), 2.76, 3), thump(150, 70, 0.14))
    whine = s.fade(s.sine(s.glide(1100, 3100, 1.1)), 0.5, 0.05)
    crank = run(0.07, *(clang(s.steady(300 + 25 * tooth, 0.06), 3.4, 4) for tooth in range(7)))
    wings = s.glide(170, 340, 0.7) * (1 + 0.06 * s.sine(s.steady(31, 0.7)))
    buzz = s.fade(s.band(s.saw(wings), 400, 5000), 0.05, 0.2)
    whistle = s.fade(s.sine(s.glide(1500, 2100, 0.35)), 0.05, 0.3)
    snap = s.mix(clang(s.steady(410, 0.12), 1.47, 5), burst(900, 5000, 0.04), thump(130, 60, 0.1))
    servo = s.fade(s.band(s.pulse(s.glide(70, 190, 0.7), 0.2), 120, 1800), 0.1, 0.1)
    throat = s.saw(s.glide(48, 105, 0.9)) * (1 + 0.6 * s.sine(s.steady(17, 0.9)))
    growl = s.fade(s.band(s.drive(throat, 3), 60, 900), 0.3, 0.15)
    wrench = s.mix(clang(s.drop(520, 140, 0.2, 0.7), 1.41, 6), thump(190, 45, 0.5), debris(9, 0.5))
    return {
        "crab_warning": (-17, room(s.mix(0.4 * servo, run(0.15, snap, snap, snap)), 0.3)),
        "worm_warning": (-16, room(s.mix(growl, 0.6 * whoosh(300, 2400, 0.9, 0.7)), 0.4)),
        "boss_opened": (-13, room(s.mix(wrench, s.delayed(brass("A3 E4 A4", 0.5), 0.2)), 0.5)),
        "fighter_alert": (-20, room(s.mix(dive, 0.5 * whoosh(600, 2600, 0.5, 0.3)), 0.25)),
        "warden_alert": (-18, room(run(0.19, knock, knock, 1.3 * knock), 0.25)),
        "sniper_alert": (-23, s.mix(beep("B6", 0.04), s.delayed(0.5 * whine, 0.06))),
        "mortar_alert": (-22, room(crank, 0.2)),
        "mortar": (-17, room(s.mix(thump(210, 55, 0.3), burst(200, 900, 0.1), 0.1 * whistle), 0.3)),
        "wasp_alert": (-20, buzz),
    }


def link_effects() -> Effects:
    clunk = s.mix(thump(320, 110, 0.08), 0.7 * burst(1500, 6000, 0.03))
    whoop = s.fade(s.band(s.supersaw(s.glide(440, 740, 0.3), 0.015), 300, 3200), 0.02, 0.06)
    done = run(0.11, brass("C4 G4", 0.12), s.mix(brass("F4 C5 A5", 0.45), 0.4 * bell("F6", 0.4)))
    glitter = s.mix(arpeggio("E5 G#5 B5 D#6 F#6 B6", 0.07, 0.55), 0.5 * bell("E4", 0.8))
    return {
        "switch": (-17, room(run(0.06, clunk, 0.5 * beep("A5", 0.06), 0.5 * beep("E6", 0.1)), 0.2)),
        "alarm": (-16, room(run(0.33, whoop, whoop, whoop), 0.3)),
        "objective": (-16, room(done, 0.4)),
        "relic": (-16, room(glitter, 0.5, 0.35)),
    }


def menu_effects() -> Effects:
    welcome = run(0.06, beep("A4", 0.09), beep("C#5", 0.09), beep("E5", 0.09), beep("A5", 0.25))
    return {
        "menu_move": (-27, bell("E5", 0.06)),
        "menu_select": (-21, room(run(0.055, beep("E5", 0.07), beep("B5", 0.15)), 0.2)),
        "menu_back": (-23, run(0.06, beep("B4", 0.07), beep("E4", 0.13))),
        "menu_join": (-19, room(welcome, 0.35)),
    }


def finish(signal: Signal, loudness: float) -> Signal:
    """Removes any DC offset and inaudible tail, and sets the level within the peak limit."""
    signal = s.band(signal, 25, 16000)
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * s.gain(-56))
    signal = s.fade(signal[: audible[-1]], 0.0005, 0.01)
    window = s.samples(LOUDNESS_WINDOW)
    loudest = float(np.sqrt(np.convolve(signal**2, np.ones(window) / window).max()))
    peak = float(np.abs(signal).max())
    return signal * min(s.gain(loudness) / loudest, s.gain(PEAK_LIMIT) / peak)


def finish_loop(loop: Signal, loudness: float) -> Signal:
    """Starting at a zero crossing spares the first play a click."""
    loop = np.roll(loop, -int(np.argmin(np.abs(loop) + np.abs(np.roll(loop, 1)))))
    return loop * s.gain(loudness) / s.rms(loop)


def main() -> None:
    folder = Path(__file__).parent
    effects = match_effects() | combat_effects() | movement_effects() | menu_effects()
    effects |= weapon_effects() | item_effects() | objective_effects() | warning_effects()
    effects |= arsenal_effects()
    effects |= hook_effects() | stunt_effects() | ground_effects()
    effects |= enemy_effects()
    effects |= sport_effects() | link_effects()
    for name, (loudness, signal) in effects.items():
        s.write_wav(folder / f"{name}.wav", finish(signal, loudness), coding=CODING)
    loops = {"engine": (-21, engine()), "missile": (-19, missile())}
    loops["hijack_alarm"] = (-12, hijack_alarm())
    for name, (loudness, signal) in loops.items():
        s.write_wav(folder / f"{name}.wav", finish_loop(signal, loudness), coding=CODING)


if __name__ == "__main__":
    main()
