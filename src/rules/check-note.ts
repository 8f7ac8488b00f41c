import type { Frame } from "../formula/frame.ts";
import { trace } from "../formula/trace.ts";
import type { CheckStep, CheckSide as Side } from "../game/step.ts";
import type { Actor } from "./actor.ts";
import type { CheckNote, CheckSide } from "./note.ts";
import { type Raised, sceneOf } from "./scene.ts";

/** Rolls a check with its working, and puts it in the log. */
export function noteCheck(step: CheckStep, frame: Frame): CheckNote {
  const { rule, opponent, goal, outcome } = step;
  const success = trace(step.roll.node, frame).value === true;
  const side = ({ who, entries, total }: Side, raised: readonly Raised[], opposing: boolean): CheckSide => {
    const [first, ...others] = entries.flatMap(({ run }) => run(frame)?.name ?? []);
    const named = others.length > 0 ? `${first} (${others.join(", ")})` : first;
    const isDefault = (frame.self as Actor).game.roles.check?.key === rule.key;
    const flags = new Set(raised.map(({ flag }) => flag).filter((flag) => flag.opponent === opposing));
    return {
      actor: (who.run(frame) as Actor).id,
      label: named === undefined ? rule.label : isDefault ? named : `${rule.label}: ${named}`,
      working: trace(total.node, frame).term,
      flags: [...flags].map(({ name, label }) => ({ name, label })),
    };
  };
  return sceneOf(frame).noteRoll((raised) => ({
    kind: "check",
    check: rule.key,
    ...side(step.actor, raised, false),
    success,
    ...(goal && { goal: trace(goal.node, frame).term }),
    ...(outcome?.run(frame) && { outcome: outcome.run(frame) }),
    ...(opponent && { opponent: side(opponent, raised, true) }),
  }));
}
