import { type ReactNode, useState } from "react";
import { priceOf, refuseGear } from "../../../../character/gear.ts";
import { nameKey } from "../../../../formula/suggest.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { loadHeld } from "../../../../rules/state/load.ts";
import { LIMITS } from "../../../../table/limits.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { Dialog } from "../../../ui/overlays/dialog.tsx";
import { toast } from "../../../ui/overlays/toast.tsx";
import { safely } from "../../context/safely.ts";
import { type Editor, useSheet } from "../../context/sheet.ts";
import { summary } from "../fields/holdings.tsx";
import { reading } from "../fields/reading.ts";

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
  const purses = costs.filter((cost) => cost.field.entityType === actor.entityType);

  async function add({ name }: Instance, paying: boolean): Promise<void> {
    const done = await editor.send({ type: "gear.add", actor: actor.id, list: field.key, item: { name }, paying });
    if (done) toast(`${actor.name} now has ${name}.`, { topic: "added" });
  }

  const isPriced = (instance: Instance): boolean =>
    safely(() => priceOf(instance).some(({ amount }) => amount > 0)) === true;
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
        {things.map((instance) => (
          <li key={instance.name}>
            <p className="grow">
              <b>{instance.name}</b>{" "}
              <span className="hint">
                {instance.entry
                  ? summary(instance) || instance.text
                  : "Something new. Add it, then tap it to fill it in."}
              </span>
            </p>
            {isPriced(instance) && (
              <Button
                small
                aria-label={`Buy ${instance.name}`}
                disabled={safely(() => refuseGear(instance)) !== undefined}
                onClick={() => add(instance, true)}
              >
                Buy
              </Button>
            )}
            <Button small aria-label={`Add ${instance.name}`} onClick={() => add(instance, false)}>
              Add
            </Button>
          </li>
        ))}
      </ul>
      {matches.length > MOST_LISTED && <p className="muted">Search to see the other {matches.length - MOST_LISTED}.</p>}
    </Dialog>
  );
}
