import { binary, field } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import type { DocCursor } from "../document/doc-cursor.ts";
import type { Spot, Step } from "../model/play/step.ts";
import { allSteps } from "../model/play/step.ts";
import { Field } from "../model/sheet/field.ts";
import type { Target } from "../model/sheet/target.ts";
import type { Vocabulary } from "../model/sheet/vocabulary.ts";
import { readTarget } from "./sheet/targets.ts";

/** The tracks that harm comes off, in order. When the file names only one, the game's steps say what comes after it. */
export function readHarm(cursor: DocCursor, vocabulary: Vocabulary): Target[] {
  const [head, ...rest] = cursor.names();
  const tracks = vocabulary.character.fields.filter(({ kind }) => kind === "track");
  if (head?.text()?.includes("."))
    return (
      head.fail(
        "health starts with a track of the character's own; where there are only hit locations, leave it out and give 'out:'",
      ) ?? []
    );
  const health = head?.pick(tracks, "track");
  if (!health) return [];
  const order: Target[] = [{ field: health, entry: undefined }];
  for (const name of rest) {
    const next = readTarget(name, vocabulary);
    if (next && !isOneTrack(next)) name.fail("harm goes on to a track of the character, or of one entry of a group");
    else if (next && order.some((each) => isSameTarget(each, next))) name.fail(`'${name.text()}' is listed twice`);
    else if (next) order.push(next);
  }
  if (rest.length > 0) return order;
  const routines = routinesOf(vocabulary);
  for (const last of order) {
    const next = routines.flatMap((steps) => spillsFrom(last, steps))[0];
    if (next && !order.some((each) => isSameTarget(each, next))) order.push(next);
  }
  return order;
}

/** Whether a track has gone as far as it can. */
export function runOut({ field: track, entry }: Target, self: Node, { character }: Vocabulary): Node | undefined {
  const slot = entry === undefined ? undefined : character.member(`${track.entityType.one}.${entry}`);
  const of = slot ? field(self, slot) : self;
  const end = track.goesUp ? track.max : track.min;
  return end && binary("=", field(of, track), field(of, end), 0);
}

function isOneTrack({ field: { kind, entityType }, entry }: Target): boolean {
  return (
    kind === "track" &&
    (entityType.kind === "character" || (entityType.kind === "group" && !!entityType.entry(entry ?? "")))
  );
}

function isSameTarget(one: Target, other: Target | undefined): boolean {
  return one.field === other?.field && one.entry === other.entry;
}

/** The steps of each action and reaction, with those inside them. */
function routinesOf({ entityTypes }: Vocabulary): Step[][] {
  return entityTypes
    .flatMap(({ traits, entries }) => [traits, ...entries.map((entry) => entry.traits)])
    .flatMap(({ actions, reactions }) => [...actions, ...reactions])
    .map(({ routine }) => allSteps(routine.steps));
}

/** The tracks to which these steps pass what is left over from harming one, as in `max(0, harm - target.health)`. */
function spillsFrom(from: Target, steps: readonly Step[]): Target[] {
  const results = new Map(steps.flatMap((step) => (step.kind === "let" ? [[step.index, step.value.node]] : [])));
  const changes = steps.flatMap((step) => (step.kind === "change" ? step : []));
  const way = ({ goesUp }: Field): number => (goesUp ? 1 : -1);
  const isFrom = (spot: Spot): boolean => isSameTarget(from, targetOf(spot.of.node, spot.field));
  const isHarmed =
    changes.some(({ spot, by }) => isFrom(spot) && termsOf(by.node, way(spot.field), new Map())[0]?.sign === 1) ||
    steps.some((step) => step.kind === "set" && step.to !== undefined && isFrom(step.spot));
  return (isHarmed ? changes : []).flatMap(({ spot, by }) => {
    const target = targetOf(spot.of.node, spot.field);
    if (!target || !isOneTrack(target) || isFrom(spot)) return [];
    const terms = termsOf(by.node, way(spot.field) * way(from.field), results);
    const readsIt = ({ node, sign }: SignedTerm): boolean =>
      sign === 1 && node.kind === "field" && isSameTarget(from, targetOf(node.of, node.slot));
    return terms.length > 1 && terms.some(readsIt) ? target : [];
  });
}

function targetOf(of: Node, slot: unknown): Target | undefined {
  if (!(slot instanceof Field)) return undefined;
  if (slot.entityType.kind === "character") return { field: slot, entry: undefined };
  const isEntry = of.kind === "field" && of.slot instanceof Field && of.slot.kind === "inner";
  return isEntry ? { field: slot, entry: (of.slot as Field).key } : undefined;
}

interface SignedTerm {
  readonly node: Node;
  readonly sign: number;
}

/** What an amount adds and subtracts, looking through `min`, `max` and the named `results`, each of which is used up. */
function termsOf(amount: Node, sign: number, results: ReadonlyMap<number, Node>): SignedTerm[] {
  const unread = new Map(results);
  const isZero = (node: Node): boolean => node.kind === "constant" && node.value === 0;
  const read = (node: Node, sign: number): SignedTerm[] => {
    if (node.kind === "label") return read(node.of, sign);
    if (node.kind === "unary") return read(node.of, -sign);
    if (node.kind === "binary" && (node.op === "+" || node.op === "-")) {
      return [...read(node.left, sign), ...read(node.right, node.op === "+" ? sign : -sign)];
    }
    const isBound = node.kind === "math" && (node.name === "min" || node.name === "max");
    const choices = isBound ? node.args : node.kind === "if" ? [node.yes, node.no] : undefined;
    if (choices) return choices.flatMap((choice) => (isZero(choice) ? [] : read(choice, sign)));
    if (node.kind === "constant" && Number(node.value) < 0) return [{ node, sign: -sign }];
    const result = node.kind === "local" ? unread.get(node.index) : undefined;
    if (node.kind === "local") unread.delete(node.index);
    return result ? read(result, sign) : [{ node, sign }];
  };
  return read(amount, sign);
}
