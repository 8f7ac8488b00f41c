import fc from "fast-check";
import { expect, test } from "vitest";
import { docOf } from "../../src/game/document/doc.ts";
import { logMarkdown, logPage } from "../../src/table/log/log.ts";
import { listPages, readPage, searchPages } from "../../src/table/pages/reading.ts";
import { Table } from "../../src/table/table.ts";
import { ALEA, alea, DINOSAURS, dinosaurs, MAP, party, skillCheck, stored } from "./support.ts";

// Two tables play one public script with different secrets. Each game's numbers are kept in ranges within which the
// public outcomes are the same: who succeeds, who acts before whom, and how visible tracks change.
const GAMES = {
  "Death & Dinosaurs": {
    doc: DINOSAURS.doc,
    open(setup) {
      const { evening, ana, bo } = dinosaurs(setup);
      return { evening, hero: ana, heroes: [ana, bo] };
    },
    numbers: (secret) => ({
      max_hp: 500 + secret(400),
      defense: 8 + secret(7),
      attributes: { Prowess: 10 + secret(5), Strength: 10 + secret(5), Willpower: 10 + secret(5) },
    }),
    strike: (actor, target) => ({ type: "act", actor, action: "attack", inputs: { target } }),
    stance: "guard",
    hiddenInputs: (secret, lucky) => ({ bonus: (lucky ? 1 : -1) * (30 + secret(30)) }),
    theirHiddenInputs: (secret, lucky) => ({ bonus: (lucky ? -1 : 1) * (30 + secret(30)) }),
    heroFace: (sides, { lucky, face }) => ({ 20: lucky ? 20 : 1, 8: 8, 6: 1 })[sides] ?? 1 + (face % sides),
    creatureFace: (sides, { lucky, face }, secret) =>
      ({ 20: (lucky ? 18 : 1) + secret(3), 6: 5 + secret(2) })[sides] ?? 1 + (face % sides),
  },
  "Alea Iacta Est": {
    doc: ALEA.doc,
    open(setup) {
      const { evening, rook } = alea(setup);
      return { evening, hero: rook, heroes: [rook] };
    },
    numbers: (secret) => ({
      attributes: {
        Reflexes: 30 + secret(9),
        Coordination: 40 + secret(9),
        Intelligence: 30 + secret(9),
        Body: 5 + secret(3),
      },
      gear: [
        { name: "Dart gun", skill: "Handgun", damage: "1d4", range: 50 + secret(9), accuracy: secret(3) },
        {
          name: `Plate ${secret(9)}`,
          armor: 40 + secret(9),
          covers: ["Head", "Torso", "Right arm", "Left arm", "Right leg", "Left leg"],
        },
      ],
    }),
    strike: (actor, target) => ({ type: "act", actor, action: "shoot", inputs: { target, distance: 10 } }),
    stance: "take_aim",
    hiddenInputs: (secret, lucky) => ({ target: lucky ? secret(5) : 60 + secret(30), circumstance: secret(3) }),
    theirHiddenInputs: (secret, lucky) => ({ circumstance: (lucky ? 1 : -1) * (90 + secret(30)) }),
    heroFace: (sides, { face }) => 2 + (face % (sides - 2)),
    creatureFace: (sides, { face }, secret, nth) => (nth === 0 ? 2 + secret(8) : 1 + (face % (sides - 1))),
  },
};

/** What everyone sees happen. Each gives the seat and its command. */
const PUBLIC = {
  strike: ({ game, hero, rival }) => ["pat", game.strike(hero, rival)],
  typedStrike: ({ game, hero, rival }) => ["pat", { ...game.strike(hero, rival), typed: true }],
  rollRest: ({ state }) => ["pat", { type: "pending.rest", pending: Object.keys(state.pending)[0] ?? "none" }],
  struck: ({ game, hero, rival }) => ["gm", { ...game.strike(rival, hero), anyway: true }],
  stance: ({ game, hero }) => ["pat", { type: "act", actor: hero, action: game.stance, inputs: {} }],
  next: ({ state }) => ["gm", { type: "fight.next", actor: state.fights[state.scene]?.active ?? "none" }],
  wait: ({ hero }) => ["pat", { type: "fight.wait", actor: hero }],
  opposed: ({ hero, rival }) => [
    "pat",
    skillCheck(hero, { skill: "Stealth" }, { opponent: { actor: rival, inputs: { skill: "Awareness" } } }),
  ],
  call({ game, hero, secret, step }) {
    const inputs = game.hiddenInputs(secret, step.lucky);
    const call = { type: "call", actors: [hero], check: "skill", success: "Yes", failure: "No" };
    return ["gm", { ...call, inputs: { skill: "Stealth", ...inputs }, hidden: Object.keys(inputs) }];
  },
  opposedCall({ game, hero, friend, secret, step }) {
    const inputs = game.theirHiddenInputs(secret, step.lucky);
    const opponent = { actor: friend, inputs: { skill: "Awareness", ...inputs } };
    const call = { type: "call", actors: [hero], check: "skill", inputs: { skill: "Stealth" }, opponent };
    return ["gm", { ...call, hidden: Object.keys(inputs) }];
  },
  answer: ({ hero, state }) => ["pat", { type: "call.roll", actor: hero, call: Object.keys(state.calls)[0] ?? "none" }],
  blind: ({ hero }) => ["pat", skillCheck(hero, { skill: "Awareness" }, { audience: "blind" })],
  guessId: ({ game, hero, lurker }) => ["pat", game.strike(hero, lurker)],
  guessName: ({ game, hero }) => ["pat", game.strike(hero, "Beast A")],
  guessGift: ({ hero, lurker }) => ["pat", { type: "gear.give", actor: hero, list: "gear", item: "1", to: lurker }],
  /** The rival is revealed, and that is undone when its turn has come. It then shows itself again. */
  undoReveal({ rival, asGm, table }) {
    const show = { type: "actor.token", actor: rival, hidden: false };
    asGm({ ...show, hidden: true });
    const { entry } = asGm(show);
    const active = () => table.view("gm").fight?.active ?? rival;
    for (let left = 9; left > 0 && active() !== rival; left--) asGm({ type: "fight.next", actor: active() });
    asGm({ type: "undo", entry: entry.id });
    return ["gm", show];
  },
  showNotice: ({ notice }) => ["gm", { type: "page.show", page: notice }],
  showPerson({ asGm, secret, creature }) {
    const person = { line: "A miller.", numbers: creature(false).who };
    const [page] = asGm({
      type: "page.add",
      title: "Hob",
      folder: `${secret(9)}`,
      text: `Hob ${secret(99)}`,
      person,
    }).created;
    return ["gm", { type: "page.show", page }];
  },
  guessPage: ({ unshown }) => ["pat", { type: "page.write", page: unshown, from: "", text: "Mine" }],
  guessTitle: () => ["pat", { type: "page.add", title: "Suspect 0", text: "[[Suspect 1]] [[Spy]]" }],

  comeBack: ({ hero, step }) => ["pat", traveler(hero, { name: `Hero ${step.face}` }, { name: "Hero" })],
  /** What another player brings back is for the GM alone until it is accepted. */
  friendComesBack: ({ friend, secret }) => [
    "sam",
    traveler(friend, { name: "Friend", text: `${secret(99)}` }, { name: "Friend" }),
  ],
  treasure: () => ["gm", { type: "stash.add", things: ["9 money", "Ring"] }],
  searchFallen: () => ["gm", { type: "stash.search" }],
  bribe: ({ hero, rival }) => ["pat", { type: "money.give", actor: hero, to: rival, track: "money", amount: 1 }],
  guessBribe: ({ hero, lurker }) => ["pat", { type: "money.split", actors: [hero, lurker], track: "money" }],
  arrive: ({ creature }) => ["gm", { type: "creature.add", groups: [creature(false)] }],
};

function traveler(identity, data, sheet) {
  const passport = { identity, game: "", from: `here/${identity}`, round: 1, sheet };
  return { type: "character.add", data, traveler: { table: "here", passport } };
}

const noticeText = (secret) =>
  `Wanted: [[Villain ${secret(9)}]] %%for ${secret(99)}%% and [[sheet: Lurker ${secret(9)}|others]].\n\n> [!secret]\n> ![](picture:clue${secret(9)})`;

/** What only one of the two tables does. */
const SECRET = [
  ({ secret }) => ({ type: "page.add", title: `Suspect ${secret(3)}`, text: `![](picture:face${secret(9)})` }),
  ({ secret, creature }) => ({
    type: "page.add",
    title: "Spy",
    person: { line: `${secret(9)}`, portrait: "spy", numbers: creature(true).who },
  }),
  ({ unshown }) => ({ type: "page.show", page: unshown, seats: ["sam"] }),
  ({ unshown }) => ({ type: "page.remove", pages: [unshown] }),
  ({ state, notice, secret }) => ({
    type: "page.write",
    page: notice,
    from: state.pages[notice].text,
    text: noticeText(secret),
  }),
  () => ({ type: "page.recap" }),
  ({ lurker }) => ({ type: "stash.put", actor: lurker, list: "gear", item: "1" }),
  () => ({ type: "chat", text: "It was you", to: ["sam"] }),
  () => ({ type: "roll", formula: "3d6", audience: "gm" }),
  ({ creature }) => ({ type: "fight.join", groups: [{ ...creature(true), count: 2 }] }),
  ({ creature }) => ({
    type: "encounter.save",
    name: "Later",
    groups: [creature(false)],
    map: { ...MAP, picture: { id: "lair", x: 0, y: 0, scale: 9 } },
  }),
  ({ lurker, secret }) => ({ type: "map.place", actor: lurker, to: { x: secret(60), y: 20 } }),
  ({ lurker }) => ({ type: "actor.token", actor: lurker, portrait: "teeth" }),
  ({ lurker }) => ({ type: "effect.add", actor: lurker, name: "Hungry" }),
  ({ lurker, hero }) => ({ type: "fight.reorder", actor: lurker, before: hero }),
  ({ lurker }) => ({ type: "actor.remove", actor: lurker }),
  ({ game, lurker }) => ({ type: "act", actor: lurker, action: game.stance, inputs: {} }),
  ({ rival, secret }) => ({ type: "actor.adjust", actor: rival, path: ["money"], by: secret(9) }),
];

function withReadyMade(doc, data) {
  const stranger = { key: "Stranger", value: docOf({ creature: true, ...data }) };
  const pairs = doc.pairs.map(({ key, value }) =>
    key === "characters" ? { key, value: { ...value, pairs: [...value.pairs, stranger] } } : { key, value },
  );
  return { ...doc, pairs };
}

function play(game, script, seed: number) {
  const secret = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const { evening, hero, heroes } = game.open({ doc: withReadyMade(game.doc, game.numbers(secret)) });
  const friend = evening.add("sam", { name: "Friend" });
  const creature = (hidden) => ({
    who: { data: { name: "Beast", creature: true, ...game.numbers(secret) } },
    side: "Wild",
    hidden,
  });
  const send = (seat, command, step) => {
    const drawn = new Map();
    const face = (sides, roller) => {
      const nth = drawn.get(roller) ?? 0;
      drawn.set(roller, nth + 1);
      const isRollOff = sides === 20 && command.type.startsWith("fight.");
      if (command.audience || isRollOff || evening.table.state.actors[roller]?.hidden) return 1 + secret(sides);
      return [...heroes, friend].includes(roller)
        ? game.heroFace(sides, step)
        : game.creatureFace(sides, step, secret, nth);
    };
    const decision = evening.send(seat, command, { ...evening.world([]), face });
    // A turn that nobody seems to have would give a hidden creature away.
    const { fight, actors } = evening.view("gm");
    const seen = Object.values(evening.view("tv").actors).filter(({ condition }) => condition !== "out");
    if (seen.length > 1) expect(actors[fight?.active]?.hidden).not.toBe(true);
    return decision;
  };
  const start = { type: "fight.start", groups: [...party(...heroes), creature(false)], placed: false };
  evening.do("gm", { type: "map.set", map: MAP });
  const [rival] = send("gm", start, script[0]).created;
  const [notice] = evening.do("gm", { type: "page.add", title: "Notice", text: noticeText(secret) });
  const replies = script.map((step) => {
    const scene = () => {
      const { table } = evening;
      const { state } = table;
      const asGm = (command) => send("gm", command, step);
      const lurker = Object.keys(state.actors).find((id) => state.actors[id].hidden) ?? "none";
      const isUnshown = ([id, { owner, readers }]) => id !== notice && owner === null && readers !== "all";
      const [unshown = "none"] = Object.entries(state.pages).find(isUnshown) ?? [];
      return { game, hero, friend, rival, lurker, notice, unshown, table, state, step, secret, creature, asGm };
    };
    for (let left = secret(3); left > 0; left--) {
      const { entry } = send("gm", SECRET[secret(SECRET.length)](scene()), step);
      if (entry && secret(5) === 0) send("gm", { type: "undo", entry: entry.id }, step);
    }
    const [seat, command] = PUBLIC[step.deed](scene());
    return seat === "pat" ? send(seat, command, step).reason : void send(seat, command, step);
  });
  const reopened = Table.restore(stored(evening.table.snapshot()), []);
  const allOf = (id, role) => {
    expect(evening.view(id)).toEqual(reopened.view(id));
    const view = reopened.view(id);
    const page = logPage(evening.entries.toReversed(), { id, role }, { size: 5 });
    const markdown = [...logMarkdown("Log", evening.entries, { id, role })].join("");
    const pages = listPages(reopened.state, view.me).map((it) => readPage(reopened.state, it.id, view.me));
    const found = ["villain", "suspect", "hob", "1"].map((word) => searchPages(reopened.state, view.me, word));
    return {
      messages: evening.devices[id].messages,
      view,
      page,
      markdown,
      pages,
      found,
      pictures: [...reopened.pictures(id)],
    };
  };
  return {
    player: renumbered({ replies, ...allOf("pat", "player") }),
    tv: renumbered(allOf("tv", "tv")),
    gm: allOf("gm", "gm"),
  };
}

/** A real table's ids are random, so all that they can show is which are the same. */
function renumbered(data) {
  const ids = new Map();
  return JSON.parse(
    JSON.stringify(data).replace(/\bid\d+/g, (id) => ids.get(id) ?? ids.set(id, `#${ids.size}`).get(id)),
  );
}

const step = fc.record({
  deed: fc.constantFrom(...Object.keys(PUBLIC), "next", "next", "strike", "answer"),
  lucky: fc.boolean(),
  face: fc.nat(99),
});
const seed = fc.integer({ min: 1, max: 2 ** 30 });

test.each(Object.keys(GAMES))("two tables of %s that differ only in secrets send a player the same", (name) => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 25, maxLength: 25 }), seed, (script, one) => {
      const [first, second] = [one, one + 1].map((each) => play(GAMES[name], script, each));
      expect(first.gm).not.toEqual(second.gm);
      expect(first.player).toEqual(second.player);
      expect(first.tv).toEqual(second.tv);
    }),
    { seed: 6, numRuns: 12, endOnFailure: true },
  );
});
