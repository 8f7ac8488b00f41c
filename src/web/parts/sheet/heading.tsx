import type { ReactNode } from "react";
import type { Field } from "../../../game/model/sheet/field.ts";
import { useSheet } from "../context/sheet.ts";
import { Marks } from "./fields/marks.tsx";
import { fieldsOf, isBlank, isFreeText, reading } from "./fields/reading.ts";

/** The name, over what was chosen for the character as a whole. */
export function Heading({ actions }: { actions: ReactNode }): ReactNode {
  const { actor, editor, inspect } = useSheet();
  const chosen = fieldsOf(actor).filter((field) => {
    if (field.kind !== "field" || isFreeText(field)) return false;
    if (field.holds) return field.type.kind !== "list" && !isBlank(actor, field);
    return !actor.game.top.includes(field) && (field.link === undefined || !!editor || !isBlank(actor, field));
  });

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
        <span className="label print-only">{actor.game.name}</span>
        {chosen.map((field) => (
          <button key={field.key} type="button" className="bare" onClick={() => open(field)}>
            <span className="label">{field.label}</span>{" "}
            <Marks instance={actor} field={field}>
              <b>{reading(actor, field)}</b>
            </Marks>
          </button>
        ))}
      </p>
    </div>
  );
}
