import type { ReactNode } from "react";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Track } from "../../../rules/state/health.ts";
import { useTable } from "../../parts/context/table.ts";
import { fieldsOf } from "../../parts/sheet/fields/reading.ts";
import { Level } from "../../parts/sheet/fields/tracks.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Tag } from "../../ui/display/notice.tsx";
import { Section } from "../../ui/display/page.tsx";

/** The sheets that are no character's, with their tracks and clocks in view. */
export default function OtherSheets(): ReactNode {
  const { view, game, isGm, actor, shown, show, send } = useTable();
  const sheets = Object.entries(view.actors).filter(([, { kind }]) => kind === "sheet");
  const kinds = game.vocabulary.sheets.filter(({ shared, hidden }) => isGm && !shared && !hidden);
  const isTv = view.me.role === "tv";

  async function add(kind: string): Promise<void> {
    const done = await send({ type: "sheet.add", kind });
    if (done) show(done.created[0]);
  }

  if (sheets.length + kinds.length === 0) return null;
  return (
    <Section title="Shared">
      <ul className="table-members">
        {sheets.map(([id, { name, hidden, data }]) => (
          <li key={id}>
            <button
              type="button"
              className="bare"
              disabled={isTv}
              aria-current={!isTv && id === shown}
              onClick={() => show(id)}
            >
              <b>{name}</b> {hidden && <Tag tone="warn">Hidden</Tag>}
              {tracksOf(data ? actor(id) : undefined).map(({ instance, field }) => (
                <span key={`${instance.path}/${field.key}`} className="row spread nowrap">
                  <span className="hint">{instance === instance.owner ? field.label : instance.name}</span>
                  <Level instance={instance} field={field} />
                </span>
              ))}
            </button>
          </li>
        ))}
      </ul>
      <div className="row">
        {kinds.map(({ key, label }) => (
          <Button key={key} small icon="plus" onClick={() => add(key)}>
            New {label.toLowerCase()}
          </Button>
        ))}
      </div>
    </Section>
  );
}

/** Its own tracks, and those of what it holds that are drawn as clocks. */
function tracksOf(actor: Actor | undefined): Track[] {
  return (actor?.everything ?? []).flatMap((instance) =>
    fieldsOf(instance)
      .filter(({ kind, show }) => kind === "track" && (instance === actor || show === "clock"))
      .map((field) => ({ instance, field })),
  );
}
