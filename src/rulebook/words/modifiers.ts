import { sameName } from "../../formula/suggest.ts";
import type { DocCursor } from "../../game/document/doc-cursor.ts";
import { STAGES } from "../../game/model/sheet/modifier.ts";
import { inSentence, is, listed, sentence } from "./english.ts";
import { lossOf } from "./fold.ts";
import type { Phrases } from "./phrases.ts";

export function modifierText(modifier: DocCursor, outer: Phrases): string {
  const changes = modifier
    .get("change")
    .items()
    .map((cursor) => targetOf(cursor, outer));
  const changed = listed(changes.map(({ words }) => words));
  const say = changes[0]?.say ?? outer;
  const stages = STAGES.filter((stage) => modifier.get(stage).present).map((stage, index) => {
    const target = index === 0 ? changed : "it";
    const syntax = say.read(modifier.get(stage));
    const loss = lossOf(syntax);
    const amount = say.value(stage === "add" ? (loss ?? syntax) : syntax);
    const pause = amount.includes(",") ? "," : "";
    return {
      set: `${is(target)} ${amount} instead`,
      multiply: `multiply ${target} by ${amount}`,
      divide: `divide ${target} by ${amount}`,
      add: loss ? `take ${amount}${pause} from ${target}` : `add ${amount}${pause} to ${target}`,
      min: `${is(target)} at least ${amount}`,
      max: `${is(target)} at most ${amount}`,
    }[stage];
  });
  const round = modifier.get("round").present ? `, rounding ${modifier.get("round").text()}` : "";
  const isConditional = modifier.get("when").present && say.truth(modifier.get("when")) === undefined;
  const when = isConditional ? `when ${say.clause(modifier.get("when"))}, ` : "";
  const once = modifier.get("stacks").flag() === false ? " This counts once, however many you have." : "";
  return sentence(`${when}${stages.join(", then ")}${round}`) + once;
}

/** What a modifier changes, and the phrases for its formulas, which know a check's inputs or the changed entry. */
function targetOf(change: DocCursor, say: Phrases): { words: string; say: Phrases } {
  const { vocabulary } = say.game;
  const [head = "", member] = (change.text() ?? "").split(".");
  const check = member && vocabulary.checks.find(({ key }) => sameName(key, head));
  if (check && sameName(member, "total"))
    return { words: `the total of “${check.label}”`, say: say.inside(check.cursor) };
  const kind = member && vocabulary.entityType(head);
  if (!kind || !member) return { words: say.about(undefined).value(change), say };
  return { words: `each ${inSentence(kind.one)}’s ${say.about(kind).names.member(member)}`, say };
}
