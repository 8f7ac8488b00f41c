// A small change to a long text, such as one item in a game, is stored and sent as the parts that differ.

/** `at` counts from the start of the text as it was. A text's splices are in order, and do not overlap. */
export type Splice = { readonly at: number; readonly was: string; readonly now: string };

/** A stretch shorter than this is not searched for parts that stayed the same. */
const SHORT = 512;
/** The length of the sample that is looked for in both texts. */
const SAMPLE = 96;
/** Each level reads the texts once, so this bounds the time. */
const LEVELS = 8;
const STRIDE = 1024;

export function splicesBetween(was: string, now: string, at = 0, levels = LEVELS): Splice[] {
  const most = Math.min(was.length, now.length);
  const start = sharedLength(most, (from, to) => was.slice(from, to) === now.slice(from, to));
  const end = sharedLength(
    most - start,
    (from, to) => was.slice(was.length - to, was.length - from) === now.slice(now.length - to, now.length - from),
  );
  const [old, fresh] = [was.slice(start, was.length - end), now.slice(start, now.length - end)];
  if (old === "" && fresh === "") return [];
  const split = levels > 0 && Math.min(old.length, fresh.length) > SHORT ? landmark(old, fresh) : undefined;
  if (!split) return [{ at: at + start, was: old, now: fresh }];
  const [inOld, inFresh] = split;
  return [
    ...splicesBetween(old.slice(0, inOld), fresh.slice(0, inFresh), at + start, levels - 1),
    ...splicesBetween(old.slice(inOld), fresh.slice(inFresh), at + start + inOld, levels - 1),
  ];
}

/** How far two texts agree. Long strides come first, since comparing slices is far quicker than comparing characters. */
function sharedLength(most: number, agree: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of [STRIDE, 1]) {
    while (length + stride <= most && agree(length, length + stride)) length += stride;
  }
  return length;
}

/** Where a sample from near the middle of one text stands in each, if the other has it just once. */
function landmark(old: string, fresh: string): [number, number] | undefined {
  for (const share of [0.5, 0.45, 0.55, 0.35, 0.65]) {
    const inOld = Math.floor(old.length * share);
    const sample = old.slice(inOld, inOld + SAMPLE);
    const inFresh = fresh.indexOf(sample);
    if (inFresh >= 0 && !fresh.includes(sample, inFresh + 1)) return [inOld, inFresh];
  }
  return undefined;
}

export function withSplices(text: string, splices: readonly Splice[]): string {
  const parts: string[] = [];
  let read = 0;
  for (const { at, was, now } of splices) {
    parts.push(text.slice(read, at), now);
    read = at + was.length;
  }
  return [...parts, text.slice(read)].join("");
}

export function fitsSplices(text: unknown, splices: readonly Splice[]): boolean {
  return typeof text === "string" && splices.every(({ at, was }) => at <= text.length && text.startsWith(was, at));
}

export function reversedSplices(splices: readonly Splice[]): Splice[] {
  let shift = 0;
  return splices.map(({ at, was, now }) => {
    const back = { at: at + shift, was: now, now: was };
    shift += now.length - was.length;
    return back;
  });
}

export function splicesSize(splices: readonly Splice[]): number {
  return splices.reduce((sum, { was, now }) => sum + was.length + now.length, 0);
}
