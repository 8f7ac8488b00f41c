import { type Cell, dateCell } from "./grid.ts";
import { visitXml } from "./zipped-xml.ts";

/** What a cell's format adds to the meaning of its number. */
export interface NumberFormat {
  readonly isDate: boolean;
  readonly isPercent: boolean;
  /** Such as the gp of `0 "gp"`. */
  readonly unit: string;
}

/** The longest format that Excel allows. */
const FORMAT_LENGTH = 255;
const LITERAL = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|(\p{Sc})|[_*].|\[(?![hms]+\])[^\]]*\]|General/giu;
const DAY = 86_400_000;

/** The format of each cell style, by the style's number. */
export function readFormats(styles: string | undefined): NumberFormat[] {
  const custom = new Map<number, NumberFormat>();
  const formats: NumberFormat[] = [];
  let section = "";
  visitXml(styles, {
    open(tag, attribute) {
      if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(tag)) section = tag;
      const id = Number(attribute("numFmtId"));
      if (tag === "numFmt" && section === "numFmts") custom.set(id, customFormat(attribute("formatCode") ?? ""));
      if (tag === "xf" && section === "cellXfs") formats.push(custom.get(id) ?? builtInFormat(id));
    },
  });
  return formats;
}

function builtInFormat(id: number): NumberFormat {
  const within = (low: number, high: number): boolean => id >= low && id <= high;
  const isDate = within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81);
  return { isDate, isPercent: within(9, 10), unit: "" };
}

function customFormat(code: string): NumberFormat {
  const [positive = ""] = code.slice(0, FORMAT_LENGTH).split(";");
  const literals = [...positive.matchAll(LITERAL)].map((match) => match.slice(1).join("")).join("");
  const pattern = positive.replace(LITERAL, "");
  return {
    isDate: /[dmyhs]/i.test(pattern),
    isPercent: pattern.includes("%"),
    unit: literals.replace(/[-+()]/g, "").trim(),
  };
}

/** `epoch` is the time from which the workbook counts its days. */
export function numberCell(stored: number, format: NumberFormat | undefined, epoch: number): Cell {
  if (format?.isDate) {
    const moment = new Date(epoch + Math.round(stored * DAY)).toJSON() ?? "";
    return dateCell((stored < 1 ? moment.slice(11, 16) : moment.slice(0, 10)) || String(stored));
  }
  const number = Number((format?.isPercent ? stored * 100 : stored).toPrecision(15));
  const unit = format?.isPercent ? "%" : format?.unit && ` ${format.unit}`;
  // Pads 1.125 to 1.1250, so that its point is not later mistaken for a thousands separator.
  return unit ? String(number).replace(/\.\d{3}$/, "$&0") + unit : number;
}
