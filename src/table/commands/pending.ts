import type { Handlers } from "../draft.ts";
import { mayCancel } from "../pending.ts";
import { find } from "../state.ts";

export const PENDING: Handlers<"pending.cancel"> = {
  "pending.cancel"(draft, { pending: id }) {
    const { sender, isGm } = draft;
    const pending = find(draft.state.pending, id);
    if (!pending || !(isGm || pending.seat === sender.id)) return "That roll is no longer waiting.";
    if (!isGm && !mayCancel(pending, sender.id)) return "Once a die has fallen, only the GM can call the roll off.";
    draft.set(["pending", id]);
    draft.marks.readers = [pending.seat, pending.question.seat];
    draft.say("The roll was called off");
    return undefined;
  },
};
