import { type ReactNode, useState } from "react";
import { heldNamed, priceOf, quantityOf, refuseGear, wares } from "../../../../character/gear.ts";
import { isSkilled, isWeapon, wieldedWith } from "../../../../character/random/outfit.ts";
import { nameKey } from "../../../../formula/suggest.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { shown } from "../../../../rulebook/format.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { classes } from "../../../ui/browser/classes.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { Tag } from "../../../ui/display/notice.tsx";
import { safely } from "../../context/safely.ts";
import { summary } from "../../sheet/fields/holdings.tsx";
import { chooseOrToast, mayUndo } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";
import { Findings } from "./findings.tsx";

const MOST_LISTED = 100;

/** A shop for one of the game's lists. */
export function Gear({ field }: { field: Field }): ReactNode {
  const { actor } = useBuilder().ledger;
  const [search, setSearch] = useState("");
  const held = actor.things(field).filter(({ innate }) => !innate);
  // Held items are sorted first only once, on mount, so that rows do not move while the player is tapping.
  const [leading] = useState(() => new Set(held.map(({ name }) => name)));
  const listed = wares(actor, field);
  const unlisted = held.filter(({ name }) => !listed.some((ware) => ware.name === name));
  const found = [...unlisted, ...listed]
    .filter(({ name }) => nameKey(name).includes(nameKey(search)))
    .sort((a, b) => Number(leading.has(b.name)) - Number(leading.has(a.name)));
  return (
    <div className="stack">
      <TextField
        hideLabel
        type="search"
        label={`Search ${field.label.toLowerCase()}`}
        placeholder="Search"
        value={search}
        onChange={setSearch}
      />
      <ul className="builder-rows">
        {found.slice(0, MOST_LISTED).map((ware) => (
          <Ware key={`${ware.name}/${ware.entry ? "" : ware.id}`} field={field} ware={ware} />
        ))}
      </ul>
      {found.length === 0 && <p className="muted">Nothing goes by that name.</p>}
      {found.length > MOST_LISTED && <p className="muted">Search to see the other {found.length - MOST_LISTED}.</p>}
      <Findings about={field.of} />
    </div>
  );
}

function Ware({ field, ware }: { field: Field; ware: Instance }): ReactNode {
  const builder = useBuilder();
  const [refused, setRefused] = useState<string>();
  const { name } = ware;
  const lines = heldNamed(ware.owner, field, name);
  const held = lines.length > 0;
  const quantity = quantityOf(ware);
  const count = lines.reduce((sum, line) => sum + (quantity ? line.number(quantity) : 1), 0);
  const refusal = held && !quantity ? `${name} can be taken only once.` : safely(() => refuseGear(ware));
  const putBack = { kind: "putBack", field: field.key, name } as const;
  const skill = safely(() => (isWeapon(ware) ? wieldedWith(ware) : undefined));
  const price = safely(() => priceOf(ware))
    ?.map(({ amount }) => shown(amount))
    .join(" + ");
  return (
    <li className={classes(held && "taken")}>
      <div className="row nowrap">
        <div className="grow">
          <p className="row builder-name">
            <b>{name}</b>
            {skill && safely(() => isSkilled(skill)) && <Tag tone="good">Skilled</Tag>}
          </p>
          <p className="hint">{summary(ware, true)}</p>
          <p className="hint">{ware.text}</p>
        </div>
        {held && (
          <>
            <IconButton
              kind="plain"
              icon="minus"
              label={`Put back ${name}`}
              disabled={!mayUndo(builder, putBack)}
              onClick={() => {
                setRefused(undefined);
                chooseOrToast(builder, putBack);
              }}
            />
            <b className="builder-number">{count}</b>
          </>
        )}
        <Button
          icon="plus"
          className="square builder-plus"
          aria-label={price ? `Buy ${name} for ${price}` : `Take ${name}`}
          aria-disabled={refusal !== undefined}
          onClick={() => setRefused(refusal ?? builder.choose({ kind: "take", field: field.key, name }))}
        >
          {price && <small>{price}</small>}
        </Button>
      </div>
      {refused && (
        <p className="hint bad" role="alert">
          {refused}
        </p>
      )}
    </li>
  );
}
