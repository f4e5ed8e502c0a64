"""Draws knight distances within a radius to the PNG named, and prints their largest and sum."""

import sys

import matplotlib.pyplot as plt
import numpy as np


def main(radius: int, output: str) -> None:
    span = np.abs(np.arange(-radius, radius + 1))
    far, near = np.maximum.outer(span, span), np.minimum.outer(span, span)
    moves = np.maximum((far + 1) // 2, (far + near + 2) // 3)
    # Every move changes the colour of the square.
    moves += (moves + far + near) % 2
    # The closed form's only exceptions.
    moves[(far == 1) & (near == 0)] = 3
    moves[(far == 2) & (near == 2)] = 4

    plt.style.use("dark_background")
    figure, axes = plt.subplots(figsize=(19.2, 10.8), dpi=100)
    edge = radius + 0.5
    image = axes.imshow(moves, cmap="viridis", origin="lower", extent=(-edge, edge, -edge, edge))
    axes.set_title("The fewest knight moves to each square", fontsize=24)
    figure.colorbar(image, label="moves")
    figure.savefig(output)
    print(moves.max(), moves.sum())


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
