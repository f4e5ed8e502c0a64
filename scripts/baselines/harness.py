"""Builds the programs that `scripts/bench` compares, and measures their runs."""

import os
import platform
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

BASELINES = Path(__file__).resolve().parent
ROOT = BASELINES.parent.parent

# A command is repeated up to RUNS times, until it has had this many seconds.
RUNS, PATIENCE = 7, 3.0

LIBRARIES = (
    "import matplotlib, numpy, PIL; "
    "print(f'matplotlib {matplotlib.__version__}, NumPy {numpy.__version__}, "
    "Pillow {PIL.__version__}, Python', __import__('platform').python_version())"
)


class Failure(Exception):
    """A program is missing, failed, or gave a wrong answer."""


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    megabytes: float
    stdout: str
    stderr: str


def call(*command: str | Path) -> str:
    """Runs a command that is not measured, and returns its output."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise Failure(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        raise Failure(f"{shlex.join(map(str, command))} failed: {done.stderr.strip()}")
    return done.stdout.strip()


def build_hoofprint() -> Path:
    target = ROOT / "target"
    manifest = ROOT / "Cargo.toml"
    call("cargo", "build", "--release", "--manifest-path", manifest, "--target-dir", target)
    return target / "release" / "hoofprint"


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def hardware() -> str:
    model = platform.machine()
    if shutil.which("lscpu"):
        for line in call("lscpu").splitlines():
            name, _, value = line.partition(":")
            if name.strip() == "Model name" and value.strip(" -"):
                model = f"{value.strip()} ({platform.machine()})"
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    return f"{model}, {cores()} cores, {memory:.0f} GB, {platform.system()}"


class Harness:
    """Runs commands in a scratch folder. Baselines are prepared only when first needed."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary = binary
        self.folder = folder
        self.results: dict[tuple[str, ...], Run] = {}
        timer = shutil.which("gtime") or shutil.which("time")
        if not timer or "GNU" not in call(timer, "--version"):
            raise Failure("GNU time is needed: install the package `time` or `gnu-time`")
        self.timer = timer
        # These override OpenBLAS's view of the processor, which could handicap NumPy.
        for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
            os.environ.pop(name, None)
        os.environ.update(MPLBACKEND="Agg", MPLCONFIGDIR=str(folder / "matplotlib"))

    @cached_property
    def python(self) -> Path:
        """An interpreter that has the plotting libraries."""
        venv = ROOT / "target" / "bench-venv"
        for python in (Path(sys.executable), venv / "bin" / "python"):
            try:
                call(python, "-c", LIBRARIES)
                break
            except Failure:
                continue
        else:
            call(sys.executable, "-m", "venv", venv)
            call(python, "-m", "pip", "install", "--no-cache-dir", "matplotlib", "numpy", "Pillow")
        # A user builds the font cache only once, so it must not be timed.
        call(python, "-c", "import matplotlib.pyplot")
        return python

    @cached_property
    def loop(self) -> Path:
        program = self.folder / "plain"
        call("rustc", "-O", "--edition", "2021", "-o", program, BASELINES / "plain.rs")
        return program

    @cached_property
    def viewer(self) -> Path:
        """The program that times views, linked with the library that lies beside the binary."""
        program, built = self.folder / "views", self.binary.parent
        library = ("--extern", f"hoofprint={built / 'libhoofprint.rlib'}", "-L", built / "deps")
        flags = ("-O", "--edition", "2024", "-C", "panic=abort")
        call("rustc", *flags, *library, "-o", program, BASELINES / "views.rs")
        return program

    def views(self, recipe: str) -> dict[str, float]:
        """What `views.rs` measures of a recipe. On one thread, its times are CPU times."""
        line = call("env", "RAYON_NUM_THREADS=1", self.viewer, recipe)
        return {name: float(value) for name, value in (pair.split("=") for pair in line.split())}

    def baseline_versions(self) -> str:
        ffmpeg = call("ffmpeg", "-version").split()[2]
        rustc = call("rustc", "--version").split()[1]
        return f"{call(self.python, '-c', LIBRARIES)}, ffmpeg {ffmpeg}, rustc {rustc}"

    def hoofprint(self, arguments: str) -> Run:
        return self.measure([str(self.binary), *shlex.split(arguments)])

    def script(self, name: str, *arguments: str) -> Run:
        return self.measure([str(self.python), "-B", str(BASELINES / name), *arguments])

    def plain(self, arguments: str) -> Run:
        return self.measure([str(self.loop), *arguments.split()])

    def measure(self, command: Sequence[str]) -> Run:
        """The median run. Rows that share a command share its measurement."""
        key = tuple(command)
        if key not in self.results:
            runs: list[Run] = []
            while len(runs) < RUNS and sum(run.wall for run in runs) < PATIENCE:
                runs.append(self.once(command))
            self.results[key] = Run(
                statistics.median(run.cpu for run in runs),
                statistics.median(run.wall for run in runs),
                statistics.median(run.megabytes for run in runs),
                runs[-1].stdout,
                runs[-1].stderr,
            )
        return self.results[key]

    def once(self, command: Sequence[str]) -> Run:
        out, err, peak = (self.folder / name for name in ("stdout", "stderr", "peak"))
        # A child of Python starts with Python's peak memory, so GNU time launches the command.
        # It rounds times to 10 ms, too coarse for a still, so those come from the kernel.
        timed = [self.timer, "-f", "%M", "-o", str(peak), *command]
        with out.open("wb") as stdout, err.open("wb") as stderr:
            began = time.perf_counter()
            child = subprocess.Popen(
                timed, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr
            )
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - began
        child.returncode = os.waitstatus_to_exitcode(status)
        messages = err.read_text("utf-8")
        if child.returncode:
            raise Failure(f"{shlex.join(command)} exited {child.returncode}: {messages.strip()}")
        megabytes = int(peak.read_text()) * 1024 / 1e6
        cpu = usage.ru_utime + usage.ru_stime
        return Run(cpu, wall, megabytes, out.read_text("utf-8"), messages)
