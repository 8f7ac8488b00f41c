import type { ReactNode } from "react";
import { useRef, useState } from "react";
import { LIMITS } from "../../../table/limits.ts";
import type { PageLink } from "../../../table/pages/markup.ts";
import { writeLink } from "../../../table/pages/markup.ts";
import type { PageView } from "../../../table/pages/reading.ts";
import type { CommandOf } from "../../../table/protocol/command.ts";
import { PICTURE_TYPES, uploadPicture } from "../../parts/canvas/picture.ts";
import { useTable } from "../../parts/context/table.ts";
import { Finder } from "../../parts/pages/finder.tsx";
import { useFound } from "../../parts/pages/use-found.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { Field, TextField } from "../../ui/controls/field.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { useSharedText } from "./use-shared-text.ts";

export default function PageEditor({ page }: { page: PageView }): ReactNode {
  const table = useTable();
  const { isGm, send } = table;
  const { id, title, folder, owner, person } = page;
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, type] = useSharedText(page.text, box, (text, from) =>
    send({ type: "page.write", page: id, text, from }),
  );
  const [isLinking, setLinking] = useState(false);

  /** Puts marks around what is selected, or around an example that is then selected for typing over. */
  function insert(before: string, example = "", after = ""): void {
    const area = box.current;
    if (!area) return;
    const { selectionStart: start, selectionEnd: end, value } = area;
    const inside = (example && value.slice(start, end)) || example;
    area.setRangeText(before + inside + after, example ? start : end, end, "end");
    type(area.value);
    // A menu or a dialog gives the focus back to its button as it closes.
    setTimeout(() => {
      area.focus();
      if (example) area.setSelectionRange(start + before.length, start + before.length + inside.length);
    });
  }

  async function addPicture(file: File): Promise<void> {
    const picture = await uploadPicture(table, file);
    if (typeof picture === "string") toast(picture, { tone: "bad" });
    else insert(`\n![](picture:${picture.id})\n`);
  }

  const isGmsOwn = isGm && owner === null;
  const entry = table.game.roles.check?.inputs.find(({ of }) => of?.kind === "group")?.of?.entries[0]?.key;
  return (
    <div className="stack">
      <div className="grid journal-fields">
        <TextField
          label={person ? "Name" : "Title"}
          maxLength={LIMITS.name}
          value={title}
          onCommit={(next) => send({ type: "page.set", page: id, title: next })}
        />
        <TextField
          label="Folder"
          placeholder="Places/The harbor"
          maxLength={LIMITS.name}
          value={folder}
          onCommit={(next) => send({ type: "page.set", page: id, folder: next })}
        />
      </div>
      {person && <PersonFields page={page} />}
      <div className="row">
        <Button small onClick={() => setLinking(true)}>
          Link
        </Button>
        <Button small onClick={() => pickFile(PICTURE_TYPES, addPicture)}>
          Picture
        </Button>
        <Button small onClick={() => insert("[[roll: ", "2d6", "]]")}>
          Dice
        </Button>
        {isGmsOwn && (
          <>
            <Button
              small
              onClick={() =>
                insert(
                  "[[call: ",
                  entry ?? table.game.roles.check?.label ?? "A check",
                  " | What they gain | What it costs]]",
                )
              }
            >
              Call for a roll
            </Button>
            <Button small onClick={() => insert("[[treasure: ", "2 torches, a map", "]]")}>
              Treasure
            </Button>
            {!person && (
              <Button small icon="hidden" onClick={() => insert("%%", "Only you see this.", "%%")}>
                Secret
              </Button>
            )}
          </>
        )}
      </div>
      <Field
        label={person ? "Private notes" : "Text"}
        hint="It is saved as you type. # starts a heading, - a list, and **stars** make bold."
      >
        {(control) => (
          <textarea
            {...control}
            ref={box}
            rows={16}
            maxLength={LIMITS.notes}
            value={text}
            onChange={({ target }) => type(target.value)}
          />
        )}
      </Field>
      {isLinking && <LinkPicker onPick={(link) => insert(writeLink(link))} onClose={() => setLinking(false)} />}
    </div>
  );
}

function PersonFields({ page: { id, person, sheet } }: { page: PageView }): ReactNode {
  const table = useTable();
  const set = (change: CommandOf<"page.set">["person"]): Promise<unknown> =>
    table.send({ type: "page.set", page: id, person: change });
  async function setPortrait(file: File): Promise<void> {
    const picture = await uploadPicture(table, file);
    if (typeof picture === "string") toast(picture, { tone: "bad" });
    else await set({ portrait: picture.id });
  }
  const choices = [
    { value: "none", label: "None" },
    ...(sheet ? [{ value: "own", label: "Their own sheet" }] : []),
    ...table.game.creatures.map(({ key, label }) => ({ value: `like ${key}`, label: `Like ${label}` })),
  ];
  return (
    <>
      <TextField
        label="Public line"
        hint="What players read when you show this person."
        maxLength={LIMITS.text}
        value={person?.line ?? ""}
        onCommit={(line) => set({ line })}
      />
      <div className="row bottom">
        <Select
          label="Numbers"
          className="grow"
          value={sheet ? "own" : "none"}
          choices={choices}
          onChange={(value) => set({ numbers: value === "none" ? null : { creature: value.slice("like ".length) } })}
        />
        <Button icon="upload" onClick={() => pickFile(PICTURE_TYPES, setPortrait)}>
          {person?.portrait ? "Change the portrait" : "Add a portrait"}
        </Button>
      </div>
    </>
  );
}

function LinkPicker({ onPick, onClose }: { onPick: (link: PageLink) => void; onClose: () => void }): ReactNode {
  const [query, setQuery] = useState("");
  const found = useFound(query).flatMap(({ link, ...it }) => (link ? { ...it, onPick: () => onPick(link) } : []));
  return <Finder title="Link to" {...{ query, setQuery, found, onClose }} />;
}
