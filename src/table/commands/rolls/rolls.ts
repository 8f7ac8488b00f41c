import { trace } from "../../../formula/explain/trace.ts";
import { frameFor } from "../../../formula/formula.ts";
import { sameName } from "../../../formula/suggest.ts";
import type { DataMap } from "../../../game/document/data.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Check } from "../../../game/model/play/check.ts";
import { type Attempt, refuseCheck, rollCheck } from "../../../rules/checks/check.ts";
import { readGiven } from "../../../rules/checks/input-data.ts";
import { Unknown } from "../../../rules/errors.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { type Intent, performAction, refuseAction } from "../../../rules/steps/action.ts";
import { typedGameFormula } from "../../../rules/typed-formula.ts";
import { memo } from "../../memo.ts";
import { setInAction, setInCheck, tellInputs } from "../../pending/player-inputs.ts";
import type { CommandOf } from "../../protocol/command.ts";
import { type LoadedActors, withLoadedActors } from "../../state/loaded-actors.ts";
import type { Handlers } from "../../transaction.ts";

const NOT_NOW = "That cannot be done just now.";

export const ROLLS: Handlers<"roll" | "check" | "act"> = {
  roll: (transaction, { formula, actor: id, audience }) =>
    withLoadedActors(transaction, (loaded) => {
      transaction.address(audience, id === undefined ? [] : [id]);
      const actor = id === undefined ? anyone(loaded.game) : loaded.actor(id);
      const read = typedGameFormula(loaded.game, formula, actor);
      const { term: working } = trace(read.node, frameFor(read, loaded.context));
      const { text, reading, warnings } = read;
      transaction.notes.push({ kind: "dice", formula: text, working, reading, warnings, actor: id });
      if (id !== undefined) loaded.context.noteFlags();
      return undefined;
    }),

  check: (transaction, command) =>
    withLoadedActors(transaction, (loaded) => {
      const { opponent } = command;
      if (opponent?.actor === command.actor) return "Nobody can oppose their own roll.";
      transaction.address(command.audience, [command.actor]);
      const attempt = readAttempt(
        loaded,
        opponent ? { ...command, opponent: fairly(loaded, command, opponent) } : command,
      );
      if (typeof attempt === "string") return attempt;
      const set = transaction.isGm ? [] : setInCheck(loaded.context.surroundings, attempt);
      return transaction.attempt((force) => {
        const result = rollCheck(loaded.context, { ...attempt, force });
        if (typeof result === "string")
          return redactRefusal(loaded, result, () => refuseCheck(loaded.context.surroundings, attempt));
        return void tellInputs(loaded, set);
      });
    }),

  act: (transaction, command) =>
    withLoadedActors(transaction, (loaded) => {
      transaction.address(command.audience, [command.actor]);
      const intent = readIntent(loaded, command);
      if (typeof intent === "string") return intent;
      const { fight, context } = loaded;
      const actor = loaded.actor(command.actor);
      const set = transaction.isGm ? [] : setInAction(context.surroundings, intent);
      return transaction.attempt((force) => {
        const refusal = force || loaded.isHidden(actor) ? undefined : fight?.refuseTurn(actor);
        if (refusal !== undefined) return refusal;
        const reason = performAction(context, { ...intent, force });
        if (reason !== undefined)
          return redactRefusal(loaded, reason, () => refuseAction(context.surroundings, intent));
        return void tellInputs(loaded, set);
      });
    }),
};

/** Who rolls a game's own dice when no character does. */
const anyone = memo((game: Game) => loadActor(game, "", {}));

type Rolling = Pick<CommandOf<"check">, "actor" | "check" | "inputs" | "opponent">;

export function findCheck({ game }: LoadedActors, name: string): Check | undefined {
  return game.checks.find(({ key }) => sameName(key, name));
}

export function readAttempt(
  loaded: LoadedActors,
  { actor: id, check: name, inputs: data, opponent }: Rolling,
): Attempt | string {
  const check = findCheck(loaded, name);
  if (!check) return `This game has no check called “${name}”.`;
  const { surroundings } = loaded.context;
  const actor = loaded.actor(id);
  const inputs = readGiven(check.inputs, data, actor, surroundings);
  if (typeof inputs === "string") return inputs;
  if (!opponent) return { check, actor, inputs };
  if (!check.opposed) return `${check.label} cannot be opposed.`;
  const rival = loaded.actor(opponent.actor);
  const theirs = readGiven(check.inputs, opponent.inputs, rival, surroundings);
  if (typeof theirs !== "string") return { check, actor, inputs, opponent: { actor: rival, inputs: theirs } };
  return loaded.transaction.isGm ? theirs : "The opponent cannot roll that.";
}

/** Filters an opponent's inputs. For another's character, a player picks only the entries, not bonuses or costs. */
function fairly(
  loaded: LoadedActors,
  { check }: Rolling,
  { actor, inputs }: { actor: string; inputs: DataMap },
): Rolling["opponent"] {
  const { transaction } = loaded;
  if (transaction.isGm || transaction.record(actor).seat === transaction.sender.id) return { actor, inputs };
  const entries = findCheck(loaded, check)?.inputs.filter(({ of }) => of?.kind === "group") ?? [];
  const named = Object.entries(inputs).filter(([name]) => entries.some(({ key }) => sameName(key, name)));
  return { actor, inputs: Object.fromEntries(named) };
}

export function readIntent(
  loaded: LoadedActors,
  { actor: id, action, inputs: { distance, ...data } }: CommandOf<"act">,
): Intent | string {
  const actor = loaded.actor(id);
  const offer = actor.offer(action);
  if (!offer) return `${actor.name} has no action called “${action}”.`;
  const inputs = readGiven(offer.action.inputs, data, actor, loaded.context.surroundings);
  if (typeof inputs === "string") return inputs;
  if (distance === undefined || distance === null) return { offer, inputs };
  return typeof distance === "number" && distance >= 0
    ? { offer, inputs, distance }
    : "A distance is a number, 0 or more.";
}

/** Hides a refusal's reason from a player if it needs a secret, found by rerunning `refuse` with secrets veiled. */
export function redactRefusal(loaded: LoadedActors, reason: string, refuse: () => unknown): string {
  if (loaded.transaction.isGm) return reason;
  loaded.veilSecrets();
  try {
    refuse();
    return reason;
  } catch (error) {
    if (error instanceof Unknown) return NOT_NOW;
    throw error;
  }
}
