import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gameFrom } from "./games.ts";

const folder = new URL("../../docs/recipes/", import.meta.url);

export const RECIPES = readdirSync(folder).map((file) => file.replace(".yaml", ""));

export const recipePath = (name) => fileURLToPath(new URL(`${name}.yaml`, folder));

export const recipeText = (name) => readFileSync(recipePath(name), "utf8");

/** A recipe's game, with a house rule laid over it if one is given. */
export const recipe = (name, houseRule = "") =>
  gameFrom(
    houseRule
      ? { "game.yaml": `name: Changed\nextends: base.yaml\n${houseRule}`, "base.yaml": recipeText(name) }
      : recipeText(name),
  );
