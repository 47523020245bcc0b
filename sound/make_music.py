#!/usr/bin/env python3
"""Plays the pieces in scores.py into NAME.ogg beside this script. Needs NumPy and oggenc.

A piece is mixed on a circle: notes, echoes and reverb that pass the end come round to the start,
so the loop has no seam.
"""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

import synth as s
from scores import PIECES, Piece, Section
from synth import Signal

BAR = 16
LOUDNESS = -20
VORBIS_QUALITY = "2"
LOWEST_BASS = s.pitch("A1")
LOWEST_CHORD = s.pitch("G3")
BASS_INTERVALS = {"1": 0, "5": 7, "8": 12}
ACCENTS = {"x": 1.0, "o": 0.5, "O": 0.7}
SNARE_FILL = "..........o.ooxx"
ECHO_STEPS = 3
ECHO_FEEDBACK = 0.45
ECHO_REPEATS = 6
REVERB_SECONDS = 2.2
DUCK_DEPTH = 0.55


@cache
def lead(instrument: str, note: int, seconds: float) -> Signal:
    if instrument == "bell":
        time = s.clock(seconds + 0.5)
        tone = s.fm(s.steady(s.hertz(note), seconds + 0.5), 3, 0.3 + 1.5 * np.exp(-6 * time))
        return 1.2 * s.decay(tone, 0.4, attack=0.003)
    time = s.clock(seconds + 0.04)
    vibrato = 0.007 * np.sin(2 * np.pi * 5.5 * time) * np.clip(4 * time - 0.6, 0, 1)
    frequency = s.hertz(note) * (1 + vibrato)
    if instrument == "pulse":
        tone = 0.75 * s.pulse(frequency, 0.28)
    else:
        tone = s.supersaw(frequency, 0.004) + 0.35 * s.pulse(frequency / 2)
    return s.fade(s.band(tone, 150, 3600) * (0.7 + 0.3 * np.exp(-8 * time)), 0.006, 0.07)


@cache
def bass(note: int, seconds: float) -> Signal:
    frequency = s.steady(s.hertz(note), seconds)
    growl = s.sweep(s.saw(frequency), s.drop(2200, 420, 0.06, seconds), 1.6)
    return s.fade(s.drive(growl + 0.5 * s.sine(frequency), 1.2), 0.003, 0.03)


@cache
def pluck(note: int) -> Signal:
    tone = s.pulse(s.steady(s.hertz(note), 0.3), 0.4)
    return s.decay(s.sweep(tone, s.drop(5000, 800, 0.05, 0.3), 1.4), 0.08, attack=0.002)


@cache
def pad(notes: tuple[int, ...], seconds: float, detune: float) -> Signal:
    voices = [s.supersaw(s.steady(s.hertz(note), seconds + 0.35), detune) for note in notes]
    return s.fade(s.band(s.mix(*voices), 160, 1700), 0.25, 0.5)


@cache
def kick() -> Signal:
    body = s.decay(s.sine(s.drop(210, 50, 0.025, 0.28)), 0.085)
    return s.drive(s.mix(body, 0.25 * s.decay(s.band(s.noise(0.02, 1), 1000, 5000), 0.005)), 1.6)


@cache
def snare() -> Signal:
    rattle = s.decay(s.band(s.noise(0.26, 2), 900, 7000), 0.07)
    return s.mix(1.6 * rattle, 0.7 * s.decay(s.sine(s.drop(300, 180, 0.015, 0.14)), 0.04))


@cache
def cymbal(seconds: float) -> Signal:
    return s.decay(s.band(s.noise(seconds, 3), 6000, 11000), seconds / 4)


def triad(chord: str, lowest: int) -> tuple[int, ...]:
    """Root, third and fifth, each folded into the octave that starts at `lowest`."""
    root = s.pitch(chord.removesuffix("m") + "0")
    third = 3 if chord.endswith("m") else 4
    return tuple(lowest + (root + interval - lowest) % 12 for interval in (0, third, 7))


def hits(pattern: str) -> Iterator[tuple[int, str, int]]:
    """The step, symbol and length of each note of a pattern."""
    if len(pattern) not in (0, BAR):
        raise ValueError(f"pattern '{pattern}' is not {BAR} steps long")
    for match in re.finditer(r"\w-*", pattern):
        yield match.start(), match[0][0], len(match[0])


def melody_notes(melody: str) -> Iterator[tuple[int, int, int]]:
    """The step, pitch and length of each note of a melody."""
    step = 0
    for number, bar in enumerate(melody.split("|") if melody else [], 1):
        for name, length in (token.split(":") for token in bar.split()):
            if name != "-":
                yield step, s.pitch(name), int(length)
            step += int(length)
        if step != number * BAR:
            raise ValueError(f"bar '{bar}' is not {BAR} steps long")


class Desk:
    """The stereo buses of one piece, each exactly one loop long."""

    def __init__(self, piece: Piece) -> None:
        self.step_seconds = 60 / piece.tempo / 4
        bars = sum(len(section.chords.split()) for section in piece.sections)
        self.length = s.samples(bars * BAR * self.step_seconds)
        names = ("kick", "drums", "bass", "pad", "arpeggio", "lead", "duck")
        self.buses = {name: np.zeros((2, self.length)) for name in names}

    def play(self, bus: str, step: int, signal: Signal, pan: float = 0) -> None:
        where = (s.samples(step * self.step_seconds) + np.arange(len(signal))) % self.length
        self.buses[bus][:, where] += np.outer(np.sqrt([1 - pan, 1 + pan]), signal)

    def echo(self, bus: Signal) -> Signal:
        """Repeats that alternate between the left and the right."""
        source = s.band(bus.mean(axis=0), 300, 2800, looped=True)
        wet = np.zeros_like(bus)
        for repeat in range(1, ECHO_REPEATS + 1):
            lag = s.samples(repeat * ECHO_STEPS * self.step_seconds)
            wet[repeat % 2] += ECHO_FEEDBACK**repeat * np.roll(source, lag)
        return wet

    def mix_down(self) -> Signal:
        bus = self.buses
        melodic = bus["lead"] + bus["arpeggio"]
        send = (melodic + bus["pad"] + 0.7 * bus["drums"]).mean(axis=0)
        hall = np.array([s.reverb(send, REVERB_SECONDS, seed) for seed in (4, 5)])
        # The backing dips under each kick, which keeps the beat clear and gives the pump.
        backing = (bus["bass"] + bus["pad"] + 0.3 * hall) * (1 - DUCK_DEPTH * bus["duck"])
        total = backing + melodic + self.echo(melodic) + bus["kick"] + bus["drums"]
        total = np.array([s.band(channel, 30, 15000, looped=True) for channel in total])
        return np.asarray(total * s.gain(LOUDNESS) / s.rms(total))


def play_drums(desk: Desk, section: Section, start: int, last_bar: bool) -> None:
    dip = s.fade(s.steady(1, 0.2), 0.005, 0.19)
    for step, symbol, _ in hits(section.beat.kick):
        desk.play("kick", start + step, 0.75 * ACCENTS[symbol] * kick())
        desk.play("duck", start + step, ACCENTS[symbol] * dip)
    backbeat = {step: symbol for step, symbol, _ in hits(section.beat.snare)}
    fill = {step: symbol for step, symbol, _ in hits(SNARE_FILL if last_bar else "")}
    for step, symbol in (backbeat | fill).items():
        desk.play("drums", start + step, 0.45 * ACCENTS[symbol] * snare())
    for step, symbol, _ in hits(section.beat.hat):
        hat = cymbal(0.24 if symbol == "O" else 0.07)
        desk.play("drums", start + step, 0.3 * ACCENTS[symbol] * hat, pan=0.3)


def play_harmony(desk: Desk, section: Section, start: int, chord: str, pad_level: float) -> None:
    root = triad(chord, LOWEST_BASS)[0]
    for step, symbol, length in hits(section.bass):
        note = bass(root + BASS_INTERVALS[symbol], length * desk.step_seconds)
        desk.play("bass", start + step, 0.33 * note)
    voicing = tuple(sorted(triad(chord, LOWEST_CHORD)))
    for pan, detune in ((-0.9, 0.005), (0.9, 0.008)):
        swell = pad(voicing, BAR * desk.step_seconds, detune)
        desk.play("pad", start, 0.1 * pad_level * swell, pan)
    for step, symbol, _ in hits(section.arpeggio):
        octave, degree = divmod(int(symbol), len(voicing))
        note = pluck(voicing[degree] + 12 * octave)
        desk.play("arpeggio", start + step, 0.15 * note, pan=0.5 * (degree - 1))


def perform(piece: Piece) -> Desk:
    desk = Desk(piece)
    start = 0
    for section in piece.sections:
        chords = section.chords.split()
        desk.play("drums", start, 0.22 * cymbal(2), pan=-0.3)
        for step, note, length in melody_notes(section.melody):
            tone = lead(section.lead, note, length * desk.step_seconds)
            desk.play("lead", start + step, 0.33 * tone)
        for number, chord in enumerate(chords, 1):
            play_drums(desk, section, start, last_bar=number == len(chords))
            play_harmony(desk, section, start, chord, piece.pad_level)
            start += BAR
    return desk


def main() -> None:
    # oggenc picks a random stream serial number unless it is given one.
    for serial, piece in enumerate(PIECES, 1):
        output = Path(__file__).with_name(f"{piece.name}.ogg")
        with tempfile.TemporaryDirectory() as folder:
            master = Path(folder) / f"{piece.name}.wav"
            s.write_wav(master, *perform(piece).mix_down())
            options = ["--quiet", "--quality", VORBIS_QUALITY, "--serial", str(serial)]
            subprocess.run(["oggenc", *options, "--output", output, master], check=True)


if __name__ == "__main__":
    main()
