// Words for going through a list or a pool. `test` is a clause about one thing of it, which it calls "it".
import { isPlural } from "./english.ts";

const VERBS: Readonly<Record<string, string>> = { is: "are", has: "have", shows: "show", does: "do", counts: "count" };

/** What follows "it" in a clause that has no other subject, for one thing or for several. */
function predicateOf(test: string, isMany: boolean): string | undefined {
  const parts = test.split(/(?<= (?:and|or)) (?=it )/).map((part) => {
    const [, verb, rest = ""] = /^it (is|has|shows|does|counts)( (?!.*\bits?\b).*)$/.exec(part) ?? [];
    return verb && `${isMany ? VERBS[verb] : verb}${verb === "shows" ? rest.replace(/\bnot /, "anything but ") : rest}`;
  });
  return parts.every(Boolean) ? parts.join(" ") : undefined;
}

function relative(test: string, isMany: boolean): string {
  const predicate = predicateOf(test, isMany);
  if (predicate) return `that ${predicate}`;
  const isOwned = test.startsWith("its ") && !/\bit\b|\b(and|or) (?!its |more|less)/.test(test);
  return isOwned ? test.replace(/(^|and |or )its /g, "$1whose ") : `for which ${test}`;
}

/** "your skills that are trained", or for a name such as `gear`, "the things in your gear that are worn". */
export function those(list: string, test?: string): string {
  const things = isPlural(list) ? list : `the things in ${list}`;
  return test ? `${things} ${relative(test, true)}` : things;
}

export function anyOf(list: string, test: string | undefined, isSo: boolean): string {
  const some = isPlural(list)
    ? `${isSo ? "at least one" : "none"} of ${list}`
    : `${isSo ? "something" : "nothing"} in ${list}`;
  const predicate = test && predicateOf(test, false);
  const [, state] = /^is not (?!.* (?:and|or) )(.+)/.exec(predicate || "") ?? [];
  if (state && !isSo) return `all of ${those(list)} are ${state}`;
  return predicate ? `${some} ${predicate}` : `there is ${some}${test ? ` ${relative(test, false)}` : ""}`;
}

/** "at least 2 of the dice show 6". Nothing, where the test cannot be put so. */
export function someOf(amount: string, list: string, test: string): string | undefined {
  const predicate = predicateOf(test, !/ 1$/.test(amount));
  return predicate && `${amount} of ${those(list)} ${predicate}`;
}
