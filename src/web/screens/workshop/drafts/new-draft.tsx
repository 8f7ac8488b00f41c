import { type ReactNode, useState } from "react";
import { BLANK_FILES, houseRuleFiles, starterFiles } from "../../../../authoring/starter.ts";
import type { Files } from "../../../../game/load/memory-reader.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { GameSummary } from "../../../../table/protocol/api.ts";
import { gameChoices, gamePath } from "../../../parts/connection/games.ts";
import { hostKey } from "../../../parts/connection/keys.ts";
import { attempt } from "../../../parts/connection/request.ts";
import { navigate } from "../../../ui/browser/address.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Segmented, Select } from "../../../ui/controls/choice.tsx";
import { TextField } from "../../../ui/controls/field.tsx";
import { Dialog } from "../../../ui/overlays/dialog.tsx";
import { createDraft, renamed, workshopPath } from "./drafts.ts";

export const START_KINDS = ["new", "house", "copy"] as const;
export type Start = (typeof START_KINDS)[number];

export const STARTS: Readonly<Record<Start, { title: string; text: string; verb: string }>> = {
  new: {
    title: "A new game",
    text: "One short file that already plays. Or a blank page, for the tutorial.",
    verb: "Start a game",
  },
  house: {
    title: "House rules",
    text: "A few lines on top of a game. All that you leave alone stays as it is.",
    verb: "Write house rules",
  },
  copy: { title: "A copy", text: "Every file of a game, to read and to rework as your own.", verb: "Copy a game" },
};

const PAGES = [
  { value: "sample", label: "A small game" },
  { value: "blank", label: "A blank page" },
] as const;

export function NewDraft({
  start,
  games,
  onClose,
}: {
  start: Start;
  games: readonly GameSummary[];
  onClose: () => void;
}): ReactNode {
  const offered = games.filter(({ source }) => start === "copy" || source === "bundled");
  const [id, setId] = useState(offered[0]?.id ?? "");
  const [typed, setTyped] = useState("");
  const [page, setPage] = useState<(typeof PAGES)[number]["value"]>("sample");
  const [busy, setBusy] = useState(false);
  const base = offered.find((game) => game.id === id)?.name;
  const usual = { new: "My game", house: `${base}, our way`, copy: `Copy of ${base}` }[start];
  const name = typed.trim() || usual;

  async function firstFiles(): Promise<Files | undefined> {
    if (start === "new") return page === "blank" ? BLANK_FILES : starterFiles(name);
    if (start === "house") return houseRuleFiles(id, name);
    const answer = await attempt<Files>(`${gamePath(id)}/files`, hostKey());
    return answer.ok ? renamed(answer.value, name) : undefined;
  }

  async function create(): Promise<void> {
    setBusy(true);
    const files = await firstFiles();
    const made = files && (await createDraft(name, files));
    setBusy(false);
    if (made) navigate(workshopPath(made));
  }

  const actions = (
    <Button type="submit" kind="primary" disabled={busy}>
      Create the draft
    </Button>
  );
  return (
    <Dialog title={STARTS[start].title} onClose={onClose} onSubmit={create} actions={actions}>
      {start !== "new" && <Select label="Game" value={id} choices={gameChoices(offered)} onChange={setId} />}
      {start === "new" && <Segmented label="Start from" value={page} choices={PAGES} onChange={setPage} />}
      <TextField label="Name" autoFocus placeholder={usual} maxLength={LIMITS.name} value={typed} onChange={setTyped} />
    </Dialog>
  );
}
