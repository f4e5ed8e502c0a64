"""The jobs of `scripts/bench` and their targets, as Markdown tables."""

import json
import re
import shlex
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from .harness import ROOT, Failure, Harness, Run, call, cores

STILL = "render A316667 -o out.png"
HEATMAP = "distance --radius 500 -o out.png"
DRAW = "render A316667 --animation draw --duration 12 -o out.gif"
STORY = "render A316667 -o out.gif"
POSTER = "walk --visits 2 --plain --size 20000x20000 -o out.png"
LONG_WALK = "walk --visits 4 --max-steps 1e8"
BILLION = "place --radius 16000 -o out.png"

# Ten times the work may cost "about" ten times as much: a tenth is allowed for noise.
MOST_GROWTH = 11
MOST_WALL_SHARE = 0.6


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def header(*cells: str) -> str:
    return row(*cells) + "\n" + "|---" * len(cells) + "|"


def seconds(time: float) -> str:
    return f"{time:.{3 if time < 1 else 2 if time < 10 else 1}f} s"


def cost(run: Run) -> tuple[str, str, str]:
    return seconds(run.cpu), seconds(run.wall), f"{run.megabytes:,.0f} MB"


def verdict(**met: bool) -> str:
    missed = [name for name, holds in met.items() if not holds]
    return f"**no** ({', '.join(missed)})" if missed else "yes"


def agree(what: str, ours: str, expected: str) -> None:
    if ours.split() != expected.split():
        shown = f": {ours.strip()} against {expected.strip()}" if len(ours) < 80 else ""
        raise Failure(f"results differ for {what}{shown}")


def ending(summary: str) -> str:
    """A JSON summary's steps and last square, as the baselines print them."""
    fields = json.loads(summary)
    return f"{fields['steps']} {fields['end']}"


def trace(bench: Harness, lines: int) -> str:
    """Writes a b-file of so many lines, and returns the arguments that draw it."""
    file = bench.folder / f"trace-{lines}.txt"
    if not file.exists():
        call(bench.binary, "walk", "--visits", "4", "--max-steps", str(lines - 1), "-o", file)
    return f"render {file.name} -o out.png"


def story_by_ffmpeg(bench: Harness) -> Run:
    """What ffmpeg takes to make a GIF of the story's frames, once they are drawn and decoded."""
    folder, raw = bench.folder / "frames", bench.folder / "frames.raw"
    call(bench.binary, "render", "A316667", "-o", folder / "%04d.png")
    # A frame that is held stands once in a GIF.
    frames = [frame for frame, _ in groupby(map(Path.read_bytes, sorted(folder.iterdir())))]
    (folder / "all").write_bytes(b"".join(frames))
    ffmpeg, pixels = ["ffmpeg", "-v", "error", "-y"], ["-f", "rawvideo", "-pix_fmt", "bgra"]
    call(*ffmpeg, "-f", "image2pipe", "-i", folder / "all", *pixels, raw)
    reading = [*ffmpeg, *pixels, "-s", "1920x1080", "-i", raw.name]
    # Like hoofprint, it does not dither, and works only where a frame has changed.
    use = "paletteuse=dither=none:diff_mode=rectangle"
    one = bench.measure([*reading, "-vf", "palettegen", "palette.png"])
    two = bench.measure([*reading, "-i", "palette.png", "-lavfi", use, "baseline.gif"])
    raw.unlink()
    return Run(one.cpu + two.cpu, one.wall + two.wall, max(one.megabytes, two.megabytes), "", "")


def compare(bench: Harness) -> Iterator[str]:
    """Against the baselines"""

    def versus(job: str, name: str, baseline: Run, speed: float, megabytes: int) -> str:
        run = bench.hoofprint(job)
        ratio = baseline.cpu / run.cpu
        met = verdict(speed=ratio >= speed, memory=run.megabytes <= megabytes)
        theirs = f"{name}: {', '.join(cost(baseline))}"
        target = f"{speed:g}x, {megabytes} MB"
        return row(f"`{job}`", *cost(run), theirs, f"{ratio:.2f}x", target, met)

    yield f"Baselines: {bench.baseline_versions()}. The ratio is of CPU times."
    yield "The memory of Pillow and ffmpeg is that of the larger process.\n"
    yield header(
        "Job", "CPU", "Wall", "Memory", "Baseline: CPU, wall, memory", "Ratio", "Target", "Met"
    )
    knight = ending(call(bench.binary, "render", "A316667", "--format", "json"))
    baseline = bench.script("matplotlib_path.py", "baseline.png")
    agree("A316667", knight, baseline.stdout)
    yield versus(STILL, "matplotlib", baseline, 20, 60)

    bfile = call(bench.binary, "distance", "--radius", "500", "--format", "bfile")
    moves = [int(term) for term in bfile.split()[1::2]]
    baseline = bench.script("matplotlib_heatmap.py", "500", "baseline.png")
    agree("the largest distance and the sum", f"{max(moves)} {sum(moves)}", baseline.stdout)
    yield versus(HEATMAP, "matplotlib", baseline, 20, 60)

    baseline = bench.script("pillow_gif.py", "300", "baseline.gif")
    agree("A316667", knight, baseline.stdout)
    yield versus(DRAW, "Pillow and ffmpeg", baseline, 50, 100)
    yield versus(STORY, "ffmpeg's palette", story_by_ffmpeg(bench), 3, 300)

    job = f"{LONG_WALK} --format json"
    baseline = bench.plain("walk 4 100000000")
    agree(job, ending(bench.hoofprint(job).stdout), baseline.stdout)
    yield versus(job, "plain loop", baseline, 1.5, 100)
    yield versus(f"{LONG_WALK} -o out.png", "plain loop", baseline, 0.7, 200)

    for board, last in (("spiral", 100_000), ("diagonal", 200_000)):
        job = f"sweep --board {board} --starts 1..{last} --format bfile"
        baseline = bench.plain(f"{board} {last}")
        agree(job, bench.hoofprint(job).stdout, baseline.stdout)
        yield versus(job, "plain loop", baseline, 20, 200)

    for key, name, speed, megabytes in (
        ("euclid", "euclid", 1, 100),
        ("2*x^2+3*y^2+x*y", "oval", 0.7, 300),
    ):
        prefer = shlex.quote(f"min:{key}")
        job = f"walk --prefer {prefer} --visits 5 --max-steps 3e7 --format json"
        baseline = bench.plain(f"{name} 5 30000000")
        agree(job, ending(bench.hoofprint(job).stdout), baseline.stdout)
        yield versus(job, "plain loop", baseline, speed, megabytes)

    for visits, only, name in (
        ("8", "visited(x, y) <= visited(x - dx, y - dy)", "even 8"),
        ("8", "2*visited(x, y) <= 2*visited(x - dx, y - dy)", "even 8"),
        ("8", "n != earlier(4)", "fresh 8"),
        ("unlimited", "if(visits, step - lastvisit(x, y) > 20, 1)", "regrow"),
    ):
        job = f"walk --visits {visits} --only {shlex.quote(only)} --max-steps 3e7 --format json"
        baseline = bench.plain(f"{name} 30000000")
        agree(job, ending(bench.hoofprint(job).stdout), baseline.stdout)
        yield versus(job, "plain loop", baseline, 0.5, 100)

    job = "sweep --starts 1..20000 --prefer min:euclid --format bfile"
    baseline = bench.plain("euclids 20000")
    agree(job, bench.hoofprint(job).stdout, baseline.stdout)
    yield versus(job, "plain loop", baseline, 1, 200)

    for flags, game, megabytes in (
        ("", "2 others", 100),
        (" --players 8", "8 others", 200),
        (" --players 5", "5 others", 200),
        (" --players 3 --avoid previous", "3 previous", 200),
        (" --avoid all", "2 all", 200),
    ):
        job, baseline = f"place --radius 5000{flags}", bench.plain(f"place 5000 {game}")
        players = json.loads(bench.hoofprint(f"{job} --format json").stdout)["players"]
        agree(job, " ".join(str(one["cells"]) for one in players), baseline.stdout)
        for output in ("--format json", "-o out.png"):
            yield versus(f"{job} {output}", "plain loop", baseline, 1.5, megabytes)


def large(bench: Harness) -> Iterator[str]:
    """Large jobs"""

    def within(job: str, note: str, megabytes: int | None = None) -> str:
        run = bench.hoofprint(job)
        if megabytes is None:
            return row(f"`{job}`", note, *cost(run), "none", "")
        met = verdict(memory=run.megabytes < megabytes)
        return row(f"`{job}`", note, *cost(run), f"{megabytes:,} MB", met)

    def story(job: str) -> tuple[str, float]:
        found = re.search(r"([\d,]+ frames), ([\d.]+) s", bench.hoofprint(job).stderr)
        if not found:
            raise Failure(f"{job} did not report its frames and running time")
        return found[1], float(found[2])

    yield header("Job", "Size", "CPU", "Wall", "Memory", "Target", "Met")
    yield within(POSTER, "400 million pixels", 300)
    yield within(BILLION, "1,024 million cells", 400)

    job = "walk --visits 6 --max-steps 1e9 -o out.png -o out.json"
    line = within(job, "836,943,141 steps", 1000)
    agree(job, ending((bench.folder / "out.json").read_text()), "836943141 128322490")
    yield line

    # Without backtracking this king is trapped too soon to time.
    job = (
        "walk --piece king --prefer max:divisors --start 1000000000001 --backtrack"
        " --max-steps 1e5 --format json"
    )
    run = bench.hoofprint(job)
    yield within(job, f"{json.loads(run.stdout)['steps'] / run.cpu:,.0f} steps a CPU second")

    for report in ("steps", "period"):
        job = f"sweep --prefer min:n%47 --starts 1..1 --report {report} --format csv"
        yield within(job, "10 million steps")

    yield within("walk --piece 30,31 --prefer max:number --format json", "10 million steps", 1000)
    yield within(trace(bench, 10_000_000), "10 million lines")

    frames, duration = story(STORY)
    yield within(STORY, frames, 300)
    job = f"{STORY} --duration {10 * duration:g}"
    yield within(job, f"{story(job)[0]}, ten times as long")


def scaling(bench: Harness) -> Iterator[str]:
    """Ten times the work"""
    walk = "walk --visits 4 --max-steps"
    # No hold, and fewer frames than steps, so that every frame has something new to draw.
    draw = "render A316667 --animation draw --hold 0 --duration"
    pairs = [
        ("steps", f"{walk} 9e6 --format json", f"{walk} 9e7 --format json"),
        ("steps, drawn", f"{walk} 9e6 -o out.png", f"{walk} 9e7 -o out.png"),
        ("cells", HEATMAP, "distance --radius 1582 -o out.png"),
        ("cells, far", "distance --radius 1582 -o out.png", "distance --radius 5000 -o out.png"),
        ("cells, placed", "place --radius 5060 -o out.png", BILLION),
        ("frames", f"{draw} 6 -o out.gif", f"{draw} 60 -o out.gif"),
        ("pixels", STILL, "render A316667 --size 6072x3415 -o out.png"),
        ("trace lines", trace(bench, 1_000_000), trace(bench, 10_000_000)),
    ]
    for what, flags in (
        ("steps of a rider", "--piece queen --slide any"),
        ("steps anywhere", "--piece anywhere --only 'isprime(n)'"),
        ("steps of a seeker", "--seek --piece king"),
        ("steps by divisors", "--piece king --prefer max:divisors --backtrack"),
        ("steps by factors", "--prefer 'max:gpf(n)' --backtrack"),
    ):
        job = f"walk {flags} --format json --max-steps"
        pairs.append((what, f"{job} 1e5", f"{job} 1e6"))
    mex = "place --mex --piece queen --format json --radius"
    pairs.append(("cells by mex", f"{mex} 300", f"{mex} 950"))
    yield header("Ten times the", "The larger job", "CPU", "Wall", "Memory", "Target", "Met")
    for what, small, big in pairs:
        before, after = bench.hoofprint(small), bench.hoofprint(big)
        factors = (
            after.cpu / before.cpu,
            after.wall / before.wall,
            after.megabytes / before.megabytes,
        )
        cells = [f"{a} to {b}: {f:.1f}x" for a, b, f in zip(cost(before), cost(after), factors)]
        met = verdict(time=factors[0] <= MOST_GROWTH, memory=factors[2] <= MOST_GROWTH)
        yield row(what, f"`{big}`", *cells, f"{MOST_GROWTH}x", met)


def cliffs(bench: Harness) -> Iterator[str]:
    """Pictures of unusual walks"""
    king = "walk --piece king --visits unlimited --max-steps 1e6 -o out.png"
    pairs = [
        ("walk --piece 800,801 -o out.png", "walk --piece 800,801 --format json", 2),
        (king, STILL, 10),
    ]
    yield header("Job", "CPU", "Wall", "Memory", "Against", "Ratio", "Target", "Met")
    for job, other, most in pairs:
        run, base = bench.hoofprint(job), bench.hoofprint(other)
        ratio = run.cpu / base.cpu
        against = f"`{other}`: {seconds(base.cpu)}"
        met = verdict(time=ratio <= most)
        yield row(f"`{job}`", *cost(run), against, f"{ratio:.1f}x", f"{most}x", met)


def views(bench: Harness) -> Iterator[str]:
    """Views of a scene"""
    subjects = {
        "place --radius 16000": "command = 'place'\nradius = 16000",
        "distance --radius 5000": "command = 'distance'\nradius = 5000",
        "sweep --starts 1..1000000": "command = 'sweep'\nstarts = '1..1000000'",
        "render A307422 --starts 1..1000000": "source = 'A307422'\nstarts = '1..1000000'",
        LONG_WALK: "visits = 4\nmax-steps = 100_000_000",
    }
    base = bench.views("source = 'A316667'")["whole"]
    yield f"The whole view of A316667 takes {1000 * base:.1f} ms. Views are multiples of that.\n"
    yield header(
        "Subject",
        "Computing",
        "Making the scene",
        "Memory",
        "Dearest view",
        "At an earlier step",
        "Facts, moves weighed",
        "Met",
    )
    for job, recipe in subjects.items():
        got = bench.views(recipe)
        met = verdict(
            making=got["making"] <= got["computing"] + 0.5,
            memory=got["made_megabytes"] <= 2 * got["computed_megabytes"],
            view=got["view"] <= 3 * base,
            earlier=got["earlier"] <= 15 * base,
            asking=got["asking"] <= base,
        )
        yield row(
            f"`{job}`",
            seconds(got["computing"]),
            seconds(got["making"]),
            f"{got['computed_megabytes']:,.0f} MB to {got['made_megabytes']:,.0f} MB",
            f"{got['view'] / base:.1f}x, at {got['view_scale']:.2g} pixels a cell",
            f"{got['earlier'] / base:.1f}x" if got["earlier"] else "has no steps",
            f"{got['asking'] / base:.2f}x",
            met,
        )


def threads(bench: Harness) -> Iterator[str]:
    """Two threads against one"""
    if cores() < 2:
        yield "Skipped: this needs two cores."
        return
    gallery = shlex.quote(str(ROOT / "gallery" / "gallery.toml"))
    jobs = [
        "sweep --board diagonal --starts 1..500000 --format bfile",
        "sweep --vary m=2..30 --vary k=1..m-1 --piece {k},{m} --format csv",
        STORY,
        POSTER,
        f"gallery {gallery} --out site --force",
    ]
    yield header(
        "Job", "`--jobs 1`: CPU, wall, memory", "`--jobs 2`", "Wall ratio", "Target", "Met"
    )
    for job in jobs:
        one, two = (bench.hoofprint(f"{job} --jobs {count}") for count in (1, 2))
        agree(f"{job} on one thread and two", one.stdout, two.stdout)
        share = two.wall / one.wall
        name = job.replace(gallery, "gallery/gallery.toml")
        costs = ", ".join(cost(one)), ", ".join(cost(two))
        met = verdict(time=share <= MOST_WALL_SHARE)
        yield row(f"`{name}`", *costs, f"{share:.2f}", f"{MOST_WALL_SHARE}", met)


def explorer(bench: Harness) -> Iterator[str]:
    """The explorer, in headless Chromium"""
    jobs = {
        "place --radius 16000": "command=place&radius=16000",
        LONG_WALK: "visits=4&max-steps=1e8",
    }
    web = ROOT / "web"
    call(ROOT / "scripts" / "build-explorer")
    measure = web / "node_modules" / ".bin" / "tsx", web / "bench" / "measure.ts"
    got = json.loads(call(*measure, *jobs.values()))

    def timed(what: str, time: float, most: float) -> str:
        return row(what, seconds(time), f"{most:g} s", verdict(time=time <= most))

    yield header("What", "Measured", "Target", "Met")
    yield row("The file", f"{got['bytes'] / 1e6:.2f} MB", "4 MB", verdict(size=got["bytes"] <= 4e6))
    yield timed("From opening it to the first picture", got["opening"], 1)
    yield timed("From an edit of the start to its picture", got["edit"], 0.2)
    for job, page in zip(jobs, got["jobs"]):
        native = bench.hoofprint(f"{job} --format json --jobs 1").cpu
        ratio = page["computing"] / native
        times = f"{seconds(page['computing'])}, {ratio:.1f}x the command's CPU"
        yield row(f"`{job}`: computing", times, "1.5x", verdict(time=ratio <= 1.5))
        yield row("... and its picture", seconds(page["whole"]), "", "")
        yield timed("... sharp at 1200x900 after a drag or a zoom", page["sharp"], 0.15)
        yield timed("... the slowest of those", page["slowest"], 0.15)
        longest = page["longestTask"]
        task = seconds(longest) if longest else "under 0.05 s"
        met = verdict(time=not longest)
        yield row("... the longest task of the page's thread", task, "0.05 s", met)


# Each section's docstring is its heading.
SECTIONS: dict[str, Callable[[Harness], Iterator[str]]] = {
    section.__name__: section
    for section in (compare, large, scaling, cliffs, views, threads, explorer)
}
