import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import type { Article } from "../../../rulebook/article.ts";
import { FOES } from "../../../table/fights/sides.ts";
import type { Command } from "../../../table/protocol/command.ts";
import { useTable } from "../../parts/context/table.ts";
import { Finder } from "../../parts/pages/finder.tsx";
import { turnToPage } from "../../parts/pages/opened.ts";
import type { Found } from "../../parts/pages/use-found.ts";
import { matches, useFound } from "../../parts/pages/use-found.ts";
import { RulebookDialog } from "../../parts/rulebook/dialog.tsx";
import type { MenuItem } from "../../ui/overlays/menu.tsx";

interface SearchProps {
  /** What the table's menu offers this seat. */
  readonly actions: readonly MenuItem[];
  readonly onClose: () => void;
}

/** One box that finds anything at the table, or anything that can be done there. */
export default function Search({ actions, onClose }: SearchProps): ReactNode {
  const table = useTable();
  const { game, view, isGm, send, show, openPane } = table;
  const [query, setQuery] = useState("");
  const [rule, setRule] = useState<Article>();
  const [isPicked, setPicked] = useState(false);
  const things = useFound(query);
  useEffect(() => {
    if (isPicked && !rule) onClose();
  }, [isPicked, rule, onClose]);
  if (rule) return <RulebookDialog game={game} at={rule} onClose={onClose} />;

  const does = (label: string, command: Command): MenuItem => ({ label, onSelect: () => send(command) });
  const gmActions = [
    view.fight
      ? does("End the fight", { type: "fight.end" })
      : { label: "Start a fight", onSelect: () => openPane("fight") },
    does("Search the fallen", { type: "stash.search" }),
    does("Write tonight’s recap", { type: "page.recap" }),
    does("Start a new game night", { type: "table.night" }),
    does("Let a round pass", { type: "round.pass" }),
    does("Clear away the creatures", { type: "creature.clear" }),
  ];
  const deeds = [...actions, ...(isGm && query.trim() !== "" ? gmActions : [])]
    .filter(({ label }) => matches(query, label))
    .map(({ label, onSelect }) => ({ id: label, label, kind: "Action", onPick: onSelect }));
  const creatures = game.creatures
    .filter(({ label }) => isGm && query.trim() !== "" && matches(query, label))
    .map(({ key, label }) => {
      const groups = [{ who: { creature: key }, side: FOES }];
      const onPick = (): unknown => send({ type: view.fight ? "fight.join" : "creature.add", groups });
      return { id: key, label, kind: "Creature: bring one in", onPick };
    });

  function open({ id, link, article }: Found): void {
    if (article) setRule(article);
    else if (link?.kind === "page") turnToPage(table, id);
    else if (link?.kind === "sheet") show(id);
    else if (link?.kind === "scene") send({ type: "scene.view", scene: id }).then((done) => done && openPane("map"));
    else if (link?.kind === "table") send({ type: "table.draw", table: id });
    else openPane("fight");
  }
  const opened = things.map((thing) => ({ ...thing, onPick: () => open(thing) }));
  const [byName, byText] = [true, false].map((wanted) =>
    opened.filter(({ label }) => matches(query, label) === wanted),
  );
  const found = [...deeds, ...(byName ?? []), ...creatures, ...(byText ?? [])];
  return <Finder title="Search" {...{ query, setQuery, found }} onClose={() => setPicked(true)} />;
}
