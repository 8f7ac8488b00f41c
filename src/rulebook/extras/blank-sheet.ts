import type { Game } from "../../game/model/game.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import type { Chapter } from "../article.ts";
import { type Markup, tag } from "../pages/markup.ts";

/** The rows and ruled lines that fit in the three columns of a printed sheet. Lists share what the groups leave. */
const ROWS_ON_A_PAGE = 104;
const [FEWEST_LINES, MOST_LINES] = [8, 28];
const SPARE_ENTRIES = 3;
const MOST_COLUMNS = 3;

/** A character sheet to print and fill in by hand. */
export function blankSheetOf({ vocabulary }: Game): Chapter {
  const { character, groups, builtIn } = vocabulary;
  const builtIns: readonly Field[] = Object.values(builtIn);
  const isOnPaper = (field: Field): boolean =>
    field.kind !== "inner" && !field.hidden && !field.sheet && !builtIns.includes(field) && field.resets !== "turn";
  const fields = character.fields.filter(isOnPaper);
  const isList = ({ type }: Field): boolean => type.kind === "list";
  const blank = (label: string, kind = ""): Markup => tag(`div.rulebook-blank${kind}`, {}, tag("span", {}, label));
  const isNumber = ({ type }: Field): boolean => type.kind === "number" || type.kind === "flag";

  const groupTable = (group: EntityType): Markup => {
    const columns = group.fields
      .filter((field) => isOnPaper(field) && !field.fixed && !field.only && !field.holds)
      .slice(0, MOST_COLUMNS);
    const names = [
      ...group.entries.filter(({ hidden }) => !hidden).map(({ label }) => label),
      ...Array<string>(group.open ? SPARE_ENTRIES : 0).fill(""),
    ];
    const head = tag(
      "tr",
      {},
      [group.about, ...columns].map(({ label }) => tag("th", { scope: "col" }, label)),
    );
    const rows = names.map((name) =>
      tag(
        "tr",
        {},
        name ? tag("th", { scope: "row" }, name) : tag("td", {}),
        columns.map(() => tag("td", {})),
      ),
    );
    return tag("table", {}, tag("thead", {}, head), tag("tbody", {}, rows));
  };
  const onPaper = groups.filter(({ about }) => !about.hidden);
  const lists = [...fields.filter(isList).map(({ label }) => label), "Notes"];
  const spare = ROWS_ON_A_PAGE - onPaper.reduce((rows, { entries }) => rows + entries.length + 2, 0);
  const lines = Math.min(MOST_LINES, Math.max(FEWEST_LINES, Math.floor(spare / lists.length)));
  const ruled = (label: string): Markup =>
    tag(
      "div.rulebook-ruled",
      {},
      tag("b", {}, label),
      Array.from({ length: lines }, () => tag("div")),
    );
  const figure = tag(
    "div.rulebook-sheet",
    {},
    tag(
      "div.rulebook-blanks",
      {},
      ["Name", "Player", ...fields.filter((it) => !isList(it) && !isNumber(it)).map(({ label }) => label)].map(
        (label) => blank(label),
      ),
    ),
    tag(
      "div.rulebook-blanks",
      {},
      fields.filter(isNumber).map(({ label }) => blank(label, ".box")),
    ),
    tag("div.rulebook-sheet-columns", {}, onPaper.map(groupTable), lists.map(ruled)),
  );
  return {
    label: "Character sheet",
    text: "",
    origin: undefined,
    part: "sheet",
    entries: [],
    articles: [{ key: "blank sheet", label: "", text: "", origin: undefined, lines: [], figure }],
  };
}
