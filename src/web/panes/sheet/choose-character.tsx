import type { ReactNode } from "react";
import { NewCharacter } from "../../parts/builder/new-character.tsx";
import { useTable } from "../../parts/context/table.ts";
import { fieldsOf, isBlank, reading } from "../../parts/sheet/fields/reading.ts";
import { IS_SITE } from "../../ui/browser/site.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/display/empty.tsx";

/** What a seat sees until it has a character. */
export function ChooseCharacter(): ReactNode {
  const { view, isGm, actor, send, show } = useTable();
  const free = Object.entries(view.actors).flatMap(([id, { kind, seat, data }]) =>
    kind === "character" && seat === null && data ? (actor(id) ?? []) : [],
  );

  if (free.length === 0) {
    return (
      <Empty
        title={isGm ? "The table is set" : "You need a character"}
        action={<NewCharacter kind={isGm ? "plain" : "primary"} />}
      >
        {isGm && !IS_SITE
          ? "Invite your players, and each makes a character. You can also make some for them to pick up."
          : "Build one step by step, or let the dice surprise you."}
      </Empty>
    );
  }
  return (
    <div className="stack table-choose">
      <h2>Who will you play?</h2>
      <div className="grid">
        {free.map((one) => (
          <div key={one.id} className="card stack tight">
            <h3>{one.name}</h3>
            <p className="caps accent">
              {fieldsOf(one)
                .filter((field) => field.holds && field.type.kind === "subject" && !isBlank(one, field))
                .map((field) => reading(one, field))
                .join(" · ")}
            </p>
            <p className="muted grow">{one.text}</p>
            <div className="row spread">
              <Button kind="primary" onClick={() => send({ type: "character.claim", actor: one.id })}>
                Play {one.name}
              </Button>
              <Button kind="quiet" aria-label={`Sheet of ${one.name}`} onClick={() => show(one.id)}>
                Sheet
              </Button>
            </div>
          </div>
        ))}
      </div>
      <div className="row">
        <NewCharacter />
      </div>
    </div>
  );
}
