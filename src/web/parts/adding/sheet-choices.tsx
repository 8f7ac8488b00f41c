/** The questions that a spreadsheet can raise. Each shows only for a file that raises it. */
import type { ReactNode } from "react";
import { Select } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import type { Spreadsheet } from "./use-sheet-import.ts";

const ENCODINGS = Object.entries({
  "windows-1252": "Western European",
  macintosh: "Western European, from a Mac",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
  "utf-16le": "Unicode",
  "utf-16be": "Unicode",
}).map(([value, script]) => ({ value, label: `${script} (${value})` }));

const MARKS = [
  { value: ".", label: "A point, as in 1,250.5" },
  { value: ",", label: "A comma, as in 1.250,5" },
] as const;

const MOST_WORDS = 24;

export function FileChoices({ sheet: { rows, answers, answer } }: { sheet: Spreadsheet }): ReactNode {
  if (!rows) return null;
  return (
    <>
      {(rows.sheets.length > 1 || (rows.needs === "sheet" && rows.sheets.length > 0)) && (
        <Select
          label="Sheet"
          value={rows.sheet}
          choices={rows.sheets.map((name) => ({ value: name, label: name }))}
          onChange={(sheet) => answer({ sheet, chosen: {} })}
        />
      )}
      {(rows.needs === "encoding" || answers.encoding) && (
        <Select
          label="Encoding"
          hint="Choose the one with which the names below look right."
          value={answers.encoding}
          choices={ENCODINGS}
          onChange={(encoding) => answer({ encoding })}
        />
      )}
    </>
  );
}

export function NumberChoices({ sheet: { imported, answers, answer } }: { sheet: Spreadsheet }): ReactNode {
  if (!imported) return null;
  return (
    <>
      {(imported.needs.has("decimal") || answers.decimal) && (
        <Select
          label="Decimal mark"
          value={answers.decimal}
          choices={MARKS}
          onChange={(decimal) => answer({ decimal })}
        />
      )}
      {imported.words.length > 0 && (
        <fieldset className="field">
          <legend className="caps accent">What each is worth in this game</legend>
          <div className="workshop-form">
            {imported.words.slice(0, MOST_WORDS).map((word) => (
              <TextField
                key={word}
                label={`One ${word} is`}
                placeholder="such as 1 or 0.1"
                value={answers.worth.get(word) ?? ""}
                onChange={(typed) => answer({ worth: new Map(answers.worth).set(word, typed) })}
              />
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
