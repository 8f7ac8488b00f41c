import type { ReactNode } from "react";
import type { Destination } from "../../../authoring/import/destinations.ts";
import type { Imported } from "../../../authoring/import/import-list.ts";
import { type Data, isMap, own } from "../../../game/document/data.ts";
import { docOf } from "../../../game/document/doc.ts";
import { DocCursor } from "../../../game/document/doc-cursor.ts";
import { type Problem, Problems } from "../../../game/document/problem.ts";
import { plain } from "../../../rulebook/words/plain.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { DataTable } from "../../ui/display/data-table.tsx";
import { joined } from "../../ui/display/list.tsx";
import { Notice, Tag } from "../../ui/display/notice.tsx";
import { FileChoices, NumberChoices } from "./sheet-choices.tsx";
import type { Spreadsheet } from "./use-sheet-import.ts";

const MOST_SHOWN = 50;

export function SheetImport({ to, sheet }: { to: Destination; sheet: Spreadsheet }): ReactNode {
  const { source, imported, problems, take, match } = sheet;
  const choices = [
    { value: "", label: "Leave it out" },
    ...to.columns.map(({ key, label }) => ({ value: key, label })),
  ];
  const example = to.columns
    .filter(({ key }) => key !== "text")
    .slice(0, 5)
    .map(({ label }) => label);
  return (
    <>
      {typeof source === "string" && (
        <TextField
          label="Pasted cells"
          className="workshop-cells"
          rows={4}
          hint={`Copy them with their row of headings, such as ${example.join(", ")}.`}
          value={source}
          onChange={take}
        />
      )}
      <div className="row">
        <Button icon="upload" onClick={() => pickFile(".csv,.tsv,.txt,.xlsx", take)}>
          Choose a CSV, TSV or xlsx file
        </Button>
        {typeof source !== "string" && (
          <Button kind="quiet" icon="close" aria-label={`Put away ${source.name}`} onClick={() => take("")}>
            {source.name}
          </Button>
        )}
      </div>
      <FileChoices sheet={sheet} />
      {imported && (
        <fieldset className="field">
          <legend className="caps accent">What each column holds</legend>
          <div className="workshop-form">
            {joined(
              imported.matches.map(({ heading, column, guess }, index) => (
                <Select
                  label={heading || `Column ${index + 1}`}
                  className={column ? undefined : "workshop-unmatched"}
                  hint={guess && `If it is ${guess.label}, choose that.`}
                  value={column?.key ?? ""}
                  choices={choices}
                  onChange={(key) => match(index, key || null)}
                />
              )),
            )}
          </div>
        </fieldset>
      )}
      <NumberChoices sheet={sheet} />
      {problems.length > 0 && (
        <Notice tone="bad">
          <b>{imported?.entries.length ? "These rows will be left out:" : "Nothing can be added yet:"}</b>
          <Remarks remarks={problems} imported={imported} />
        </Notice>
      )}
      {imported && imported.notes.length > 0 && (
        <Notice tone="warn">
          <b>Check how these were read:</b>
          <Remarks remarks={imported.notes} imported={imported} />
        </Notice>
      )}
      {imported && imported.entries.length > 0 && <Rows imported={imported} />}
    </>
  );
}

function Remarks({ remarks, imported }: { remarks: readonly Problem[]; imported: Imported | undefined }): ReactNode {
  return (
    <ul className="small-text">
      {joined(
        remarks.slice(0, MOST_SHOWN).map((remark) => (
          <li>
            {placeOf(remark, imported)}
            {remark.message}
          </li>
        )),
      )}
      {remarks.length > MOST_SHOWN && <li>And {remarks.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}

function placeOf({ at }: Problem, imported: Imported | undefined): string {
  const heading = at && imported?.matches[at.column - 1]?.heading;
  return at ? `Row ${at.line}${heading ? `, ${heading}` : ""}: ` : "";
}

function Rows({ imported: { entries, matches } }: { imported: Imported }): ReactNode {
  type Row = (typeof entries)[number];
  const cell = ({ data }: Row, path: readonly string[]): string => {
    const inside = (outer: Data | undefined, key: string): Data | undefined => {
      const map = Array.isArray(outer) ? outer[0] : outer;
      return isMap(map) ? own(map, key) : undefined;
    };
    const value = path.reduce(inside, data);
    const [sole, ...more] = isMap(value) ? Object.values(value) : [value];
    const shown = more.length === 0 ? sole : value;
    return typeof shown === "boolean"
      ? shown
        ? "yes"
        : "no"
      : plain(new DocCursor(docOf(shown ?? null), new Problems()));
  };
  const columns = [
    {
      label: "Name",
      cell: ({ name, replaces }: Row) => (
        <>
          {name} {replaces && <Tag tone="warn">Replaces</Tag>}
        </>
      ),
    },
    ...matches.flatMap(({ column }) =>
      column && column.key !== "name" ? { label: column.label, cell: (row: Row) => cell(row, column.path) } : [],
    ),
  ];
  const caption =
    entries.length > MOST_SHOWN
      ? `The first ${MOST_SHOWN} of ${entries.length} rows, as they were read`
      : "As they were read";
  return (
    <div>
      <DataTable caption={caption} columns={columns} rows={entries.slice(0, MOST_SHOWN)} rowKey={({ row }) => row} />
    </div>
  );
}
