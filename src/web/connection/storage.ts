/** Stands in where the browser forbids storage, so that the page works until it is closed. */
const fallback = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`rulewright/${name}`) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

/** `undefined` forgets it. */
export function remember(name: string, value: string | undefined): void {
  fallback.delete(name);
  try {
    if (value === undefined) localStorage.removeItem(`rulewright/${name}`);
    else localStorage.setItem(`rulewright/${name}`, value);
  } catch {
    if (value !== undefined) fallback.set(name, value);
  }
}
