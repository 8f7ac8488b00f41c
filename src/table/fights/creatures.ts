import type { Place } from "../../board/place.ts";
import { entrance, freePlace } from "../../board/placement.ts";
import { sameName } from "../../formula/suggest.ts";
import { type DataMap, own } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import { rollNumbers } from "../../rules/state/rolled-numbers.ts";
import { improvise } from "../../rules/steps/improvise.ts";
import { LIMITS } from "../limits.ts";
import { bringPerson, personNamed } from "../pages/people.ts";
import type { Group } from "../protocol/command.ts";
import { NOBODY } from "../rights.ts";
import { gameOf } from "../rules/rules.ts";
import { terrainOf } from "../scenes/ground.ts";
import { eyesIn, isLurking, isOutOfSight } from "../scenes/sighting.ts";
import { followTheParty, sceneIn, travel } from "../scenes/travel.ts";
import { readSheet } from "../sheets/sheet-check.ts";
import { withLoadedActors } from "../state/loaded-actors.ts";
import { sceneAt } from "../state/scenes.ts";
import { find, nameOf, newRecord } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";

export interface Joiner {
  readonly id: string;
  readonly side: string;
}

/** Brings the groups' creatures to the table, and gives everyone a place if it has a map. */
export function enlist(transaction: Transaction, groups: readonly Group[]): Joiner[] | string {
  const joiners: Joiner[] = [];
  const [made, people]: [string[], string[]] = [[], []];
  for (const { who, side, count = 1, hidden = false, place } of groups) {
    if (joiners.length + count > LIMITS.actors) return `A table holds up to ${LIMITS.actors} characters and creatures.`;
    if ("actor" in who) {
      if (!find(transaction.state.actors, who.actor)) return NOBODY;
      const refusal = travel(transaction, who.actor);
      if (refusal !== undefined) return refusal;
      stand(transaction, who.actor, place);
      joiners.push({ id: who.actor, side });
      continue;
    }
    const person = "data" in who && count === 1 ? personNamed(transaction.state, who.data.name) : undefined;
    if (person) {
      const id = bringPerson(transaction, person, hidden);
      if (typeof id !== "string") return id.reason;
      if (!find(transaction.start.state.actors, id)) people.push(id);
      const refusal = travel(transaction, id);
      if (refusal !== undefined) return refusal;
      stand(transaction, id, place);
      joiners.push({ id, side });
      continue;
    }
    const data = creatureData(gameOf(transaction.state.rules), who);
    if (typeof data === "string") return data;
    const record = { ...newRecord("creature", data, transaction.scene), hidden };
    for (let left = count; left > 0; left--) {
      const id = transaction.create("actors", { ...record, stock: nameOf(record) });
      made.push(id);
      if (data.rolled !== undefined) rollNumbersOf(transaction, id);
      stand(transaction, id, place);
      joiners.push({ id, side });
    }
  }
  followTheParty(transaction);
  const { state } = transaction;
  for (const id of [...made, ...people]) if (isOutOfSight(state, id)) transaction.set(["actors", id, "unmet"], true);
  for (const [index, id] of made.entries()) rename(transaction, id, made.slice(index + 1));
  return joiners;
}

function rollNumbersOf(transaction: Transaction, id: string): void {
  withLoadedActors(transaction, (loaded) => void rollNumbers(loaded.context, loaded.actor(id)));
}

export function creatureData(game: Game, who: Exclude<Group["who"], { actor: string }>): DataMap | string {
  if ("data" in who) return readSheet(game, who.data);
  if ("creature" in who) {
    const found = game.creatures.find(({ key }) => sameName(key, who.creature));
    return found?.data ?? `This game has no creature called “${who.creature}”.`;
  }
  const labels = game.roles.improvise.map(({ label }) => label);
  const stray = Object.entries(who.values).find(
    ([label, value]) => !labels.includes(label) || typeof value !== "number",
  );
  if (stray)
    return `An improvised opponent takes a number for ${labels.join(" and ") || "nothing"}, not “${stray[0]}”.`;
  return improvise(
    game,
    who.name,
    labels.map((label) => own(who.values, label) as number | undefined),
  );
}

/** Renames a revealed creature, replacing the letter that it had while hidden with the next free number. */
export function reveal(transaction: Transaction, id: string): void {
  const record = transaction.record(id);
  if (!record.unmet && record.stock !== null && /^ [A-Z]+$/.test(nameOf(record).replace(record.stock, "")))
    rename(transaction, id, []);
}

/** Numbers a creature. Hidden ones get letters, since a gap in the numbers would tell players that there are more. */
function rename(transaction: Transaction, id: string, unnamed: readonly string[]): void {
  const { stock } = transaction.record(id);
  const hidden = isLurking(transaction.record(id));
  const others = Object.entries(transaction.state.actors).filter(
    ([other, it]) => other !== id && isLurking(it) === hidden,
  );
  const taken = new Set(others.filter(([other]) => !unnamed.includes(other)).map(([, it]) => nameOf(it)));
  const isAlone = !hidden && !others.some(([, it]) => it.stock === stock || nameOf(it) === stock);
  const named = (number: number): string => `${stock} ${hidden ? lettered(number) : number}`;
  let number = taken.has(stock ?? "") ? 2 : 1;
  while (taken.has(named(number))) number++;
  const name = isAlone ? stock : named(number);
  transaction.set(["actors", id, "data", "name"], name);
  transaction.markTold(id, { path: ["name"], value: name });
}

function lettered(number: number): string {
  const rest = Math.floor((number - 1) / 26);
  return (rest > 0 ? lettered(rest) : "") + String.fromCharCode(65 + ((number - 1) % 26));
}

/** Puts a token on the nearest free square. One that is on the map stays, unless a place is asked for. */
export function stand(transaction: Transaction, id: string, wanted: Place | undefined): void {
  const { state } = transaction;
  const { map, actors, scene } = sceneAt(state, transaction.scene);
  const { kind, hidden, place } = transaction.record(id);
  if (!map || (place && !wanted)) return;
  // A visible token ignores hidden ones, because avoiding their squares would reveal them.
  const taken = Object.entries(actors).flatMap(([other, it]) =>
    other !== id && it.place && (hidden || !it.hidden) ? it.place : [],
  );
  const isParty = kind === "character";
  const friend = isParty && scene.fog === "sight" ? eyesIn(state).get(transaction.scene)?.[0] : undefined;
  const near = wanted ?? friend ?? (isParty ? sceneIn(transaction).entrance : null) ?? entrance(map, isParty);
  transaction.set(["actors", id, "place"], freePlace(near, map, taken, terrainOf(map, scene.walls)));
}
