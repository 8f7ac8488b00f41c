import { type ReactNode, useState } from "react";
import type { Files } from "../../../../game/load/memory-reader.ts";
import type { GameSummary } from "../../../../table/protocol/api.ts";
import { gamePath } from "../../../parts/connection/games.ts";
import { hostKey } from "../../../parts/connection/keys.ts";
import { attempt } from "../../../parts/connection/request.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Link } from "../../../ui/controls/link.tsx";
import { Tag } from "../../../ui/display/notice.tsx";
import { Section } from "../../../ui/display/page.tsx";
import { Confirm } from "../../../ui/overlays/confirm.tsx";
import { Menu } from "../../../ui/overlays/menu.tsx";
import { downloadFiles, draftPath, workshopPath } from "./drafts.ts";
import { NewDraft, START_KINDS, STARTS, type Start } from "./new-draft.tsx";

export function DraftList({ games, onChange }: { games: readonly GameSummary[]; onChange: () => void }): ReactNode {
  const [starting, setStarting] = useState<Start>();
  const [doomed, setDoomed] = useState<GameSummary>();
  const own = games.filter(({ source }) => source !== "bundled");

  async function save({ id, name }: GameSummary): Promise<void> {
    const files = await attempt<Files>(`${gamePath(id)}/files`, hostKey());
    if (files.ok) await downloadFiles(name, files.value);
  }

  async function remove({ id }: GameSummary): Promise<void> {
    await attempt(draftPath(id) ?? "", hostKey(), { method: "DELETE" });
    onChange();
  }

  return (
    <>
      {own.length > 0 && (
        <Section title="Your games">
          <ul className="ruled">
            {own.map((game) => (
              <li key={game.id}>
                <Link className="workshop-draft grow" href={workshopPath(game.id)}>
                  <b>{game.name}</b> <span className="hint">{game.text}</span>
                </Link>
                {game.source === "folder" && <Tag>From a folder</Tag>}
                {game.problems.length > 0 && <Tag tone="bad">Needs mending</Tag>}
                <Menu
                  label={`More for ${game.name}`}
                  items={[
                    { label: "Download", onSelect: () => save(game) },
                    game.source === "draft" && { label: "Delete", danger: true, onSelect: () => setDoomed(game) },
                  ]}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="Start a draft">
        <div className="grid workshop-starts">
          {START_KINDS.map((kind) => (
            <div key={kind} className="card stack tight">
              <h3>{STARTS[kind].title}</h3>
              <p className="muted grow">{STARTS[kind].text}</p>
              <Button kind={kind === "new" ? "primary" : "plain"} onClick={() => setStarting(kind)}>
                {STARTS[kind].verb}
              </Button>
            </div>
          ))}
        </div>
        <p className="muted">
          Prefer your own editor? <code>rulewright init DIR</code> starts a game in a folder, and with{" "}
          <code>rulewright serve --game DIR</code> it shows here as you change it.
        </p>
      </Section>
      {starting && <NewDraft start={starting} games={games} onClose={() => setStarting(undefined)} />}
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          verb="Delete the draft"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          Its files will be gone for good. Tables that play it keep their own copy of the rules.
        </Confirm>
      )}
    </>
  );
}
