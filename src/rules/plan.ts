import { Frame } from "../formula/frame.ts";
import type { Value } from "../formula/value.ts";
import type { Action } from "../game/actions.ts";
import type { Input } from "../game/inputs.ts";
import { type Intent, refuseAction, runAction } from "./action.ts";
import type { Actor } from "./actor.ts";
import { refuseCosts, refuseRequirements } from "./costs.ts";
import { fillInputs } from "./inputs.ts";
import { newLocals } from "./locals.ts";
import { Folder } from "./plan-formula.ts";
import { foldCosts, foldSteps } from "./plan-steps.ts";
import type { Scene } from "./scene.ts";
import { Thing } from "./thing.ts";

/** Folding costs about as much as a hundred actions, so it waits for this many at first, and longer each time after. */
const PATIENCE = { first: 16, most: 2048 };

interface Folded {
  readonly action: Action;
  /** For the inputs that it still has. */
  readonly given: Intent["inputs"];
  readonly frame: Frame;
  readonly relied: readonly { readonly actor: Actor; readonly stamp: number }[];
}

/**
 * An action in a fight that will be taken a great many times, with no log.
 *
 * Between one attack and the next, little but tracks changes. So everything else that the action reads is folded into
 * its steps once, leaving something like `d20 + 5 > 13`. That holds while nobody whose numbers were folded in has had
 * anything but a track changed. At other times the plan stands aside, and the intent itself does just the same.
 */
export class Plan {
  private folded: Folded | undefined = undefined;
  private patience = PATIENCE.first;
  private misses = 0;

  constructor(
    private readonly scene: Scene,
    private readonly intent: Intent,
  ) {}

  /** Takes the action, or changes nothing and gives false. The caller knows that it is the actor's turn, and that the target is there. */
  attempt(distance: number): boolean {
    const { scene } = this;
    const folded = scene.notes
      ? undefined
      : this.folded !== undefined && holds(this.folded)
        ? this.folded
        : this.refold();
    if (folded === undefined) return false;
    const { action, given, frame } = folded;
    const actor = frame.self as Actor;
    if (
      actor.isOut ||
      !(action.inputs.length === 0 || fillInputs(action.inputs, given, actor, frame, scene.ground, false) === undefined)
    )
      return false;
    if (action.distance !== undefined) frame.locals[action.distance] = distance;
    if (action.range !== undefined && distance > action.range.read(frame)) return false;
    if ((refuseRequirements(action.requires, frame) ?? refuseCosts(action.costs, frame)) !== undefined) return false;
    scene.begin();
    runAction(action, frame);
    return true;
  }

  private refold(): Folded | undefined {
    const { scene, intent } = this;
    if (++this.misses < this.patience) return undefined;
    this.misses = 0;
    const { source } = intent.offer;
    if (!staysInUse(source) || refuseAction(scene.ground, intent) !== undefined) return undefined;
    this.patience = Math.min(2 * this.patience, PATIENCE.most);
    this.folded = fold(scene, intent);
    return this.folded;
  }
}

function holds({ relied }: Folded): boolean {
  for (let i = 0; i < relied.length; i++) {
    const { actor, stamp } = relied[i] as Folded["relied"][number];
    if (actor.steadyStamp !== stamp) return false;
  }
  return true;
}

function fold(scene: Scene, { offer: { action, source }, inputs: given }: Intent): Folded {
  const folder = new Folder(source.owner, new Map([[0, source]]), new Set([source.owner]));
  const left = action.inputs.map((input, i) => foldInput(input, given[i], folder));
  // The message of a refusal is not folded, and may read any input.
  const frame = new Frame(scene, source.owner, newLocals(action.routine, source));
  for (const [index, value] of folder.locals) frame.locals[index] = value;
  const range = folder.optional(action.range);
  const requires = action.requires.map(({ test, message }) => ({ test: folder.formula(test), message }));
  const costs = foldCosts(action.costs, folder);
  folder.readsFields = costs.every(({ field }) => field.passing);
  const routine = { steps: foldSteps(action.routine.steps, folder), size: action.routine.size, compiled: undefined };
  return {
    action: { ...action, inputs: left.filter((input) => input !== undefined), range, requires, costs, routine },
    given: left.flatMap((input, i) => (input ? [given[i]] : [])),
    frame,
    relied: [...folder.relied].map((actor) => ({ actor, stamp: actor.steadyStamp })),
  };
}

/** Gives what is still to be asked or checked of an input each time, if anything is. */
function foldInput(input: Input, given: Value | undefined, folder: Folder): Input | undefined {
  const preset = folder.optional(input.default);
  const [when, min, max] = [folder.optional(input.when), folder.optional(input.min), folder.optional(input.max)];
  const fallback = preset?.node.kind === "constant" ? preset.node.value : undefined;
  const value = given === undefined ? fallback : given;
  if (value !== undefined) folder.locals.set(input.index, value);
  const where = folder.optional(input.where);
  const open = !when && (where === undefined || (where.node.kind === "constant" && where.node.value === true));
  const settled =
    given === undefined ? value !== undefined && (value !== null || input.optional) : open && staysInUse(given);
  return settled ? undefined : { ...input, default: preset, when, min, max, where };
}

function staysInUse(value: Value): boolean {
  if (!(value instanceof Thing) || !value.active) return false;
  const { active } = value.shape;
  return active === undefined || !value.owner.game.vocabulary.isVolatile(active);
}
