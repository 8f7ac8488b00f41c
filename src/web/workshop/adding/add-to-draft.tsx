import type { ReactNode } from "react";
import { addEntries } from "../../../authoring/add-entries.ts";
import type { Game } from "../../../game/game.ts";
import { Part } from "../../../game/part.ts";
import { Problems } from "../../../game/problem.ts";
import type { Files } from "../../../table/api.ts";
import { toast } from "../../ui/toast.tsx";
import { AddDialog, type Addition } from "./add-dialog.tsx";

interface AddToDraftProps {
  readonly game: Game;
  readonly files: Files;
  readonly main: string;
  readonly onEdit: (files: Files) => void;
  readonly onChoose: (file: string) => void;
  readonly onClose: () => void;
}

export default function AddToDraft({ game, files, main, onEdit, onChoose, onClose }: AddToDraftProps): ReactNode {
  /** An entry goes where its namesake is, or else after the last of its kind, as long as that is the draft's own file. */
  function add({ to, entries }: Addition): void {
    const section = to.path.reduce((part, key) => part.get(key), new Part(game.doc, new Problems()));
    const ownFile = ({ doc }: Part): string[] => (doc?.at && Object.hasOwn(files, doc.at.file) ? [doc.at.file] : []);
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
    onChoose(changed[0] ?? main);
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

  return <AddDialog title="Add to the draft" game={game} onAdd={tryToAdd} onClose={onClose} />;
}
