import { z } from "zod";
import type { Data, DataMap } from "../../../game/document/data.ts";
import { isData, isDataMap, LIMITS } from "../../limits.ts";

export const id = z.string().min(1).max(64);
export const ids = z.array(id).max(LIMITS.actors).readonly();
export const name = z.string().trim().min(1).max(LIMITS.name);
export const text = z.string().max(LIMITS.text);
export const number = z.number().min(-1e9).max(1e9);
export const data = z.custom<Data>((value) => isData(value), "is too large or too deeply nested");
export const dataMap = z.custom<DataMap>(
  isDataMap,
  "must be names with values, and not too large or too deeply nested",
);
export const path = z.array(z.string().max(LIMITS.name)).min(1).max(LIMITS.depth).readonly();
export const flag = z.boolean().optional();

/** The GM does it even though the rules refuse, and the log says so. */
export const anyway = { anyway: flag };

export function command<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** In the game's unit. */
export const place = z.object({ x: number, y: number }).readonly();

/** The scene that a command is about, however late it arrives. Without it, its actor's, or the one that the seat is looking at. */
export const inScene = { scene: id.optional() };
