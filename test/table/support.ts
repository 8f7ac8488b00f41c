import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parseDoc } from "../../src/game/document/yaml.ts";
import { readActor } from "../../src/game/load/sheet/actor-data.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { lineText } from "../../src/table/log/log-text.ts";
import { gameOf } from "../../src/table/rules/rules.ts";
import { patched } from "../../src/table/state/patch.ts";
import { Table } from "../../src/table/table.ts";
import { Feed } from "../../src/table/visibility/feed.ts";
import { bundled, checked, sheetValue } from "../support/games.ts";

export const DINOSAURS = bundled("death-and-dinosaurs");
export const ALEA = bundled("alea-iacta-est");

export const stored = (value) => JSON.parse(JSON.stringify(value));

export function fixture(game, file) {
  const text = readFileSync(new URL(`../fixtures/${file}.yaml`, import.meta.url), "utf8");
  return checked(readActor(game, checked(parseDoc(text, file))));
}

/** A table with the seats `gm`, `pat`, `sam` and `tv`, driven as a server would, each seat keeping what it is sent. */
export class Evening {
  table: Table;
  entries = [];
  devices = {};
  private ids = 0;

  constructor(game, { options = {}, adventure = false, doc = game.doc } = {}) {
    const setup = { name: "Friday", doc, options, gm: { id: "gm", name: "Gwen" }, adventure };
    this.table = Table.create(setup, this.world([])) as Table;
    for (const [seat, name, role] of [
      ["pat", "Pat", "player"],
      ["sam", "Sam", "player"],
      ["tv", "TV", "tv"],
    ]) {
      this.do("gm", { type: "seat.add", seat, name, role });
    }
    for (const seat of Object.keys(this.table.state.seats)) {
      const feed = new Feed(this.table, seat);
      this.devices[seat] = { feed, view: feed.welcome({ lines: [], more: false }).view, messages: [] };
    }
  }

  /** The table's own dice show these faces, and there are no others. */
  world(faces: number[]) {
    const face = (sides: number) => {
      const next = faces.shift();
      if (next === undefined || next > sides) throw new Error(`The table rolled a d${sides} that has no face listed.`);
      return next;
    };
    return { now: Date.UTC(2030, 0, 5, 19, 30), face, mint: () => `id${++this.ids}` };
  }

  send(seat: string, command, world) {
    const decision = this.table.decide(seat, stored(command), { ...world, earlier: () => this.entries.toReversed() });
    if (decision.kind !== "entry") return decision;
    const entry = stored(decision.entry);
    this.entries.push(entry);
    this.table.commit(entry);
    for (const device of Object.values(this.devices)) {
      const update = device.feed.update(entry);
      if (!update) continue;
      device.messages.push(stored(update));
      device.view = patched(device.view, device.messages.at(-1).patch);
    }
    return decision;
  }

  /** Gives the ids of what it created. */
  do(seat: string, command, faces: number[] = []): string[] {
    const left = [...faces];
    const decision = this.send(seat, command, this.world(left));
    expect(decision.reason).toBeUndefined();
    expect(left, "faces left over").toEqual([]);
    return decision.created;
  }

  refusal(seat: string, command): string {
    const world = { ...this.world([]), earlier: () => this.entries.toReversed() };
    const decision = this.table.decide(seat, stored(command), world);
    expect(decision.kind).toBe("refused");
    return decision.reason;
  }

  add(seat: string, data): string {
    return this.do(seat, { type: "character.add", data })[0];
  }

  /** As the seat has put it together from its messages. */
  view(seat: string) {
    return this.devices[seat].view;
  }

  lines(seat: string) {
    return this.devices[seat].messages.flatMap(({ line }) => line ?? []);
  }

  last(seat: string): string {
    return lineText(this.lines(seat).at(-1));
  }

  value(id: string, name: string) {
    const { rules, actors } = this.table.state;
    return sheetValue(loadActor(gameOf(rules), id, actors[id].data), name);
  }

  pending(seat: string) {
    const [[id, pending]] = Object.entries(this.view(seat).pending);
    return { id, ...pending };
  }

  order(seat: string): string[] {
    const { fight, actors } = this.view(seat);
    return fight.order.filter((id) => !fight.combatants[id].gone).map((id) => actors[id].name);
  }

  active(seat: string): string | undefined {
    const { fight, actors } = this.view(seat);
    return actors[fight.active]?.name;
  }
}

/** Pat plays Ana (Defense 13, 20 hit points, a d8 knife at +5), and Sam plays Bo (Defense 13, 18, hard style 2). */
export function dinosaurs(setup = {}) {
  const evening = new Evening(DINOSAURS, setup);
  const ana = evening.add("pat", fixture(DINOSAURS, "ana"));
  return { evening, ana, bo: evening.add("sam", fixture(DINOSAURS, "bo")) };
}

/** Pat plays Rook (Luck 5, Handgun 6, Coordination 8), who has a pistol of 50 m and 2d6. */
export function alea(setup = {}) {
  const evening = new Evening(ALEA, setup);
  const pistol = { name: "Old pistol", skill: "Handgun", damage: "2d6", range: 50, shots: 9, rate: 3 };
  return { evening, rook: evening.add("pat", { ...fixture(ALEA, "rook"), gear: { 1: pistol } }) };
}

/** Defense 10, no modifiers, a d6 of initiative and a d4 of damage. */
export const beast = (more = {}) => ({ data: { name: "Beast", creature: true, max_hp: 7, ...more } });

export const party = (...actors: string[]) => actors.map((actor) => ({ who: { actor }, side: "Party" }));

export const MAP = { width: 60, height: 40, square: 1, picture: null };

export const skillCheck = (actor: string, inputs, more = {}) => ({
  type: "check",
  actor,
  check: "skill",
  inputs,
  ...more,
});

export const attack = (actor: string, target: string, more = {}) => ({
  type: "act",
  actor,
  action: "attack",
  inputs: { target },
  ...more,
});
