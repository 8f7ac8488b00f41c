import type { ReactNode } from "react";
import { holdingFields } from "../../../../character/gear.ts";
import { LIMITS } from "../../../../table/limits.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { reading } from "../../sheet/fields/reading.ts";
import { enter } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";
import { EntryRow } from "./entry-row.tsx";
import { FieldInput, OwnFields } from "./own-fields.tsx";
import { PickOne } from "./pick-one.tsx";
import { Shortcuts } from "./shortcuts.tsx";

interface BasicsProps {
  /** Finishing was tried without a name. */
  readonly nameless: boolean;
  readonly onFilled: () => void;
  readonly onRestart: (() => void) | undefined;
}

/** The name, and whatever is chosen for the character as a whole. */
export function Basics({ nameless, onFilled, onRestart }: BasicsProps): ReactNode {
  const builder = useBuilder();
  const { ledger, isNew, terms } = builder;
  const { actor } = ledger;
  const awards = actor.entityType.fields.filter(({ award, hidden }) => award && !hidden);
  const advances = actor.game.purchases.some((purchase) => purchase.for === actor.entityType);
  return (
    <>
      <div className="builder-opening">
        {isNew && <p className="muted">Go through the pages in any order. Your work is kept if you leave.</p>}
        <TextField
          label="Name"
          maxLength={LIMITS.name}
          value={actor.name}
          error={nameless && actor.name.trim() === "" ? "Every character needs a name." : undefined}
          onChange={(name) => enter(builder, actor, actor.entityType.name, name)}
        />
        {isNew && <Shortcuts onFilled={onFilled} />}
      </div>
      {holdingFields(actor).map((field) => field.type.kind !== "list" && <PickOne key={field.key} field={field} />)}
      {advances && (
        <Section title="Advancement" level={3}>
          <ul className="builder-rows">
            <EntryRow instance={actor} />
          </ul>
        </Section>
      )}
      <div className="grid">
        <OwnFields instance={actor} />
        {awards.map((field) =>
          terms.mayAward ? (
            <FieldInput key={field.key} instance={actor} field={field} />
          ) : (
            <p key={field.key}>
              <span className="label">{field.label}</span> <b>{reading(actor, field)}</b>
              <span className="hint">The GM awards more.</span>
            </p>
          ),
        )}
      </div>
      {onRestart && (
        <div>
          <Button kind="quiet" small icon="trash" onClick={onRestart}>
            {isNew ? "Start over" : "Drop these changes"}
          </Button>
        </div>
      )}
    </>
  );
}
