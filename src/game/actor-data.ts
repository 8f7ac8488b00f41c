import type { Data, DataMap } from "./data.ts";
import { type Doc, dataOf } from "./doc.ts";
import type { Game } from "./game.ts";
import { CHARACTER_KEYS } from "./keys.ts";
import { Part } from "./part.ts";
import { type Checked, Problems } from "./problem.ts";
import { readTarget, targetPath } from "./targets.ts";
import { type Author, defined, readFieldsOf, readValue } from "./thing-data.ts";
import type { Vocabulary } from "./vocabulary.ts";

const FORMAT = 1;

/** Checks a character or creature, from a file or from stored data, and gives it in the form that a table stores. */
export function readActor(game: Game, doc: Doc): Checked<DataMap> {
  const problems = new Problems();
  const part = new Part(doc, problems);
  if (part.isMap) part.need("name");
  return problems.check(readActorPart(part, game.vocabulary, {}));
}

/** `known` is what the place where it is written already says, such as its name. */
export function readActorPart(part: Part, vocabulary: Vocabulary, known: DataMap, by: Author = "character"): DataMap {
  checkFormat(part);
  const author = known.creature || part.get("creature").flag() ? "game" : by;
  const history = part.get("history");
  return {
    ...known,
    ...readFieldsOf(vocabulary.character, "", part, vocabulary, author, CHARACTER_KEYS),
    ...defined([
      ["text", part.get("text").text()],
      ["overrides", part.get("overrides").present ? readOverrides(part.get("overrides"), vocabulary) : undefined],
      ["history", history.present ? history.items().flatMap(({ doc }) => (doc ? [dataOf(doc)] : [])) : undefined],
    ]),
  };
}

export function checkFormat(file: Part): void {
  const format = file.get("format").number() ?? 1;
  if (format > FORMAT) file.get("format").fail(`this file has format ${format}, which needs a newer Rulewright`);
  else if (format !== FORMAT) file.get("format").fail(`there is no format ${format}; write ${FORMAT}, or leave it out`);
}

function readOverrides(section: Part, vocabulary: Vocabulary): DataMap {
  return defined(
    section.pairs().flatMap((part): [string, Data | undefined][] => {
      const target = readTarget(part.keyPart(), vocabulary);
      if (!target) return [];
      const { field, entry } = target;
      const single = field.shape.kind === "character" || (field.shape.kind === "group" && entry !== undefined);
      const plain = ["number", "flag", "text"].includes(field.type.kind);
      if (field.kind === "track") part.failKey(`'${field.key}' is a track; set it directly, outside 'overrides:'`);
      else if (!single || !plain)
        part.failKey("only one number, choice or yes-or-no of the character can be overridden");
      else return [[targetPath(target), readValue(field, part, vocabulary, "game")]];
      return [];
    }),
  );
}
