import { strToU8, zipSync } from "fflate";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An xlsx file. A sheet is its rows, or the XML inside its `worksheet`. `parts` are further files under `xl/`. */
export function workbook(sheets, parts = {}) {
  const names = Object.keys(sheets);
  const listed = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`);
  const related = names.map(
    (_, i) => `<Relationship Id="s${i}" Type="${RELATION}/worksheet" Target="worksheets/${i}.xml"/>`,
  );
  const files = {
    "workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets>${listed.join("")}</sheets></workbook>`,
    "_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, i) => [`worksheets/${i}.xml`, `<worksheet>${xmlOf(sheets[name])}</worksheet>`]),
    ),
    ...parts,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [`xl/${path}`, strToU8(xml)])), { level: 1 }),
  );
}

function xmlOf(sheet) {
  if (typeof sheet === "string") return sheet;
  const cell = (value, column, row) => {
    const at = `${String.fromCharCode(65 + column)}${row}`;
    return typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const rows = sheet.map(
    (cells, i) => `<row r="${i + 1}">${cells.map((value, j) => cell(value, j, i + 1)).join("")}</row>`,
  );
  return `<sheetData>${rows.join("")}</sheetData>`;
}
