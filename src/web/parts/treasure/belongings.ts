import { quantityOf } from "../../../character/gear.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import type { CommandOf } from "../../../table/protocol/command.ts";
import { carriedLists, thingText } from "../../../table/treasure/treasure.ts";

export interface Belonging {
  readonly thing: Instance;
  readonly list: Field;
  readonly label: string;
  /** How a command names it. */
  readonly held: Omit<CommandOf<"shop.sell">, "type">;
}

/** What a character could part with. */
export function belongingsOf(actor: Actor): Belonging[] {
  return carriedLists(actor.game).flatMap((list) =>
    actor.things(list).flatMap((thing) => {
      const quantity = quantityOf(thing);
      const count = quantity ? Number(thing.base(quantity.index)) : 1;
      const held = { actor: actor.id, list: list.key, item: thing.id, named: thing.name };
      return thing.innate || count === 0 ? [] : { thing, list, label: thingText(thing.name, count), held };
    }),
  );
}
