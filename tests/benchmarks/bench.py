"""Times dedoku-run beside other solvers: processor time per puzzle, whole process, one thread."""

import argparse
import math
import re
import shlex
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path

import answers
import revisions
import variants
from answers import Puzzle
from timing import Command, Failure, Timing, time_answers, time_generating

Check = Callable[[Sequence[Puzzle], Sequence[str]], None]

JOBS: dict[str, tuple[str, Check]] = {
    "default": ("--format line", answers.check_solving),
    "count": ("count --limit 2 --format line", answers.check_counts),
    "expert": ("--config expert --format line", answers.check_solving),
    "rate": ("rate --format line", answers.check_ratings),
    "explain": ("--explain --format jsonl", answers.check_explaining),
}
GENERATED_PUZZLES = 1000
MOST_FOR_QQWING = 10000
CHECKED_OF_GENERATED = 200
HEADER = """\
| Job | Set | Peer | Peer's time | Our time | Times as fast | Peer checked |
|---|---|---|--:|--:|--:|---|"""


@dataclass(frozen=True)
class Peer:
    name: str
    command: Command
    every: int = 1  # it gets the first puzzle of each so many


def peer_from(text: str) -> Peer:
    found = re.fullmatch(r"([^=/]+)(?:/([1-9]\d*))?=\s*(\S.*)", text)
    if not found:
        raise argparse.ArgumentTypeError(f"'{text}' is neither NAME=COMMAND nor NAME/N=COMMAND")
    return Peer(found[1], Command(shlex.split(found[3])), int(found[2] or 1))


def qqwing(options: str, every: int = 1) -> Peer:
    return Peer("qqwing", Command(["qqwing", *options.split(), "--one-line"]), every)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{figure(seconds * scale)} {unit}"


def print_row(job: str, name: str, ours: Timing, peer: tuple[str, Timing, str] | None) -> None:
    cells = ["", "", duration(ours.seconds), "", ""]
    if peer:
        who, theirs, checked = peer
        ratio = figure(theirs.seconds / ours.seconds)
        cells = [who, duration(theirs.seconds), duration(ours.seconds), ratio, checked]
    print("|", " | ".join([job, name, *cells]), "|", flush=True)


@dataclass(frozen=True)
class Bench:
    program: str
    least_seconds: float
    rounds: int
    peers: Sequence[Peer]
    revisions: dict[str, Path]

    def ours(self, options: str, program: Path | None = None) -> Command:
        # A stall or a puzzle with no solution is an answer like any other.
        words = [str(program or self.program), *options.split(), "--jobs", "1"]
        return Command(words, highest_status=2)

    def earlier(self, options: str) -> list[Peer]:
        return [Peer(name, self.ours(options, file)) for name, file in self.revisions.items()]

    def output_of(self, *words: str, stdin: str = "") -> str:
        command = [self.program, *words]
        return subprocess.run(command, input=stdin, capture_output=True, text=True).stdout

    def read(self, source: str, stdin: str = "") -> list[Puzzle]:
        options = ["--method", "backtracking", "--multi", "--format", "jsonl"]
        lines = self.output_of(*options, "--", source, stdin=stdin).splitlines()
        if not lines:
            raise Failure(f"{source} holds no puzzle")
        return [answers.puzzle_of(line) for line in lines]

    def generated(self) -> list[Puzzle]:
        order = ["generate", "--count", str(GENERATED_PUZZLES), "--seed", "1"]
        return self.read("-", self.output_of(*order))

    def peers_for(self, job: str, puzzles: Sequence[Puzzle]) -> list[Peer]:
        peers = [*self.peers, *self.earlier(JOBS[job][0])]
        # qqwing reads no pencil marks, and would count every solution.
        if all(puzzle.count == 1 and puzzle.text == puzzle.givens for puzzle in puzzles):
            options = "--solve --count-solutions" if job == "count" else "--solve"
            peers.append(qqwing(options, math.ceil(len(puzzles) / MOST_FOR_QQWING)))
        if job == "explain":
            peers.append(Peer("our default", self.ours(JOBS["default"][0])))
        return peers

    def time(self, command: Command, puzzles: Sequence[Puzzle]) -> Timing:
        return time_answers(command, [puzzle.text for puzzle in puzzles], self.least_seconds)

    def in_turns(self, time: Callable[[Command], Timing], commands: list[Command]) -> list[Timing]:
        """Each command's least time. Taking turns spreads a busy spell over all of them."""
        rounds = [[time(command) for command in commands] for _ in range(self.rounds)]
        return [min(timings, key=attrgetter("seconds")) for timings in zip(*rounds, strict=True)]

    def answer(self, job: str, name: str, puzzles: Sequence[Puzzle]) -> None:
        if any(puzzle.is_variant for puzzle in puzzles):
            raise Failure("it holds variants, which only --job variants takes")
        options, check = JOBS[job]
        peers = self.peers_for(job, puzzles)
        for every in sorted({1, *(peer.every for peer in peers)}):
            sample = puzzles[::every]
            label = name if every == 1 else f"{name}, 1 in {every}"
            rivals = [peer for peer in peers if peer.every == every]
            commands = [self.ours(options), *(peer.command for peer in rivals)]
            ours, *others = self.in_turns(partial(self.time, puzzles=sample), commands)
            check(sample, ours.lines)
            if not rivals:
                print_row(job, label, ours, None)
            for peer, theirs in zip(rivals, others, strict=True):
                try:
                    checked = answers.check_peer(sample, theirs.lines)
                except Failure as failure:
                    raise Failure(f"{peer.name}: {failure}") from failure
                print_row(job, label, ours, (peer.name, theirs, checked))

    def count_variants(self, file: Path, puzzles: Sequence[Puzzle]) -> None:
        lines = [line for line in file.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
        if len(lines) != len(puzzles):
            raise Failure("it must have one puzzle to a line")
        options = JOBS["count"][0] + " -"
        runs = [("dedoku", partial(variants.time_ours, self.ours(options), lines))]
        runs += [(peer.name, partial(variants.time_peer, peer.command, file))
                 for peer in self.peers]
        runs += [(peer.name, partial(variants.time_ours, peer.command, lines))
                 for peer in self.earlier(options)]

        def seconds_of(name: str, run: Callable[[], list[variants.Count]]) -> list[float]:
            try:
                counts = run()
                answers.check_counts(puzzles, [count.answer for count in counts])
            except Failure as failure:
                raise Failure(f"{name}: {failure}") from failure
            return [count.seconds for count in counts]

        rounds = [[seconds_of(name, run) for name, run in runs] for _ in range(self.rounds)]
        least = [[min(tries) for tries in zip(*times)] for times in zip(*rounds)]
        summaries: dict[str, Callable[[list[float]], float]] = {
            "in all": math.fsum, "median": statistics.median}
        for label, summary in summaries.items():
            ours, *others = [Timing(summary(times), []) for times in least]
            if not others:
                print_row("variants", f"{file.stem}, {label}", ours, None)
            for (name, _), theirs in zip(runs[1:], others, strict=True):
                print_row("variants", f"{file.stem}, {label}", ours, (name, theirs, "counts"))

    def generate_with(self, command: Command) -> Timing:
        timing = time_generating(command, self.least_seconds, CHECKED_OF_GENERATED)
        puzzles = self.read("-", "\n".join(timing.lines))
        for puzzle, line in answers.paired(puzzles, timing.lines):
            if puzzle.count != 1:
                raise Failure(f"{command.words[0]} made {line}, which has no single solution")
        counter = qqwing("--solve --count-solutions").command
        answers.check_peer(puzzles, time_answers(counter, [p.text for p in puzzles], 0).lines)
        return timing

    def generate(self) -> None:
        options = "generate --count {} --seed 1 --format line"
        peers = [*self.peers, *self.earlier(options), qqwing("--generate {}")]
        commands = [self.ours(options), *(peer.command for peer in peers)]
        ours, *others = self.in_turns(self.generate_with, commands)
        for peer, theirs in zip(peers, others, strict=True):
            print_row("generate", "", ours, (peer.name, theirs, "counts"))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./dev bench",
        description=__doc__,
        epilog="./dev bench --techniques [ARGS] times each technique instead; ARGS go to Google "
        "Benchmark. See docs/performance.md.",
    )
    built = Path(__file__).resolve().parents[2] / "build/bin/dedoku-run"
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="puzzles; generated ones if not given")
    add("--job", action="append", choices=[*JOBS, "generate", "variants"],
        help="all but variants if not given; repeatable")
    add(
        "--peer",
        action="append",
        default=[],
        type=peer_from,
        metavar="NAME[/N]=COMMAND",
        help="another solver for the job. {} is the file of puzzles, which is also its standard "
        "input, or how many to generate. With /N it gets one puzzle in N. Repeatable",
    )
    add("--revision", action="append", default=[], metavar="COMMIT",
        help="dedoku as it was at this git revision, as a peer for every job. Repeatable")
    add("--seconds", type=float, default=1, help="the least time of each run; 1 if not given")
    add("--rounds", type=int, default=1,
        help="time the programs in turns this often, and take the least time of each")
    add("--program", default=str(built), help="the dedoku-run to time")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if arguments.peer and not arguments.job:
        parser.error("--peer needs --job, to say what the peer does")
    if "variants" in (arguments.job or []):
        if not arguments.files:
            parser.error("--job variants needs a file of variants")
        if any(peer.every != 1 for peer in arguments.peer):
            parser.error("--job variants gives a peer the whole file, so it takes no NAME/N")
    for file in [*arguments.files, Path(arguments.program)]:
        if not file.is_file():
            parser.error(f"there is no file {file}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    jobs = arguments.job or [*JOBS, "generate"]
    answering = [job for job in jobs if job in JOBS]
    print(HEADER, flush=True)
    place = "--revision"
    try:
        earlier = {name: revisions.program_of(name) for name in arguments.revision}
        bench = Bench(arguments.program, arguments.seconds, arguments.rounds, arguments.peer,
                      earlier)
        for file in (arguments.files or [None]) if answering else []:
            place = name = file.stem if file else "generated"
            puzzles = bench.read(str(file)) if file else bench.generated()
            for job in answering:
                place = f"{job} on {name}"
                bench.answer(job, name, puzzles)
        for file in arguments.files if "variants" in jobs else []:
            place = f"variants on {file.stem}"
            bench.count_variants(file, bench.read(str(file)))
        if "generate" in jobs:
            place = "generate"
            bench.generate()
    except Failure as failure:
        sys.exit(f"bench: {place}: {failure}")


if __name__ == "__main__":
    main()
