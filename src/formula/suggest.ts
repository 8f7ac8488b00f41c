const PLAIN_WORD = /^[A-Za-z\d]+(?:_[A-Za-z\d]+)*$/;

/** Names match without regard to case, and a space is an underscore. */
export function nameKey(name: string): string {
  if (PLAIN_WORD.test(name)) return name.toLowerCase();
  return name
    .normalize("NFC")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "_")
    .replaceAll("’", "'");
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** The known name that `name` is most likely a slip for, if any is near. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const key = nameKey(name).slice(0, 60);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(key.length / 3)) + 1;
  for (const candidate of known) {
    const other = nameKey(candidate).slice(0, 60);
    const cut = key.length >= 4 && other.startsWith(key);
    const distance = cut ? Math.min(1.5, other.length - key.length) : editDistance(key, other);
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** Whether two names are so alike that one is more likely a slip than another name. `Sword 2` is no slip for `Sword 1`. */
export function isSlip(name: string, other: string): boolean {
  const [a, b] = [nameKey(name), nameKey(other)];
  const longest = Math.max(a.length, b.length);
  const allowed = longest < 8 ? 1 : 2;
  if (longest < 4 || longest > 60 || Math.abs(a.length - b.length) > allowed) return false;
  return a.replace(/\D/g, "") === b.replace(/\D/g, "") && editDistance(a, b) <= allowed;
}

/** "no value 'sped'; did you mean speed?", or the choices when they are few. */
export function unknown(what: string, name: string, known: readonly string[], few = 16): string {
  const start = `no ${what} '${name.length > 60 ? `${name.slice(0, 60)}…` : name}'`;
  const near = nearest(name, known);
  if (near !== undefined) return `${start}; did you mean ${near}?`;
  return known.length > 0 && known.length <= few ? `${start}; use ${either(known)}` : start;
}

export function keysOf(things: readonly { readonly key: string }[]): string[] {
  return things.map(({ key }) => key);
}

export function either(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** Swapping two neighbors counts as one slip. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const costs = new Uint8Array((a.length + 1) * width);
  const cost = (i: number, j: number): number => (i === 0 || j === 0 ? i + j : (costs[i * width + j] ?? 0));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const changed = cost(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const least = Math.min(changed, cost(i - 1, j) + 1, cost(i, j - 1) + 1);
      costs[i * width + j] = swapped ? Math.min(least, cost(i - 2, j - 2) + 1) : least;
    }
  }
  return cost(a.length, b.length);
}
