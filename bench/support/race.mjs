/** CPU milliseconds for one call, from a batch that lasts long enough to measure. */
function timeBatch(work, least) {
  const start = process.cpuUsage();
  for (let calls = 0, batch = 1; ; batch *= 2) {
    for (let i = 0; i < batch; i++) work();
    calls += batch;
    const { user, system } = process.cpuUsage(start);
    if (user + system >= least * 1000) return (user + system) / 1000 / calls;
  }
}

/** The median CPU milliseconds of each runner, after a warm-up. They take turns, so that all meet the same load. */
export function race(runners, { rounds = 5, least = 60 } = {}) {
  for (const work of runners) timeBatch(work, 3 * least);
  const times = runners.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of runners.entries()) times[index].push(timeBatch(work, least));
  }
  return times.map(median);
}

export function figure(number) {
  return Number(number.toPrecision(3)).toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function verdict(ratio, target) {
  return `${figure(ratio)}× (${ratio >= target ? "meets" : "MISSES"} ${target}×)`;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function against(value, limit) {
  return value <= limit ? "meets" : "MISSES";
}
