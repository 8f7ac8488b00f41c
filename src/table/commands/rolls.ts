import { frameFor } from "../../formula/formula.ts";
import { sameName } from "../../formula/suggest.ts";
import { trace } from "../../formula/trace.ts";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import type { Game } from "../../game/game.ts";
import { type Intent, performAction, refuseAction } from "../../rules/action.ts";
import { type Attempt, refuseCheck, rollCheck } from "../../rules/check.ts";
import { Unknown } from "../../rules/errors.ts";
import { readGiven } from "../../rules/input-data.ts";
import { loadActor } from "../../rules/load.ts";
import { typedGameFormula } from "../../rules/typed-formula.ts";
import type { CommandOf } from "../command.ts";
import type { Handlers } from "../draft.ts";
import { memo } from "../memo.ts";
import { setInAction, setInCheck, tellInputs } from "../player-inputs.ts";
import { type Stage, staged } from "../stage.ts";

const NOT_NOW = "That cannot be done just now.";

export const ROLLS: Handlers<"roll" | "check" | "act"> = {
  roll: (draft, { formula, actor: id, audience }) =>
    staged(draft, (stage) => {
      draft.address(audience, id === undefined ? [] : [id]);
      const actor = id === undefined ? anyone(stage.game) : stage.actor(id);
      const read = typedGameFormula(stage.game, formula, actor);
      const { term: working } = trace(read.node, frameFor(read, stage.scene));
      const { text, reading, warnings } = read;
      draft.notes.push({ kind: "dice", formula: text, working, reading, warnings, actor: id });
      if (id !== undefined) stage.scene.noteFlags();
      return undefined;
    }),

  check: (draft, command) =>
    staged(draft, (stage) => {
      const { opponent } = command;
      if (opponent?.actor === command.actor) return "Nobody can oppose their own roll.";
      draft.address(command.audience, [command.actor]);
      const attempt = readAttempt(
        stage,
        opponent ? { ...command, opponent: fairly(stage, command, opponent) } : command,
      );
      if (typeof attempt === "string") return attempt;
      const set = draft.isGm ? [] : setInCheck(stage.scene.ground, attempt);
      return draft.attempt((force) => {
        const result = rollCheck(stage.scene, { ...attempt, force });
        if (typeof result === "string")
          return discreetly(stage, result, () => refuseCheck(stage.scene.ground, attempt));
        return void tellInputs(stage, set);
      });
    }),

  act: (draft, command) =>
    staged(draft, (stage) => {
      draft.address(command.audience, [command.actor]);
      const intent = readIntent(stage, command);
      if (typeof intent === "string") return intent;
      const { fight, scene } = stage;
      const actor = stage.actor(command.actor);
      const set = draft.isGm ? [] : setInAction(scene.ground, intent);
      return draft.attempt((force) => {
        const refusal = force || stage.isHidden(actor) ? undefined : fight?.refuseTurn(actor);
        if (refusal !== undefined) return refusal;
        const reason = performAction(scene, { ...intent, force });
        if (reason !== undefined) return discreetly(stage, reason, () => refuseAction(scene.ground, intent));
        return void tellInputs(stage, set);
      });
    }),
};

/** Who rolls a game's own dice when no character does. */
const anyone = memo((game: Game) => loadActor(game, "", {}));

type Rolling = Pick<CommandOf<"check">, "actor" | "check" | "inputs" | "opponent">;

export function findCheck({ game }: Stage, name: string): Check | undefined {
  return game.checks.find(({ key }) => sameName(key, name));
}

export function readAttempt(
  stage: Stage,
  { actor: id, check: name, inputs: data, opponent }: Rolling,
): Attempt | string {
  const check = findCheck(stage, name);
  if (!check) return `This game has no check called “${name}”.`;
  const { ground } = stage.scene;
  const actor = stage.actor(id);
  const inputs = readGiven(check.inputs, data, actor, ground);
  if (typeof inputs === "string") return inputs;
  if (!opponent) return { check, actor, inputs };
  if (!check.opposed) return `${check.label} cannot be opposed.`;
  const rival = stage.actor(opponent.actor);
  const theirs = readGiven(check.inputs, opponent.inputs, rival, ground);
  if (typeof theirs !== "string") return { check, actor, inputs, opponent: { actor: rival, inputs: theirs } };
  return stage.draft.isGm ? theirs : "The opponent cannot roll that.";
}

/** A player says what another's character rolls, but not with what bonus, and spends nothing of theirs. */
function fairly(
  stage: Stage,
  { check }: Rolling,
  { actor, inputs }: { actor: string; inputs: DataMap },
): Rolling["opponent"] {
  const { draft } = stage;
  if (draft.isGm || draft.record(actor).seat === draft.sender.id) return { actor, inputs };
  const entries = findCheck(stage, check)?.inputs.filter(({ of }) => of?.kind === "group") ?? [];
  const named = Object.entries(inputs).filter(([name]) => entries.some(({ key }) => sameName(key, name)));
  return { actor, inputs: Object.fromEntries(named) };
}

function readIntent(
  stage: Stage,
  { actor: id, action, inputs: { distance, ...data } }: CommandOf<"act">,
): Intent | string {
  const actor = stage.actor(id);
  const offer = actor.offer(action);
  if (!offer) return `${actor.name} has no action called “${action}”.`;
  const inputs = readGiven(offer.action.inputs, data, actor, stage.scene.ground);
  if (typeof inputs === "string") return inputs;
  if (distance === undefined || distance === null) return { offer, inputs };
  return typeof distance === "number" && distance >= 0
    ? { offer, inputs, distance }
    : "A distance is a number, 0 or more.";
}

/** A refusal as the sender may hear it. `refuse` looks for the reason again, without the numbers kept from them. */
export function discreetly(stage: Stage, reason: string, refuse: () => unknown): string {
  if (stage.draft.isGm) return reason;
  stage.veilSecrets();
  try {
    refuse();
    return reason;
  } catch (error) {
    if (error instanceof Unknown) return NOT_NOW;
    throw error;
  }
}
