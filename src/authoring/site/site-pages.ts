import type { Game } from "../../game/model/game.ts";
import { legibleAccents } from "../../rulebook/accent.ts";
import type { Chapter } from "../../rulebook/article.ts";
import { htmlOf, type Markup, tag } from "../../rulebook/pages/markup.ts";
import { chapterId, chapterMarkup, forewordMarkup } from "../../rulebook/pages/pages.ts";
import { listed } from "../../rulebook/words/english.ts";
import type { GameSummary } from "../../table/protocol/api.ts";
import { APP_PAGE, BOOK_PAGE, META } from "./publication.ts";

/** The scripts and styles that a page needs, by their paths in the site. */
export interface Bundle {
  readonly script: string;
  readonly imports: readonly string[];
  readonly styles: readonly string[];
}

/** Nothing comes from another host, and no text of an author's could run even if it were taken for a script. */
const POLICY =
  "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; connect-src 'self' blob:; object-src 'none'; base-uri 'none'";
const PAPER = "#f7f2e7";

/** `top` leads from the page to the site's top folder. */
function page(game: Game, title: string, top: string, bundle: Bundle, head: Markup[], ...body: Markup[]): string {
  const { light, dark } = legibleAccents(game.accent) ?? {};
  const html = tag(
    "html",
    { lang: "en", style: `--accent-light:${light};--accent-dark:${dark}` },
    tag(
      "head",
      {},
      tag("meta", { charset: "utf-8" }),
      tag("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
      tag("meta", { name: "viewport", content: "width=device-width, initial-scale=1, viewport-fit=cover" }),
      tag("meta", { name: "color-scheme", content: "light dark" }),
      tag("meta", { name: "description", content: game.text }),
      tag("title", {}, title),
      tag("link", { rel: "icon", href: `${top}icon.svg`, type: "image/svg+xml" }),
      tag("link", { rel: "apple-touch-icon", href: `${top}icon-192.png` }),
      tag("link", { rel: "manifest", href: `${top}app.webmanifest` }),
      head,
      bundle.styles.map((path) => tag("link", { rel: "stylesheet", href: top + path })),
      bundle.imports.map((path) => tag("link", { rel: "modulepreload", href: top + path })),
      tag("script", { type: "module", src: top + bundle.script }),
    ),
    tag("body", {}, body),
  );
  return `<!doctype html>\n${htmlOf(html)}\n`;
}

export function introPage(
  game: Game,
  book: readonly Chapter[],
  adventures: GameSummary["adventures"],
  bundle: Bundle,
): string {
  const way = (href: string, name: string, text: string): Markup =>
    tag("li", {}, tag("a", { href }, name), tag("p", {}, text));
  const play =
    adventures.length > 0
      ? `Play alone or round one screen, starting with ${listed(
          adventures.map(({ name }) => `“${name}”`),
          "or",
        )}.`
      : "Keep sheets, roll dice and run fights, alone or round one screen.";
  const usual = game.roles.check ?? game.checks.find(({ hidden }) => !hidden);
  const core = book.findIndex(({ part }) => part === "roll");
  const main = tag(
    "main.stack.loose",
    {},
    tag("div.page-title", {}, tag("h1", {}, game.name), game.text && tag("p.lead", {}, game.text)),
    tag(
      "ul.site-ways",
      {},
      way(BOOK_PAGE, "Rulebook", "Read the whole game, search it, or print it with a blank sheet."),
      way(
        `${APP_PAGE}?/build`,
        "Make a character",
        "Step by step, or let the dice do it. The sheet then rolls for you.",
      ),
      way(APP_PAGE, "Play", play),
    ),
    usual?.text &&
      tag(
        "section.stack.tight",
        {},
        tag("h2", {}, "How it plays"),
        tag("p", {}, usual.text, " ", core >= 0 && tag("a", { href: `${BOOK_PAGE}#${chapterId(core)}` }, "Read on.")),
      ),
    tag(
      "section.stack.tight",
      {},
      tag("h2", {}, "Under the hood"),
      tag(
        "p",
        {},
        "See the ",
        tag("a", { href: `${APP_PAGE}?/odds` }, "exact odds"),
        " of any roll, or try a fight thousands of times in the ",
        tag("a", { href: `${APP_PAGE}?/lab` }, "lab"),
        ".",
      ),
    ),
  );
  const foot = tag(
    "footer.site-foot",
    {},
    game.credit && tag("p", {}, game.credit),
    tag(
      "p",
      {},
      "After one visit this site works offline, and a phone can add it to its home screen. Made with Rulewright.",
    ),
  );
  return page(game, game.name, "", bundle, [], tag("div.page.site-intro", {}, main, foot));
}

export function bookPage(game: Game, book: readonly Chapter[], bundle: Bundle): string {
  const head = tag(
    "header.running-head.no-print",
    {},
    tag("a.wordmark", { href: "../index.html" }, game.name),
    tag(
      "div.row",
      {},
      tag("a.button.quiet.small", { href: `../${APP_PAGE}?/build` }, "Make a character"),
      tag("a.button.quiet.small", { href: `../${APP_PAGE}` }, "Play"),
      tag("button.button.quiet.small", { type: "button", id: "print", hidden: "" }, "Print"),
    ),
  );
  const contents = tag(
    "nav.site-contents",
    { "aria-label": "Contents" },
    tag(
      "div.field.no-print",
      { id: "finder", hidden: "" },
      tag("input", { type: "search", "aria-label": "Search the rules", placeholder: "Search the rules" }),
      tag("p.hint", { role: "status" }),
    ),
    tag("h2", {}, "Contents"),
    tag(
      "ol",
      {},
      book.map(({ label }, index) => tag("li", {}, tag("a", { href: `#${chapterId(index)}` }, label))),
    ),
  );
  const title = tag(
    "div.page-title",
    {},
    tag("h1", {}, game.name),
    game.text && tag("p.lead", {}, game.text),
    forewordMarkup(game, book),
  );
  const main = tag(
    "main.rulebook.site-book",
    {},
    title,
    contents,
    tag(
      "div",
      {},
      book.map((chapter, index) => chapterMarkup(chapter, index)),
    ),
  );
  return page(game, `The rules of ${game.name}`, "../", bundle, [], tag("div.page", {}, head, main));
}

export function appPage(game: Game, publication: string, bundle: Bundle): string {
  const head = [
    tag("meta", { name: META.game, content: game.id }),
    tag("meta", { name: META.publication, content: publication }),
  ];
  const waiting = tag(
    "p.page.site-waiting",
    {},
    "This page needs JavaScript, and a web server: it cannot run from a folder. The ",
    tag("a", { href: BOOK_PAGE }, "rulebook"),
    " needs neither.",
  );
  return page(game, game.name, "", bundle, head, tag("div", { id: "app" }, waiting));
}

/** What a phone needs to install the site. */
export function webManifest({ name, text }: Game): string {
  const icons = [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" }));
  const look = { display: "standalone", background_color: PAPER, theme_color: PAPER, icons };
  return JSON.stringify({ name, description: text, start_url: APP_PAGE, scope: "./", ...look });
}
