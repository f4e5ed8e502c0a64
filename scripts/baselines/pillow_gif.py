"""Animates A316667 to the GIF named, and prints its steps and last square."""

import colorsys
import subprocess
import sys

from knight import Cell, neighbours, square, walk
from PIL import Image, ImageDraw

WIDTH, HEIGHT, FPS = 1920, 1080, 25
PALETTE = "split[a][b];[a]palettegen[p];[b][p]paletteuse"


def main(frames: int, output: str) -> None:
    path = walk()
    steps = len(path) - 1
    scale = (HEIGHT / 2 - 60) / max(max(abs(x), abs(y)) for x, y in path)

    def pixel(cell: Cell) -> tuple[float, float]:
        return WIDTH / 2 + cell[0] * scale, HEIGHT / 2 - cell[1] * scale

    def dot(pen: ImageDraw.ImageDraw, cell: Cell, colour: str) -> None:
        x, y = pixel(cell)
        pen.ellipse((x - 8, y - 8, x + 8, y + 8), fill=colour)

    source = f"-f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT} -r {FPS} -i -".split()
    command = ["ffmpeg", "-v", "error", "-y", *source, "-filter_complex", PALETTE, output]
    # The path is kept between frames, so each step is drawn once.
    canvas = Image.new("RGB", (WIDTH, HEIGHT), "#0e1117")
    ink = ImageDraw.Draw(canvas)
    ink.text((40, 30), "The trapped knight", fill="white", font_size=44)
    drawn = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE) as ffmpeg:
        assert ffmpeg.stdin
        for index in range(1, frames + 1):
            reached = steps * index // frames
            for step in range(drawn, reached):
                colour = colorsys.hsv_to_rgb(0.7 + 0.45 * step / steps, 0.6, 1)
                fill = tuple(round(255 * part) for part in colour)
                ink.line([pixel(path[step]), pixel(path[step + 1])], fill=fill, width=3)
            drawn = reached
            frame = canvas.copy()
            pen = ImageDraw.Draw(frame)
            dot(pen, path[0], "lime")
            dot(pen, path[drawn], "red")
            if drawn == steps:
                for blocker in neighbours(path[-1]):
                    dot(pen, blocker, "dodgerblue")
            pen.text((40, 90), f"step {drawn:,}", fill="white", font_size=32)
            ffmpeg.stdin.write(frame.tobytes())
    if ffmpeg.returncode:
        sys.exit("ffmpeg failed")
    print(steps, square(path[-1]))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
