import type { ReactNode } from "react";
import { useState } from "react";
import { moneyText, moneyTracks } from "../../../table/treasure/treasure.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { Tabs } from "../../ui/display/tabs.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { useParty } from "../actors/pick-actors.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { StashTab } from "./stash.tsx";

const ShopTab = lazyPart(() => import("./shop.tsx"));

/** The party's stash and the shop, for one character at a time. */
export default function TreasureDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, isGm, plays, shown, actor: load } = useTable();
  const mine = useParty().characters.filter(plays);
  const [picked, setPicked] = useState(shown);
  const [tab, setTab] = useState<"stash" | "shop">(view.shop ? "shop" : "stash");
  const actor = load(mine.find((id) => id === picked) ?? mine[0] ?? "");
  const tabs = [
    { value: "stash", label: "The stash" },
    { value: "shop", label: view.shop?.name ?? "Shop" },
  ] as const;
  const choices = mine.map((id) => ({ value: id, label: view.actors[id]?.name ?? "" }));
  const purse = actor
    ? moneyTracks(actor.game).map((track) => moneyText(track, safely(() => actor.number(track)) ?? 0))
    : [];
  const actions = (
    <>
      <p className="grow" role="status">
        {actor && purse.length > 0 && `${actor.name} has ${purse.join(" and ")}.`}
      </p>
      <Button onClick={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog title="Treasure" onClose={onClose} actions={actions}>
      {mine.length > 1 && <Select label="For" value={actor?.id} choices={choices} onChange={setPicked} />}
      {isGm || view.shop ? (
        <Tabs label="Treasure" tabs={tabs} value={tab} onChange={setTab}>
          {tab === "stash" ? <StashTab actor={actor} /> : <ShopTab actor={actor} />}
        </Tabs>
      ) : (
        <StashTab actor={actor} />
      )}
    </Dialog>
  );
}
