import { expect, test } from "vitest";
import { request } from "../../../scripts/client.mjs";
import { button, choose, dialog, heading, says, token } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

const EVENINGS = [
  {
    game: "death-and-dinosaurs",
    adventure: "twelve-warm-eggs",
    heroes: ["Big Oda", "Juniper Vane"],
    places: ["1 The Fern Road", "2 The overpass", "3 Stilt Town"],
    shown: ["Pim", "A boy of twelve"],
    foe: "Egg poacher",
    ware: "Ripsaw",
  },
  {
    game: "alea-iacta-est",
    adventure: "the-pier-nine-ledger",
    heroes: ["Ines Calder", "Felix Orsini"],
    places: ["1 Pier Nine", "2 The bonded warehouse", "3 The last ferry"],
    shown: ["Mara's copy", "Vents to be left open"],
    foe: "Enforcer",
    ware: "Crossbow",
  },
];

test.each(EVENINGS)(
  "$adventure is run from its pages, for two phones and a TV",
  async ({ heroes, places, shown, foe, ware, ...wish }) => {
    const stage = await startStage();
    const table = await stage.table(wish, ["Pat", "Quinn"]);
    const gm = await stage.sit(table.gm);
    const phones = await Promise.all(table.players.map((seat) => stage.sit(seat, { size: "phone" })));
    const [pat] = phones;
    const director = await stage.connect(table.gm);
    const page = gm.locator(".journal-page");
    const turnTo = async (title: string) => {
      await button(gm, "Journal").click();
      await gm.getByRole("navigation", { name: "Pages" }).getByRole("button", { name: title }).click();
      await page.getByRole("heading", { name: title, exact: true }).waitFor();
    };
    await button(gm, "Journal").click();
    await heading(gm, "Start here");
    for (const [index, phone] of phones.entries())
      await phone.getByRole("button", { name: `Play ${heroes[index]}` }).tap();

    const link = await request(stage, `POST /tables/${table.id}/links`, table.gm.key, { kind: "tv" });
    const tv = await stage.open(link.body.path);
    await turnTo(shown[0]);
    await button(gm, "Show").click();
    await button(gm, "Show to everyone").click();
    await says(tv.getByRole("region", { name: "Shown by the GM" }), shown[1]);
    for (const phone of phones) {
      await says(dialog(phone), shown[1]);
      await button(phone, "Done").tap();
    }
    await button(gm, "Take it off the screens").click();
    await tv.getByRole("region", { name: "Shown by the GM" }).waitFor({ state: "detached" });
    await tv.close();

    for (const place of places) {
      await turnTo(place);
      await page.getByRole("button", { name: /^Bring the party/ }).click();
      await page
        .getByRole("button", { name: /^Call for/ })
        .first()
        .click();
      if (place === "1 Pier Nine") await dialog(gm).getByLabel("Target", { exact: true }).first().fill("23");
      await button(gm, "Call for the roll").click();
      if (place === "1 Pier Nine") await says(pat.getByRole("region", { name: "Waiting for you" }), "against 23");
      for (const phone of phones)
        await phone
          .getByRole("region", { name: "Waiting for you" })
          .getByRole("button", { name: /^Roll/ })
          .first()
          .tap();
      // A fumble can leave a notice in the same place as the call, so the place itself may stay.
      await button(gm, "Withdraw").waitFor({ state: "hidden" });
      await token(pat, heroes[0]).waitFor();

      if (place !== places[1]) continue;

      await page.getByRole("button", { name: /^Start the fight/ }).click();
      await gm.getByRole("list", { name: "Turn order" }).waitFor();
      if (foe === "Enforcer") {
        // Both are behind the warehouse's door, so their turns pass as those of the two heroes end.
        for (const _ of heroes) {
          const { fight } = (await stage.connect(table.gm)).welcome.view;
          await director.send({ type: "fight.next", actor: fight.active });
        }
        await says(gm.locator("body"), "are hidden, so their turns passed unseen");
        expect(await gm.locator(".gm-notice", { hasText: "unseen" }).count()).toBe(1);
      }
      await director.send({ type: "fight.end" });
      await gm.locator(".gm-notice", { hasText: "unseen" }).waitFor({ state: "detached" });
      await button(gm, "Rest, harm…").click();
      for (const hero of heroes) await dialog(gm).getByRole("checkbox", { name: hero }).uncheck();
      await dialog(gm).getByRole("checkbox", { name: foe }).first().check();
      await dialog(gm).getByLabel("Amount", { exact: true }).fill("99");
      await button(dialog(gm), "Harm").click();
    }

    await turnTo("The morning after");
    await page
      .getByRole("button", { name: /^To the stash/ })
      .first()
      .click();
    await choose(gm, "New", "Tonight’s recap");
    await says(page, "The party finds");
    await says(page, shown[0]);
    expect(await violations(gm)).toEqual([]);

    await button(gm, "Treasure").click();
    await gm.getByRole("tab", { name: "Shop" }).click();
    await button(gm, "All of these").click();
    await button(gm, "Open the shop").click();
    await choose(pat, "Table menu", "Treasure");
    await dialog(pat).getByRole("button", { name: /^Sell/ }).first().tap();
    await says(gm.locator(".log-line").last(), `${heroes[0]} sells`);
    await dialog(pat).getByRole("searchbox").fill(ware);
    const wares = pat.getByRole("list", { name: "For sale" }).getByRole("listitem");
    await expect.poll(() => wares.allTextContents()).toEqual([expect.stringMatching(`^${ware}.*Damage`)]);
    await pat.getByRole("tab", { name: "The stash" }).tap();
    expect(await violations(pat)).toEqual([]);
  },
);
