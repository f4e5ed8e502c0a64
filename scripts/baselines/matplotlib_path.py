"""Draws A316667 to the PNG named, and prints its steps and last square."""

import sys

import matplotlib.pyplot as plt
import numpy as np
from knight import neighbours, square, walk
from matplotlib.collections import LineCollection


def main(output: str) -> None:
    path = walk()
    steps, end = len(path) - 1, square(path[-1])
    points = np.array(path)
    segments = np.stack([points[:-1], points[1:]], axis=1)

    plt.style.use("dark_background")
    figure, axes = plt.subplots(figsize=(19.2, 10.8), dpi=100)
    lines = LineCollection(list(segments), array=np.arange(steps), cmap="plasma", linewidths=2)
    axes.add_collection(lines)
    axes.plot(*path[0], "o", color="lime", markersize=12, label="start 1")
    axes.plot(*path[-1], "X", color="red", markersize=12, label=f"trapped on {end}")
    axes.plot(*zip(*neighbours(path[-1])), "o", color="dodgerblue", label="8 blockers")
    axes.set_aspect("equal")
    axes.set_title(f"A knight trapped after {steps:,} steps", fontsize=24)
    axes.legend(loc="upper left")
    figure.colorbar(lines, label="step")
    figure.savefig(output)
    print(steps, end)


if __name__ == "__main__":
    main(sys.argv[1])
