// All the script that a site's plain pages have. They read as well without it.
import "./reader.css";
import { keepForOffline } from "./offline.ts";

const finder = document.getElementById("finder");
const printer = document.getElementById("print");
keepForOffline(finder ? "../" : "./");

if (finder && printer) {
  finder.hidden = false;
  printer.hidden = false;
  printer.addEventListener("click", () => print());
  finder.addEventListener("input", ({ target }) => seek((target as HTMLInputElement).value));
  document.querySelector(".site-contents ol")?.addEventListener("click", () => {
    for (const input of finder.querySelectorAll("input")) input.value = "";
    seek("");
  });
}

/** Hides every rule that lacks one of the words. */
function seek(query: string): void {
  const terms = query.toLowerCase().split(/\s+/).filter(Boolean);
  let found = 0;
  for (const chapter of document.querySelectorAll<HTMLElement>(".rulebook-chapter")) {
    const title = chapter.querySelector("h2")?.textContent;
    const rules = [...chapter.querySelectorAll<HTMLElement>(".rulebook-article, .rulebook-entry, .rulebook-prose")];
    for (const rule of rules)
      rule.hidden = !terms.every((term) => `${title} ${rule.textContent}`.toLowerCase().includes(term));
    for (const table of chapter.querySelectorAll<HTMLElement>(":scope > .rulebook-table"))
      table.hidden = !table.querySelector(".rulebook-entry:not([hidden])");
    const shown = rules.filter(({ hidden }) => !hidden).length;
    chapter.hidden = shown === 0;
    found += shown;
  }
  document.querySelector("main")?.classList.toggle("searching", terms.length > 0);
  const status = finder?.querySelector("[role=status]");
  const count = found === 1 ? "1 rule mentions that." : `${found} rules mention that.`;
  if (status)
    status.textContent = terms.length === 0 ? "" : found === 0 ? "No rule says that. Try fewer words." : count;
}
