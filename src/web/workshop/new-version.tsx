import { type ReactNode, useMemo, useState } from "react";
import { entriesDoc } from "../../authoring/add-entries.ts";
import { type Destination, destinations } from "../../authoring/destinations.ts";
import { sameName } from "../../formula/suggest.ts";
import { type DataMap, isMap } from "../../game/data.ts";
import { type Doc, dataOf, tableCopy } from "../../game/doc.ts";
import type { Game } from "../../game/game.ts";
import { extend } from "../../game/merge.ts";
import { Part } from "../../game/part.ts";
import { Problems } from "../../game/problem.ts";
import type { Home } from "../../table/api.ts";
import { gameChoices } from "../connection/games.ts";
import { hostKey } from "../connection/keys.ts";
import { useRequest } from "../connection/request.ts";
import { useGame } from "../connection/use-game.ts";
import { RulesPreview } from "../gm/rules-preview.tsx";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Select } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loading } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";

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
  const strays = useMemo(() => (next ? straysOf(game, next) : []), [game, next]);
  const isKept = ({ label, data }: Stray): boolean => choices.get(label) ?? data.origin === "added";
  const doc =
    next && strays.filter(isKept).reduce((all: Doc, stray) => extend(all, entriesDoc(stray.to, [stray])), next.doc);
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
      {strays.length > 0 && (
        <fieldset className="field">
          <legend className="label">That version lacks these. Keep them at this table?</legend>
          {strays.map((stray) => (
            <Checkbox
              key={stray.label}
              label={stray.label}
              checked={isKept(stray)}
              onChange={(kept) => setChoices(new Map(choices).set(stray.label, kept))}
            />
          ))}
        </fieldset>
      )}
      {doc && (differs ? <RulesPreview doc={doc} /> : <p className="good">The table already plays this version.</p>)}
    </Dialog>
  );
}

interface Stray {
  readonly to: Destination;
  readonly name: string;
  readonly label: string;
  readonly data: DataMap;
}

/** Entries that the table has and the other version lacks, such as those that the GM added by form. */
function straysOf(game: Game, next: Game): Stray[] {
  const root = new Part(game.doc, new Problems());
  return destinations(next).flatMap((to) => {
    const section = to.path.reduce((part, key) => part.get(key), root);
    return (section.isMap ? section.pairs() : []).flatMap(({ key: name, doc }) => {
      const data = doc && dataOf(doc);
      const known = to.shape.entry(name) || to.names.some((each) => sameName(each, name));
      return known || !isMap(data) ? [] : { to, name, label: `${name} (${to.one})`, data };
    });
  });
}
