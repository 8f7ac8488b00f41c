import type { Chapter } from "../../../rulebook/article.ts";
import { bookOf } from "../../../rulebook/book.ts";
import { chapterMarkup, forewordMarkup } from "../../../rulebook/pages/pages.ts";
import { rulebookOf } from "../../../rulebook/rulebook.ts";
import { memo } from "../../../table/memo.ts";
import { drawn } from "./marked-up.tsx";
import "./rulebook.css";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import type { Game } from "../../../game/model/game.ts";
import { findArticle, type Mention, search, termsOf } from "../../../rulebook/article.ts";
import { Select } from "../../ui/controls/choice.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Empty } from "../../ui/display/empty.tsx";
import { joined } from "../../ui/display/list.tsx";

/** A game's rules, with contents and search. It opens at the rule that `at` mentions. */
export function Rulebook({ game, at }: { game: Game; at?: Mention }): ReactNode {
  const book = useBook(game, at === undefined);
  const [query, setQuery] = useState("");
  const settled = useDeferredValue(query);
  const terms = useMemo(() => termsOf(settled), [settled]);
  const chapters = useMemo(() => (terms.length > 0 ? search(book, terms) : book), [book, terms]);
  const sought = at && findArticle(book, at);
  const found = chapters.reduce((sum, { articles, entries }) => sum + articles.length + entries.length, 0);
  const root = useRef<HTMLDivElement>(null);
  const pages = useMemo(
    () => joined(chapters.map((chapter, index) => drawn(chapterMarkup(chapter, index, sought), terms))),
    [chapters, sought, terms],
  );

  useEffect(() => {
    root.current?.querySelector(".sought")?.scrollIntoView({ block: "center" });
  }, []);

  function turnTo(index: number): void {
    const heading = root.current?.querySelectorAll<HTMLElement>(".rulebook-chapter h2")[index];
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  function seek(text: string): void {
    setQuery(text);
    root.current?.querySelector(".rulebook-top")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="rulebook" ref={root}>
      <div className="rulebook-spread">
        <nav className="rulebook-finder" aria-label="Contents">
          <TextField
            label="Search the rules"
            hideLabel
            type="search"
            placeholder="Search the rules"
            value={query}
            onChange={seek}
          />
          <Select
            label="Chapter"
            hideLabel
            placeholder="Contents"
            className="rulebook-jump"
            value={undefined}
            choices={chapters.map(({ label }, index) => ({ value: String(index), label }))}
            onChange={(index) => turnTo(Number(index))}
          />
          <ol>
            {joined(
              chapters.map(({ label }, index) => (
                <li>
                  <button type="button" className="bare" onClick={() => turnTo(index)}>
                    {label}
                  </button>
                </li>
              )),
            )}
          </ol>
        </nav>
        <div className="rulebook-pages">
          <div className="rulebook-top">
            <p className="hint" role="status">
              {terms.length > 0 &&
                found > 0 &&
                `${found} ${found === 1 ? "rule mentions" : "rules mention"} “${settled.trim()}”.`}
            </p>
            {terms.length === 0 && drawn(forewordMarkup(game, book))}
          </div>
          {terms.length > 0 && chapters.length === 0 && (
            <Empty title="No rule says that">Try fewer words, or the start of one.</Empty>
          )}
          {pages}
        </div>
      </div>
    </div>
  );
}

const PAUSE_MS = 300;
const rulesOf = memo(bookOf);
const wholeBookOf = memo(rulebookOf);

/** The rules show at once. The charts take a while to solve, and so come after them, to a reader who wants it all. */
function useBook(game: Game, wantsAll: boolean): readonly Chapter[] {
  const [completed, setCompleted] = useState<Game>();
  useEffect(() => {
    const timer = wantsAll ? setTimeout(setCompleted, PAUSE_MS, game) : undefined;
    return () => clearTimeout(timer);
  }, [game, wantsAll]);
  return completed === game ? wholeBookOf(game) : rulesOf(game);
}
