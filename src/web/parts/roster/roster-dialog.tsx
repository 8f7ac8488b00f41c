import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../table/limits.ts";
import type { Command, Group } from "../../../table/protocol/command.ts";
import { travelers } from "../../../table/scenes/party.ts";
import { hasSecrets } from "../../../table/state/scenes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Tabs } from "../../ui/display/tabs.tsx";
import { Confirm } from "../../ui/overlays/confirm.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { useTable } from "../context/table.ts";
import { DangerButton } from "./danger.tsx";
import { amongWalls, groupsOf, nameOf, type Roster, sidesIn, startOf, underFog } from "./roster.ts";
import { RosterWho } from "./roster-who.tsx";
import "./roster.css";

const RosterWhere = lazyPart(() => import("./roster-where.tsx"), "gm");

interface RosterDialogProps {
  /** To start or prepare a fight, to bring latecomers into one, or to put creatures on the map without one. */
  readonly purpose: "fight" | "join" | "add";
  readonly first: Roster;
  readonly onClose: () => void;
}

const TITLES = { fight: "A new fight", join: "Latecomers", add: "Add creatures" };
const TABS = [
  { value: "who", label: "Who fights" },
  { value: "where", label: "Map" },
  { value: "notes", label: "Name and notes" },
] as const;

export function RosterDialog({ purpose, first, onClose }: RosterDialogProps): ReactNode {
  const table = useTable();
  const [roster, setRoster] = useState(first);
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("who");
  const [leaving, setLeaving] = useState(false);
  const { id, name, text, rows, map } = roster;
  const opposed = sidesIn(roster).length > 1;
  const finish = async (command: Command): Promise<unknown> => (await table.send(command)) && onClose();
  const strangers = rows.filter(({ who }) => !("actor" in who)).map(({ who }) => nameOf(table, who));
  const usualName = [...new Set(strangers)].join(", ").slice(0, LIMITS.name) || "An encounter";
  const save = (): unknown =>
    finish({
      type: "encounter.save",
      encounter: id,
      name: name.trim() || usualName,
      text,
      groups: groupsOf(roster),
      map,
    });
  const bring = (): unknown =>
    finish(
      purpose === "join"
        ? { type: "fight.join", groups: newcomers(), grouped: true }
        : { type: "creature.add", groups: underFog(table, newcomers()) },
    );
  const newcomers = (): Group[] => {
    const { view } = table;
    const hasParty = travelers(view).some((actor) => view.actors[actor]?.place);
    return groupsOf(hasSecrets(view) && hasParty ? amongWalls(table, { ...roster, map: view.map }) : roster);
  };

  const actions =
    purpose === "fight" ? (
      <>
        {opposed && <DangerButton roster={{ ...roster, name: name || usualName }} />}
        <Button disabled={rows.length === 0} onClick={save}>
          Save for later
        </Button>
        {!table.view.fight && (
          <Button kind="primary" icon="die" disabled={!opposed} onClick={() => finish(startOf(table, roster))}>
            {table.game.initiative.isTurnless ? "Start the fight" : "Roll initiative"}
          </Button>
        )}
      </>
    ) : (
      <Button kind="primary" disabled={rows.length === 0} onClick={bring}>
        Bring them in
      </Button>
    );
  const who = <RosterWho purpose={purpose} roster={roster} onChange={setRoster} />;

  return (
    <Dialog
      wide
      title={first.name || TITLES[purpose]}
      onClose={roster === first ? onClose : () => setLeaving(true)}
      actions={actions}
    >
      {purpose === "fight" ? (
        <Tabs label="Parts of the encounter" tabs={TABS} value={tab} onChange={setTab}>
          <div className="fight-roster-tab stack">
            {tab === "who" && who}
            {tab === "who" && rows.some(({ count }) => count > 2) && (
              <Switch
                label="Like creatures act as a group"
                hint="Three or more share one initiative."
                checked={!roster.apart}
                onChange={(grouped) => setRoster({ ...roster, apart: !grouped })}
              />
            )}
            {tab === "where" && <RosterWhere roster={amongWalls(table, roster)} onChange={setRoster} />}
            {tab === "notes" && (
              <>
                <TextField
                  label="Name"
                  placeholder={usualName}
                  maxLength={LIMITS.name}
                  value={name}
                  onChange={(next) => setRoster({ ...roster, name: next })}
                />
                <TextField
                  label="Notes"
                  hint="Only you see these."
                  rows={8}
                  maxLength={LIMITS.text}
                  value={text}
                  onChange={(next) => setRoster({ ...roster, text: next })}
                />
              </>
            )}
          </div>
        </Tabs>
      ) : (
        who
      )}
      {leaving && (
        <Confirm title="Throw this away?" verb="Throw it away" onConfirm={onClose} onClose={() => setLeaving(false)}>
          What you have put together here is not saved.
        </Confirm>
      )}
    </Dialog>
  );
}
