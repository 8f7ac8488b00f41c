"""Prints the CPU milliseconds and the mean that Icepool gives for one expression, as JSON."""

import importlib
import json
import statistics
import sys
import time


def solve(expression):
    # Icepool keeps results in its modules, so importing it afresh is what empties its caches.
    for name in [name for name in sys.modules if name.split(".")[0] == "icepool"]:
        del sys.modules[name]
    icepool = importlib.import_module("icepool")
    start = time.process_time()
    die = eval(expression, vars(icepool))
    return (time.process_time() - start) * 1000, die, icepool.__version__


# Icepool adds one die for each level of recursion.
sys.setrecursionlimit(10_000)
times = []
while len(times) < 5 and sum(times) < 3000:
    milliseconds, die, version = solve(sys.argv[1])
    times.append(milliseconds)
print(json.dumps({"time": statistics.median(times), "mean": float(die.mean()), "version": version}))
