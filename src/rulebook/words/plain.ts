import { nameKey } from "../../formula/suggest.ts";
import type { Doc } from "../../game/document/doc.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";

/** Data as it is written, with no formula in it. Only its outermost parts are set in brackets. */
export function plain(cursor: DocCursor, mayBracket = true): string {
  if (cursor.doc?.kind === "list")
    return cursor
      .items()
      .map((it) => plain(it, mayBracket))
      .join(", ");
  if (!cursor.isMap) return (cursor.text() ?? "").replaceAll("_", " ").replace(/^-(?=\d)/, "−");
  const name = cursor.get("name").text();
  const within = (inner: string): string => (mayBracket ? `(${inner})` : inner);
  const parts = cursor.pairs().flatMap((it) => {
    if (["name", "text", "origin"].includes(it.key)) return [];
    return `${it.key.replaceAll("_", " ")} ${it.isMap && !name ? within(plain(it, false)) : plain(it, mayBracket && !name)}`;
  });
  return name && parts.length > 0 ? `${name} ${within(parts.join(", "))}` : (name ?? parts.join(", "));
}

const ABOUT_ONLY = ["label", "text", "origin", "hidden", "chapter"];

/** A rule as its file has it, without the words that the book has already set. */
export function exactly(rule: DocCursor): string {
  const { doc } = rule;
  if (doc?.kind !== "map") return doc ? outline(doc).join("\n") : "";
  return outline({ kind: "map", pairs: doc.pairs.filter(({ key }) => !ABOUT_ONLY.includes(nameKey(key))) }).join("\n");
}

function outline(doc: Doc): string[] {
  if (doc.kind === "text") return [doc.text.trim()];
  if (doc.kind === "list") {
    if (doc.items.every(({ kind }) => kind === "text")) return [`[${doc.items.flatMap(outline).join(", ")}]`];
    return doc.items.flatMap((item) => outline(item).map((line, index) => `${index === 0 ? "-" : " "} ${line}`));
  }
  return doc.pairs.flatMap(({ key, value }) => {
    const lines = outline(value);
    const isInline = value.kind === "text" || (value.kind === "list" && lines[0]?.startsWith("["));
    return isInline ? `${key}: ${lines[0]}` : [`${key}:`, ...lines.map((line) => `  ${line}`)];
  });
}

/** Every name that a rule's formulas and steps have in them, by `nameKey`. */
export function wordsIn(rule: DocCursor): string[] {
  return (
    exactly(rule)
      .match(/[\p{L}\p{N}_]+/gu)
      ?.map(nameKey) ?? []
  );
}
