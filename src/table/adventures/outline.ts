// An adventure's `adventure.yaml`: all of it that is not a page. Places count from a map's top left corner.

import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { WALL_KINDS } from "../../board/walls/wall.ts";
import { LIMITS } from "../limits.ts";
import { fitted } from "../protocol/forms/misfit.ts";
import { dataMap, flag, name, number, text } from "../protocol/forms/parts.ts";
import { FOGS } from "../scenes/scene.ts";

export const OUTLINE_FILE = "adventure.yaml";

const point = z.tuple([number, number]);
const mapKeys = {
  picture: name.optional(),
  size: z.tuple([number.positive(), number.positive()]).optional(),
  square: number.positive().optional(),
  /** Without these, the picture starts at the corner and is as wide as the map. */
  picture_at: point.optional(),
  pixels_per_unit: number.positive().optional(),
};
const member = z.strictObject({
  creature: name.optional(),
  person: name.optional(),
  sheet: dataMap.optional(),
  count: z.int().min(1).max(LIMITS.group).optional(),
  hidden: flag,
  at: point.optional(),
});
const scene = z.strictObject({
  ...mapKeys,
  notes: z.string().optional(),
  picture_only: flag,
  fog: z.enum(FOGS).optional(),
  range: number.positive().optional(),
  entrance: point.optional(),
  /** Each is a kind of wall, with the points that it runs through. */
  walls: z.array(z.partialRecord(z.enum(WALL_KINDS), z.array(point).min(2))).optional(),
  creatures: z.array(member).optional(),
});
const encounter = z.strictObject({
  ...mapKeys,
  text: text.optional(),
  scene: name.optional(),
  sides: z.record(name, z.array(member)),
});

const OUTLINE = z.strictObject({
  name: name.optional(),
  text: text.optional(),
  characters: z.array(dataMap).optional(),
  scenes: z.record(name, scene).optional(),
  encounters: z.record(name, encounter).optional(),
});

export type Outline = z.infer<typeof OUTLINE>;
export type OutlineMember = z.infer<typeof member>;
export type OutlineMap = Pick<z.infer<typeof scene>, keyof typeof mapKeys>;
export type Point = z.infer<typeof point>;

/** The outline, or a sentence that says where it is wrong. */
export function readOutline(yaml: string): Outline | string {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, customTags: [YES_OR_NO] });
  const lineAt = (offset = 0): string => `${OUTLINE_FILE}, line ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) return `${lineAt(error.pos[0])}: this cannot be read. Check its indentation, quotes and brackets.`;
  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch {
    return `${OUTLINE_FILE} has an alias (*name) that leads nowhere, or too many of them.`;
  }
  const [issue] = OUTLINE.safeParse(data).error?.issues ?? [];
  const fit = fitted(OUTLINE, data);
  if ("value" in fit) return fit.value;
  const node = document.getIn(issue?.path ?? [], true) as { range?: readonly number[] } | undefined;
  const cause =
    issue?.code === "unrecognized_keys"
      ? `“${issue.keys[0]}” means nothing here.`
      : issue?.path.length
        ? fit.misfit
        : "It must be names with values.";
  return `${node?.range ? lineAt(node.range[0]) : `${OUTLINE_FILE}, in ${issue?.path.join(" → ")}`}: ${cause}`;
}

/** A game file says yes and no, so an adventure may too. */
const YES_OR_NO = {
  tag: "tag:yaml.org,2002:bool",
  default: true,
  test: /^(?:yes|no)$/,
  resolve: (word: string) => word === "yes",
};
