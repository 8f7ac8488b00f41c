/** Where the cursor stands in a YAML file's tree. */
export interface YamlPosition {
  /** The keys that lead there. */
  readonly path: readonly string[];
  /** A key goes here, and not a value. */
  readonly atKey: boolean;
}

const LEAD = /^(\s*(?:-\s+)*)(.*)$/s;
const KEY = /^([^:{}[\]#]+):(?:\s|$)/;

/** Finds the cursor's path from indentation and brackets, as a half-typed file won't parse. Undefined in a comment. */
export function cursorAfter(before: string): YamlPosition | undefined {
  const lines = before.split("\n");
  const [, lead = "", line = ""] = LEAD.exec(lines.pop() ?? "") ?? [];
  if (/(^|\s)#/.test(line)) return undefined;
  const outer: string[] = [];
  let inBlockText = false;
  let indent = lead.length;
  for (const earlier of lines.reverse()) {
    if (indent === 0) break;
    const [, theirs = "", rest = ""] = LEAD.exec(earlier) ?? [];
    const key = KEY.exec(rest)?.[1];
    if (key === undefined || theirs.length >= indent) continue;
    inBlockText ||= /:\s+[>|][-+]?\s*$/.test(rest);
    outer.unshift(unquoted(key));
    indent = theirs.length;
  }
  return inBlockText ? { path: outer, atKey: false } : alongLine(outer, line);
}

function alongLine(outer: readonly string[], line: string): YamlPosition {
  const levels: { key?: string | undefined; list?: boolean }[] = [{}];
  for (const [token] of line.matchAll(/"[^"]*"?|[{}[\],]|[^{}[\],:"]+(?::(?=\s))?/g)) {
    const level = levels.at(-1) ?? {};
    if (token === "{" || token === "[") levels.push({ list: token === "[" });
    else if (levels.length > 1 && (token === "}" || token === "]")) levels.pop();
    else if (levels.length > 1 && token === ",") level.key = undefined;
    else if (token.endsWith(":")) level.key ??= unquoted(token.slice(0, -1));
  }
  const { key, list } = levels.at(-1) ?? {};
  return { path: [...outer, ...levels.flatMap((level) => level.key ?? [])], atKey: key === undefined && !list };
}

function unquoted(key: string): string {
  return key.trim().replace(/^["']|["']$/g, "");
}
