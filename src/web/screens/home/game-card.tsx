import type { ReactNode } from "react";
import type { GameSummary } from "../../../table/protocol/api.ts";
import { useOpenTable } from "../../parts/connection/open-table.ts";
import { accentStyle } from "../../ui/browser/accent.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { joined } from "../../ui/display/list.tsx";
import { Notice, Tag } from "../../ui/display/notice.tsx";

const PROBLEMS_SHOWN = 3;

export function GameCard({ game, onNewTable }: { game: GameSummary; onNewTable: () => void }): ReactNode {
  const open = useOpenTable();
  const { id, name, text, source, adventures, problems } = game;
  return (
    <article className="home-game card accented" style={accentStyle(game.accent)} aria-label={name}>
      <h3>
        {name} {source !== "bundled" && <Tag>{source === "draft" ? "Draft" : "From a folder"}</Tag>}
      </h3>
      <p className="muted grow">{text}</p>
      {problems.length > 0 ? (
        <Notice tone="warn">
          <b>This game cannot be played until it is mended.</b>
          <ul className="small-text">
            {joined(problems.slice(0, PROBLEMS_SHOWN).map((problem) => <li>{problem}</li>))}
          </ul>
        </Notice>
      ) : (
        <>
          {adventures.map((adventure) => (
            <div key={adventure.id} className="home-adventure">
              <p>
                <span className="label">A ready-made adventure</span> <b>{adventure.name}</b>{" "}
                <span className="hint">{adventure.text}</span>
              </p>
              <Button kind="primary" onClick={() => open({ game: id, adventure: adventure.id })}>
                Play now
              </Button>
            </div>
          ))}
          <div className="row spread">
            <Button onClick={onNewTable}>New table…</Button>
            <LinkButton kind="quiet" icon="book" href={`/rulebook/${encodeURIComponent(id)}`}>
              Rulebook
            </LinkButton>
          </div>
        </>
      )}
    </article>
  );
}
