/** The Back button's handlers, one for each open dialog. Only the last is called. */
const handlers: (() => void)[] = [];
/** The URL of the extra history entry, if the page is on it. Back pops that entry instead of leaving the screen. */
let spareAt: string | undefined = history.state?.spare ? location.href : undefined;

/**
 * Gives Back to `handler` until the result is called. The spare entry is left in place afterward, since taking it away
 * is asynchronous and would race with a move to another screen.
 */
export function catchBack(handler: () => void): () => void {
  handlers.push(handler);
  addSpare();
  return () => void handlers.splice(handlers.indexOf(handler), 1);
}

/** Whether the page was on a spare entry, which another screen's may then replace. */
export function takeSpare(): boolean {
  const isSpare = spareAt === location.href;
  spareAt = undefined;
  return isSpare;
}

function addSpare(): void {
  if (spareAt !== location.href) history.pushState({ spare: true }, "");
  spareAt = location.href;
}

addEventListener("popstate", () => {
  const leftSpare = takeSpare();
  if (history.state?.spare) spareAt = location.href;
  if (!leftSpare) return;
  const handler = handlers.at(-1);
  if (!handler) return history.back();
  addSpare();
  handler();
});
