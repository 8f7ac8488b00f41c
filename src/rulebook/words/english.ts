// Small rules of English, for sentences that are made from an author's names.

const ADJECTIVE = /(ed|en|ing|y|ful|ous|ive|al|ble|less|ic|ish|ar|dead|sharp|blunt|hurt|lit|prone|blind)$/;

const NO_NOUN = /^(\p{L}{2,}[^e]ed|taken|given|drawn|again|through|over|under|left|more|less|extra|before|after)$/u;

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
  if (NO_NOUN.test(noun)) return `“${noun}”`;
  return /^(the|their|your|its) /i.test(noun) ? noun : `the ${noun}`;
}

export function possessive(owner: string): string {
  return owner === "you" ? "your" : owner === "it" ? "its" : `${owner}${isPlural(owner) ? "’" : "’s"}`;
}

/** A capital marks a name, such as Reflexes, which is one thing however it ends. */
export function isPlural(words: string): boolean {
  return /(^| )\p{Ll}+[^sui\P{Ll}]s( left| taken| worn| spent)?$/u.test(words);
}

export function is(subject: string): string {
  return `${subject} ${subject === "you" || isPlural(subject) ? "are" : "is"}`;
}

export function has(subject: string, isSo = true): string {
  return `${subject} ${subject === "you" || isPlural(subject) ? "have" : "has"}${isSo ? "" : " no"}`;
}

/** Says that someone or something has a yes-or-no name, such as `dead`, `is_gun` or `can_ride`. */
export function stated(subject: string, name: string, isSo: boolean): string {
  const [, verb, rest = name] = /^(is|has|can) (.+)$/.exec(name) ?? [];
  if (name === "success") return `${subject === "it" ? "the roll" : subject} ${isSo ? "succeeds" : "fails"}`;
  if (verb === "can") return `${subject} ${isSo ? "can" : "cannot"} ${rest}`;
  if (verb === "has") return `${has(subject, isSo)} ${isSo ? a(rest) : rest}`;
  const isNoun = verb === "is" ? !ADJECTIVE.test(rest) && !rest.includes(" ") : rest === "creature";
  return `${is(subject)}${isSo ? "" : " not"} ${isNoun ? a(rest) : rest}`;
}

/** The first sentence of a text. */
export function opening(text: string): string {
  return /^.*?[.!?](?=\s+\p{Lu}|$)/su.exec(text)?.[0] ?? text;
}
