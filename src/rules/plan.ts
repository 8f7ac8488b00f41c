import type { Value } from "../formula/value.ts";
import type { Input } from "../game/inputs.ts";
import type { Intent } from "./action.ts";
import type { Actor } from "./actor.ts";
import { Folder } from "./plan-formula.ts";
import { foldCosts, foldSteps } from "./plan-steps.ts";
import { Thing } from "./thing.ts";

/** Folding costs about as much as a hundred actions, so it waits for this many at first, and longer each time after. */
const PATIENCE = { first: 16, most: 2048 };

interface Folded {
  readonly intent: Intent;
  readonly relied: readonly { readonly actor: Actor; readonly stamp: number }[];
}

/**
 * An intent that will be acted on a great many times, with no log.
 *
 * Between one attack and the next, little but tracks changes. So everything else that the action reads is folded into
 * its steps once, leaving something like `d20 + 5 > 13`. That holds while nobody whose numbers were folded in has had
 * anything but a track changed. At other times the plan gives the intent as it came, which does just the same.
 */
export class Plan {
  private folded: Folded | undefined = undefined;
  private patience = PATIENCE.first;
  private misses = 0;

  constructor(private readonly plain: Intent) {}

  get intent(): Intent {
    if (this.folded !== undefined && holds(this.folded)) return this.folded.intent;
    if (++this.misses < this.patience) return this.plain;
    this.misses = 0;
    this.patience = Math.min(2 * this.patience, PATIENCE.most);
    this.folded = fold(this.plain);
    return this.folded.intent;
  }
}

function holds({ relied }: Folded): boolean {
  for (let i = 0; i < relied.length; i++) {
    const { actor, stamp } = relied[i] as Folded["relied"][number];
    if (actor.steadyStamp !== stamp) return false;
  }
  return true;
}

function fold(unfolded: Intent): Folded {
  const { id, action, source } = unfolded.offer;
  const given = unfolded.inputs;
  const folder = new Folder(source.owner, new Map([[0, source]]), new Set([source.owner]));
  const left = action.inputs.map((input, i) => foldInput(input, given[i], folder));
  // The message of a requirement may read any input.
  const inputs = action.requires.length > 0 ? action.inputs : left;
  const range = folder.optional(action.range);
  const requires = action.requires.map(({ test, message }) => ({ test: folder.formula(test), message }));
  const costs = foldCosts(action.costs, folder);
  folder.readsFields = costs.every(({ field }) => field.passing);
  const routine = { steps: foldSteps(action.routine.steps, folder), size: action.routine.size, compiled: undefined };
  const folded = { ...action, inputs: inputs.filter((input) => input !== undefined), range, requires, costs, routine };
  return {
    intent: {
      offer: { id, action: folded, source },
      inputs: inputs.flatMap((input, i) => (input ? [given[i]] : [])),
      unfolded,
    },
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
  return settled && !input.relation ? undefined : { ...input, default: preset, when, min, max, where };
}

function staysInUse(value: Value): boolean {
  if (!(value instanceof Thing) || !value.active) return false;
  const { active } = value.shape;
  return active === undefined || !value.owner.game.vocabulary.isVolatile(active);
}
