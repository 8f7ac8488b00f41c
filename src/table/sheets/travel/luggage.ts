import { parseCharacter } from "../../../character/file.ts";
import { writeCharacter } from "../../../character/write.ts";
import { sameName } from "../../../formula/suggest.ts";
import type { DataMap } from "../../../game/document/data.ts";
import { describeProblem } from "../../../game/document/problem.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { saveActor } from "../../../rules/state/save.ts";
import { readSheet } from "../sheet-check.ts";
import type { Passport, Travel } from "./passport.ts";
import { passportFor } from "./passport.ts";
import { readToken, tokenInFile, tokenOf, withToken } from "./token.ts";

/** A character as it travels: its sheet, and its passport if it comes from a table. */
export interface Traveler {
  readonly data: DataMap;
  readonly passport?: Passport | undefined;
}

export interface Packed {
  readonly file: string;
  readonly token: string;
}

export function pack(table: string, actor: Actor, travel: Travel | undefined, site: string | undefined): Packed {
  const file = writeCharacter(actor);
  // The passport has the sheet as the file will be read, which is without what belongs to a fight.
  const read = parseCharacter(file, "", actor.game);
  const passport = passportFor(table, actor, read.ok ? read.value.data : saveActor(actor), travel);
  const token = tokenOf({ ...passport, site: site ?? passport.site });
  return { file: withToken(file, token), token };
}

/** The character in a file, or what is wrong with it. */
export function unpackFile(text: string, name: string, game: Game): Traveler | string[] {
  const token = tokenInFile(text);
  const passport = token === undefined ? undefined : readToken(token);
  const read = parseCharacter(text, name, game);
  if (!read.ok) return read.problems.map(describeProblem);
  if (token !== undefined && !passport)
    return ["Its last line, the passport, is damaged. Delete that line to bring it as a new character."];
  return { data: read.value.data, passport };
}

/** The character in a link, or what is wrong with it. */
export function unpackLink(link: string, game: Game): Traveler | string[] {
  const passport = readToken(link.slice(link.lastIndexOf("#") + 1).trim());
  if (!passport) return ["That is not a character’s link, or is cut short. Copy the whole of it again."];
  const data = readSheet(game, passport.sheet);
  if (typeof data !== "string") return { data, passport };
  return [
    sameName(String(passport.game), game.id)
      ? data
      : `This character was made for ${passport.game}, and does not fit ${game.name}.`,
  ];
}

/** Where a published site takes a character in. */
export function linkTo(site: string, token: string): string {
  const folder = site
    .replace(/[?#].*$/, "")
    .replace(/\/[^/]*\.html$/, "")
    .replace(/\/$/, "");
  return `${folder}/play.html?/bring#${token}`;
}
