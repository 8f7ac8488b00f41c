export { tallyOf as default } from "../lab/run/batch.ts";
