"""From packet in to packet out, through `aerobat fly` with its guard, its file and its panel.

This process plays FlightGear at 10 Hz, from a recorded flight, and times each answer.
"""

import os
import pty
import select
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np

import aerobat
from flightgear.aircraft.profile import load_profile
from flightgear.live.link import LOOPBACK
from flightgear.live.protocol import Codec
from flightgear.state import CONTROLS

PORT = 25501
LEAST_TICKS = 300
ALTITUDE = "/position/altitude-ft"
RECORDING = Path(__file__).parent.parent / "examples" / "loops" / "loop-02.csv"


def main() -> None:
    profile, samples = load_profile("c172p").live, aerobat.load_flight(RECORDING).samples
    assert profile
    codec, answers = Codec(profile), list[float]()
    known = {trim.path: trim.neutral for trim in profile.trims.values()}
    known |= {"/sim/signals/fdm-initialized": 1, "/sim/sceneryloaded": 1}
    held, starter = dict[str, float](), profile.controls["starter"][0]
    with ExitStack() as stack:
        out, controls, assist, place = (
            stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(4)
        )
        for offset, receiver in enumerate((controls, assist, place), 1):
            receiver.bind((LOOPBACK, PORT + offset))
        screen, terminal = pty.openpty()
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        command = [
            sys.executable,
            "-m",
            "aerobat",
            "fly",
            "loop",
            "--port",
            str(PORT),
            "--out",
            folder,
        ]
        process = stack.enter_context(subprocess.Popen(command, stdout=terminal, stderr=terminal))
        stack.callback(process.kill)
        row, sources = 0, [controls.fileno(), assist.fileno(), place.fileno(), screen]
        for tick in range(1200):
            sample = samples[row]._replace(time_s=tick / 10, engine_rpm=0)
            values = dict(zip(codec.paths["state"], sample[:-1], strict=False)) | known
            if row:  # from where it was placed, or it would seem to have been moved
                values[ALTITUDE] += held[ALTITUDE] - samples[0].altitude_ft
            else:
                values |= held | {"/engines/engine[0]/running": known.get(starter, 0)}
            fields = [f"{values.get(path, 0):.7f}" for path in codec.paths["state"][:-3]]
            packet = "\t".join([str(codec.signature), *fields, "jsb\tc172p\t2024.1\n"]).encode()
            sent, placed, answer = time.perf_counter(), False, None
            out.sendto(packet, (LOOPBACK, PORT))
            while (left := sent + 0.1 - time.perf_counter()) > 0:
                ready = select.select(sources, [], [], left)[0]
                if controls.fileno() in ready:
                    answer = answer or time.perf_counter() - sent
                    written = dict(
                        zip(codec.paths["controls"], controls.recv(4096).split(), strict=True)
                    )
                    known |= {
                        p: float(written[p]) for name in CONTROLS for p in profile.controls[name]
                    }
                if place.fileno() in ready:
                    numbers = map(float, place.recv(4096).split())
                    placed, held = True, dict(zip(codec.paths["place"], numbers, strict=True))
                    held["/velocities/airspeed-kt"] = held["/aerobat/start/airspeed-kt"]
                    known["/aerobat/placement"] = held["/aerobat/placement"]
                for source in {assist.fileno(), screen} & set(ready):
                    os.read(source, 65536)
            if answer and not placed:
                answers += [answer] * (row > 0)  # the first opens the file
                if (row := row + 1) == len(samples) - 10:
                    break
    if row < LEAST_TICKS:
        raise SystemExit(f"The flight ended after {row} ticks.")
    median, tail = np.quantile(answers, [0.5, 0.99]) * 1000
    print(f"{len(answers)} ticks: median {median:.2f} ms, 99th percentile {tail:.2f} ms")


if __name__ == "__main__":
    main()
