import type { DocCursor } from "../game/document/doc-cursor.ts";
import type { StepKind } from "../game/load/play/steps.ts";
import { kindOfStep } from "../game/load/play/steps.ts";
import { labelOf } from "../game/model/about.ts";
import type { Line } from "./article.ts";
import { linesOf } from "./lines.ts";
import type { Phrases } from "./phrase.ts";

/** Steps as their author wrote them. The checked ones would not do: those have procedures and options folded in. */
export function stepLines(steps: DocCursor, say: Phrases): Line[] {
  return steps.items().flatMap((step) => {
    const kind = kindOfStep(step);
    return kind ? wordsFor(kind, step, say) : [];
  });
}

function wordsFor(kind: StepKind, step: DocCursor, say: Phrases): Line | Line[] {
  const main = step.get(kind);
  const name = `“${labelOf(main.text() ?? "")}”`;
  const clause = (words: string, key: string): string =>
    step.get(key).present ? ` ${words} ${say.of(step.get(key))}` : "";
  const branch = (text: string, key: string): Line[] =>
    step.get(key).present ? [{ text, lines: stepLines(step.get(key), say), numbered: true }] : [];
  switch (kind) {
    case "let":
      return main.pairs().map((cursor) => ({ text: `${labelOf(cursor.key)} is ${say.of(cursor)}.` }));
    case "roll":
      return main.pairs().map((cursor) => ({ text: `Roll ${cursor.key.replaceAll("_", " ")}: ${say.of(cursor)}.` }));
    case "pool":
      return main
        .pairs()
        .map((cursor) => ({ text: `Roll the pool ${labelOf(cursor.key)}: ${say.of(cursor.main("dice"))}.` }));
    case "add":
      return { text: `Add ${say.sentence(main)}${clause("to", "to")}${given(step.get("with"), say)}.` };
    case "remove":
      return { text: `Take away ${say.of(main)}${clause("from", "from")}.` };
    case "draw": {
      const how = `${clause("for", "on")}${clause("into", "into")}${clause("under", "column")}`;
      return {
        text: `Draw${clause("", "count").replace("  ", " ")} from ${name}${how}${step.get("secret").flag() ? ", in secret" : ""}.`,
      };
    }
    case "shuffle":
      return { text: `Shuffle ${name}.` };
    case "choose":
      return choosing(step, say, clause);
    case "if":
      if (!step.get("then").present) return branch(`Unless ${say.of(main)}:`, "else");
      return [...branch(`If ${say.of(main)}:`, "then"), ...branch("Otherwise:", "else")];
    case "repeat":
      return branch(`Repeat, as many times as ${say.of(main)}${clause("or until", "until")}:`, "steps");
    case "check": {
      const against = `${clause("against", "against")}${given(step.get("their"), say)}`;
      const text = `Roll the check ${name}${clause("for", "on")}${given(step.get("with"), say)}${against}.`;
      return { text, lines: [...branch("On a success:", "success"), ...branch("On a failure:", "failure")] };
    }
    case "change":
      return { text: `Change ${say.of(main)}${clause("by", "by")}.` };
    case "set":
      return { text: `Set ${say.of(main)}${clause("to", "to")}.` };
    case "reset":
      return { text: `Reset ${say.of(main)}.` };
    case "start":
      return {
        text: `Start the effect ${name}${clause("on", "on")}${clause("with an amount of", "amount")}.${lasting(step, say)}${clause("It lasts only while you are", "while")}`,
      };
    case "stop":
      return { text: `End the effect ${name}${clause("on", "on")}.` };
    case "raise":
      return { text: `The event ${name} happens${clause("to", "on")}${given(step.get("with"), say)}.` };
    case "do":
      return { text: `Follow the procedure ${name}${clause("for", "on")}${given(step.get("with"), say)}.` };
    case "area": {
      const each = step.get("each").text() ?? "victim";
      return branch(`For each ${each} within a radius of ${say.of(main)}${clause("around", "around")}:`, "steps");
    }
    case "say":
      return { text: `Announce: ${say.sentence(main)}` };
    case "tell":
      return { text: `Tell the GM: ${say.sentence(main)}` };
  }
}

/** An input that is handed on under its own name goes without saying. */
function given(inputs: DocCursor, say: Phrases): string {
  const pairs = inputs.pairs().map((cursor) => [say.formula(cursor.key), say.of(cursor)]);
  const telling = pairs.filter(([name, value]) => name !== value);
  return telling.length > 0 ? ` (${telling.map((pair) => pair.join(": ")).join("; ")})` : "";
}

function choosing(step: DocCursor, say: Phrases, clause: (words: string, key: string) => string): Line {
  const usual = step
    .get("default")
    .items()
    .map((each) => say.of(each));
  const text =
    `Ask${clause("", "on")}: ${say.sentence(step.get("choose"))}` +
    `${step.get("from").present ? ` One of ${say.of(step.get("from"))}${clause("where", "where")}.` : ""}` +
    `${step.get("pick").present ? ` Pick ${say.of(step.get("pick"))}.` : ""}` +
    `${usual.length > 0 ? ` By default: ${usual.join(", ")}.` : ""}`;
  const options = step.get("options");
  const lines = (options.isMap ? options.pairs() : options.items()).map((each): Line => {
    if (!options.isMap) return { text: each.text() ?? "" };
    const isLong = each.isMap && !kindOfStep(each);
    return { label: labelOf(each.key), text: "", lines: isLong ? linesOf(each, say) : stepLines(each, say) };
  });
  return { text: text.replace("Ask  ", "Ask "), lines };
}

function lasting(step: DocCursor, say: Phrases): string {
  if (!step.get("turns").present) return "";
  const whose = step.get("whose").present ? `${say.of(step.get("whose"))}’s` : "your";
  const turns = say.of(step.get("turns"));
  const turn = turns === "0" ? "present turn" : turns === "1" ? "next turn" : `turn, after this many turns: ${turns}`;
  return ` It lasts until the ${step.get("until").text() ?? "start"} of ${whose} ${turn}.`;
}
