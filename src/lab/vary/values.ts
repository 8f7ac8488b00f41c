import { add, multiply } from "../../formula/run/arithmetic.ts";
import { parseNumber } from "../../game/document/doc-cursor.ts";
import { LAB_LIMITS } from "../run/trial.ts";

/** Reads `1..8`, `10..30 by 5` (or `10..30:5`) and lists such as `soft, hard`, or says what is wrong. */
export function readValues(text: string): string[] | string {
  const tooMany = `'${text}' is more than the limit of ${LAB_LIMITS.steps} values.`;
  const range = /^(.*?)(?:\.\.|\sto\s)(.*?)(?:(?::|\sby\s)(.*))?$/.exec(text);
  const [from, to, step] = [range?.[1] ?? "", range?.[2] ?? "", range?.[3] ?? "1"].map(parseNumber);
  if (from === undefined && !text.includes("..")) {
    const listed = [...new Set(text.split(",").map((each) => each.trim()))].filter((each) => each !== "");
    if (listed.length === 0) return "Give some values, such as 1..8 or a list with commas.";
    return listed.length > LAB_LIMITS.steps ? tooMany : listed;
  }
  if (from === undefined || to === undefined || step === undefined || step <= 0 || to < from) {
    return `'${text}' is not a range. Write one from low to high, as in 1..8, or with a step, as in 10..30:5.`;
  }
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (count > LAB_LIMITS.steps) return tooMany;
  return Array.from({ length: count }, (_, index) => String(add(from, multiply(index, step))));
}
