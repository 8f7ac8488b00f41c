import { z } from "zod";
import { MAP_LIMITS } from "../../../board/walls/vtt.ts";
import { WALL_KINDS } from "../../../board/walls/wall.ts";
import { LIMITS } from "../../limits.ts";
import { DRAWING_KINDS, FOGS } from "../../scenes/scene.ts";
import { gameMap } from "./fights.ts";
import { command, flag, id, ids, inScene, name, number, place } from "./parts.ts";

const points = z.array(place).min(1).max(LIMITS.points).readonly();
const wallKind = z.enum(WALL_KINDS);
const walls = z
  .array(z.object({ kind: wallKind, from: place, to: place }).readonly())
  .max(MAP_LIMITS.walls)
  .readonly();

const settings = {
  notes: z.string().max(LIMITS.sceneNotes).optional(),
  fog: z.enum(FOGS).optional(),
  /** `null` is as far as the walls allow. */
  range: number.positive().nullable().optional(),
  isPicture: flag,
  entrance: place.nullable().optional(),
};

export const SCENES = [
  /** Nobody else sees it until they are brought there. The GM looks at it at once. */
  command("scene.add", { name, map: gameMap.nullable().optional(), walls: walls.optional(), ...settings }),
  command("scene.set", { scene: id, name: name.optional(), ...settings }),
  /** Its creatures go with it. */
  command("scene.remove", { scene: id }),
  /** The sender looks at a scene, or at the one that `actor` is in. */
  command("scene.view", { ...inScene, actor: id.optional() }),
  /** Without `actors`, the whole party. Those who have not been there arrive near `at`. */
  command("scene.bring", { scene: id, actors: ids.optional(), at: place.optional() }),
  /** Puts it on the shared screen, and brings nobody. */
  command("scene.show", { scene: id }),

  command("fog.paint", {
    scene: id,
    reveals: z.boolean(),
    shape: z.object({
      kind: z.enum(["all", "rectangle", "polygon", "brush"]),
      points: z.array(place).max(LIMITS.points).readonly(),
      radius: number.positive().optional(),
    }),
  }),

  /** One that is drawn along another takes the place of that stretch, so a door is drawn straight onto a wall. */
  command("wall.add", { scene: id, walls }),
  command("wall.set", { scene: id, wall: id, kind: wallKind.optional(), from: place.optional(), to: place.optional() }),
  command("wall.remove", { scene: id, wall: id }),
  /** The door whose middle is `at`, since players are not told the ids of walls. */
  command("door.use", { scene: id, at: place, opens: z.boolean() }),

  command("drawing.add", { scene: id, kind: z.enum(DRAWING_KINDS), points, text: name.optional() }),
  command("drawing.remove", { scene: id, drawings: ids }),
] as const;
