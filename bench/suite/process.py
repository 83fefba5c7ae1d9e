"""Runs one program under a limit, and measures it."""

import os
import resource
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


class BenchError(Exception):
    """A program failed or gave a wrong answer, so no figure can be trusted."""


@dataclass(frozen=True)
class Run:
    status: int | None  # None if it ran out of time.
    output: str
    seconds: float
    peak_mib: float
    errors: str = ""


def measure(command: Sequence[object], timeout: int, threads: int, statuses: Sequence[int] = (0,),
            given: Path = Path(os.devnull)) -> Run:
    """One thread is timed, and limited, by CPU time, which other work on the machine disturbs least."""
    words = [str(word) for word in command]

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (timeout * threads, timeout * threads))

    with given.open() as text, tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.monotonic()
        try:
            child = subprocess.Popen(words, stdin=text, stdout=output, stderr=errors, preexec_fn=limit)
        except OSError as error:
            raise BenchError(f"cannot run {words[0]}: {error.strerror}") from error
        _, ending, usage = os.wait4(child.pid, 0)
        child.returncode = status = os.waitstatus_to_exitcode(ending)
        cpu = usage.ru_utime + usage.ru_stime
        seconds = cpu if threads == 1 else time.monotonic() - start
        peak_mib = usage.ru_maxrss / 1024
        if status in (-signal.SIGKILL, -signal.SIGXCPU) and cpu > 0.9 * timeout * threads:
            return Run(None, "", timeout, peak_mib)
        output.seek(0)
        errors.seek(0)
        if status not in statuses:
            raise BenchError(f"`{' '.join(words)}` ended with status {status}: {errors.read().strip()}")
        return Run(status, output.read(), seconds, peak_mib, errors.read())
