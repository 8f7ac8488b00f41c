import { type ReactNode, useMemo, useState } from "react";
import { tableCopy } from "../../../game/document/doc.ts";
import { labelOf } from "../../../game/model/about.ts";
import type { Home } from "../../../table/protocol/api.ts";
import { keeping, type OwnRule, ownRules } from "../../../table/rules/own-rules.ts";
import { gameChoices } from "../../parts/connection/games.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { useRequest } from "../../parts/connection/request.ts";
import { useGame } from "../../parts/connection/use-game.ts";
import { useTable } from "../../parts/context/table.ts";
import { RulesPreview } from "../../parts/rules/rules-preview.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Checkbox, Select } from "../../ui/controls/choice.tsx";
import { Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

const TITLE = "Change the rules";

/** Moves a running table to the latest version of its game, or to another one, such as house rules for it. */
export default function NewVersion({ onClose }: { onClose: () => void }): ReactNode {
  const [home] = useRequest<Home>("/home", hostKey());
  if (home?.ok) return <Choosing home={home.value} onClose={onClose} />;
  if (!home) return null;
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <p>
        {home.status === 401
          ? "The drafts are the host’s, so this is done in the browser that hosts the table."
          : home.error}
      </p>
    </Dialog>
  );
}

function Choosing({ home: { games, tables }, onClose }: { home: Home; onClose: () => void }): ReactNode {
  const { id, game, view, send } = useTable();
  const source = games.find((each) => each.id === tables.find((table) => table.id === id)?.source);
  const playing = source?.name === game.name ? source : (games.find(({ name }) => name === game.name) ?? source);
  const [chosen, setChosen] = useState(playing?.id ?? games[0]?.id ?? "");
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const { detail, game: next } = useGame(chosen);
  const own = useMemo(() => (next ? ownRules(game, next) : []), [game, next]);
  const doc = useMemo(
    () =>
      next &&
      keeping(
        next,
        own.filter((rule) => isKept(rule, choices)),
      ),
    [next, own, choices],
  );
  const text = doc && JSON.stringify(tableCopy(doc));
  const differs = text !== undefined && text !== view.rules.doc;

  const apply = async (): Promise<unknown> => differs && (await send({ type: "table.rules", doc: text })) && onClose();
  return (
    <Dialog
      title={TITLE}
      onClose={onClose}
      onSubmit={apply}
      actions={
        <Button type="submit" kind="primary" disabled={!differs}>
          Play by these rules
        </Button>
      }
    >
      <Select
        label="Play the latest version of"
        hint="A table keeps its own copy of its game, so nothing changes until you say so here."
        value={chosen}
        choices={gameChoices(games)}
        onChange={setChosen}
      />
      {!detail && <Loading />}
      {detail && !next && (
        <Notice tone="bad">{detail.ok ? "That game has problems to mend in the workshop first." : detail.error}</Notice>
      )}
      {own.length > 0 && (
        <fieldset className="field">
          <legend className="label">That version lacks these. Keep them at this table?</legend>
          {own.map((rule) => (
            <Checkbox
              key={rule.label}
              label={rule.label}
              hint={rule.changes.length > 0 ? `Changed at this table. ${labelOf(rule.changes.join("; "))}` : undefined}
              checked={isKept(rule, choices)}
              onChange={(kept) => setChoices(new Map(choices).set(rule.label, kept))}
            />
          ))}
        </fieldset>
      )}
      {doc && (differs ? <RulesPreview doc={doc} /> : <p className="good">The table already plays this version.</p>)}
    </Dialog>
  );
}

function isKept({ label, isOwn }: OwnRule, choices: ReadonlyMap<string, boolean>): boolean {
  return choices.get(label) ?? isOwn;
}
