"""Draws time against pegs as an SVG, on logarithmic axes."""

import math

Series = dict[str, list[tuple[int, float]]]


def plot(series: Series) -> str:
    def x(pegs: float) -> float:
        return round(70 + (math.log10(pegs) - 2) * 130, 1)

    def y(seconds: float) -> float:
        return round(350 - (math.log10(seconds) + 3) * 55, 1)

    parts = ['<rect width="780" height="400" fill="white"/>']
    for power in range(2, 7):
        at = x(10**power)
        parts.append(
            f'<path d="M{at} 20V350" stroke="#ddd"/><text x="{at}" y="368" text-anchor="middle">{10**power:,}</text>'
        )
    for power, label in enumerate(["1 ms", "10 ms", "100 ms", "1 s", "10 s", "100 s", "1,000 s"], -3):
        at = y(10.0**power)
        parts.append(
            f'<path d="M70 {at}H600" stroke="#ddd"/><text x="62" y="{at + 4}" text-anchor="end">{label}</text>'
        )
    parts.append('<text x="335" y="390" text-anchor="middle">pegs on a dense board</text>')
    for k, ((name, points), colour) in enumerate(zip(series.items(), ["#777", "#c2570c", "#1d4ed8"])):
        line = " ".join(f"{x(pegs)},{y(seconds)}" for pegs, seconds in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [
            f'<circle cx="{x(pegs)}" cy="{y(seconds)}" r="3" fill="{colour}"/>' for pegs, seconds in points
        ]
        parts.append(
            f'<text x="{x(points[-1][0]) + 10}" y="{y(points[-1][1]) + 3 * k}" fill="{colour}">{name}</text>'
        )
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 400" width="780" font-family="sans-serif" font-size="13">'
    return "\n".join([start, "<title>Time to solve against pegs</title>", *parts, "</svg>", ""])
