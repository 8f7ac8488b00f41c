import { sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { readAbout } from "../../game/load/about.ts";
import type { StepKind } from "../../game/load/play/steps.ts";
import { kindOfStep } from "../../game/load/play/steps.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Line } from "../article.ts";
import { isPlainDice } from "./dice.ts";
import { inSentence, listed, possessive, sentence, the } from "./english.ts";
import { bareName, casesOf, isNumber, lossOf, sometimesOf, truthOf } from "./fold.ts";
import { linesOf } from "./lines.ts";
import type { Phrases } from "./phrases.ts";

const ORDINALS = ["second", "third", "fourth", "fifth"];

/** Steps as their author wrote them. The checked ones would not do: those have every procedure written out in place. */
export function stepLines(steps: DocCursor, say: Phrases): Line[] {
  const all = steps.items().flatMap((step) => {
    const kind = kindOfStep(step);
    return kind ? { kind, step } : [];
  });
  // What the log says along the way is no rule, unless it is all that happens.
  const telling = all.filter(({ kind }) => kind !== "say");
  return (telling.length > 0 ? telling : all).flatMap(({ kind, step }) => wordsFor(kind, step, say));
}

/** Some steps under a condition. A single short one joins its sentence. */
function branch(start: string, lines: readonly Line[]): Line[] {
  const [only, ...others] = lines;
  if (!only) return [];
  const isShort = others.length === 0 && !only.lines?.length && !only.rows && !/^(If|Unless) /.test(only.text);
  return [
    isShort
      ? { text: sentence(`${start}, ${only.text.replace(/^./, (letter) => letter.toLowerCase())}`) }
      : { text: sentence(`${start}:`), lines, numbered: true },
  ];
}

function wordsFor(kind: StepKind, step: DocCursor, say: Phrases): Line | Line[] {
  const main = step.get(kind);
  const { vocabulary } = say.game;
  const part = (words: string, key: string): string =>
    step.get(key).present ? ` ${words} ${say.value(step.get(key))}` : "";
  const inner = (key: string): Line[] => stepLines(step.get(key), say);
  const line = (text: string): Line => ({ text: sentence(text) });
  const name = main.doc?.kind === "text" ? (main.text() ?? "") : "";
  const titled = (rules: readonly { key: string; label: string }[]): string =>
    `“${rules.find(({ key }) => sameName(key, name))?.label ?? labelOf(name)}”`;
  const who = step.get("on").present ? say.value(step.get("on")) : "you";

  switch (kind) {
    case "let":
    case "roll":
      return main.pairs().flatMap((named) => namedLine(named, say, kind === "roll"));
    case "pool":
      return main.pairs().map((pool) => poolLine(pool, say));
    case "add":
      return line(`Add ${say.quoted(main)}${part("to", "to")}${given(step.get("with"), say)}`);
    case "remove":
      return line(`Take away ${say.value(main)}${part("from", "from")}`);
    case "draw": {
      const count = step.get("count").present ? ` ${say.value(step.get("count"))}` : "";
      const isTable = vocabulary.randomTables.some(({ key }) => sameName(key, name));
      const how = `${part("for", "on")}${part("into", "into")}${part("under", "column")}${step.get("secret").flag() ? ", in secret" : ""}`;
      return line(`${isTable ? "Roll on" : `Draw${count} from`} ${titled(vocabulary.randomTables)}${how}`);
    }
    case "shuffle":
      return line(`Shuffle ${titled(vocabulary.randomTables)}`);
    case "choose":
      return choosing(step, say, who);
    case "if": {
      const truth = say.truth(main);
      if (truth !== undefined) return inner(truth ? "then" : "else");
      if (inner("then").length === 0) return branch(`If ${say.clause(main, false)}`, inner("else"));
      return [...branch(`If ${say.clause(main)}`, inner("then")), ...branch("Otherwise", inner("else"))];
    }
    case "repeat": {
      const until = step.get("until").present ? `, or until ${say.clause(step.get("until"))}` : "";
      const times =
        say.read(main).kind === "number" ? `${say.value(main)} times` : `as many times as ${say.value(main)}`;
      return { text: sentence(`Repeat this ${times}${until}:`), lines: inner("steps"), numbered: true };
    }
    case "check": {
      const rival = step.get("against").present
        ? ` ${say.value(step.get("against"))} opposes it${given(step.get("their"), say)}`
        : "";
      const called = step.get("as").present ? ` This is ${say.names.noun(step.get("as").text() ?? "")}.` : "";
      const roll = sentence(
        `${who === "you" ? "Roll" : `${who} rolls`} ${titled(vocabulary.checks)}${given(step.get("with"), say)}`,
      );
      const text = `${roll}${rival && ` ${sentence(rival.trim())}`}${called}`;
      return [{ text }, ...branch("On a success", inner("success")), ...branch("On a failure", inner("failure"))];
    }
    case "change":
      return line(changing(say.value(main), say.read(step.get("by")), say));
    case "set":
      return settingLine(name, step.get("to"), say);
    case "reset":
      return line(`Reset ${say.value(main)}`);
    case "start": {
      const kept = step.get("while").present
        ? `, for as long as you have “${labelOf(step.get("while").text() ?? "")}”`
        : "";
      return line(
        `${who} ${who === "you" ? "gain" : "gains"} the effect “${labelOf(name)}”${part("with an amount equal to", "amount")}${lasting(step, say)}${kept}`,
      );
    }
    case "stop":
      return line(`${who} ${who === "you" ? "lose" : "loses"} the effect “${labelOf(name)}”`);
    case "raise":
      return line(`This counts as ${titled(vocabulary.events)} for ${who}`);
    case "do": {
      const title = vocabulary.procedures.get(name).get("label").text() ?? labelOf(name);
      return line(`Follow “${title}”${part("for", "on")}${given(step.get("with"), say)}`);
    }
    case "area": {
      const reach = say.read(main).kind === "number" ? distance(say.value(main), say) : say.value(main);
      const center = step.get("around").present ? say.value(step.get("around")) : "you";
      return branch(
        `For each ${inSentence(step.get("each").text() ?? "victim")} within ${reach} of ${center}`,
        inner("steps"),
      );
    }
    case "say":
      return line(`Announce: ${say.quoted(main)}`);
    case "tell":
      return line(`Tell the GM: ${say.quoted(main)}`);
  }
}

export function distance(amount: string, { game }: Phrases): string {
  return `${amount} ${game.unit}${amount === "1" || game.unit.length < 3 ? "" : "s"}`;
}

export function poolLine(pool: DocCursor, say: Phrases): Line {
  const dice = pool.main("dice");
  const rolled = dice.doc?.kind === "list" ? listed(dice.items().map((it) => say.value(it))) : say.value(dice);
  const name = say.names.noun(pool.key);
  return { text: `${sentence(`Roll ${rolled}`)}${name === "the dice" ? "" : ` ${sentence(`Call these ${name}`)}`}` };
}

/** A result that is given a name. */
export function namedLine(named: DocCursor, say: Phrases, isRolled: boolean): Line[] {
  if (say.isWrittenOut(named.key)) return [];
  const syntax = say.read(named);
  const name = say.names.noun(named.key);
  const purpose = /^(die|dice|total)$/i.test(named.key) ? "" : ` for ${name}`;
  if (isRolled && syntax.kind === "pool") {
    const roll = `Roll ${say.value(named)}`;
    return [{ text: sentence(isPlainDice(syntax) ? `${roll}${purpose}` : `${roll}. That is ${name}`) }];
  }
  if (say.value(named) === name) return [];
  const isOneRoll =
    isRolled &&
    syntax.kind !== "call" &&
    casesOf(syntax).length === 1 &&
    !/total/i.test(named.key) &&
    !say.value(named).includes(",");
  return [isOneRoll ? { text: sentence(`Roll ${say.value(named)}${purpose}`) } : say.definition(named.key, named)];
}

export function settingLine(field: string, to: DocCursor, say: Phrases): Line {
  const [target, syntax, truth] = [say.value(field), say.read(to), say.truth(to)];
  if (truth !== undefined) return { text: sentence(`From now on, ${say.clause(say.read(field), truth)}`) };
  if (say.value(to) === "nothing") return { text: sentence(`Clear ${target}`) };
  const isRaise = syntax.kind === "binary" && syntax.op === "+" && say.value(syntax.left) === target;
  return isRaise ? { text: sentence(changing(target, syntax.right, say)) } : say.ending(`Set ${target} to`, to);
}

export function changing(track: string, by: Syntax, say: Phrases): string {
  const sometimes = sometimesOf(by);
  if (sometimes) {
    const change = changing(track, sometimes.amount, say);
    return `If ${say.clause(sometimes.test, sometimes.isSo)}, ${inSentence(change)}`;
  }
  const loss = lossOf(by);
  const amount = say.value(loss ?? by);
  const pause = amount.includes(",") ? "," : "";
  return loss ? `Take ${amount}${pause} from ${track}` : `Add ${amount}${pause} to ${track}`;
}

/** An input that is handed on under its own name goes without saying. */
function given(inputs: DocCursor, say: Phrases): string {
  const told = inputs.pairs().flatMap((input) => {
    const name = inSentence(input.key);
    const syntax = say.read(input);
    if (isNumber(syntax, 0) || truthOf(syntax) === false || sameName(bareName(syntax) ?? "", input.key)) return [];
    if (say.isFlag(input)) return `counting as ${name}${truthOf(syntax) ? "" : ` if ${say.clause(input)}`}`;
    const value = say.choice(input);
    if (value === the(name)) return [];
    return value.endsWith(` ${name}`) && syntax.kind === "member" ? `with ${value}` : `with ${value} as ${the(name)}`;
  });
  const [tests, values] = [true, false].map((isTest) => told.filter((text) => text.startsWith("counting") === isTest));
  const using = listed(values?.map((text) => text.slice("with ".length)) ?? []);
  return [using && `with ${using}`, ...(tests ?? [])].map((text) => text && `, ${text}`).join("");
}

function choosing(step: DocCursor, say: Phrases, who: string): Line {
  const count = step.get("pick").present ? say.value(step.get("pick")) : "one";
  const among = step.get("from").present ? `${say.those(step.get("from"), step.get("where"))}.` : "these:";
  const picks = step.get("optional").flag() ? "may pick" : who === "you" ? "pick" : "picks";
  const options = step.get("options");
  const lines = (options.isMap ? options.pairs() : options.items()).flatMap((option): Line | [] => {
    if (!options.isMap) return { text: option.text() ?? "" };
    if (!option.isMap || kindOfStep(option))
      return { label: labelOf(option.key), text: "", lines: stepLines(option, say) };
    const { label, text, origin } = readAbout(option);
    return say.applies(option) ? { label, text, origin, lines: linesOf(option, say) } : [];
  });
  return {
    text: `${say.quoted(step.get("choose"))} ${sentence(`${who} ${picks} ${count} of ${among}`)}`,
    lines,
  };
}

function lasting(step: DocCursor, say: Phrases): string {
  if (!step.get("turns").present) return "";
  const whose = possessive(step.get("whose").present ? say.value(step.get("whose")) : "you");
  const turns = say.read(step.get("turns"));
  const edge = step.get("until").text() ?? "start";
  if (isNumber(turns, 0) || isNumber(turns, 1))
    return `, until the ${edge} of ${whose} ${isNumber(turns, 0) ? "present" : "next"} turn`;
  const ordinal = turns.kind === "number" && ORDINALS[turns.value - 2];
  if (ordinal) return `, until the ${edge} of ${whose} ${ordinal} turn from now`;
  const count =
    turns.kind === "number" || turns.kind === "pool"
      ? `${say.value(turns)} of ${whose} turns`
      : `as many of ${whose} turns as ${say.value(turns)}`;
  return `, for ${count}${edge === "start" ? ", ending as the last begins" : ""}`;
}
