import { type ReactNode, useState } from "react";
import { priceOf, refuseGear } from "../../character/gear.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { Field } from "../../game/field.ts";
import { loadHeld } from "../../rules/load.ts";
import type { Thing } from "../../rules/thing.ts";
import { LIMITS } from "../../table/limits.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { toast } from "../ui/toast.tsx";
import { type Editor, useSheet } from "./context.ts";
import { summary } from "./holdings.tsx";
import { reading } from "./reading.ts";
import { safely } from "./safely.ts";

const MOST_LISTED = 60;

/** Adds one of the game's things, found or bought, or anything else by name. */
export function AddDialog({
  field,
  editor,
  onClose,
}: {
  field: Field;
  editor: Editor;
  onClose: () => void;
}): ReactNode {
  const { actor } = useSheet();
  const [search, setSearch] = useState("");
  const typed = search.trim();
  const { entries = [], costs = [] } = field.of ?? {};
  const matches = entries.filter(({ key, hidden }) => !hidden && nameKey(key).includes(nameKey(typed)));
  const names = [
    ...matches.slice(0, MOST_LISTED).map(({ key }) => key),
    ...(typed && !field.of?.entry(typed) ? [typed] : []),
  ];
  const things = names.map((name) => loadHeld(actor, field, "", { name }));
  const purses = costs.filter((cost) => cost.field.shape === actor.shape);

  async function add({ name }: Thing, paying: boolean): Promise<void> {
    const done = await editor.send({ type: "gear.add", actor: actor.id, list: field.key, item: { name }, paying });
    if (done) toast(`${actor.name} now has ${name}.`, { topic: "added" });
  }

  const isPriced = (thing: Thing): boolean => safely(() => priceOf(thing).some(({ amount }) => amount > 0)) === true;
  return (
    <Dialog title={`Add to ${field.label}`} onClose={onClose} actions={<Button onClick={onClose}>Done</Button>}>
      <TextField
        label="Search, or name something new"
        hint={purses.map((cost) => `${cost.field.label}: ${reading(actor, cost.field)}`).join(" · ")}
        maxLength={LIMITS.name}
        value={search}
        onChange={setSearch}
      />
      <ul className="ruled sheet-catalog">
        {things.map((thing) => (
          <li key={thing.name}>
            <p className="grow">
              <b>{thing.name}</b>{" "}
              <span className="hint">
                {thing.entry ? summary(thing) || thing.text : "Something new. Add it, then tap it to fill it in."}
              </span>
            </p>
            {isPriced(thing) && (
              <Button
                small
                aria-label={`Buy ${thing.name}`}
                disabled={safely(() => refuseGear(thing)) !== undefined}
                onClick={() => add(thing, true)}
              >
                Buy
              </Button>
            )}
            <Button small aria-label={`Add ${thing.name}`} onClick={() => add(thing, false)}>
              Add
            </Button>
          </li>
        ))}
      </ul>
      {matches.length > MOST_LISTED && <p className="muted">Search to see the other {matches.length - MOST_LISTED}.</p>}
    </Dialog>
  );
}
