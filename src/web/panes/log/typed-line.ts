import { LIMITS } from "../../../table/limits.ts";
import type { Audience } from "../../../table/protocol/command.ts";
import type { View } from "../../../table/visibility/view.ts";
import { formulaIn } from "./dice-box.ts";

/** What a line in the box under the log asks for. A `mistake` is never sent. */
export type TypedLine =
  | { readonly kind: "talk"; readonly text: string; readonly to?: string }
  | { readonly kind: "roll"; readonly formula: string; readonly audience?: Audience }
  | { readonly kind: "mistake"; readonly reason: string };

type Company = Pick<View, "me" | "seats" | "actors">;

/** A backslash is a common slip for the slash, and must not make a whisper public. */
const COMMAND = /^[\s\p{Cf}]*[/\\／]\s*(\p{L}*)\s*(.*)$/su;
const WHISPERS = ["w", "whisper", "msg", "tell", "pm"];
/** The commands of other tables, and who sees each one's roll. `undefined` is whoever the seat has chosen. */
const ROLLS = new Map<string, Audience | undefined>([
  ...["r", "roll"].map((name) => [name, undefined] as const),
  ...["gmroll", "gmr", "gr"].map((name) => [name, "gm"] as const),
  ...["blindroll", "broll", "br"].map((name) => [name, "blind"] as const),
  ...["publicroll", "pr"].map((name) => [name, "public"] as const),
]);

export function readLine(typed: string, company: Company): TypedLine {
  const text = typed.trim();
  if (text.length > LIMITS.text) {
    return mistake(`That is ${text.length} characters, and a line holds ${LIMITS.text}. Send it in parts.`);
  }
  const [, word, rest = ""] = COMMAND.exec(text) ?? [];
  if (word === undefined) {
    const formula = formulaIn(text);
    return formula === undefined ? { kind: "talk", text } : { kind: "roll", formula };
  }
  const name = word.toLowerCase();
  if (WHISPERS.includes(name)) return whisper(rest, company);
  if (name === "say") return rest ? { kind: "talk", text: rest } : mistake("Write what to say after /say.");
  if (!ROLLS.has(name)) {
    return mistake(`There is no /${word} command, so nothing was sent. Use /w NAME, /roll, /gmroll or /say.`);
  }
  if (rest === "") return mistake(`Write the dice after it, as in /${name} d20.`);
  return { kind: "roll", formula: rest, audience: ROLLS.get(name) };
}

function whisper(line: string, company: Company): TypedLine {
  const matches = namesAt(company).flatMap(({ name, seat, rank }) => {
    const text = after(name, line);
    return text === undefined ? [] : [{ name, seat, rank, text }];
  });
  const [best, ...others] = matches.sort((a, b) => a.text.length - b.text.length || a.rank - b.rank);
  if (!best) {
    const names = Object.values(company.seats).flatMap(({ name, role }) => (role === "tv" ? [] : name));
    return mistake(`Nothing was sent. After /w, name one of these: ${names.join(", ")}.`);
  }
  const { name, seat, rank, text } = best;
  if (others.some((other) => other.text === text && other.rank === rank && other.seat !== seat)) {
    return mistake(`More than one here is called ${name}, so nothing was sent. Give the player’s whole name.`);
  }
  if (text === "") return mistake(`Write what to whisper after ${name}.`);
  const isRollForGm = company.seats[seat]?.role === "gm" && /^\[\[.*\]\]$/.test(text);
  return isRollForGm ? { kind: "roll", formula: text, audience: "gm" } : { kind: "talk", text, to: seat };
}

/** Every name by which a seat can be whispered to. Of two that fit as well, the lower rank wins. */
function namesAt({ seats, actors }: Company): { name: string; seat: string; rank: number }[] {
  return Object.entries(seats).flatMap(([seat, { name, role }]) => {
    if (role === "tv") return [];
    const played = Object.values(actors).flatMap((actor) => (actor.seat === seat ? actor.name : []));
    const firstNames = [name, ...played].map((whole) => whole.replace(/\s.*/, ""));
    const ranked = [role === "gm" ? ["GM"] : [], [name], played, firstNames];
    return ranked.flatMap((names, rank) => names.map((each) => ({ name: each, seat, rank })));
  });
}

/** The rest of a line that starts with this name, which may be in quotes or brackets. */
function after(name: string, line: string): string | undefined {
  const bare = line.replace(/^["“'[@]/, "");
  if (bare.slice(0, name.length).toLowerCase() !== name.toLowerCase()) return undefined;
  return /^["”'\]]?[:,]?(?:\s+|$)(.*)$/s.exec(bare.slice(name.length))?.[1];
}

function mistake(reason: string): TypedLine {
  return { kind: "mistake", reason };
}
