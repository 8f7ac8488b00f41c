import type { ReactNode } from "react";
import type { Field } from "../../game/field.ts";
import { useSheet } from "./context.ts";
import { fieldsOf, isBlank, reading } from "./reading.ts";

/** The name, over what was chosen for the character as a whole. */
export function Heading({ actions }: { actions: ReactNode }): ReactNode {
  const { actor, editor, inspect } = useSheet();
  const chosen = fieldsOf(actor).filter(
    (field) => field.kind === "field" && !(field.holds && field.type.kind === "list"),
  );

  function open(field: Field): void {
    const [held] = field.holds ? actor.things(field) : [];
    if (held) inspect(held);
    else inspect(actor, field);
  }

  return (
    <div className="sheet-heading">
      <div className="row spread nowrap">
        <h2>{actor.name}</h2>
        <div className="row nowrap no-print">{actions}</div>
      </div>
      <p>
        {chosen
          .filter((field) => field.award || !isBlank(actor, field))
          .map((field) => (
            <button key={field.key} type="button" className="bare" onClick={() => open(field)}>
              <span className="label">{field.label}</span> <b>{reading(actor, field)}</b>
            </button>
          ))}
        {editor && (
          <button type="button" className="bare caps accent no-print" onClick={() => inspect(actor)}>
            Details
          </button>
        )}
      </p>
    </div>
  );
}
