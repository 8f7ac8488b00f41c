// What is taken out of a sheet whose numbers players may read.

import type { DataMap } from "../../game/document/data.ts";
import { isMap, own } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { memo } from "../memo.ts";
import { SOMETHING } from "../state/journal-entry.ts";
import type { Edit, Path } from "../state/patch.ts";
import { patched, valueAt } from "../state/patch.ts";
import type { TableState } from "../state/state.ts";
import { find } from "../state/state.ts";
import type { ActorView } from "./view.ts";

/** Masks each mention of an actor whom players cannot see: a link to it, or an effect that it times or keeps up. */
export function withoutHidden({ vocabulary }: Game, data: DataMap, actors: TableState["actors"]): DataMap {
  const { effects, whose, keptBy, keptWhile } = vocabulary.builtIn;
  const isHidden = (path: Path): boolean => {
    const id = valueAt(data, path);
    return typeof id === "string" && find(actors, id)?.hidden !== false;
  };
  const held = own(data, effects.key);
  const edits = Object.keys(isMap(held) ? held : {}).flatMap((effect): Edit[] => {
    const at = ({ key }: Field): Path => [effects.key, effect, key];
    return [
      ...(isHidden(at(whose)) ? [{ path: at(whose), value: SOMETHING }] : []),
      ...(isHidden(at(keptBy)) ? [{ path: at(keptBy) }, { path: at(keptWhile) }] : []),
    ];
  });
  // A link to one who is hidden reads as one to a sheet that is gone.
  const links = vocabulary.links.flatMap(({ key }) => (isHidden([key]) ? { path: [key], value: SOMETHING } : []));
  return patched(data, [...edits, ...links]);
}

export const privateFields = memo(({ vocabulary }: Game) =>
  vocabulary.character.storable.filter(({ isPrivate }) => isPrivate),
);

/** Another player's sheet. A private list shows only how many it holds. */
export const withoutPrivate = memo((seen: ActorView, game: Game): ActorView => {
  const { data } = seen;
  if (!data) return seen;
  const edits = privateFields(game).map(({ key, holds, type }): Edit => {
    const held = own(data, key);
    if (!holds || type.kind !== "list" || !isMap(held)) return { path: [key] };
    return {
      path: [key],
      value: Object.fromEntries(Object.keys(held).map((_, at) => [at + 1, { name: "Face down" }])),
    };
  });
  return { ...seen, data: patched(data, edits) };
});
