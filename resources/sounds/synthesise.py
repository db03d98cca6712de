"""Write Parlor's sound effects as WAV files beside this script. Every run gives the same bytes."""

import math
import struct
import wave
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from random import Random

Signal = list[float]

RATE = 22_050
PEAK_CEILING = 0.85

# RMS of a sound's loudest 50 ms. The more often a sound is heard, the quieter it is.
SOFT = 0.06
MEDIUM = 0.11
STRONG = 0.17

# Every tune is in C major, so sounds that overlap do not clash.
C4, E4, G4, A4 = 261.63, 329.63, 392.00, 440.00
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.50


def times(seconds: float) -> Signal:
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sum layers given as (start in seconds, gain, signal)."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in layers)
    for start, gain, signal in layers:
        for index, sample in enumerate(signal, round(start * RATE)):
            total[index] += gain * sample
    return total


def peak(signal: Signal) -> float:
    return max(abs(sample) for sample in signal)


def normalised(signal: Signal) -> Signal:
    highest = peak(signal)
    return [sample / highest for sample in signal]


def low_pass(signal: Signal, hertz: float) -> Signal:
    pull = 1 - math.exp(-math.tau * hertz / RATE)
    return list(accumulate(signal, lambda held, sample: held + pull * (sample - held), initial=0.0))


def band_pass(signal: Signal, from_hertz: float, to_hertz: float, sharpness: float) -> Signal:
    """A state-variable filter whose centre glides between the two frequencies."""
    band_state = low_state = 0.0
    output: Signal = []
    for index, sample in enumerate(signal):
        hertz = from_hertz * math.pow(to_hertz / from_hertz, index / len(signal))
        gain = math.tan(math.pi * hertz / RATE)
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / sharpness))
        low_state += 2 * gain * band
        band_state = 2 * band - band_state
        output.append(band)
    return normalised(output)


def shaped(signal: Signal, attack: float, decay: float) -> Signal:
    """Rise over `attack` seconds, then die away to exactly nothing, so that neither end clicks."""
    output: Signal = []
    for index, sample in enumerate(signal):
        time = index / RATE
        rise = math.sin(math.pi / 2 * min(1.0, time / attack)) ** 2
        fall = math.exp(-max(0.0, time - attack) / decay)
        release = min(1.0, 4 * (1 - (index + 1) / len(signal)))
        output.append(sample * rise * fall * release)
    return output


def phases(seconds: float, pitch: Callable[[float], float]) -> Signal:
    return list(accumulate(math.tau * pitch(time) / RATE for time in times(seconds)))


def rustle(
    random: Random, seconds: float, from_hertz: float, to_hertz: float, attack: float = 0.002
) -> Signal:
    noise = [random.uniform(-1, 1) for _ in times(seconds)]
    paper = low_pass(band_pass(noise, from_hertz, to_hertz, 1.2), 4500)
    return normalised(shaped(paper, attack, (seconds - attack) / 3.5))


def thump(hertz: float, seconds: float) -> Signal:
    """A struck surface, whose pitch sags as it settles."""
    sagging = phases(seconds, lambda time: hertz * (1 + 0.5 * math.exp(-time / 0.012)))
    return shaped([math.sin(phase) for phase in sagging], 0.0015, seconds / 5)


def struck(hertz: float, seconds: float, partials: dict[float, float]) -> Signal:
    """Sum partials given as {frequency ratio: gain}. Higher ones fade sooner, as in a real bar."""
    layers = []
    for ratio, gain in partials.items():
        tone = [math.sin(math.tau * hertz * ratio * time) for time in times(seconds)]
        layers.append((0.0, gain, shaped(tone, 0.003, seconds / 4.5 / math.sqrt(ratio))))
    return mix(*layers)


def marimba(hertz: float, seconds: float = 0.4) -> Signal:
    return struck(hertz, seconds, {1: 1, 2: 0.2, 4: 0.14})


def bell(hertz: float, seconds: float = 0.7) -> Signal:
    return struck(hertz, seconds, {1: 1, 1.004: 0.3, 2: 0.28, 3: 0.09, 4.2: 0.04})


def wood(hertz: float, seconds: float) -> Signal:
    return struck(hertz, seconds, {1: 1, 1.58: 0.45, 2.71: 0.25})


def tap(random: Random) -> Signal:
    return mix((0, 1, thump(520, 0.06)), (0, 0.2, rustle(random, 0.02, 2000, 1500)))


def lift(random: Random) -> Signal:
    return rustle(random, 0.1, 1100, 2800, attack=0.035)


def play(random: Random) -> Signal:
    return mix(
        (0, 0.25, rustle(random, 0.04, 2600, 1800, attack=0.018)),
        (0.02, 1, rustle(random, 0.08, 1700, 700)),
        (0.02, 0.6, thump(210, 0.1)),
    )


def deal(random: Random) -> Signal:
    return mix((0, 1, rustle(random, 0.07, 3200, 1400, attack=0.01)), (0.03, 0.2, thump(300, 0.04)))


def draw(random: Random) -> Signal:
    return mix(
        (0, 1, rustle(random, 0.2, 800, 2400, attack=0.1)),
        (0.13, 0.5, rustle(random, 0.035, 2600, 2000)),
    )


def flip(random: Random) -> Signal:
    return mix(
        (0, 0.5, rustle(random, 0.07, 1200, 3000, attack=0.03)),
        (0.06, 1, rustle(random, 0.05, 2300, 1200)),
        (0.06, 0.35, thump(280, 0.06)),
    )


def gather(random: Random) -> Signal:
    slides = [(0.06 * card, 0.6, rustle(random, 0.17, 2200, 900, attack=0.06)) for card in range(4)]
    return mix(*slides, (0.32, 0.6, thump(230, 0.09)), (0.32, 0.6, rustle(random, 0.05, 1400, 900)))


def shuffle(random: Random) -> Signal:
    riffle = []
    start = 0.0
    for card in range(28):
        swell = 0.35 + 0.65 * math.sin(math.pi * card / 28)
        hertz = random.uniform(1500, 2800)
        riffle.append((start, swell * random.uniform(0.7, 1), rustle(random, 0.03, hertz, 1400)))
        start += random.uniform(0.024, 0.03) - 0.0005 * card
    return mix(
        *riffle,
        (start, 0.5, rustle(random, 0.24, 2400, 900, attack=0.08)),
        (start + 0.22, 0.45, thump(240, 0.08)),
    )


def refuse(_: Random) -> Signal:
    return mix((0, 1, marimba(E4, 0.13)), (0.1, 0.85, marimba(E4, 0.17)))


def turn(_: Random) -> Signal:
    return mix((0, 0.7, bell(G5, 0.45)), (0.11, 1, bell(C6, 0.65)))


def curtain(random: Random) -> Signal:
    return mix(
        (0, 1, rustle(random, 0.45, 350, 1000, attack=0.18)),
        (0.04, 0.35, rustle(random, 0.4, 1500, 700, attack=0.16)),
    )


def good(_: Random) -> Signal:
    return mix((0, 0.8, marimba(C5)), (0.07, 0.9, marimba(E5)), (0.14, 1, marimba(G5, 0.5)))


def bad(_: Random) -> Signal:
    return mix((0, 1, marimba(A4, 0.3)), (0.14, 1, marimba(E4, 0.45)))


def win(_: Random) -> Signal:
    run = [(0.11 * step, 0.9, marimba(note)) for step, note in enumerate((G4, C5, E5, G5))]
    chord = [
        (0.66 + 0.015 * step, 0.45, bell(note, 1.2))
        for step, note in enumerate((C4, C5, E5, G5, C6))
    ]
    return mix(*run, (0.55, 0.8, marimba(E5)), *chord)


def lose(_: Random) -> Signal:
    fall = [(0.2 * step, 0.9, marimba(note, 0.5)) for step, note in enumerate((E5, C5, A4))]
    return mix(*fall, (0.64, 0.7, marimba(E4, 0.9)), (0.64, 0.5, marimba(C4, 0.9)))


def slap(random: Random) -> Signal:
    # Phone speakers drop the low thud, so the middle layers have to carry the blow.
    return mix(
        (0, 0.7, thump(120, 0.22)),
        (0, 0.5, thump(290, 0.12)),
        (0, 1, rustle(random, 0.11, 1400, 450)),
    )


def grunt(random: Random, seconds: float, hertz: float) -> Signal:
    """A rough, arching buzz through formants that glide from "o" to "i"."""
    arch = phases(seconds, lambda time: hertz * (1 + 0.6 * math.sin(2.6 * time / seconds)))
    buzz = [
        sum(math.sin(harmonic * phase) / harmonic for harmonic in range(1, 20))
        * (1 + 0.5 * math.sin(phase / 4))
        + random.uniform(-0.3, 0.3)
        for phase in arch
    ]
    voice = mix((0, 1, band_pass(buzz, 620, 360, 4)), (0, 0.8, band_pass(buzz, 850, 2300, 6)))
    return shaped(voice, 0.02, seconds)


def oink(random: Random) -> Signal:
    return mix((0, 0.9, grunt(random, 0.19, 165)), (0.25, 1, grunt(random, 0.25, 185)))


def tick(_: Random) -> Signal:
    return wood(1050, 0.05)


def go(_: Random) -> Signal:
    return mix((0, 1, marimba(C5, 0.3)), (0, 0.7, bell(G5, 0.45)), (0, 0.7, bell(C6, 0.45)))


def flick(random: Random) -> Signal:
    return mix(
        (0, 1, rustle(random, 0.03, 3000, 1800)),
        (0, 0.5, thump(430, 0.04)),
        (0.015, 0.3, rustle(random, 0.17, 2200, 1100, attack=0.02)),
    )


def post(random: Random) -> Signal:
    return mix(
        (0, 1, wood(390, 0.16)),
        (0, 0.3, rustle(random, 0.02, 1800, 1200)),
        (0.1, 0.25, wood(410, 0.1)),
    )


def cheer(random: Random) -> Signal:
    """A table's worth of applause under a rising chime."""
    claps = []
    for _ in range(8):
        hertz = random.uniform(800, 1900)
        start = random.uniform(0, 0.14)
        while start < 1.35:
            gain = random.uniform(0.6, 1) * min(1.0, 0.5 + 3 * start, 1.4 - start)
            claps.append((start, gain, rustle(random, 0.06, hertz, 0.8 * hertz)))
            start += random.uniform(0.13, 0.19)
    chime = [(0.08 * step, 0.25, bell(note)) for step, note in enumerate((E5, G5, C6))]
    return mix(*claps, *chime)


RECIPES_BY_LEVEL: dict[float, list[Callable[[Random], Signal]]] = {
    SOFT: [tap, lift, deal, draw, flip, gather, shuffle, curtain, tick],
    MEDIUM: [play, refuse, turn, good, bad, lose, flick, post],
    STRONG: [win, slap, oink, go, cheer],
}


def loudness(signal: Signal) -> float:
    window = round(0.05 * RATE)
    energy = list(accumulate((sample * sample for sample in signal + [0.0] * window), initial=0.0))
    return math.sqrt(max(end - start for start, end in zip(energy, energy[window:])) / window)


def write_wav(path: Path, signal: Signal, level: float) -> None:
    gain = min(level / loudness(signal), PEAK_CEILING / peak(signal))
    samples = [round(32_767 * gain * sample) for sample in signal]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def main() -> None:
    for level, recipes in RECIPES_BY_LEVEL.items():
        for recipe in recipes:
            # Seeded by name, so that changing one sound leaves the others as they were.
            name = recipe.__name__
            write_wav(Path(__file__).with_name(f"{name}.wav"), recipe(Random(name)), level)


if __name__ == "__main__":
    main()
