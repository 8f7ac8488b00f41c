import { labelOf } from "../../../game/model/about.ts";
import { percent, shown } from "../../../rulebook/format.ts";
import "./inputs.css";
import type { ReactNode } from "react";
import type { Preview } from "../../../rules/checks/preview.ts";
import { Meter } from "../../ui/display/meter.tsx";

/** The exact chance of a roll, or why it would be refused. */
export function Chance({ preview }: { preview: Preview | undefined }): ReactNode {
  return (
    <div className="chance" role="status">
      {preview?.refusal ? <p className="bad">{preview.refusal}</p> : oddsOf(preview?.odds)}
    </div>
  );
}

function oddsOf(odds: Preview["odds"]): ReactNode {
  if (odds === undefined) return null;
  if (odds === "unknown") return <p className="muted">The chance is unknown: it rests on a hidden number.</p>;
  const others = [
    ...odds.outcomes,
    ...odds.flags.map(({ flag, chance }) => ({ name: `${flag.opponent ? "Their " : ""}${flag.label}`, chance })),
  ];
  return (
    <>
      <p className="row spread">
        <span>
          <b>{percent(odds.success)}</b> to succeed{odds.goal !== undefined && ` against ${shown(odds.goal)}`}
        </span>{" "}
        <span className="hint">
          {others
            .filter(({ chance }) => chance > 0)
            .map(({ name, chance }) => `${labelOf(name)} ${percent(chance)}`)
            .join(" · ")}
        </span>
      </p>
      <span aria-hidden="true">
        <Meter label="Chance" value={odds.success} max={1} />
      </span>
    </>
  );
}
