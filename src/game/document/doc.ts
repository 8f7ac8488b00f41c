import { nameKey } from "../../formula/suggest.ts";
import { type Data, isMap } from "./data.ts";

export type FilePosition = { readonly file: string; readonly line: number; readonly column: number };

/** A file as a tree in which every scalar is text. The field that reads a scalar decides what it means. */
export type Doc = { readonly at?: FilePosition } & (
  | {
      readonly kind: "text";
      readonly text: string;
      /** The scalar as it stands in the file, when quotes or line breaks make that differ. */
      readonly source?: string;
    }
  | { readonly kind: "list"; readonly items: readonly Doc[] }
  | { readonly kind: "map"; readonly pairs: readonly Pair[] }
);

export type Pair = {
  readonly key: string;
  readonly at?: FilePosition;
  readonly value: Doc;
  /** The line was given at a table, and is in none of the game's files. */
  readonly own?: true;
};

/** Data that came from no file, such as a form's, to be checked as a file would be. */
export function docOf(data: Data): Doc {
  if (Array.isArray(data)) return { kind: "list", items: data.map(docOf) };
  if (!isMap(data)) return { kind: "text", text: data === null ? "" : String(data) };
  const pairs = Object.entries(data).flatMap(([key, value]) =>
    value === undefined ? [] : { key, value: docOf(value) },
  );
  return { kind: "map", pairs };
}

export function dataOf(doc: Doc): Data {
  if (doc.kind === "text") return doc.text;
  if (doc.kind === "list") return doc.items.map(dataOf);
  return Object.fromEntries(doc.pairs.map(({ key, value }) => [key, dataOf(value)]));
}

/** A game as a table keeps it: without its places and worked examples, which serve only its author. */
export function tableCopy(game: Doc): Doc {
  if (game.kind !== "map") return withoutPlaces(game);
  return withoutPlaces({ kind: "map", pairs: game.pairs.filter(({ key }) => nameKey(key) !== "examples") });
}

function withoutPlaces(doc: Doc): Doc {
  if (doc.kind === "text") return { kind: "text", text: doc.text };
  if (doc.kind === "list") return { kind: "list", items: doc.items.map(withoutPlaces) };
  const pairs = doc.pairs.map(({ key, value, own }) => ({
    key,
    value: withoutPlaces(value),
    ...(own === true && { own }),
  }));
  return { kind: "map", pairs };
}

/** Where the character at `offset` of a scalar's text stands in its file. */
export function placeWithin(doc: Doc, offset: number): FilePosition | undefined {
  if (!doc.at || doc.kind !== "text") return doc.at;
  const { text, source = text } = doc;
  let index = /^[|>]/.test(source) ? source.indexOf("\n") : 0;
  // The text is the source less its quotes, escapes and indentation, so each character is found in turn.
  for (let read = 0; read <= offset && read < text.length; read++) {
    const character = text.charAt(read);
    const found = /\s/.test(character) ? -1 : source.indexOf(character, index);
    if (found >= 0) index = read === offset ? found : found + 1;
  }
  const lines = source.slice(0, index).split("\n");
  const column = (lines.at(-1)?.length ?? 0) + (lines.length > 1 ? 1 : doc.at.column);
  return { file: doc.at.file, line: doc.at.line + lines.length - 1, column };
}
