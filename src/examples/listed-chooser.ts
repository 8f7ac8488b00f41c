import { choiceNamed } from "../formula/check/types.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import type { ChoiceRequest, Chooser } from "../rules/choices/chooser.ts";
import { RuleError } from "../rules/errors.ts";

/** Answers with the choices that a step of an example lists, in order. Once they run out, each rule takes its default. */
export class ListedChooser implements Chooser {
  private readonly left: DocCursor[];

  constructor(listed: DocCursor) {
    this.left = listed.items();
  }

  choose({ options, pick, byDefault }: ChoiceRequest): readonly string[] {
    const next = this.left.shift();
    if (!next) return byDefault;
    const ids = options.map(({ id }) => id);
    const chosen = next.items().map((each) => each.text() ?? "");
    if (chosen.length !== pick) throw new RuleError(`this choice takes ${pick} of: ${ids.join(", ")}`);
    return chosen.map((text) => {
      const id = choiceNamed(ids, text);
      if (id === undefined) throw new RuleError(`'${text}' is not on offer here; choose from: ${ids.join(", ")}`);
      return id;
    });
  }

  isSecret(): boolean {
    return false;
  }

  /** Throws if a choice that was listed was never asked for. */
  finish(): void {
    if (this.left.length > 0) throw new RuleError(`${this.left.length} of the choices listed here never came up`);
  }
}
