import { nameKey } from "../../formula/suggest.ts";
import type { Pair } from "../../game/document/doc.ts";
import { dataOf } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import type { Checked } from "../../game/document/problem.ts";
import { Problems } from "../../game/document/problem.ts";
import { buildGame } from "../../game/load/game.ts";
import { withoutSecrets } from "../../game/load/secrets.ts";
import type { Game } from "../../game/model/game.ts";

/** The game with nothing of the GM's in it. Of its worked examples, it keeps those that name none of that. */
export function playersEdition(game: Game): Checked<Game> {
  const open = withoutSecrets(game.doc);
  const root = new DocCursor(game.doc, new Problems());
  const shown = new DocCursor(open, new Problems());
  const secrets = [
    ...[...game.creatures, ...game.characters, ...game.encounters].flatMap(({ key, label }) => [key, label]),
    ...root
      .get("tables")
      .pairs()
      .flatMap(({ key }) =>
        shown.get("tables").get(key).get("rows").present || game.vocabulary.tables.has(nameKey(key)) ? [] : key,
      ),
  ].map(wordsOf);
  const isOpen = ({ key, value }: Pair): boolean => {
    const words = wordsOf(`${key} ${JSON.stringify(dataOf(value))}`);
    return (
      !words.includes(" creature ") &&
      !secrets.some((secret) => words.includes(secret) || words.includes(`${secret.trimEnd()}s `))
    );
  };
  const { doc: examples } = root.get("examples");
  if (open.kind !== "map" || examples?.kind !== "map") return buildGame(open);
  const kept: Pair = { key: "examples", value: { kind: "map", pairs: examples.pairs.filter(isOpen) } };
  return buildGame({ kind: "map", pairs: [...open.pairs, kept] });
}

/** With a space on either side of each word, so that a name is found only whole. */
function wordsOf(text: string): string {
  return ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;
}
