import { createContext, type ReactNode, useContext } from "react";
import type { About } from "../../../game/model/about.ts";
import type { Article, Chapter, Line } from "../../../rulebook/article.ts";
import { classes } from "../../ui/browser/classes.ts";
import { joined } from "../../ui/display/list.tsx";
import { Tag } from "../../ui/display/notice.tsx";

/** The terms of the search, which are marked wherever they stand. */
export const Terms = createContext<readonly string[]>([]);

interface ChapterProps {
  readonly chapter: Chapter;
  /** The article that the reader came for. */
  readonly sought: Article | undefined;
}

export function ChapterPages({ chapter, sought }: ChapterProps): ReactNode {
  const { label, text, origin, articles, entries } = chapter;
  const set = (list: readonly Article[]): ReactNode =>
    joined(list.map((article) => <ArticleText article={article} sought={article === sought} />));
  return (
    <section className="rulebook-chapter">
      <div className="rulebook-heading">
        <h2 tabIndex={-1}>{label}</h2>
        <OriginTag origin={origin} />
      </div>
      {text && (
        <p className="lead">
          <Marked text={text} />
        </p>
      )}
      {set(articles)}
      {entries.length > 0 && <div className="rulebook-entries">{set(entries)}</div>}
    </section>
  );
}

function ArticleText({ article, sought }: { article: Article; sought: boolean }): ReactNode {
  const { label, text, origin, stats = [], lines, rows } = article;
  return (
    <article className={classes("rulebook-article", sought && "sought")}>
      <div className="rulebook-heading">
        <h3>
          <Marked text={label} />
        </h3>
        <OriginTag origin={origin} />
      </div>
      {text && (
        <p className="prose">
          <Marked text={text} />
        </p>
      )}
      {stats.length > 0 && (
        <p className="rulebook-lines">
          {joined(
            stats.map((line) => <LineText line={line} />),
            " · ",
          )}
        </p>
      )}
      {lines.length > 0 && <Lines lines={lines} />}
      {rows && (
        <table aria-label={label}>
          <tbody>
            {rows.map(({ key, result }) => (
              <tr key={key}>
                <th scope="row">
                  <Marked text={key} />
                </th>
                <td>
                  <Marked text={result} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </article>
  );
}

function Lines({ lines, numbered }: Pick<Line, "numbered"> & { lines: readonly Line[] }): ReactNode {
  const List = numbered ? "ol" : "ul";
  const items = lines.map((line) => (
    <li>
      <LineText line={line} />
      {line.lines && line.lines.length > 0 && <Lines lines={line.lines} numbered={line.numbered} />}
    </li>
  ));
  return <List className="rulebook-lines">{joined(items)}</List>;
}

function LineText({ line: { label, text, note, origin } }: { line: Line }): ReactNode {
  return (
    <>
      {label && (
        <span className="label">
          <Marked text={label} />{" "}
        </span>
      )}
      <Marked text={text} /> <OriginTag origin={origin} />
      {note && (
        <i>
          <Marked text={note} />
        </i>
      )}
    </>
  );
}

export function OriginTag({ origin }: Partial<Pick<About, "origin">>): ReactNode {
  return origin && <Tag tone={origin === "written" ? "accent" : "plain"}>{origin}</Tag>;
}

function Marked({ text }: { text: string }): ReactNode {
  const terms = useContext(Terms);
  if (terms.length === 0) return text;
  const pattern = new RegExp(`(${terms.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  return joined(text.split(pattern).map((piece, index) => (index % 2 === 1 ? <mark>{piece}</mark> : piece)));
}
