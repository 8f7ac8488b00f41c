/** `device` lasts, and is shared by all tabs. `tab` is one tab's own. */
type Scope = "device" | "tab";

/** Stands in where the browser forbids storage, so that the page works until it is closed. */
const fallback = new Map<string, string>();

export function recall(name: string, scope: Scope = "device"): string | undefined {
  try {
    return storage(scope).getItem(`rulewright/${name}`) ?? fallback.get(`${scope}/${name}`);
  } catch {
    return fallback.get(`${scope}/${name}`);
  }
}

/** `undefined` forgets it. */
export function remember(name: string, value: string | undefined, scope: Scope = "device"): void {
  fallback.delete(`${scope}/${name}`);
  try {
    if (value === undefined) storage(scope).removeItem(`rulewright/${name}`);
    else storage(scope).setItem(`rulewright/${name}`, value);
  } catch {
    if (value !== undefined) fallback.set(`${scope}/${name}`, value);
  }
}

function storage(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}
