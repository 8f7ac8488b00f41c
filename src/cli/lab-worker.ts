export { runBatch as default } from "../lab/run/batch.ts";
