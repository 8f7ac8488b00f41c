import { type ReactNode, useState } from "react";
import { applyMethod } from "../../../../character/methods.ts";
import { randomCharacter } from "../../../../character/random/random-character.ts";
import { secureDice } from "../../../../formula/dice/dice.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import { defined } from "../../../../game/load/sheet/instance-data.ts";
import { loadActor } from "../../../../rules/state/load.ts";
import { saveActor } from "../../../../rules/state/save.ts";
import type { Passport } from "../../../../table/sheets/travel/passport.ts";
import { pickFile } from "../../../ui/browser/files.ts";
import { pickedText } from "../../../ui/browser/picked-text.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/display/notice.tsx";
import { toast } from "../../../ui/overlays/toast.tsx";
import { orFault } from "../../context/safely.ts";
import { useBuilder } from "../state/context.ts";

/** Two ways to a whole character at once: by chance, or from a file. */
export function Shortcuts({ onFilled }: { onFilled: () => void }): ReactNode {
  const { ledger, replace, roll, setPassport } = useBuilder();
  const { game } = ledger.actor;
  const [problems, setProblems] = useState<readonly string[]>([]);

  function fill(data: DataMap, passport?: Passport): void {
    const before = ledger.save();
    replace(data);
    setPassport(passport);
    function undo(): void {
      replace(before);
      setPassport(undefined);
    }
    onFilled();
    const worked = Object.keys(before).some((key) => key !== "name");
    if (worked) toast("This replaces what you had.", { action: { label: "Undo", onSelect: undo } });
  }

  /** Makes a random character. Its scores go through `roll`, so that a table logs them like any other roll. */
  async function leaveToChance(): Promise<void> {
    const before = ledger.save();
    const kept = game.vocabulary.character.fields.filter(({ award, index }) => award || index === 0);
    const actor = loadActor(game, "", defined(kept.map(({ key }) => [key, before[key]])));
    for (const group of game.vocabulary.groups) {
      const method = game.methods.find((each) => each.for === group);
      if (!method?.roll) continue;
      const totals = await roll(method, false);
      if (!totals) return;
      applyMethod(actor, method, totals);
    }
    const made = orFault(() => randomCharacter(game, secureDice(), saveActor(actor)));
    if (made instanceof Error) toast(made.message, { tone: "bad" });
    else fill(made);
  }

  async function open(file: File): Promise<void> {
    const picked = await pickedText(file);
    if ("refusal" in picked) return setProblems([picked.refusal]);
    const { unpackFile } = await import("../../../../table/sheets/travel/luggage.ts");
    const read = unpackFile(picked.text, file.name, game);
    if (Array.isArray(read)) setProblems(read);
    else fill(read.data, read.passport);
  }

  return (
    <>
      <div className="row">
        <Button icon="die" onClick={leaveToChance}>
          Surprise me
        </Button>
        <Button icon="upload" onClick={() => pickFile(".yaml,.yml,.json,.txt", open)}>
          Open a file
        </Button>
      </div>
      {problems.length > 0 && (
        <Notice tone="bad">
          <p>That file could not be read, so nothing has changed.</p>
          <ul>
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
