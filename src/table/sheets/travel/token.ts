import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { isMap } from "../../../game/document/data.ts";
import { LIMITS } from "../../limits.ts";
import type { Passport } from "./passport.ts";

/** A comment, so that the file means the same to anything that does not know of passports. */
const IN_FILE = /^[^\S\r\n]*#[^\S\r\n]*passport:\s*([\w-]*)/im;
const NOTE = "# Keep the next line: by it, a table knows this character again.";
/** A passport holds two sheets. */
const MOST_BYTES = LIMITS.sheet * 3;

/** A passport as text that can stand in a link. */
export function tokenOf(passport: Passport): string {
  const bytes = deflateSync(strToU8(JSON.stringify(passport)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing for one that is damaged or cut short. The table checks the rest of its form. */
export function readToken(token: string): Passport | undefined {
  if (token.length > LIMITS.sheet) return undefined;
  try {
    const bytes = strToU8(atob(token.replaceAll("-", "+").replaceAll("_", "/")), true);
    const passport = JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })));
    return typeof passport.identity === "string" && isMap(passport.sheet) ? passport : undefined;
  } catch {
    return undefined;
  }
}

export function withToken(file: string, token: string): string {
  return `${file}\n${NOTE}\n# passport: ${token}\n`;
}

export function tokenInFile(file: string): string | undefined {
  return IN_FILE.exec(file)?.[1];
}
