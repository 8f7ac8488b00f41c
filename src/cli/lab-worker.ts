export { tallyOf as default } from "../lab/batch.ts";
