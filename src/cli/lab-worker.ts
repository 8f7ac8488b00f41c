export { tallyOf as default } from "../lab/run/batch.ts";
export { fightBout } from "../playtest/fights/bout.ts";
