import type { ReactNode } from "react";
import { useState } from "react";
import { RANDOM_TABLES } from "../../../authoring/import/random-table.ts";
import type { RandomTable } from "../../../game/model/random.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Audience } from "../../../table/protocol/command.ts";
import type { LogLine } from "../../../table/state/journal-entry.ts";
import { find } from "../../../table/state/state.ts";
import { useHappening, useTable } from "../../parts/context/table.ts";
import { Notes } from "../../parts/notes/note.tsx";
import { useRemembered } from "../../ui/browser/use-remembered.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Segmented } from "../../ui/controls/choice.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Menu } from "../../ui/overlays/menu.tsx";

const AddToTable = lazyPart(() => import("../../parts/adding/add-to-table.tsx"), "gm");

const WHO_SEES = [
  { value: "gm", label: "In secret" },
  { value: "public", label: "Openly" },
] as const;

/** Every random table and deck that this seat may draw from, with the latest result in view. */
export default function RandomTables({ onClose }: { onClose: () => void }): ReactNode {
  const { game, view, isGm, audience } = useTable();
  const [whoSees, setWhoSees] = useRemembered<Audience>("random tables", "gm");
  const [result, setResult] = useState<LogLine>();
  const [isAdding, setAdding] = useState(false);
  useHappening((happening) => {
    if (happening.type !== "line" || happening.line.seat !== view.me.id) return;
    // A fight that was started from the result is behind this dialog.
    if (happening.line.notes.some(({ kind }) => kind === "round" || kind === "join")) onClose();
    else setResult(happening.line);
  });
  const tables = game.vocabulary.randomTables.filter(({ open, hidden }) => !hidden && (isGm || open));
  const decks = game.vocabulary.entityTypes.filter(({ deck }) => isGm && deck);
  if (isAdding) return <AddToTable first={RANDOM_TABLES.key} onClose={() => setAdding(false)} />;

  const actions = isGm && (
    <Button icon="plus" onClick={() => setAdding(true)}>
      Add a table
    </Button>
  );
  return (
    <Dialog title="Random tables" onClose={onClose} actions={actions}>
      {tables.length + decks.length === 0 && (
        <p className="muted">This game has none yet. Paste a numbered list to add one.</p>
      )}
      {isGm && tables.length + decks.length > 0 && (
        <Segmented label="Draw" value={whoSees} choices={WHO_SEES} onChange={setWhoSees} />
      )}
      <div role="status">
        {result && (
          <Notice>
            <Notes notes={result.notes} line={result} />
          </Notice>
        )}
      </div>
      <ul className="ruled">
        {tables.map((table) => (
          <TableRow key={table.key} table={table} audience={isGm ? whoSees : audience} />
        ))}
        {decks.map((deck) => (
          <DeckRow key={deck.key} deck={deck} audience={whoSees} />
        ))}
      </ul>
    </Dialog>
  );
}

function TableRow({ table, audience }: { table: RandomTable; audience: Audience }): ReactNode {
  const { send } = useTable();
  const { key, label, text, columns, rows } = table;
  return (
    <li className="row">
      <p className="grow">
        <b>{label}</b> <span className="hint">{text}</span>
      </p>
      <Shuffle pile={key} label={label} size={rows.length} />
      {(columns.length > 0 ? columns : [undefined]).map((column) => (
        <Button
          key={column ?? ""}
          small
          icon="die"
          aria-label={`Roll on ${label}${column ? `: ${column}` : ""}`}
          onClick={() => send({ type: "table.draw", table: key, column, audience })}
        >
          {column ?? "Roll"}
        </Button>
      ))}
    </li>
  );
}

function DeckRow({ deck, audience }: { deck: EntityType; audience: Audience }): ReactNode {
  const { game, view, send } = useTable();
  const { key, about } = deck;
  const isHeld = game.vocabulary.character.holders.some(({ of }) => of === deck);
  const hands = Object.entries(view.actors).filter(([, { kind }]) => isHeld && kind !== "sheet");
  return (
    <li className="row">
      <b className="grow">{about.label}</b>
      <Shuffle pile={key} label={about.label} size={deck.deck?.cards.length ?? 0} />
      <Button
        small
        aria-label={`Turn up one of the ${about.label}`}
        onClick={() => send({ type: "table.draw", table: key, audience })}
      >
        Turn one up
      </Button>
      {hands.length > 0 && (
        <Menu
          small
          label={`Deal from ${about.label}`}
          items={hands.map(([actor, { name }]) => ({
            label: `Deal to ${name}`,
            onSelect: () => send({ type: "table.draw", table: key, actor }),
          }))}
        />
      )}
    </li>
  );
}

function Shuffle({ pile, label, size }: { pile: string; label: string; size: number }): ReactNode {
  const { view, send } = useTable();
  const out = find(view.gm?.piles ?? {}, pile)?.length ?? 0;
  return (
    out > 0 && (
      <Button
        small
        kind="quiet"
        aria-label={`Shuffle ${label}`}
        onClick={() => send({ type: "table.shuffle", table: pile })}
      >
        Shuffle ({size - out} left)
      </Button>
    )
  );
}
