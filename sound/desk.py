"""Performs a piece and mixes it.

The mix is made on a circle: notes, echoes and reverb that pass the end come round to the start, so
the loop has no seam.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

import numpy as np

import synth as s
from notation import Instrument, Lift, Note, Part, Piece, Section, Voice, read_part
from synth import Signal

NOTE_WINDOW = 0.15
OFFBEAT_STRENGTH = 0.85
ECHO_STEPS = 3
ECHO_FEEDBACK = 0.45
ECHO_REPEATS = 5
FFT_BLOCK = 1 << 19
PEAK_BLOCK = 256


def weighted(signal: Signal) -> Signal:
    """Close to the K-weighting of ITU-R BS.1770: less deep bass, and 4 dB more treble."""
    size = 1 << len(signal).bit_length()
    squared = np.fft.rfftfreq(size, 1 / s.RATE) ** 2
    shelf = np.sqrt((1 + 2.5 * (squared / 1680**2) ** 2) / (1 + (squared / 1680**2) ** 2))
    response = shelf * squared / (squared + 38**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * response)[: len(signal)]


def at_loudness(channels: Signal, decibels: float) -> Signal:
    """The loudness is that of one speaker, so mono and stereo compare as the game plays them."""
    level = s.rms(np.array([weighted(channel) for channel in channels]))
    return np.asarray(channels * s.gain(decibels) / level)


def limited(channels: Signal, ceiling: float) -> Signal:
    """Turns the loop down smoothly round each peak that would pass the ceiling."""
    length = channels.shape[1]
    starts = np.arange(0, length, PEAK_BLOCK)
    peaks = np.maximum.reduceat(np.abs(channels).max(axis=0), starts)
    gains = ceiling / np.maximum(peaks, ceiling)
    gains = np.min([np.roll(gains, lag) for lag in range(-2, 4)], axis=0)
    gains = np.mean([np.roll(gains, lag) for lag in (-1, 0, 1)], axis=0)
    return np.asarray(channels * np.interp(np.arange(length), starts, gains, period=length))


@cache
def sounded(instrument: Instrument, pitch: int, seconds: float) -> Signal:
    """A note, scaled so that its loudest moment is as loud as any other note's."""
    tone = instrument(s.hertz(pitch), seconds)
    window = s.samples(NOTE_WINDOW)
    energy = np.cumsum(np.pad(weighted(tone) ** 2, window))
    return np.asarray(tone / np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def add_looped(loop: Signal, start: int, signal: Signal) -> None:
    fits = min(len(signal), len(loop) - start)
    head, tail = np.split(signal, [fits])
    loop[start:][:fits] += head
    loop[: len(tail)] += tail


def reverberated(send: Signal, seconds: float, seed: int) -> Signal:
    """Padded to a length at which the FFT is quick, and then wrapped round again."""
    size = (len(send) + s.samples(seconds + 0.1)) // FFT_BLOCK * FFT_BLOCK + FFT_BLOCK
    wet = np.zeros_like(send)
    add_looped(wet, 0, s.reverb(np.pad(send, (0, size - len(send))), seconds, seed))
    return wet


class Desk:
    """The buses of one piece, each exactly one loop long."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        bars = sum(len(section.chords) for section in piece.sections)
        length = s.samples(piece.seconds_at(bars * piece.bar))
        self.dry = np.zeros((2, length))
        self.hall = np.zeros(length)
        self.echo = np.zeros(length)

    def play(self, voice: Voice, note: Note) -> None:
        start = self.piece.seconds_at(note.step)
        seconds = round(self.piece.seconds_at(note.step + note.steps) - start, 3)
        accent = 1 if note.step % 2 == 0 else OFFBEAT_STRENGTH
        level = s.gain(voice.level) * note.strength * accent / np.sqrt(len(note.pitches))
        for pitch in note.pitches:
            tone = level * sounded(voice.instrument, pitch, seconds)
            # Notes a third or a fifth apart land on different sides.
            pan = voice.pan + voice.spread * np.sin(2.4 * pitch)
            buses = (*self.dry, self.hall, self.echo)
            sends = (np.sqrt(1 - pan), np.sqrt(1 + pan), voice.hall, voice.echo)
            for bus, send in zip(buses, sends):
                if send:
                    add_looped(bus, s.samples(start), send * tone)

    def mix_down(self) -> Signal:
        seconds = self.piece.hall_seconds
        total = self.dry + [reverberated(self.hall, seconds, seed) for seed in (4, 5)]
        for repeat in range(1, ECHO_REPEATS + 1):
            lag = s.samples(repeat * ECHO_STEPS * 60 / self.piece.tempo / self.piece.beat)
            total[repeat % 2] += ECHO_FEEDBACK**repeat * np.roll(self.echo, lag)
        return np.asarray(total)


def perform(piece: Piece, parts_of: Callable[[Section], Iterable[Part]]) -> Signal:
    desk = Desk(piece)
    start = 0
    for section, following in zip(piece.sections, piece.sections[1:] + piece.sections[:1]):
        for part in parts_of(section):
            for note in read_part(part, section.chords + following.chords[:1], piece):
                desk.play(part.voice, replace(note, step=start + note.step))
        start += len(section.chords) * piece.bar
    sounded.cache_clear()
    return desk.mix_down()


def perform_piece(piece: Piece) -> Signal:
    return perform(piece, lambda section: section.parts)


def perform_lift(piece: Piece, lift: Lift) -> Signal:
    """Mono, and exactly as long as the piece."""

    def parts_of(section: Section) -> list[Part]:
        melodies = (part for part in section.parts if part.is_melody)
        return [*lift.parts, *(lift.doubler.sings(part.text) for part in melodies)]

    return np.asarray(perform(piece, parts_of).mean(axis=0, keepdims=True))
