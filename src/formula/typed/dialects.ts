/** The spellings of other rollers and of printed books, and how each is written here. */
import { type Respelling, repetitions } from "./misreadings.ts";

type Groups = readonly string[];

interface Habit {
  readonly pattern: RegExp;
  /** A replacement, or one for each thing that may be meant, the likeliest first. */
  readonly ours: string | ((groups: Groups) => string | readonly Respelling[]);
  /** Set where the meaning is a guess, which is offered and never rolled. */
  readonly doubt: string | undefined;
}

/** One die term without its modifiers, and with them. */
const DIE = String.raw`(?<![\p{L}\d_.])\d*d(?:\d+|%|f)`;
const POOL = String.raw`${DIE}[a-z!<>=\d]*`;
const MODIFIER = String.raw`(?:k[hl]?\d*|d[hl]\d*|r[or]?[<>=]*\d+|t\d+|f\d+|i?e\d+|!+)(?![\p{L}=])`;
const END = String.raw`(?![\p{L}\d_])`;
const KEYWORD = `(?:if|then|else|and|or|not|in|let|for|where)${END}`;
const WORDS = String.raw`(?!${KEYWORD})\p{L}{2,}(?:[ /]\p{L}+){0,4}${END}`;
const NUMBERS = ["one", "two", "three", "four", "five", "six"];
const AMOUNT = String.raw`\d+|${NUMBERS.join("|")}`;
const HIGH = "highest|high|best|top";
const LOW = "lowest|low|worst|bottom";
/** Words after dice that change the roll, so that no label can stand for them. */
const MEANINGFUL = new RegExp(
  String.raw`(?<!\p{L})(?:${HIGH}|${LOW}|or|and|if|per|each|every|twice|times|half|halved|doubled?|triple|plus|minus|min|max|minimum|maximum|reroll|keep|drop|level|bonus|mod|modifier|hundred|thousand|million|[a-z]{1,2})${END}`,
  "iu",
);

function habit(pattern: string, ours: Habit["ours"], doubt?: string): Habit {
  return { pattern: new RegExp(pattern, "giu"), ours, doubt };
}

function meant(...spellings: [text: string, purpose: string][]): Respelling[] {
  return spellings.map(([text, purpose]) => ({ text, purpose }));
}

function amount(word: string | undefined): string {
  return String(NUMBERS.indexOf(word?.toLowerCase() ?? "") + 1 || word || 1);
}

function endOf(word: string | undefined): string {
  return /^[lw]|^bot|^dis/i.test(word ?? "") ? "l" : "h";
}

function again(times: string | undefined, formula = ""): Respelling[] {
  return [repetitions(Number(times), formula.trim()), { text: formula, purpose: "for each roll" }];
}

const ONE_ROLL = "A formula gives one total.";

const r = String.raw;

/** What is put around a formula. These are undone before its labels are set aside, since some are in brackets. */
const WRAPPINGS: readonly Habit[] = [
  habit(r`^\s*(?:[/!.]r(?:oll)?|roll)(?:\s+|(?=[\d[(]))`, ""),
  habit(r`^\s*[/!](?:rr|multiroll)\s+(\d+)\s+(.*)`, ([times, rest]) => again(times, rest), ONE_ROLL),
  habit(r`^\s*[/!]\p{L}+\s+`, "", "A formula has no command before it."),
  habit(r`^\s*\x60(.*)\x60\s*$`, "$1"),
  habit(r`&\{[^{}]*\}|\{\{[^{}=]*=([^{}]*)\}\}`, "$1", "There are no roll templates."),
  habit(r`\[\[\s*(?:/r(?:oll)?\s+)?((?:[^[\]]|\[[^[\]]*\])*)\]\]`, "($1)"),
  habit(r`^\s*\(([^()]*)\)\s*$`, "$1"),
  habit(
    r`\?\{[^{}|]*(?:\|(?:[^{}|,]*,)?([^{}|]*)[^{}]*)?\}`,
    ([preset]) => preset?.trim() || "0",
    "A formula cannot ask for a number.",
  ),
  habit(
    r`\s*\+\s*@(?:\{[^{}]*\}|\p{L}[\p{L}\d_.]*)`,
    " + 0",
    "In place of @, put the number or its name on the sheet.",
  ),
  habit(
    r`^\s*output\s+([^/"]+/\s*\d+)\s*$`,
    "output floor($1)",
    "AnyDice rounds a division down, and here it is exact.",
  ),
  habit(r`^\s*output\s+(.*?)(?:\s+named\s+"([^"]*)")?\s*$`, ([formula = "", name]) => {
    // A comparison in AnyDice is always of totals.
    const spaced = formula.replace(/(?<=d\d+)\s*([<>!]=|[<>=])\s*/gi, " $1 ");
    return name ? `${spaced} # ${name}` : spaced;
  }),
  habit(r`\[explode\s+(\d*d\d+)\]`, ([dice = ""]) => {
    const isOne = /^1?d/i.test(dice);
    return isOne ? `${dice}!` : meant([`${dice}!`, "to explode each die"]);
  }),
  habit(r`\[(highest|lowest)\s+(\d+)\s+of\s+([^[\]\s]+)\s*\]`, ([end, count, dice]) => `${dice}k${endOf(end)}${count}`),
  habit(r`\[middle\s+(\d+)\s+of\s+(\d+)(d\d+)\]`, ([kept, count, die]) => {
    const spare = Number(count) - Number(kept);
    return `${count}${die}dl${Math.floor(spare / 2)}dh${Math.ceil(spare / 2)}`;
  }),
  habit(
    r`\[(highest|lowest)\s+of\s+([^[\]]+?)\s+and\s+([^[\]]+)\]`,
    ([end, a, b]) => `${endOf(end) === "h" ? "max" : "min"}(${a}, ${b})`,
  ),
  habit(r`\[count\s+\{?(\d+(?:\s*(?:,|\.\.)\s*\d+)*)\}?\s+in\s+(\d*d(\d+))\]`, ([list = "", dice, sides]) => {
    const faces = list.split(/\D+/).map(Number);
    const [low, high] = [Math.min(...faces), Math.max(...faces)];
    if (low === high) return `(${dice}=${low})`;
    const isRun = list.includes("..") ? faces.length === 2 : new Set(faces).size === high - low + 1;
    if (isRun && (low === 1 || high === Number(sides))) return low === 1 ? `(${dice}<=${high})` : `(${dice}>=${low})`;
    return isRun ? `(${dice}>=${low}f>=${high + 1})` : [];
  }),
  habit(r`\[absolute\s+([^[\]]+)\]`, "abs($1)"),
  habit(r`\[maximum\s+of\s+([^[\]]+)\]`, "maximum($1)"),
  habit(r`^\s*\[([^[\]]*d[\d%][^[\]]*)\]\s*$`, "$1"),
];

/** In the order in which they are tried: each may leave work for those after it. */
const SPELLINGS: readonly Habit[] = [
  habit(r`^\s*=|\s*[=.;]\s*$`, ""),
  habit(r`(?<=\d),(?=\d{3}(?!\d|d))(?<=[x*×]\s*[\d,]+)`, ""),
  habit(r`(?<![\p{L}\d_.])(?<!d\d+\s+)(\d*)[wtдк](?=\d+(?!\p{L}{3}|_))`, "$1d"),
  habit(r`(?<![\p{L}\d_.])(\d*)k(\d+)${END}(?<![)}]k\d+|d\d+\s+k\d+)`, ([count = "", sides]) =>
    Number(sides) > Number(count)
      ? `${count}d${sides}`
      : meant([`${count}d10!!kh${sides}`, "to roll and keep"], [`${count}d${sides}`, "for plain dice"]),
  ),
  habit(r`(?<![\p{L}\d_.])(\d+)\s+d\s+(?=\d)|(?<![\p{L}\d_.])(\d*)d\s+(?=\d)`, "$1$2d"),
  habit(r`^\s*(\d+)\s+(d\d)`, "$1$2"),
  habit(r`(?<=[+*/(-]\s*)(\d+)\s+(d\d+)`, ([count, die]) =>
    meant([`${count}${die}`, "for that many dice"], [`${count} + ${die}`, "to add them"]),
  ),
  habit(r`(?<![\p{L}\d_.])(\d*)d(?:00|%%)${END}`, "$1d100"),
  habit(r`(?<![\p{L}\d_.])(\d+)[dw](?![\p{L}\d_%({])`, "$1d6", "Dice need their number of sides."),
  habit(
    r`(?<![\p{L}\d_.])(\d*)d\{\s*(-?\d+)\s*(?:\.\.|,\s*0\s*,(?<=-1\s*,\s*0\s*,))\s*(\d+)\s*\}`,
    ([count, low, high]) => {
      const shift = (Number(low) - 1) * Number(count || 1);
      return `(${count}d${Number(high) - Number(low) + 1}${shift < 0 ? shift : shift ? `+${shift}` : ""})`;
    },
  ),
  habit(r`(?<![\p{L}\d_.])1?d\{(-?\d+(?:\s*,\s*-?\d+)+)\}`, ([list = ""]) => {
    const faces = list.split(",").map(Number);
    const choices = faces.map((face, i) => (i < faces.length - 1 ? `if side = ${i + 1} then ${face} else ` : face));
    return `(let side = d(${faces.length}) in ${choices.join("")})`;
  }),
  habit(r`(?<![\p{L}\d_.])1@(\d*d\d+)`, "$1kh1"),
  habit(r`(?<![\p{L}\d_.])(?:½|1/2\s*)(d\d+)`, "ceil($1/2)", "There is no half of a die."),
  habit(r`^\s*\d+\s*\((\d*d\d[^()]*)\)\s*$`, "$1", "A book gives the average, and then the dice."),
  habit(r`^\s*repeat\s*\((.*),\s*(\d+)\s*\)\s*$`, ([rest, times]) => again(times, rest), ONE_ROLL),
  habit(r`^\s*(\d+)\s+(\d+d\d.*)`, ([times, rest]) => again(times, rest), ONE_ROLL),
  habit(r`^\s*(\d+)\s*x\s*(\d*d\d.*)`, ([times, rest = ""]) => [
    repetitions(Number(times), rest.trim()),
    { text: `${times}*(${rest.trim()})`, purpose: "to multiply" },
  ]),
  habit(
    r`(?<![\p{L}\d_.])1?(d20(?!\d)|d\d+(?=\s*(?:with )?(?:adv|dis)))(.*?)\s*(?:(?:with|at)\s+)?(?<!\p{L})\(?(adv|dis|disadv)(?:antage)?${END}\)?`,
    ([die, between, word]) => `2${die}k${endOf(word)}1${between}`,
  ),
  habit(r`^\s*(adv|dis|disadv)(?:antage)?[\s(]+1?(d\d+)\)?`, ([word, die]) => `2${die}k${endOf(word)}1`),
  habit(r`(${POOL})\s*-\s*(\d*)([lh])${END}`, ([dice, count, end]) => `${dice}d${endOf(end)}${amount(count)}`),
  habit(
    r`(${POOL}),?\s*\(?(keep|take|drop)(?:ping|ing)?\s+(?:the\s+)?(?:(${AMOUNT})\s+)?(${HIGH}|${LOW})(?:\s+(${AMOUNT}))?(?:\s+(?:die|dice))?${END}(?:(?<=\([^()]*)\))?`,
    ([dice, verb = "", before, end, after]) =>
      `${dice}${/^d/i.test(verb) ? "d" : "k"}${endOf(end)}${amount(before || after)}`,
  ),
  habit(
    r`(${POOL}),?\s+(keep|drop)\s+(${AMOUNT})${END}`,
    ([dice, verb = "", count]) => `${dice}${/^d/i.test(verb) ? "dl" : "kh"}${amount(count)}`,
  ),
  habit(
    r`(?<!\p{L})(${HIGH}|${LOW})\s+(?:(${AMOUNT})\s+)?of\s+(${POOL})`,
    ([end, count, dice]) => `${dice}k${endOf(end)}${amount(count)}`,
  ),
  habit(
    r`(${POOL}),?\s+(${HIGH}|${LOW})(?:\s+(${AMOUNT}))?${END}`,
    ([dice, end, count]) => `${dice}k${endOf(end)}${amount(count)}`,
  ),
  habit(r`(${POOL}),?\s+explod(?:e|es|ing)${END}|(?<!\p{L})exploding\s+(${DIE})`, "$1$2!"),
  habit(r`(${POOL}),?\s+re-?roll(?:ing)?\s+(\d+|one)'?s?${END}`, ([dice, face]) =>
    meant([`${dice}ro${amount(face)}`, "to reroll once"], [`${dice}rr${amount(face)}`, "to reroll until none is left"]),
  ),
  habit(r`(?<=${POOL})((?:\s+${MODIFIER})+)`, ([run = ""]) => run.replace(/\s/g, "")),
  habit(r`(?<=${POOL}) (?=d\d+\s*$)`, () => meant(["+", "to add them"], ["", "to drop dice"])),
  habit(
    r`(?<=${DIE})([hlbw])(\d*)${END}`,
    ([end, count]) => `k${endOf(end)}${amount(count)}`,
    "Keeping dice is kh or kl.",
  ),
  habit(r`(?<=${POOL})p([hl])(?=\d)`, ([end]) => `d${endOf(end)}`),
  habit(r`(?<=${POOL})(?<!\p{L})i?e(?=[\d<>]|${END})`, "!"),
  habit(r`(?<=${DIE})ra(\d+)`, "xo$1", "Rolling again and adding is xo."),
  habit(r`(?<=${POOL})(?<!\p{L})t(?=\d)`, ">="),
  habit(r`(?<=${POOL})(?<!\p{L})s[ad]?${END}`, ""),
  habit(r`(?<=${POOL})(?<=[>=]\d+)df(?=[\d<=])`, "f"),
  habit(
    r`(?<=(?<![\p{L}\d_.])1?d\d+[a-z!<>=\d]*)(?:c[sf][<>=]*\d+)*cf[<>=]*\d+(?:cs[<>=]*\d+)?`,
    "",
    "Criticals and fumbles are marked by a game’s own dice.",
  ),
  habit(r`(?<=${DIE})cf([<>=]*\d+)`, "cs$1", "Dice are counted with cs."),
  habit(r`(?<![\p{L}\d_)])\(((?:[^(),]+,)+[^(),]+)\)(?=k|d[hl])`, "{$1}"),
  habit(r`^\s*(${POOL}\s*[+-]\s*\d+)\s*x\s*(\d+)`, ([sum, factor]) =>
    meant([`(${sum})*${factor}`, "to multiply the total"], [`${sum}*${factor}`, "to multiply the last number"]),
  ),
  habit(r`(?<=[\d)\ue000-\uf8ff])\s+x\s*(?=[\d(])|(?<=\)|[+-]\s*\d+)x\s*(?=[\d(])|(?<=\d)x\s+(?=\d)`, "*"),
  habit(r`\s+(plus|minus|times)\s+`, ([word = ""]) => ({ p: " + ", m: " - " })[word.charAt(0).toLowerCase()] ?? " * "),
  habit(r`\s+(?:(?:vs\.?|versus|against)\s*(?:[ad]c|tn)?|[ad]c|tn)\s*(\d+)\s*$`, ([goal]) =>
    meant([` >= ${goal}`, "to roll at least that"], [` <= ${goal}`, "to roll under"]),
  ),
  habit(
    r`^(.*?[\d)])[\s,]*\(?(min|max)(?:imum|\.)?\s*(?:of\s+)?(\d+)\)?\s*$(?<!d\d+m[a-z]+\d+\s*)`,
    ([formula, bound = "", limit]) => `${/min/i.test(bound) ? "max" : "min"}(${formula}, ${limit})`,
    "A least or greatest total is written with max or min.",
  ),
  habit(r`^(.*?[\d)])\s*//\s*(\d+)\s*$`, "floor($1/$2)", "Division is exact unless it is rounded."),
  habit(r`\s*=([<>])\s*`, " $1= ", "The = comes last."),
  habit(r`(?<=${DIE})\s*([<>]=?|=)\s*(?=\d*d\d)`, " $1 ", "Two rolls are compared with spaces."),
  habit(r`\s*[+*/-]\s*$`, "", "The formula ends where a number should be."),
  habit(r`^[^()]*\([^()]*$`, "$&)", "A parenthesis is never closed."),
];

/** A remark after dice or a number, up to the next operator. */
const REMARK = new RegExp(r`(?<=[\d%)!]|\dF)\s+\(?(${WORDS})\)?(?=\s*(?:[+-]|$))`, "giu");
/** Labels, quoted text and the comment, in which nothing is notation. */
const VERBATIM = /\[[^[\]]*\]|"[^"]*"|(?<!^\s*\d+\s*)#.*/gs;
const FIRST_STAND_IN = 0xe000;

export interface Translation extends Respelling {
  /** Why it is only a guess. Empty if it is certain. */
  readonly doubts: readonly string[];
}

export interface Translating {
  /** Which meaning to take where there are two. */
  readonly choice: 0 | -1;
  /** Whether words after the dice are known to be a label. */
  readonly labels: boolean;
  readonly isName: (word: string) => boolean;
}

/** The text with every spelling of another roller replaced by ours. */
export function translate(typed: string, { choice, labels, isName }: Translating): Translation {
  const doubts = new Set<string>();
  let purpose = "";
  const apply = (text: string, { pattern, ours, doubt }: Habit): string => {
    const changed =
      typeof ours === "string"
        ? text.replace(pattern, ours)
        : text.replace(pattern, (whole, ...rest) => {
            const result = ours(rest.slice(0, -2).map((group) => group ?? ""));
            if (typeof result === "string") return result;
            const chosen = result.at(choice);
            if (chosen && !doubt)
              doubts.add(whole === " " ? "Dice notation has no spaces inside it." : `“${whole.trim()}” is not clear.`);
            purpose ||= chosen?.purpose ?? "";
            return chosen?.text ?? whole;
          });
    if (doubt && changed !== text) doubts.add(doubt);
    return changed;
  };
  const verbatim: string[] = [];
  const bare = WRAPPINGS.reduce(apply, typed).replace(VERBATIM, (each) =>
    String.fromCharCode(FIRST_STAND_IN + verbatim.push(each) - 1),
  );
  const narrow = bare.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const [, formula = "", comment = ""] = /^(.*?)(\s*[\ue000-\uf8ff])?$/s.exec(narrow) ?? [];
  const spelled = SPELLINGS.reduce(apply, formula).replace(REMARK, (_, words: string) => {
    const isSheets = isName(words.replaceAll(" ", "_"));
    if (isSheets || !labels || MEANINGFUL.test(words)) doubts.add(`“${words}” is not dice notation.`);
    const adds = isSheets && choice === 0;
    purpose ||= adds ? "to add it" : "to keep it as a label";
    return adds ? ` + ${words.replaceAll(" ", "_")}` : `[${words}]`;
  });
  const text = (spelled + comment).replace(
    /[\ue000-\uf8ff]/g,
    (each) => verbatim[each.charCodeAt(0) - FIRST_STAND_IN] ?? each,
  );
  return { text: text.trim(), purpose, doubts: [...doubts] };
}
