import { sameName } from "../../formula/suggest.ts";
import type { Term } from "../../formula/term.ts";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import type { Input } from "../../game/inputs.ts";
import { isUnskilled, refuseCheck, rollCheck } from "../../rules/check.ts";
import type { CheckNote, CheckSide } from "../../rules/note.ts";
import { calledFor } from "../called.ts";
import type { Draft, Handlers } from "../draft.ts";
import { GM_OWNED } from "../entry.ts";
import { setInCheck, tellInputs } from "../player-inputs.ts";
import { staged } from "../stage.ts";
import { type Call, find } from "../state.ts";
import { discreetly, findCheck, readAttempt } from "./rolls.ts";

const NO_CALL = "The GM is no longer asking for that roll.";

export const CALLS: Handlers<"call" | "call.roll" | "call.pass" | "call.cancel"> = {
  call: (draft, command) =>
    staged(draft, (stage) => {
      const { actors, accepts = [], hidden = [], success = "", failure = "", audience = "public" } = command;
      if (actors.length === 0) return "Choose who has to roll.";
      if (actors.some((id) => id === command.opponent?.actor)) return "Nobody can oppose their own roll.";
      const attempts = actors.flatMap((actor) =>
        [{}, ...accepts].map((other) =>
          readAttempt(stage, { ...command, actor, inputs: { ...command.inputs, ...other } }),
        ),
      );
      const check = findCheck(stage, command.check);
      const fault = attempts.find((attempt) => typeof attempt === "string");
      if (fault !== undefined || !check) return fault;
      const inputs = spelled(check, command.inputs);
      const others = accepts.map((other) => spelled(check, other));
      const opponent = command.opponent && { ...command.opponent, inputs: spelled(check, command.opponent.inputs) };
      const given = new Set([inputs, ...others, opponent?.inputs ?? {}].flatMap(Object.keys));
      const call: Call = {
        waiting: Object.fromEntries(actors.map((id) => [id, true])),
        check: check.key,
        inputs,
        hidden: [...given].filter((key) => hidden.some((name) => sameName(name, key))),
        accepts: others,
        unskilled: command.unskilled ?? true,
        opponent: opponent ?? null,
        ...{ success, failure, audience },
      };
      draft.create("calls", call);
      draft.address(audience, actors);
      draft.notes.push({ kind: "call", actors, label: calledFor(check, call), success, failure });
      return undefined;
    }),

  "call.roll"(draft, { call: id, actor, accept, inputs: own = {} }) {
    const call = find(draft.state.calls, id);
    if (!call || !find(call.waiting, actor)) return NO_CALL;
    const accepted = accept === undefined ? {} : call.accepts[accept];
    if (!accepted) return "The GM has not offered that.";
    draft.address(call.audience, [actor]);
    let success = false;
    const outcome = staged(draft, (stage) => {
      const check = findCheck(stage, call.check);
      const open = check?.inputs.filter(({ gm }) => draft.isGm || !gm) ?? [];
      const [added, fixed] = [spelled({ inputs: open }, own), { ...call.inputs, ...accepted }];
      const inputs = { ...added, ...fixed };
      const attempt = readAttempt(stage, { actor, check: call.check, inputs, opponent: call.opponent ?? undefined });
      if (typeof attempt === "string") return attempt;
      if (!call.unskilled && isUnskilled(attempt)) return "The GM allows no unskilled try at this.";
      const isOwn = ({ key }: Input): boolean => Object.hasOwn(added, key) && !Object.hasOwn(fixed, key);
      if (!draft.isGm) tellInputs(stage, setInCheck(stage.scene.ground, { ...attempt, opponent: undefined }, isOwn));
      const note = rollCheck(stage.scene, attempt);
      if (typeof note === "string") return discreetly(stage, note, () => refuseCheck(stage.scene.ground, attempt));
      const labels = attempt.check.inputs.filter(({ key }) => call.hidden.includes(key)).map(({ label }) => label);
      if (labels.length > 0) stage.notes[stage.notes.indexOf(note)] = withHidden(note, labels);
      success = note.success;
      return undefined;
    });
    const text = success ? call.success : call.failure;
    if (text !== "") draft.notes.push({ kind: "stake", success, text });
    excuse(draft, id, actor);
    return outcome;
  },

  "call.pass"(draft, { call: id, actor }) {
    const call = find(draft.state.calls, id);
    if (!call || !find(call.waiting, actor)) return NO_CALL;
    draft.address(call.audience, [actor]);
    draft.say({ actor }, " does not try");
    excuse(draft, id, actor);
    return undefined;
  },

  "call.cancel"(draft, { call: id }) {
    const call = find(draft.state.calls, id);
    if (!call) return NO_CALL;
    draft.set(["calls", id]);
    draft.sayToGm("A call for a roll was withdrawn");
    return undefined;
  },
};

/** Takes one actor off a call, which closes with the last. */
export function excuse(draft: Draft, call: string, actor: string): void {
  draft.set(["calls", call, "waiting", actor]);
  if (Object.keys(draft.state.calls[call]?.waiting ?? {}).length === 0) draft.set(["calls", call]);
}

/** Only these inputs, each under its own key, so that none can be given twice by another spelling. */
function spelled({ inputs }: Pick<Check, "inputs">, data: DataMap): DataMap {
  const given = Object.entries(data);
  return Object.fromEntries(
    inputs.flatMap(({ key }) => given.filter(([name]) => sameName(name, key)).map(([, value]) => [key, value])),
  );
}

/** Marks the hidden inputs wherever the working of either side shows them, and the goal, which may follow from any. */
function withHidden(note: CheckNote, labels: readonly string[]): CheckNote {
  const marked = (term: Term): Term => {
    if (term.owner === undefined && labels.includes(term.label ?? "")) return { ...term, owner: GM_OWNED };
    return term.parts ? { ...term, parts: term.parts.map(marked) } : term;
  };
  const side = ({ working, rolls }: CheckSide): Pick<CheckSide, "working" | "rolls"> => ({
    working: marked(working),
    ...(rolls && { rolls: rolls.map((roll) => ({ ...roll, working: marked(roll.working) })) }),
  });
  const { goal, opponent } = note;
  return {
    ...note,
    ...side(note),
    ...(goal && { goal: { ...goal, owner: GM_OWNED } }),
    ...(opponent && { opponent: { ...opponent, ...side(opponent) } }),
  };
}
