import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const version: string = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;

export const gamesFolder = fileURLToPath(new URL("../../games", import.meta.url));

export const webFolder = fileURLToPath(new URL("../web", import.meta.url));

/** It is found from the source too, which tests run. */
export const siteFolder = fileURLToPath(new URL("../../dist/site", import.meta.url));

/** Like the site, it is run from the build even when the source is run. */
export const siteWorker: string = new URL("../../dist/server/publishing/site-worker.js", import.meta.url).href;
