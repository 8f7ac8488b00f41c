import type { ById, Seat } from "./state/state.ts";

/** Characters that show nothing, or that turn the text around them backward. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800]/gu;
/** Persian, Indic scripts and emoji need these between other characters. */
const JOINER = /\u200c|\u200d|\ufe0f/;

/** For each Latin letter, those of other alphabets that pass for it. */
const LOOK_ALIKES = Object.entries({
  a: "АаΑαᎪᴀɑ",
  b: "ВΒᏴʙ",
  c: "СсϹϲᏟᴄ",
  d: "ԁᎠᴅ",
  e: "ЕеΕᎬᴇ",
  g: "ԌԍᏀᏳꓖɢɡꮐ",
  h: "НһΗᎻʜ",
  i: "іιıɪ",
  j: "Јјᴊ",
  k: "КкΚκᏦᴋ",
  l: "IІΙӀ1|ʟ",
  m: "МмΜϺᎷꓟᗰⲘᛖᴍꮇ",
  n: "Νɴ",
  o: "ОоΟο0օᴏ",
  p: "РрΡρᏢᴘ",
  r: "Ꭱʀ",
  s: "ЅѕᏚꜱ",
  t: "ТтΤᎢᴛ",
  v: "νѴѵᴠ",
  w: "ԜԝᎳᴡ",
  x: "ХхΧχ",
  y: "УуΥʏ",
  z: "Ζᴢ",
});
const LATIN = new Map(LOOK_ALIKES.flatMap(([latin, others]) => [...others].map((other) => [other, latin])));

const GM_TITLES = ["GM", "The GM", "Game master", "The game master"];

/** The name as it shows, with nothing hidden in it. */
export function visibleName(name: string): string {
  const spaced = name.replace(/[^\S\ufeff]/g, " ");
  const shown = spaced.replace(INVISIBLE, (mark, at: number) =>
    JOINER.test(mark) && /[^\p{ASCII}\p{Cf}]/u.test(spaced.charAt(at - 1)) ? mark : "",
  );
  return shown.replace(/ +/g, " ").trim();
}

/** Why a seat cannot have this name: the log would not tell it from the GM's, or from another's. */
export function refuseName(seats: ById<Seat>, id: string, { name, role }: Seat): string | undefined {
  if (skeleton(name) === "") return "A name needs a letter that can be seen.";
  const twin = Object.entries(seats).find(([other, seat]) => other !== id && looksAlike(seat.name, name))?.[1];
  if (twin) return `${twin.name} is here already. Choose a name that looks different.`;
  const parts = [name, ...name.split(/[\s\p{P}]+/u)];
  const posesAsGm = role !== "gm" && parts.some((part) => GM_TITLES.some((title) => looksAlike(title, part)));
  return posesAsGm ? "That name would read as the GM’s. Choose another." : undefined;
}

/** A capital I passes for an l, and is also just an i, so names are compared as written and in lower case. */
function looksAlike(one: string, other: string): boolean {
  return skeleton(one) === skeleton(other) || skeleton(one.toLowerCase()) === skeleton(other.toLowerCase());
}

function skeleton(name: string): string {
  const bare = name
    .normalize("NFKD")
    .replace(INVISIBLE, "")
    .replace(/[\u0300-\u036f\s\p{P}]/gu, "");
  const latin = Array.from(bare, (letter) => LATIN.get(letter) ?? letter).join("");
  return latin.toLowerCase().replaceAll("rn", "m");
}
