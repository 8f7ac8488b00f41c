import fc from "fast-check";
import { expect, test } from "vitest";
import { filesFromPages, pagesFromFiles } from "../../../src/table/pages/files.ts";
import { withoutSecrets } from "../../../src/table/pages/markup.ts";
import { listPages, readPage, searchPages } from "../../../src/table/pages/reading.ts";
import { attack, beast, dinosaurs, MAP, party } from "../support.ts";

function journal() {
  const { evening, ana, bo } = dinosaurs();
  const as = (seat: string) => [evening.table.state, evening.view(seat).me] as const;
  return {
    ...{ evening, ana, bo },
    add: (title: string, text = "", more = {}, seat = "gm") =>
      evening.do(seat, { type: "page.add", title, text, ...more })[0],
    show: (page: string, seats?: string[]) => evening.do("gm", { type: "page.show", page, seats }),
    read: (seat: string, page: string) => readPage(evening.table.state, page, evening.view(seat).me),
    titles: (seat: string) => listPages(...as(seat)).map(({ title }) => title),
    search: (seat: string, words: string) => searchPages(...as(seat), words).map(({ title }) => title),
  };
}

test.each([
  ["Hob is %%a spy and%% kind.", "Hob is kind."],
  ["One\n%%\nTwo\n\nThree\n%%\nFour", "One\nFour"],
  ["One\n\n> [!SECRET]- The truth\n> Two\nstill two\n\nThree", "One\n\nThree"],
  ["- One\n  > [!secret]\n  > Two", "- One"],
  ["One %%never closed\n\nTwo", "One"],
  ["---\nvillain: yes\n---\nOne", "One"],
  ["--- \nvillain: yes \n---\t\nOne ", "One"],
  ["\n---\r\nvillain: yes\r\n---\r\nOne", "One"],
  ["One\n\n>\u00a0[!secret]\n> Two", "One"],
  ["One\n\n---\nTwo\n\n---\nThree", "One\n\n---\nTwo\n\n---\nThree"],
  ["> [!note]\n> One", "> [!note]\n> One"],
])("players read %j as %j", (text, open) => {
  expect(withoutSecrets(text)).toBe(open);
});

test("front matter is secret however long it is", () => {
  expect(withoutSecrets(`---\n${"- a plot\n".repeat(5000)}---\nOne`)).toBe("One");
});

test("a page is the GM's until it is shown, to everyone or to chosen seats, and showing can be undone", () => {
  const { evening, add, show, read, titles } = journal();
  const letter = add("A letter", "Come at dusk. %%It is a trap.%%", { folder: " Traps / Bait " });
  expect([titles("gm"), titles("pat")]).toEqual([["A letter"], []]);
  expect(read("gm", letter).folder).toBe("Traps/Bait");
  const refusal = evening.refusal("pat", { type: "page.show", page: letter });
  expect(refusal).toBe(evening.refusal("pat", { type: "page.show", page: "nothing" }));

  show(letter, ["pat"]);
  expect(read("pat", letter)).toEqual({
    id: letter,
    title: "A letter",
    folder: "",
    owner: null,
    text: "Come at dusk.",
    links: {},
  });
  expect(["pat", "sam", "tv"].map((seat) => evening.view(seat).showing?.page)).toEqual([letter, undefined, undefined]);
  expect(evening.refusal("pat", { type: "page.write", page: letter, from: "", text: "x" })).toMatch(/someone else's/);
  show(letter);
  expect([titles("sam"), evening.view("tv").showing.page]).toEqual([["A letter"], letter]);

  evening.do("gm", { type: "page.write", page: letter, from: "", text: "Typing is no step of undo." });
  evening.do("gm", { type: "undo" });
  expect([titles("pat"), titles("sam"), evening.view("tv").showing]).toEqual([["A letter"], [], null]);
  evening.do("gm", { type: "page.remove", pages: [letter] });
  evening.do("gm", { type: "undo" });
  expect(read("pat", letter).text).toContain("Typing is no step");
});

test("no link or search tells a player the title of a page that was not shown", () => {
  const { evening, add, show, read, search } = journal();
  const traitor = add("Hob the traitor", "He sold the key.");
  const text =
    "[[Hob the traitor]], [[Hob the traitor|a friend]], [him](Hob%20the%20traitor.md)![](traitor.png) [[encounter: Traitor]] [[Inn#Bar]] [[roll: d6]]";
  const [town, inn] = [add("Town", text), add("Inn")];
  show(town);
  show(inn);
  expect(read("pat", town)).toMatchObject({
    text: "(not shown), a friend, him (not shown) [[Inn]] [[roll: d6]]",
    links: { Inn: inn },
  });
  expect(read("gm", town).links).toEqual({ "Hob the traitor": traitor, Inn: inn });
  expect([search("pat", "traitor"), search("pat", "FRIEND"), search("gm", "traitor")]).toEqual([
    [],
    ["Town"],
    ["Hob the traitor", "Town"],
  ]);
  expect(read("pat", add("Guess", "[[Hob the traitor]]", {}, "pat")).links).toEqual({});

  const notes = add("Party notes", "", { party: true }, "pat");
  const write = (words: string) => evening.refusal("gm", { type: "page.write", page: notes, from: "", text: words });
  expect(write("[[Hob the traitor]]")).toMatch(/Show them that page first/);
  expect(write("%%He did it%%")).toMatch(/cannot keep a secret/);
});

test("a new title is followed by the links to it, but never into a player's page that may not know it", () => {
  const { evening, add, read } = journal();
  const hob = add("Hob");
  const [town, guess] = [add("Town", "[[hob|the miller]]"), add("Guess", "[[Hob]]", {}, "pat")];
  evening.do("gm", { type: "page.set", page: hob, title: "Hob the traitor" });
  expect(read("gm", town).links).toEqual({ "Hob the traitor": hob });
  expect(read("pat", guess).text).toBe("[[Hob]]");
});

test("players keep pages of their own and the party's, and two who type at once both keep their words", () => {
  const { evening, add, read, titles } = journal();
  add("Diary", "", {}, "pat");
  const page = add("Clues", "A key.\nA map.", { party: true }, "pat");
  expect([titles("sam"), titles("gm")]).toEqual([["Clues"], ["Diary", "Clues"]]);
  evening.do("pat", { type: "page.write", page, from: "A key.\nA map.", text: "A brass key.\nA map." });
  evening.do("sam", { type: "page.write", page, from: "A key.\nA map.", text: "A key.\nA torn map." });
  expect(read("pat", page).text).toBe("A brass key.\nA torn map.");
  expect(evening.devices.pat.messages.at(-1)).toMatchObject({ patch: [], pages: true });
});

test("a player may fetch only the pictures in what they read, and cannot write a map's id to get it", () => {
  const { evening, add, show } = journal();
  evening.do("gm", {
    type: "encounter.save",
    name: "Lair",
    groups: [],
    map: { ...MAP, picture: { id: "lair", x: 0, y: 0, scale: 9 } },
  });
  show(add("Shown", "![](picture:open) %%![](picture:secret)%%"));
  add("Unshown", "![](picture:unshown)");
  add("Mine", "![](picture:mine) ![](picture:lair)", {}, "pat");
  expect([...evening.table.pictures("pat")].sort()).toEqual(["mine", "open"]);
});

test("a person shows only a name, a portrait and a line, and keeps their wounds between fights", () => {
  const { evening, ana, add, show, read } = journal();
  const person = { line: "A tall trapper.", portrait: "face", numbers: beast({ max_hp: 30 }) };
  const silas = add("Silas", "He took the eggs.", { person });
  show(silas);
  expect(read("pat", silas)).toEqual({
    id: silas,
    title: "Silas",
    folder: "",
    owner: null,
    text: "",
    links: {},
    person: { line: "A tall trapper.", portrait: "face" },
  });

  const groups = [{ who: { data: { name: "Silas" } }, side: "Foes" }];
  const [first] = evening.do("gm", { type: "creature.add", groups });
  evening.do("gm", { type: "actor.adjust", actor: first, path: ["hp"], by: -12 });
  expect(evening.do("gm", { type: "creature.add", groups })).toEqual([]);
  evening.do("gm", { type: "creature.clear" });
  const [again] = evening.do("gm", { type: "fight.start", groups: [...party(ana), ...groups] }, [6, 1]);
  expect([evening.value(again, "hp"), evening.view("pat").actors[again].portrait]).toEqual([18, "face"]);
});

test("a new game night leaves a recap of what the players saw, and a second writing keeps the GM's edits", () => {
  const { evening, ana, add, show, read, titles } = journal();
  expect(evening.refusal("gm", { type: "page.recap" })).toMatch(/no fight/);
  const groups = [...party(ana), { who: beast({ max_hp: 1, money: 9 }), side: "Wild" }];
  const [rival] = evening.do("gm", { type: "fight.start", groups }, [6, 1]);
  evening.do("pat", attack(ana, rival, { inputs: { target: rival, distance: 1 } }), [15, 4]);
  evening.do("gm", { type: "stash.search" });
  evening.do("gm", { type: "stash.add", things: ["A mistake"] });
  evening.do("gm", { type: "undo" });
  show(add("A letter"));
  show(add("For Pat"), ["pat"]);
  const [page] = evening.do("gm", { type: "page.recap" });
  const { text } = read("gm", page);
  expect(text).toBe(
    "## Fights\n\n- Ana fought Beast. Party won in round 1\n\n## Treasure\n\n- Found on the fallen: 9 money\n\n## Pages shown\n\n- [[A letter]]",
  );

  evening.do("gm", { type: "page.write", page, from: text, text: `A wet night.\n\n${text}` });
  evening.do("gm", { type: "actor.award", actors: [ana], field: "level", amount: 1 });
  evening.do("gm", { type: "table.night" });
  expect(read("gm", page).text).toMatch(/^A wet night.*The GM awards level \+1\. Ana: Level \d → \d/s);
  expect(titles("pat")).not.toContain("Game night 1");
  expect(evening.refusal("gm", { type: "page.recap" })).toMatch(/no fight/);
});

test("a recap names both sides of a fight, whether or not they had a turn, and nobody who stayed hidden", () => {
  const { evening, ana, read } = journal();
  const groups = [
    ...party(ana),
    { who: beast({ name: "Wolf" }), side: "Wild", count: 2 },
    { who: beast({ name: "Bear" }), side: "Wild" },
    { who: beast({ name: "Lurker" }), side: "Wild", hidden: true },
  ];
  evening.do("gm", { type: "fight.start", groups }, [8, 4, 3, 2, 1]);
  evening.do("gm", { type: "fight.end" });
  const [page] = evening.do("gm", { type: "page.recap" });
  expect(read("gm", page).text).toBe("## Fights\n\n- Ana fought 2 × Wolf and Bear. It ended in round 1");
});

test("a folder as Obsidian keeps it comes in with its links and pictures, or not at all", () => {
  const { evening, titles } = journal();
  const files = [
    {
      path: "Places/Inn.md",
      text: "---\r\ntags: [town]\r\n---\r\n![[Sign.PNG|300]] ![a map](../art/the%20map.jpg) [Hob](../Hob.md) ![[gone.png]]",
    },
    { path: "Hob.md", text: "---\nperson: The miller.\nportrait: sign.png\ncreature: Egg poacher\n---\nOwes money." },
  ];
  const pages = pagesFromFiles(files, ["art/sign.png", "art/the map.jpg"], (path) => path.slice(4, 7));
  expect(pages).toEqual([
    {
      title: "Inn",
      folder: "Places",
      text: "---\ntags: [town]\n---\n![](picture:sig) ![a map](picture:the) [[Hob\\|Hob]] ![[gone.png]]",
    },
    {
      title: "Hob",
      folder: "",
      text: "Owes money.",
      person: { line: "The miller.", portrait: "sig", numbers: { creature: "Egg poacher" } },
    },
  ]);
  const dragon = { title: "Smaug", person: { numbers: { creature: "Dragon" } } };
  expect(evening.refusal("gm", { type: "page.import", pages: [...pages, dragon] })).toBe(
    "Smaug: This game has no creature called “Dragon”.",
  );
  expect(pagesFromFiles([{ path: "Big.md", text: "x".repeat(200_001) }], [], String)).toBe(
    "Big.md is longer than the limit of 200,000 characters.",
  );
  expect(titles("gm")).toEqual([]);
  evening.do("gm", { type: "page.import", pages });
  expect(titles("gm")).toEqual(["Inn", "Hob"]);
});

test("pages go out to files that stay in their folder, and come back the same", () => {
  const title = fc.constantFrom("Inn", "inn", "What? A: B", "../up", "CON", "1984", "Café");
  const text = fc.constantFrom("", "[[Inn|here]]\n%%x%%", "![a](picture:p1)", "---\ntags: x\n---\nBody");
  const person = fc.option(fc.record({ line: fc.constantFrom("", "A: #1"), portrait: fc.constant("p1") }), {
    nil: undefined,
  });
  const page = fc.record({ title, text, person, folder: fc.constantFrom("", "A/B") });
  fc.assert(
    fc.property(fc.array(page, { maxLength: 6 }), (pages) => {
      const files = filesFromPages(pages, (id) => (id ? `pictures/${id}.png` : undefined));
      expect(new Set(files.map(({ path }) => path.toLowerCase())).size).toBe(pages.length);
      expect(files.filter(({ path }) => path.split("/").includes(".."))).toEqual([]);
      const expected = pages.map(({ person, ...rest }) => ({
        ...rest,
        ...(person && { person: { ...person, numbers: null } }),
      }));
      expect(pagesFromFiles(files, ["pictures/p1.png"], () => "p1")).toEqual(expected);
    }),
    { seed: 14, numRuns: 60 },
  );
});
