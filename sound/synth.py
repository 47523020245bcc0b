"""Oscillators, envelopes and filters shared by the effect and music generators.

Signals are mono arrays at RATE. Times are in seconds, frequencies in hertz, pitches in MIDI notes.
"""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
FULL_SCALE = 32767
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def pitch(name: str) -> int:
    """The pitch of a name such as A4, F#3 or Bb2."""
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + accidental


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def steady(frequency: float, seconds: float) -> Signal:
    """A constant frequency. Oscillators take a frequency for each sample."""
    return np.full(samples(seconds), float(frequency))


def glide(start: float, end: float, seconds: float) -> Signal:
    """A frequency that moves at an even rate in pitch."""
    return np.geomspace(start, end, samples(seconds))


def drop(start: float, end: float, time_constant: float, seconds: float) -> Signal:
    """A frequency that moves fast at first and then settles, as a struck skin's does."""
    return np.asarray(end + (start - end) * np.exp(-clock(seconds) / time_constant))


def sine(frequency: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(frequency) / RATE))


def fm(frequency: Signal, ratio: float, depth: Signal) -> Signal:
    """Two-operator FM. A whole ratio sounds like a reed or a key, any other like metal."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return np.asarray(np.sin(phase + depth * np.sin(ratio * phase)))


def saw(frequency: Signal, phase: float = 0.5) -> Signal:
    """A sawtooth whose jumps are rounded over two samples (PolyBLEP) to keep aliasing down."""
    step = frequency / RATE
    cycle = (np.cumsum(step) + phase) % 1
    after_jump = np.maximum(1 - cycle / step, 0)
    before_jump = np.maximum(1 - (1 - cycle) / step, 0)
    return np.asarray(2 * cycle - 1 + after_jump**2 - before_jump**2)


def pulse(frequency: Signal, width: float = 0.5) -> Signal:
    return saw(frequency, 0) - saw(frequency, width)


def supersaw(frequency: Signal, detune: float = 0.006) -> Signal:
    voices = [saw(frequency * (1 + detune * side), 0.5 + 0.31 * side) for side in (-1, 0, 1)]
    return mix(*voices) / 2


def noise(seconds: float, seed: int) -> Signal:
    # RandomState, unlike Generator, gives the same stream in every version of NumPy.
    return np.random.RandomState(seed).uniform(-1, 1, samples(seconds))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Starts and ends the signal at exactly zero, so that it cannot click."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def decay(signal: Signal, time_constant: float, attack: float = 0.001) -> Signal:
    """A percussive envelope."""
    time = np.arange(len(signal)) / RATE
    return fade(signal * np.exp(-time / time_constant), attack, time[-1] / 5)


def band(signal: Signal, low: float, high: float, looped: bool = False) -> Signal:
    """Keeps low..high, with 12 dB an octave beyond. A looped signal rings into its own start."""
    size = len(signal) if looped else 1 << (len(signal) + samples(0.1)).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    high_pass = s**2 / (s**2 + np.sqrt(2) * s * low + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * s * high + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * high_pass * low_pass, size)[: len(signal)]


def sweep(signal: Signal, cutoff: Signal, resonance: float = 1.0) -> Signal:
    """A state-variable low-pass filter with a cutoff for each sample; resonance is its Q."""
    output = []
    band_state = low_state = 0.0
    for sample, g in zip(signal.tolist(), np.tan(np.pi * cutoff / RATE).tolist()):
        band_pass = (band_state + g * (sample - low_state)) / (1 + g * (g + 1 / resonance))
        low_pass = low_state + g * band_pass
        band_state = 2 * band_pass - band_state
        low_state = 2 * low_pass - low_state
        output.append(low_pass)
    return np.array(output)


def drive(signal: Signal, amount: float) -> Signal:
    return np.asarray(np.tanh(signal * amount))


def delayed(signal: Signal, seconds: float) -> Signal:
    return np.pad(signal, (samples(seconds), 0))


def mix(*signals: Signal) -> Signal:
    """The sum, as long as the longest signal."""
    total = np.zeros(max(len(signal) for signal in signals))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def reverb(signal: Signal, seconds: float, seed: int) -> Signal:
    """The wet sound alone, 60 dB down after `seconds`. What passes the end wraps to the start."""
    tail = noise(seconds, seed) * gain(-60) ** (clock(seconds) / seconds)
    response = delayed(band(tail, 250, 4500), 0.015)
    response /= np.sqrt(np.sum(response**2))
    size = len(signal)
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, size), size)


def write_wav(path: Path, *channels: Signal, coding: str = "PCM_16") -> None:
    frames = np.round(np.column_stack(channels) * FULL_SCALE)
    if np.abs(frames).max() > FULL_SCALE:
        raise ValueError(f"{path.name} would clip")
    soundfile.write(path, frames.astype(np.int16), RATE, coding)
