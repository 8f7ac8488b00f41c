import { IS_SITE, siteKey } from "./site.ts";

/** `device` lasts, and is shared by all tabs. `tab` is one tab's own. */
export type Scope = "device" | "tab";

/** Stands in where the browser forbids storage, so that the page works until it is closed. */
const fallback = new Map<string, string>();

const PREFIX = IS_SITE ? `rulewright ${siteKey()}/` : "rulewright/";

export function recall(name: string, scope: Scope = "device"): string | undefined {
  try {
    return storage(scope).getItem(PREFIX + name) ?? fallback.get(`${scope}/${name}`);
  } catch {
    return fallback.get(`${scope}/${name}`);
  }
}

/** `undefined` forgets it. */
export function remember(name: string, value: string | undefined, scope: Scope = "device"): void {
  fallback.delete(`${scope}/${name}`);
  try {
    if (value === undefined) storage(scope).removeItem(PREFIX + name);
    else storage(scope).setItem(PREFIX + name, value);
  } catch {
    if (value !== undefined) fallback.set(`${scope}/${name}`, value);
  }
}

/** The names on the device that start with `prefix`. */
export function rememberedNames(prefix: string): string[] {
  try {
    const names = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return names.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function storage(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}
