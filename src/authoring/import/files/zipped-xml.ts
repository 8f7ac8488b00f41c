/// <reference path="./saxen.d.ts" />
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { Parser } from "saxen";
import { decodeText } from "../../../game/document/decode.ts";
import { PAST_LIMIT, SHEET_LIMITS, UnreadableFile } from "./grid.ts";

export const DAMAGED = "is damaged, or is not an xlsx workbook; save it as xlsx or CSV";

/** Deflate expands at most about a thousandfold, so a piece of this size cannot run far past the limit. */
const PIECE = 8_192;

/** The text of each XML file in a zip, by its path in lower case. */
export function unzipXml(zip: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  try {
    let stated = 0;
    unzipSync(zip, {
      filter({ originalSize }) {
        stated += originalSize;
        return false;
      },
    });
    if (stated > SHEET_LIMITS.unzipped) throw new UnreadableFile(PAST_LIMIT.unzipped);
    inflateXml(zip, (path, bytes) => {
      const read = decodeText(bytes, path);
      if ("text" in read) parts.set(path.toLowerCase().replaceAll("\\", "/"), read.text);
    });
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(DAMAGED);
  }
  return parts;
}

/** A zip can understate its sizes, so what really comes out is counted too. */
function inflateXml(zip: Uint8Array, found: (path: string, bytes: Uint8Array) => void): void {
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      if (size > SHEET_LIMITS.unzipped) throw new UnreadableFile(PAST_LIMIT.unzipped);
      pieces.push(piece);
      if (isLast) found(file.name, joined(pieces));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE) unzip.push(zip.subarray(at, at + PIECE), at + PIECE >= zip.length);
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Tags and attributes are named without their namespace's prefix. */
interface XmlVisitor {
  open(tag: string, attribute: (name: string) => string | undefined): void;
  /** `text` is what stood between the last tag and this one. */
  close?(tag: string, text: string): void;
}

export function visitXml(xml: string | undefined, visitor: XmlVisitor): void {
  if (!xml) return;
  const parser = new Parser();
  let text = "";
  parser.on("openTag", (name, attributes, decode) => {
    text = "";
    visitor.open(unprefixed(name), (wanted) => {
      const all = attributes();
      const value = all[wanted] ?? Object.entries(all).find(([key]) => unprefixed(key) === wanted)?.[1];
      return value && decode(value);
    });
  });
  parser.on("text", (piece, decode) => {
    text += decode(piece.replace(/&#(x1[\da-f]{4}|1[0-3]\d{4});/gi, astralCharacter));
  });
  parser.on("cdata", (piece) => {
    text += piece;
  });
  parser.on("closeTag", (name) => visitor.close?.(unprefixed(name), text));
  parser.on("error", () => {
    throw new UnreadableFile(DAMAGED);
  });
  parser.parse(xml);
}

/** The parser cuts a character's number to 16 bits, which spoils emoji. */
function astralCharacter(_: string, number: string): string {
  return String.fromCodePoint(Number(`0${number}`));
}

function unprefixed(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
