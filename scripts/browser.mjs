import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell is first because it opens a page in a quarter of the time that a whole browser takes. */
const programs = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];

function usualPlaces() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(Boolean);
  return [
    ...programs.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...["Google Chrome", "Chromium", "Microsoft Edge"].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...windowsFolders.flatMap((folder) => [
      join(folder, "Google", "Chrome", "Application", "chrome.exe"),
      join(folder, "Microsoft", "Edge", "Application", "msedge.exe"),
    ]),
  ];
}

/** The path of RULEWRIGHT_BROWSER, an installed Chrome, Chromium or Edge, or Playwright's own download. */
export async function findBrowser() {
  const installed = process.env.RULEWRIGHT_BROWSER ?? usualPlaces().find(existsSync);
  if (installed) return installed;
  const downloaded = (await import("playwright-core")).chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

export const quietFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
