"""Joins a network namespace to this one by a wire that delays and drops packets.

Arguments: the namespace, this end's address, and that end's. Each line of input is a delay in
seconds and a share of packets to drop; the answer is the number dropped so far. Not every kernel
has netem, so the packets pass through this process, between two TUN devices that end with it.
"""

import fcntl
import heapq
import os
import random
import select
import struct
import subprocess
import sys
import time

TUNSETIFF = 0x400454CA
TUN_WITHOUT_HEADER = 0x1001


def device(name: str) -> int:
    handle = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(handle, TUNSETIFF, struct.pack("16sH", name.encode(), TUN_WITHOUT_HEADER))
    return handle


def ip(words: str) -> None:
    subprocess.run(["ip", *words.split()], check=True)


def main() -> None:
    space, near_address, far_address = sys.argv[1:]
    near_name, far_name = f"wuzi{os.getpid()}a", f"wuzi{os.getpid()}b"
    near, far = device(near_name), device(far_name)
    ip(f"link set {far_name} netns {space}")
    ip(f"address add {near_address} peer {far_address} dev {near_name}")
    ip(f"-n {space} address add {far_address} peer {near_address} dev {far_name}")
    ip(f"link set {near_name} up")
    ip(f"-n {space} link set {far_name} up")
    dice, delay, loss, dropped = random.Random(1), 0.0, 0.0, 0
    on_the_way: list[tuple[float, int, bytes]] = []
    while True:
        wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
        for ready in select.select([near, far, 0], [], [], wait)[0]:
            packet = os.read(ready, 65536)
            if ready == 0:
                if not packet:
                    return
                delay, loss = map(float, packet.split())
                print(dropped, flush=True)
            elif dice.random() < loss:
                dropped += 1
            else:
                due = time.monotonic() + delay * dice.uniform(0.5, 1.5)
                heapq.heappush(on_the_way, (due, far if ready == near else near, packet))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            os.write(*heapq.heappop(on_the_way)[1:])


main()
