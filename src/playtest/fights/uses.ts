// Which numbers a fight's rules can read, and which of those only `smart` tactics make use of.

import type { Node } from "../../formula/check/tree.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import type { Option } from "../../game/model/option.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Audit } from "../audit.ts";
import { allCosts, allFields, allTraits, formulasIn, mentions, storedDice } from "../search/formulas.ts";

/** The formulas that a fight of plain attacks can come to. */
export function plainFightNodes(audit: Audit): Node[] {
  const { roles, initiative } = audit.game;
  const traits = allTraits(audit);
  const modifiers = traits.flatMap((each) => each.modifiers);
  const own = allFields(audit.game).map(({ formula }) => formula);
  return [
    ...formulasIn([
      roles.attacks,
      roles.ready,
      roles.dash,
      initiative,
      modifiers,
      traits.map((it) => it.reactions),
      own,
    ]),
    ...storedDice(audit),
  ];
}

/** The actions that some characters can take in a fight, besides those that `simple` takes. */
export function otherActions(actors: readonly Actor[]): Action[] {
  const offered = new Set(actors.flatMap(({ offers }) => offers.map(({ action }) => action)));
  const { attacks = [], ready = [], dash } = actors[0]?.game.roles ?? {};
  return [...offered].filter((action) => action.during !== "peace" && ![...attacks, ...ready, dash].includes(action));
}

/** The character's numbers that differ between two sheets. */
export function changedNumbers(before: Actor, after: Actor): Field[] {
  return before.entityType.fields.filter(
    (field) => field.type.kind === "number" && !field.outside && before.get(field) !== after.get(field),
  );
}

/** The tracks that are kept from turn to turn and spent by choice. */
export function purses(audit: Audit): Set<Field> {
  const { harm } = audit.game.roles;
  const paid = allCosts(audit.unfolded).map(({ field }) => field.key);
  const isPurse = (field: Field): boolean =>
    paid.includes(field.key) && field.resets !== "turn" && !harm.some((it) => it.field === field);
  return new Set(audit.game.vocabulary.character.fields.filter((field) => field.kind === "track" && isPurse(field)));
}

/** The options that say whether or when a track is spent on a check. */
export function spendingOptions({ game }: Audit, tracks: Iterable<Field>): Option[] {
  const spends = (cursor: DocCursor): boolean =>
    [...tracks].some(({ key }) => mentions(cursor.get("max").doc, key) || cursor.get("cost").get(key).present);
  const spenders = game.checks
    .flatMap(({ cursor }) => [...cursor.get("inputs").pairs(), ...cursor.get("choices").pairs()])
    .filter(spends);
  return game.options.filter(({ key }) => spenders.some((cursor) => mentions(cursor.get("when").doc, key)));
}
