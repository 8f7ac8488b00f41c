import type { Cost } from "../game/costs.ts";
import type { Spot, Step } from "../game/step.ts";
import type { Actor } from "./actor.ts";
import { Folder } from "./plan-formula.ts";

/** The same steps with their formulas folded, and without what only the log needs. */
export function foldSteps(steps: readonly Step[], folder: Folder): Step[] {
  return steps.flatMap((step) => foldStep(step, folder));
}

export function foldCosts(costs: readonly Cost[], folder: Folder): Cost[] {
  return costs
    .map(({ of, field, amount }) => ({ of: folder.formula(of), field, amount: folder.formula(amount) }))
    .filter(({ amount: { node } }) => node.kind !== "constant" || node.value !== 0);
}

function foldStep(step: Step, folder: Folder): Step | Step[] {
  // What comes after such a step, or a second time round with it, may read numbers that it has changed.
  const unsettle = <S>(folded: S, changes = true): S => {
    if (changes) folder.readsFields = false;
    return folded;
  };
  const spot = ({ of, field }: Spot): Spot => ({ of: folder.formula(of), field });
  switch (step.kind) {
    case "let": {
      const value = folder.formula(step.value);
      if (value.node.kind !== "constant") return { ...step, value };
      folder.locals.set(step.index, value.node.value);
      return [];
    }
    case "if": {
      const test = folder.formula(step.test);
      if (test.node.kind === "constant") return foldSteps(test.node.value ? step.yes : step.no, folder);
      const [yes, no] = foldBranches(step.yes, step.no, folder);
      return { ...step, test, yes, no };
    }
    case "check": {
      const roll = folder.formula(step.roll);
      const [onSuccess, onFailure] = foldBranches(step.onSuccess, step.onFailure, folder);
      return { ...step, roll, onSuccess, onFailure };
    }
    case "repeat": {
      const times = unsettle(folder.formula(step.times));
      return { ...step, times, until: folder.optional(step.until), steps: foldSteps(step.steps, folder) };
    }
    case "area": {
      const [actor, center] = [folder.formula(step.actor), folder.formula(step.center)];
      return {
        ...step,
        actor,
        center,
        radius: unsettle(folder.formula(step.radius)),
        steps: foldSteps(step.steps, folder),
      };
    }
    case "pay": {
      const costs = foldCosts(step.costs, folder);
      return costs.length > 0
        ? unsettle(
            { ...step, costs },
            costs.some(({ field }) => !field.passing),
          )
        : [];
    }
    case "change":
      return unsettle({ ...step, spot: spot(step.spot), by: folder.formula(step.by) }, !step.spot.field.passing);
    case "set":
      return unsettle({ ...step, spot: spot(step.spot), to: folder.optional(step.to) }, !step.spot.field.passing);
    case "start": {
      const { on, amount, clock } = step;
      const timed = clock && { ...clock, turns: folder.formula(clock.turns), whose: folder.formula(clock.whose) };
      return unsettle({ ...step, on: folder.formula(on), amount: folder.optional(amount), clock: timed });
    }
    case "stop":
      return unsettle({ ...step, on: folder.formula(step.on) });
    case "raise": {
      const raise = { ...step, on: folder.formula(step.on), inputs: step.inputs.map((input) => folder.formula(input)) };
      return isUnheard(raise, folder) ? [] : unsettle(raise);
    }
    default:
      return [];
  }
}

/** What one branch changes cannot matter to the other. */
function foldBranches(yes: readonly Step[], no: readonly Step[], folder: Folder): [Step[], Step[]] {
  const before = folder.readsFields;
  const first = foldSteps(yes, folder);
  const afterFirst = folder.readsFields;
  folder.readsFields = before;
  const second = foldSteps(no, folder);
  folder.readsFields &&= afterFirst;
  return [first, second];
}

/** Whether it is already plain that nothing will react. */
function isUnheard({ on, event, inputs }: Extract<Step, { kind: "raise" }>, folder: Folder): boolean {
  const actor = on.node.kind === "constant" && folder.readsFields ? (on.node.value as Actor | null) : null;
  if (actor === null) return false;
  folder.relied.add(actor);
  const { resets = [], reactions = [] } = actor.responses[event.index] ?? {};
  const given = inputs.flatMap(({ node }, i) => (node.kind === "constant" ? [[i + 1, node.value] as const] : []));
  return (
    resets.length === 0 &&
    reactions.every(({ reaction: { when }, source }) => {
      const test = when && new Folder(actor, new Map([[0, source], ...given]), folder.relied).node(when.node);
      return test?.kind === "constant" && !test.value;
    })
  );
}
