import type { z } from "zod";

/** Checks data against a form. What does not fit is said in a sentence of ours, never in the validator's words. */
export function fitted<Shape>(form: z.ZodType<Shape>, data: unknown): { value: Shape } | { misfit: string } {
  const result = form.safeParse(data, { error: complaint });
  if (result.success) return { value: result.data };
  const [{ path = [], message = UNKNOWN } = {}] = result.error.issues;
  const key = path.findLast((step) => typeof step === "string");
  if (key === undefined || key === "type") return { misfit: "That was not understood. Reload the page and try again." };
  return { misfit: `${subject(key)} ${message}.` };
}

const UNKNOWN = "is not in a form that can be used here";

/** Keys that do not read as a noun. */
const SUBJECTS = new Map([
  ["by", "amount"],
  ["to", "choice of where it goes"],
  ["at", "place"],
  ["x", "place"],
  ["y", "place"],
  ["q", "search"],
  ["doc", "game"],
  ["data", "sheet"],
  ["pages", "list of pages"],
  ["success", "stake for success"],
  ["failure", "stake for failure"],
  ["turns", "number of turns"],
]);

/** A key may also be a name that the sender chose, such as a file's. */
function subject(key: string): string {
  const noun = SUBJECTS.get(key) ?? (/^[a-z]{1,20}(?<!s)$/.test(key) ? key : undefined);
  return noun ? `The ${noun}` : `What was given for “${key.slice(0, 60)}”`;
}

const KINDS = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "yes or no"],
  ["array", "a list"],
]);

const UNITS = new Map([
  ["string", "characters"],
  ["array", "items"],
]);

function complaint(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "too_big": {
      const unit = UNITS.get(issue.origin);
      const most = issue.maximum.toLocaleString("en-US");
      return unit ? `is longer than the limit of ${most} ${unit}` : `is more than the limit of ${most}`;
    }
    case "too_small":
      if (UNITS.has(issue.origin)) return "must not be empty";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum.toLocaleString("en-US")}`;
    case "invalid_type":
      return KINDS.has(issue.expected) ? `must be ${KINDS.get(issue.expected)}` : UNKNOWN;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "invalid_key":
      return issue.issues[0]?.message ?? UNKNOWN;
    default:
      return UNKNOWN;
  }
}
