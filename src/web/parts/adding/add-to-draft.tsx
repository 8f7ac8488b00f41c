import { type ReactNode, useMemo } from "react";
import { addEntries } from "../../../authoring/add-entries.ts";
import type { Doc, FilePosition } from "../../../game/document/doc.ts";
import { DocCursor } from "../../../game/document/doc-cursor.ts";
import { Problems } from "../../../game/document/problem.ts";
import { buildGame } from "../../../game/load/game.ts";
import type { Files } from "../../../game/load/memory-reader.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { AddDialog, type Addition } from "./add-dialog.tsx";

interface AddToDraftProps {
  /** Of a game that has no problems. */
  readonly doc: Doc;
  readonly files: Files;
  readonly main: string;
  readonly onEdit: (files: Files) => void;
  readonly onShow: (at: FilePosition) => void;
  readonly onClose: () => void;
}

export default function AddToDraft({ doc, files, main, onEdit, onShow, onClose }: AddToDraftProps): ReactNode {
  const game = useMemo(() => buildGame(doc), [doc]);

  /** Writes each entry to the draft's file that has its name, or else the last with its section, or else the main. */
  function add({ to, entries }: Addition): void {
    const section = to.path.reduce((cursor, key) => cursor.get(key), new DocCursor(doc, new Problems()));
    const ownFile = (cursor: DocCursor): string[] =>
      [cursor.doc?.at?.file ?? ""].filter((file) => Object.hasOwn(files, file));
    const usual = [section, ...(section.isMap ? section.pairs() : [])].flatMap(ownFile).at(-1) ?? main;
    const fileOf = (name: string): string => ownFile(section.get(name))[0] ?? usual;
    const changed = [...new Set(entries.map(({ name }) => fileOf(name)))];
    const texts = changed.map((file) => [
      file,
      addEntries(
        files[file] ?? "",
        to,
        entries.filter(({ name }) => fileOf(name) === file),
      ),
    ]);
    onEdit({ ...files, ...Object.fromEntries(texts) });
    const [file = main, text = ""] = texts[0] ?? [];
    const line = text.split("\n").findLastIndex((each) => each.trimStart().startsWith(`${entries[0]?.name}:`));
    onShow({ file, line: Math.max(line, 0) + 1, column: 1 });
  }

  /** The loader forgives some things, such as tabs, that writing the file out again does not. */
  function tryToAdd(addition: Addition): boolean {
    try {
      add(addition);
      return true;
    } catch (error) {
      toast(`${error instanceof Error ? error.message : error} Check that it is indented with spaces.`, {
        tone: "bad",
      });
      return false;
    }
  }

  return game.ok && <AddDialog title="Add to the draft" game={game.value} onAdd={tryToAdd} onClose={onClose} />;
}
