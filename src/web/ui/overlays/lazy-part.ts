import { type ComponentProps, type ComponentType, lazy } from "react";
import { IS_SITE } from "../browser/site.ts";
import { dismissTopic, toast } from "./toast.tsx";

/** Whose device fetches a part before it is needed, so that it opens during a break in the link. */
type Ahead = "everyone" | "gm" | "nobody";

const RETRY_MS = 1500;
/** A part that fails this soon after a reload is broken, and reloading again would never end. */
const JUST_RELOADED_MS = 10_000;

/** Every lazy part so far. The list grows as parts load, since each may declare lazy parts of its own. */
const parts: { readonly load: () => Promise<unknown>; readonly ahead: Ahead }[] = [];
let linkLost = false;

/** React's `lazy` for a link that comes and goes: the part waits for the server, and never stays broken. */
export function lazyPart<Part extends ComponentType<ComponentProps<Part>>>(
  importer: () => Promise<{ default: Part }>,
  ahead: Ahead = "everyone",
): ReturnType<typeof lazy<Part>> {
  let loading: ReturnType<typeof importer> | undefined;
  const load = (): ReturnType<typeof importer> => (loading ??= importer());
  parts.push({ load, ahead });
  return lazy(async () => {
    if (!loading && mayBeOffline()) await serverAnswers(sayWaiting);
    return load().catch(reloadPage);
  });
}

export function setLinkLost(lost: boolean): void {
  linkLost = lost;
}

/** Fetches what the seat may open later, one part at a time so that play is not slowed. */
export async function fetchPartsAhead(isGm: boolean): Promise<void> {
  await serverAnswers();
  for (const { load, ahead } of parts) {
    if (ahead === "nobody" || (ahead === "gm" && !isGm)) continue;
    if (mayBeOffline()) await serverAnswers();
    // A failure is dealt with when the part is opened.
    await load().catch(() => serverAnswers());
  }
  performance.mark("parts fetched");
}

function mayBeOffline(): boolean {
  return linkLost || !navigator.onLine;
}

async function serverAnswers(onWait?: () => void): Promise<void> {
  // A published site has its parts from its service worker.
  if (IS_SITE) return;
  const answers = async (): Promise<unknown> =>
    (await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => undefined))?.ok;
  for (let tries = 0; !(await answers()); tries++) {
    if (tries === 0) onWait?.();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  if (onWait) dismissTopic("waiting");
}

function sayWaiting(): void {
  toast("That will open as soon as the connection is back.", { tone: "warn", topic: "waiting" });
}

/** A browser remembers that a script failed to load until the page is loaded again. Unsent commands are stored. */
async function reloadPage(error: unknown): Promise<never> {
  await serverAnswers(sayWaiting);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "reload" && performance.now() < JUST_RELOADED_MS) throw error;
  location.reload();
  // Reached only if the user declines to leave the page.
  await new Promise((resume) => setTimeout(resume, JUST_RELOADED_MS));
  throw error;
}
