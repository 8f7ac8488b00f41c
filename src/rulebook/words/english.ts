// Small rules of English, for sentences that are made from an author's names.

const ADJECTIVE = /(ed|en|ing|y|ful|ous|ive|al|ble|less|ic|ish|ar|dead|sharp|blunt|hurt|lit|prone|blind)$/;

const NO_NOUN =
  /^(\p{L}{2,}[^e]ed|taken|given|drawn|again|through|over|under|left|more|less|extra|before|after|using|uses|(where|how|when) .+|.+ (on|with|by|at|to|for))$/u;

/** An amount is one thing, whatever word it ends in. */
const AMOUNT = /^(the (number|total|high|low)\w* |half of |twice )|[+−×÷]/;

export function listed(items: readonly string[], word = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}` : items.join("");
}

function capitalized(text: string): string {
  return text.replace(/^“?./u, (start) => start.toUpperCase());
}

export function sentence(text: string): string {
  return capitalized(/[.!?:]”?$/.test(text) ? text : `${text}.`);
}

/** A label as it stands inside a sentence. Initials keep their capitals. */
export function inSentence(label: string): string {
  const words = label.replaceAll("_", " ");
  return /^\p{Lu}([\p{Lu}\d]|\p{Ll}+ \p{Lu}\p{Ll}+ \p{Lu})/u.test(words)
    ? words
    : words.charAt(0).toLowerCase() + words.slice(1);
}

export function a(noun: string): string {
  return isPlural(noun) ? noun : `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** A name that is no noun, such as `taken`, is set in quotes. */
export function the(noun: string): string {
  if (NO_NOUN.test(noun)) return asNoun(noun);
  return /^(the|their|your|its) /i.test(noun) ? noun : `the ${noun}`;
}

export function asNoun(name: string): string {
  return NO_NOUN.test(name) ? `“${name}”` : name;
}

export function possessive(owner: string): string {
  return owner === "you" ? "your" : owner === "it" ? "its" : `${owner}${isPlural(owner) ? "’" : "’s"}`;
}

/** A capital marks a name, such as Reflexes, which is one thing however it ends. */
export function isPlural(words: string): boolean {
  return /(^| )(\p{Ll}+[^sui\P{Ll}]s|dice)( left| taken| worn| spent| used| made| needed)?$/u.test(words);
}

export function singular(noun: string): string {
  return isPlural(noun)
    ? noun
        .replace(/dice$/, "die")
        .replace(/(?<=\w\w[^aeiou])ies$/, "y")
        .replace(/(?<=x|ch|sh|ss)es$|s$/, "")
    : noun;
}

function takesPlural(subject: string): boolean {
  return subject === "you" || (isPlural(subject) && !AMOUNT.test(subject));
}

export function is(subject: string): string {
  return `${subject} ${takesPlural(subject) ? "are" : "is"}`;
}

export function has(subject: string, isSo = true): string {
  return `${subject} ${takesPlural(subject) ? "have" : "has"}${isSo ? "" : " no"}`;
}

/** Says that someone or something has a yes-or-no name, such as `dead`, `is_gun` or `can_ride`. */
export function stated(subject: string, name: string, isSo: boolean): string {
  const [, verb, rest = name] = /^(is|has|can) (.+)$/.exec(name) ?? [];
  if (name === "success") return `${subject === "it" ? "the roll" : subject} ${isSo ? "succeeds" : "fails"}`;
  if (verb === "can") return `${subject} ${isSo ? "can" : "cannot"} ${rest}`;
  if (verb === "has") return `${has(subject, isSo)} ${isSo ? a(rest) : rest}`;
  if (name === "out") return `${is(subject)}${isSo ? "" : " not"} out of the fight`;
  if (!verb && !isState(name)) {
    const does = takesPlural(subject) ? "do" : "does";
    if (does === "does" && /^\p{Ll}+$/u.test(name) && isPlural(name))
      return `${subject} ${isSo ? name : `does not ${singular(name)}`}`;
    return `${subject} ${isSo ? (does === "do" ? "count" : "counts") : `${does} not count`} as “${name}”`;
  }
  const isNoun = verb === "is" ? !ADJECTIVE.test(rest) && !rest.includes(" ") : rest === "creature";
  return `${is(subject)}${isSo ? "" : " not"} ${isNoun ? a(rest) : rest}`;
}

/** Whether a name can follow "it is", as `hidden`, `two handed` and `in cover` can. */
function isState(name: string): boolean {
  const words = name.split(" ");
  const isPhrase = words.length > 1 && /^(in|on|at|off|out|under|behind|within)$/.test(words[0] ?? "");
  const isAdjective =
    words.length <= 2 && words.some((word, at) => (at === words.length - 1 ? ADJECTIVE : /(ed|en)$/).test(word));
  return isPhrase || isAdjective || /^(creature|out|success|(is|has|can) .+)$/.test(name);
}

/** Says that a yes-or-no input was given. Its label may be any words at all, such as "Take 1 stress for 2 dice". */
export function chosen(label: string, isSo: boolean): string {
  return isState(label) ? stated("it", label, isSo) : `“${capitalized(label)}” ${isSo ? "applies" : "does not apply"}`;
}

/** Joins clauses, and says a subject that they share only once. */
export function joinedClauses(clauses: readonly string[], word: string): string {
  const parts = clauses.map((clause) => /^([^(,]+? (?:is|are|has|have|shows)) (.+)$/.exec(clause) ?? []);
  const start = parts[0]?.[1] ?? "";
  const rests = parts.map(([, , rest = ""]) => rest);
  const hasOr = clauses.some((clause) => clause.includes(" or "));
  if (start && !/ (that|whose|which|if) /.test(start) && parts.every(([, each]) => each === start)) {
    const denied = rests.flatMap((rest) => /^not (.+)/.exec(rest)?.[1] ?? []);
    if (word === "and" && !hasOr && denied.length === rests.length) return `${start} neither ${denied.join(" nor ")}`;
    const isClear = !rests.slice(0, -1).some((rest) => /^not? /.test(rest)) && !(hasOr && word === "or");
    if (isClear) return `${start} ${listed(rests, word)}`;
  }
  const needsPause = word === "or" ? hasOr : clauses.slice(0, -1).some((clause) => clause.includes(" or "));
  return needsPause ? `${clauses.slice(0, -1).join(", ")}, ${word} ${clauses.at(-1)}` : listed(clauses, word);
}

/** The first sentence of a text. */
export function opening(text: string): string {
  return /^.*?[.!?](?=\s+\p{Lu}|$)/su.exec(text)?.[0] ?? text;
}
