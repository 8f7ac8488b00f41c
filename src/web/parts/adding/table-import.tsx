import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import type { NewEntry } from "../../../authoring/import/import-list.ts";
import { readRandomTable } from "../../../authoring/import/random-table.ts";
import type { Rows } from "../../../authoring/import/rows.ts";
import { DocCursor } from "../../../game/document/doc-cursor.ts";
import { Problems } from "../../../game/document/problem.ts";
import type { Game } from "../../../game/model/game.ts";
import { LIMITS } from "../../../table/limits.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { joined } from "../../ui/display/list.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { readSource } from "./use-sheet-import.ts";

export interface TableImport {
  readonly entries: readonly NewEntry[];
  readonly form: ReactNode;
}

const MOST_SHOWN = 8;

/** A form that reads a random table from a pasted list or a file. */
export function useTableImport(game: Game): TableImport {
  const [name, setName] = useState("");
  const [source, setSource] = useState<string | File>("");
  const [rows, setRows] = useState<Rows>();
  useEffect(() => {
    let wanted = true;
    if (source === "") setRows(undefined);
    else readSource(source, { mayBeProse: true }).then((found) => wanted && setRows(found));
    return () => {
      wanted = false;
    };
  }, [source]);
  const read = rows?.ok ? readRandomTable(rows.value, "") : rows;
  const isTaken = new DocCursor(game.doc, new Problems()).get("tables").get(name.trim()).present;
  const table = read?.ok ? read.value : undefined;
  const count = Object.keys(table?.rows ?? {}).length;

  function take(file: File): void {
    setSource(file);
    if (name === "") setName(file.name.replace(/\.\w+$/, ""));
  }

  const form = (
    <>
      <TextField
        label="Name"
        maxLength={LIMITS.name}
        value={name}
        error={isTaken ? "The game has a table of that name." : undefined}
        onChange={setName}
      />
      <TextField
        label="Rows"
        rows={8}
        hint="Paste a numbered list, such as “1-2 2d4 wolves”, or cells from a spreadsheet."
        value={typeof source === "string" ? source : ""}
        onChange={setSource}
      />
      <div className="row">
        <Button icon="upload" onClick={() => pickFile(".csv,.tsv,.txt,.md,.xlsx", take)}>
          {typeof source === "string" ? "Choose a file" : source.name}
        </Button>
        {table && (
          <p role="status">{`${count} ${count === 1 ? "row" : "rows"}${table.roll ? `, rolled with ${table.roll}` : ""}.`}</p>
        )}
      </div>
      {read && !read.ok && (
        <Notice tone="bad">
          {joined(
            read.problems
              .slice(0, MOST_SHOWN)
              .map(({ message, at }) => <p>{`${at ? `Row ${at.line}: ` : ""}${message}`}</p>),
          )}
        </Notice>
      )}
    </>
  );
  return { form, entries: table && name.trim() !== "" && !isTaken ? [{ name: name.trim(), data: table }] : [] };
}
