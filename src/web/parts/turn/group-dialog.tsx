import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import { straight } from "../../../board/place.ts";
import { loadFight } from "../../../combat/store.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Proposal, Wish } from "../../../lab/tactics/proposal.ts";
import { proposeTurns } from "../../../lab/tactics/proposal.ts";
import { RunContext } from "../../../rules/run-context.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import { boardOf } from "../../../table/state/scenes.ts";
import type { ById } from "../../../table/state/state.ts";
import type { View } from "../../../table/visibility/view.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Checkbox, Select } from "../../ui/controls/choice.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { present } from "../context/use-fight.ts";
import "./group.css";

/** The turns of a whole group, as the lab's tactics would play them. The GM changes any, and rolls them all at once. */
export default function GroupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const table = useTable();
  const { view, game, send } = table;
  const [wishes, setWishes] = useState<ById<Wish>>({});
  const [hasRolled, setRolled] = useState(false);
  const proposals = useMemo(() => safely(() => proposalsFor(game, view, wishes)) ?? [], [game, view, wishes]);
  const { active = null, round = 0, combatants = {} } = view.fight ?? {};
  const side = combatants[active ?? ""]?.side;
  const enemies = present(view.fight).filter(
    (id) => combatants[id]?.side !== side && view.actors[id]?.condition !== "out" && !view.actors[id]?.hidden,
  );
  const targets = [
    ...enemies.map((id) => ({ value: id, label: view.actors[id]?.name ?? "" })),
    { value: "", label: "Nobody" },
  ];
  const wish = (member: string, change: Wish): void =>
    setWishes({ ...wishes, [member]: { ...wishes[member], ...change } });

  async function roll(): Promise<void> {
    const turns = proposals.map(({ member, to, action, inputs }) => ({ member, to, action, inputs }));
    if (!(await send({ type: "fight.group", actor: active ?? "", round, turns }))) return;
    // A question for a real die or a choice is asked behind this dialog.
    if (Object.keys(table.connection.known.view?.pending ?? {}).length > 0) onClose();
    else setRolled(true);
  }

  const actions = (
    <Button type="submit" kind="primary" icon="die" disabled={proposals.length === 0} data-autofocus>
      Roll for all {proposals.length}
    </Button>
  );
  return (
    <Dialog
      wide
      title={`${combatants[active ?? ""]?.group}: the group’s turn`}
      onClose={onClose}
      onSubmit={roll}
      unsaved={false}
      actions={actions}
    >
      {hasRolled && <Notice>Their target has fallen, so the rest have new plans.</Notice>}
      <ul className="group-turns">
        {proposals.map(({ member, target, to, attacks, attack, outcome }) => {
          const { name = "", place } = view.actors[member] ?? {};
          return (
            <li key={member}>
              <b>{name}</b>
              <Select
                label={`${name}’s target`}
                hideLabel
                value={target ?? ""}
                choices={targets}
                onChange={(id) => wish(member, { target: id })}
              />
              <Select
                label={`${name}’s attack`}
                hideLabel
                value={String(attack)}
                choices={attacks.map((label, index) => ({ value: String(index), label }))}
                onChange={(index) => wish(member, { attack: Number(index) })}
              />
              <span className="row">
                {(to || wishes[member]?.stays) && (
                  <Checkbox
                    label={to && place ? `Moves ${lengthText(table, Math.round(straight(place, to)))}` : "Moves"}
                    checked={!!to}
                    onChange={(moves) => wish(member, { stays: !moves })}
                  />
                )}
                <span className="hint">{outcome}</span>
              </span>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** The tactics move tokens and spend movement, so they are given actors of their own. */
function proposalsFor(game: Game, view: View, wishes: ById<Wish>): Proposal[] {
  if (!view.fight) return [];
  const copyOf = (id: string): Actor | undefined => {
    const data = view.actors[id]?.data;
    return data ? loadActor(game, id, data) : undefined;
  };
  const fight = loadFight(game, new RunContext({ draw: () => 1 }), view.fight, copyOf, boardOf(view));
  return proposeTurns(fight, wishes, ({ id }) => !view.actors[id]?.hidden);
}
