import { type ReactNode, useState } from "react";
import type { TableSummary } from "../../../table/protocol/api.ts";
import { exportTable } from "../../parts/connection/downloads.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { attempt } from "../../parts/connection/request.ts";
import { Link } from "../../ui/controls/link.tsx";
import { Confirm } from "../../ui/overlays/confirm.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function Tables({ tables, onChange }: { tables: readonly TableSummary[]; onChange: () => void }): ReactNode {
  const [doomed, setDoomed] = useState<TableSummary>();
  return (
    <>
      <ul className="ruled">
        {tables.map((table) => (
          <li key={table.id}>
            <Link className="home-table grow" href={`/table/${table.id}`}>
              <b>{table.name}</b>
              <span className="hint">
                {table.game} · {table.players.join(", ") || "no players yet"} · {WHEN.format(table.updated)}
              </span>
            </Link>
            <Menu
              label={`More for ${table.name}`}
              items={[
                { label: "Export", onSelect: () => exportTable(table.id, hostKey(), table.name) },
                { label: "Delete", danger: true, onSelect: () => setDoomed(table) },
              ]}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          verb="Delete the table"
          onConfirm={() => attempt(`/tables/${doomed.id}`, hostKey(), { method: "DELETE" }).then(onChange)}
          onClose={() => setDoomed(undefined)}
        >
          Its characters, log and pictures go with it, and this cannot be undone. Export it first to keep a copy.
        </Confirm>
      )}
    </>
  );
}
