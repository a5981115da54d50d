#!/usr/bin/env python3
"""Times `wuzi show` on oversized and crafted files, under a 2 GB cap on memory. Linux only.

usage: limits.py WUZI [LIBRARY.sgf]

With a library it also times that file, and one that holds its tree ten times.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CAP = 2_000_000_000
FULL = (256 << 20) - 200
LIB = b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
WUZI = b'{"format":"wuzi","version":1,"size":"%b","line":5,"rule":"renju","nodes":['


def filled(head, unit, tail=b"", size=FULL):
    return [(head, 1), (unit, size // len(unit)), (tail, 1)]


def lattice(side):
    """Black stones among which every three leads to more threes."""
    points = ((x, y) for x in range(side) for y in range(side) if (x + y) % 3 == 0)
    stones = b",".join(b'[[%d,%d],"black"]' % point for point in points)
    return WUZI % str(side).encode() + b'{"setup":[%b]}' % stones


# Each file is a list of pieces, with the number of times that each is repeated.
CASES = {
    "300-MB.sgf": filled(b"(;", b";B[aa]", b")", 300_000_000),
    "300000-nested.sgf": [(b"(;", 1), (b"(;B[]", 300_000), (b")", 300_001)],
    "99999x99999.sgf": [(b"(;SZ[99999];B[aa])", 1)],
    "99999x99999.psq": [(b"Piskvorky 99999x99999, 0:0, 0\n1,1,0\n-1\n", 1)],
    "gbk-comment.sgf": filled(b"(;C[", "黑棋先行。".encode("gbk"), b"])"),
    "commented-variations.sgf": filled(b"(;", b"(;B[aa]LB[aa:x])", b")"),
    "illegal-variations.sgf": filled(b"(;B[aa]", b"(;W[aa]C[12345678])", b")"),
    "set-up-variations.sgf": filled(b"(;SZ[52]RU[1]AB[aa:ZY]", b"(;AE[aa])", b")", 9 << 20),
    "labels.sgf": filled(b"(;SZ[52]", b"TR[aa:ZZ]", b")"),
    "games.sgf": filled(b"", b"(;SZ[52]RE[0])"),
    "games.psq": filled(b"", b"Piskvorky 100x100\n"),
    "empty-lines.psq": filled(b"Piskvorky 15x15\n", b"\r"),
    "names.psq": filled(b"Piskvorky 15x15\n", b"a\n"),
    "off-board.psq": filled(b"Piskvorky 15x15\n", b"0,0\n"),
    "off-board.txt": filled(b"", b"z1"),
    "results.txt": filled(b"h8", b"*"),
    "labels.lib": filled(LIB, b"\x78\xc9\x00\x01a\0b\0", b"\x78\x40"),
    "nodes.lib": filled(LIB, b"\x78\xc0", b"\x78\x40"),
    "games.txt": filled(b"", b"h8 i9 j10\n"),
    "games.rif": filled(b"<database><games>", b"<game/>", b"</games></database>"),
    "players.rif": filled(b"<database>", b'<player id="1" a="" b=""/>', b"</database>"),
    "nested.rif": filled(b"<database>", b"<a>"),
    "long-names.rif": [
        (b'<database><player id="1" name="', 1),
        (b"a", 10_000_000),
        (b'"/>', 1),
        (b'<game black="1"/>', 100_000),
        (b"</database>", 1),
    ],
    "games.bdt": filled(b"", b"a=[a,b,+,88,,,]\n"),
    "moves.sav": filled(b"100\n100\n99999999\n", b"0 0\n"),
    "contest.txt": filled(b"{[C5]", b";B(H,8)", b"}"),
    "empty-nodes.wuzi": filled(WUZI % b"15", b"{},", b"{}]}"),
    "timed-nodes.wuzi": filled(WUZI % b"15", b'{"spent":1},', b"{}]}"),
    "lattice.wuzi": [(lattice(100) + b"]}", 1)],
    "lattice-variations.wuzi": filled(lattice(40), b',{"parent":0,"b":[20,20]}', b"]}", 20 << 20),
}


def show(wuzi, path):
    """Seconds, peak megabytes, the exit status and the first line of standard error."""
    start = time.perf_counter()
    child = subprocess.Popen(
        [wuzi, "show", path, "--json"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    )
    message = child.stderr.read().decode().partition("\n")[0].partition(f"{path}: ")[2]
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    return seconds, usage.ru_maxrss / 1000, os.waitstatus_to_exitcode(status), message


def save(path, pieces):
    with open(path, "wb") as file:
        for piece, count in pieces:
            for done in range(0, count, 10_000):
                file.write(piece * min(10_000, count - done))


def main(wuzi, library=None):
    with tempfile.TemporaryDirectory() as folder:
        if library:
            tenfold = Path(folder, "tenfold.sgf")
            save(tenfold, [(b"(;", 1), (Path(library).read_bytes(), 10), (b")", 1)])
            for path in Path(library), tenfold:
                runs = [show(wuzi, path) for _ in range(9)]
                seconds = statistics.median(run[0] for run in runs)
                print(f"{path.name:28} {seconds * 1000:5.1f} ms {runs[0][1]:4.0f} MB")
        for name, pieces in CASES.items():
            path = Path(folder, name)
            save(path, pieces)
            seconds, megabytes, status, message = show(wuzi, path)
            print(f"{name:28} {seconds:6.2f} s {megabytes:4.0f} MB  exit {status}  {message}")
            path.unlink()


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
