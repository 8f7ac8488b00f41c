import { mayCancel } from "../../pending/pending.ts";
import { find } from "../../state/state.ts";
import type { Handlers } from "../../transaction.ts";

export const PENDING: Handlers<"pending.cancel"> = {
  "pending.cancel"(transaction, { pending: id }) {
    const { sender, isGm } = transaction;
    const pending = find(transaction.state.pending, id);
    if (!pending || !(isGm || pending.seat === sender.id)) return "That roll is no longer waiting.";
    if (!isGm && !mayCancel(pending, sender.id)) return "Once a die has fallen, only the GM can call the roll off.";
    transaction.set(["pending", id]);
    transaction.marks.readers = [pending.seat, pending.question.seat];
    transaction.say("The roll was called off");
    return undefined;
  },
};
