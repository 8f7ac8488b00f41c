import type { Field } from "../../../game/model/sheet/field.ts";
import type { Cell } from "../files/grid.ts";
import type { Reading } from "./cell.ts";
import { type DecimalMark, isAmbiguous, numberOf } from "./digits.ts";
import { type Expected, isPair, type Quantity, readQuantity, type Term } from "./quantity.ts";
import { conversion, isMagnitude, isSmallCoin, measureOf, unitKey } from "./units.ts";

export interface NumberSettings {
  /** The unit that the column's heading gives, or else empty. */
  readonly unit: string;
  readonly mark: DecimalMark | undefined;
  /** What the user says one of each coin, unit or word is worth, by its `unitKey`. */
  readonly worth: ReadonlyMap<string, number>;
}

/** A column of numbers. What one cell means can depend on the others: 4 sp is 4 only if no cell is in gp. */
export class NumberColumn {
  /** The words whose worth only the user can say, among the cells that have been read. */
  readonly wanted = new Set<string>();
  private readonly expected: Expected;
  /** The unit that counts as 1, or empty where the column has none or several. */
  private readonly base: string;

  constructor(
    private readonly field: Field,
    cells: readonly Cell[],
    private readonly settings: NumberSettings,
  ) {
    const own = unitKey(field.unit);
    const texts = cells.filter((cell) => typeof cell === "string");
    const isDistance = measureOf(own)?.kind === "length" || /range|reach|distance/i.test(field.key);
    this.expected = { isDistance, isMoney: /price|cost|value|money/i.test(field.key), hasPairs: texts.some(isPair) };
    const terms = cells.flatMap((cell) => {
      const quantity = this.quantityOf(cell);
      return typeof quantity === "object" ? quantity.terms : [];
    });
    this.base = own || (isMagnitude(settings.unit) ? "" : settings.unit) || soleUnit(terms);
  }

  read(cell: string | number): Reading {
    const quantity = this.quantityOf(cell);
    if (quantity === undefined) return { data: String(cell) };
    if (typeof quantity === "string") return { doubt: quantity };
    const { sign, terms, isInterpreted } = quantity;
    const unclear = terms.find(({ digits }) => typeof cell === "string" && isAmbiguous(digits) && !this.settings.mark);
    if (unclear) {
      const [whole, part] = unclear.digits.split(/[.,]/);
      const doubt = `'${cell}' could be ${whole}${part} or ${whole} and a fraction; write ${whole}${part} or ${whole}.${part}0`;
      return { doubt, needs: "decimal" };
    }
    const words = terms.flatMap((term) => this.wordsOf(term));
    const unknown = words.find((word) => this.factor(word) === undefined);
    for (const word of words) if (this.isUsers(word)) this.wanted.add(word);
    if (unknown !== undefined) return { doubt: this.doubtAbout(String(cell), unknown, terms), needs: "worth" };
    const amount = (term: Term): number =>
      this.wordsOf(term).reduce(
        (product, word) => product * (this.factor(word) ?? 1),
        numberOf(term.digits, typeof cell === "number" ? "." : this.settings.mark) + term.fraction,
      );
    const total = sign * terms.reduce((sum, term) => sum + amount(term), 0);
    if (!Number.isFinite(total)) return { data: String(cell) };
    const isScaled = words.some((word) => this.factor(word) !== 1);
    const hasFraction = terms.some(({ fraction }) => fraction > 0);
    const data = total.toLocaleString("en", {
      useGrouping: false,
      maximumFractionDigits: isScaled || hasFraction ? 6 : 15,
    });
    const isLeftOff = !this.field.unit && terms.some(({ unit }) => unit !== "");
    const from = terms.every(({ unit }) => unit === "") && isScaled ? ` (${this.settings.unit})` : "";
    const shown = `${data} ${this.field.unit}`.trim();
    const isNoted = isInterpreted || isScaled || hasFraction || isLeftOff;
    return { data, ...(isNoted && { note: `'${cell}'${from} is read as ${shown}` }) };
  }

  private quantityOf(cell: Cell): Quantity | string | undefined {
    if (typeof cell === "object") return undefined;
    return readQuantity(String(cell), this.expected);
  }

  /** The words that scale a term. One with no unit of its own has the heading's. */
  private wordsOf({ digits, fraction, magnitude, unit }: Term): string[] {
    if (digits === "0" && fraction === 0) return [];
    const heading = this.settings.unit;
    return [magnitude, unit || heading, unit && isMagnitude(heading) ? heading : ""].filter(Boolean);
  }

  private factor(word: string): number | undefined {
    const { worth } = this.settings;
    if (word === this.base && this.field.unit) return 1;
    const inBase = word === this.base ? 1 : conversion(word, this.base);
    return worth.get(word) ?? (inBase && inBase * (this.field.unit ? 1 : (worth.get(this.base) ?? 1)));
  }

  private isUsers(word: string): boolean {
    return word !== this.base && conversion(word, this.base) === undefined;
  }

  private doubtAbout(cell: string, word: string, terms: readonly Term[]): string {
    const ask = `say what one ${word} is worth, or write a plain number`;
    if (isMagnitude(word) || terms.some(({ magnitude }) => magnitude === word))
      return `'${cell}' is counted in '${word}'; ${ask}`;
    if (this.base)
      return `'${cell}' is in ${word}, and ${this.field.label} is in ${this.field.unit || this.base}; ${ask}`;
    return `'${cell}' is in ${word}, and this column mixes coins or units; ${ask}`;
  }
}

/** The column's only unit, or "". Beside plain numbers, a rare unit or a small coin is not taken as the column's. */
function soleUnit(terms: readonly Term[]): string {
  const units = terms.filter(({ digits, fraction }) => digits !== "0" || fraction > 0).map(({ unit }) => unit);
  const [sole = "", other] = new Set(units.filter(Boolean));
  const plain = units.filter((unit) => unit === "").length;
  const isException = plain > 0 && (isSmallCoin(sole) || (plain > units.length / 2 && !/^\p{Sc}$/u.test(sole)));
  return other === undefined && !isException ? sole : "";
}
