import type { Term } from "../formula/explain/term.ts";

/** A value as it is set in a book: a true minus sign, at most two decimals, a dash for nothing. */
export function shown(value: Term["value"]): string {
  if (typeof value === "number") return String(Number(value.toFixed(2))).replace("-", "−");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value ?? "—";
}

export function signed(value: number): string {
  return value < 0 ? shown(value) : `+${shown(value)}`;
}

/** Never rounds a chance to impossible or to certain. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.0005) return "<0.1%";
  if (chance < 1 - 1e-9 && chance >= 0.9995) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}
