import { sameName } from "../../../formula/suggest.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import type { Input } from "../../../game/model/play/input.ts";
import { refuseCheck, rollCheck } from "../../../rules/checks/check.ts";
import { isUnskilled } from "../../../rules/checks/unskilled.ts";
import { askedFor } from "../../pending/called.ts";
import { withHiddenInputs } from "../../pending/hidden-inputs.ts";
import { setInCheck, tellInputs } from "../../pending/player-inputs.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import { type Call, find } from "../../state/state.ts";
import type { Handlers, Transaction } from "../../transaction.ts";
import { findCheck, readAttempt, redactRefusal } from "./rolls.ts";

const NO_CALL = "The GM is no longer asking for that roll.";

export const CALLS: Handlers<"call" | "call.roll" | "call.pass" | "call.cancel"> = {
  call: (transaction, command) =>
    withLoadedActors(transaction, (loaded) => {
      const { actors, accepts = [], hidden = [], success = "", failure = "", audience = "public" } = command;
      if (actors.length === 0) return "Choose who has to roll.";
      if (actors.some((id) => id === command.opponent?.actor)) return "Nobody can oppose their own roll.";
      const attempts = actors.flatMap((actor) =>
        [{}, ...accepts].map((other) =>
          readAttempt(loaded, { ...command, actor, inputs: { ...command.inputs, ...other } }),
        ),
      );
      const check = findCheck(loaded, command.check);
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
      transaction.create("calls", call);
      transaction.address(audience, actors);
      transaction.notes.push({ kind: "call", actors, label: askedFor(check, call), success, failure });
      return undefined;
    }),

  "call.roll"(transaction, { call: id, actor, accept, inputs: own = {} }) {
    const call = find(transaction.state.calls, id);
    if (!call || !find(call.waiting, actor)) return NO_CALL;
    const accepted = accept === undefined ? {} : call.accepts[accept];
    if (!accepted) return "The GM has not offered that.";
    transaction.address(call.audience, [actor]);
    let success = false;
    const outcome = withLoadedActors(transaction, (loaded) => {
      const check = findCheck(loaded, call.check);
      const open = check?.inputs.filter(({ gm }) => transaction.isGm || !gm) ?? [];
      const [added, fixed] = [spelled({ inputs: open }, own), { ...call.inputs, ...accepted }];
      const inputs = { ...added, ...fixed };
      const attempt = readAttempt(loaded, { actor, check: call.check, inputs, opponent: call.opponent ?? undefined });
      if (typeof attempt === "string") return attempt;
      if (!call.unskilled && isUnskilled(attempt)) return "The GM allows no unskilled try at this.";
      const isOwn = ({ key }: Input): boolean => Object.hasOwn(added, key) && !Object.hasOwn(fixed, key);
      if (!transaction.isGm)
        tellInputs(loaded, setInCheck(loaded.context.surroundings, { ...attempt, opponent: undefined }, isOwn));
      const labels = attempt.check.inputs.filter(({ key }) => call.hidden.includes(key)).map(({ label }) => label);
      transaction.hiddenInputs = labels;
      const note = rollCheck(loaded.context, attempt);
      if (typeof note === "string")
        return redactRefusal(loaded, note, () => refuseCheck(loaded.context.surroundings, attempt));
      loaded.notes.splice(0, Infinity, ...withHiddenInputs(loaded.notes, labels));
      success = note.success;
      return undefined;
    });
    const text = success ? call.success : call.failure;
    if (text !== "") transaction.notes.push({ kind: "stake", success, text });
    excuse(transaction, id, actor);
    return outcome;
  },

  "call.pass"(transaction, { call: id, actor }) {
    const call = find(transaction.state.calls, id);
    if (!call || !find(call.waiting, actor)) return NO_CALL;
    transaction.address(call.audience, [actor]);
    transaction.say({ actor }, " does not try");
    excuse(transaction, id, actor);
    return undefined;
  },

  "call.cancel"(transaction, { call: id }) {
    const call = find(transaction.state.calls, id);
    if (!call) return NO_CALL;
    transaction.set(["calls", id]);
    transaction.sayToGm("A call for a roll was withdrawn");
    return undefined;
  },
};

/** Takes one actor off a call for a roll, and closes the call if nobody is left. */
export function excuse(transaction: Transaction, call: string, actor: string): void {
  transaction.set(["calls", call, "waiting", actor]);
  if (Object.keys(transaction.state.calls[call]?.waiting ?? {}).length === 0) transaction.set(["calls", call]);
}

/** Only these inputs, each under its own key, so that none can be given twice by another spelling. */
function spelled({ inputs }: Pick<Check, "inputs">, data: DataMap): DataMap {
  const given = Object.entries(data);
  return Object.fromEntries(
    inputs.flatMap(({ key }) => given.filter(([name]) => sameName(name, key)).map(([, value]) => [key, value])),
  );
}
