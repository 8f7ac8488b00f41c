import { createElement, type ReactNode, useMemo } from "react";
import { linksIn, localPath, readLink, withBracketLinks } from "../../../table/pages/markup.ts";
import type { PageView } from "../../../table/pages/reading.ts";
import { classes } from "../../ui/browser/classes.ts";
import { joined } from "../../ui/display/list.tsx";
import { usePicture } from "../canvas/picture.ts";
import { BracketLink } from "./bracket-link.tsx";
import { Broken } from "./link-looks.tsx";
import type { Branch } from "./tokens.ts";
import { branchesOf } from "./tokens.ts";
import "./pages.css";

interface PageTextProps {
  readonly page: Pick<PageView, "text" | "links">;
  readonly onOpen: (page: string) => void;
}

/** A page's Markdown, as elements. No part of it is ever read as HTML, and no picture comes from another host. */
function PageText({ page, onOpen }: PageTextProps): ReactNode {
  const branches = useMemo(() => branchesOf(page.text), [page.text]);
  const draw = (some: readonly Branch[]): ReactNode => joined(some.map(drawBranch));

  function drawBranch({ token, children }: Branch): ReactNode {
    const { type, tag, content, hidden } = token;
    switch (type) {
      case "text":
        return content;
      case "inline":
        return draw(children);
      case "softbreak":
      case "hardbreak":
        return <br />;
      case "hr":
        return <hr />;
      case "code_inline":
        return <code>{content}</code>;
      case "fence":
      case "code_block":
        return <pre>{content}</pre>;
      case "secret":
        return (
          <mark className="page-secret">
            <span className="sr-only">Secret: </span>
            {draw(children)}
          </mark>
        );
      case "bracket_link":
        return <BracketLink link={readLink(content)} links={page.links} onOpen={onOpen} />;
      case "image":
        return <PagePicture address={String(token.attrGet("src"))} alt={content} />;
      case "link_open":
        return drawLink(String(token.attrGet("href")), children);
      case "blockquote_open":
        return drawQuote(children);
      case "heading_open":
        // The page's title is the h2.
        return createElement(tag <= "h2" ? "h3" : "h4", null, draw(children));
      case "ordered_list_open":
        return <ol start={Number(token.attrGet("start") ?? 1)}>{draw(children)}</ol>;
      default:
        return hidden || tag === "" ? draw(children) : createElement(tag, null, draw(children));
    }
  }

  function drawLink(address: string, children: readonly Branch[]): ReactNode {
    if (/^(https?|mailto):/i.test(address)) {
      return (
        <a href={address} target="_blank" rel="noopener noreferrer">
          {draw(children)}
        </a>
      );
    }
    const [link] = linksIn(withBracketLinks(`[](${address})`));
    const parts = [children.map(({ token }) => token.content).join("")];
    return link ? <BracketLink link={{ ...link, parts }} links={page.links} onOpen={onOpen} /> : draw(children);
  }

  /** A quotation, or a callout such as `> [!secret]`. */
  function drawQuote(children: readonly Branch[]): ReactNode {
    const [paragraph, ...others] = children;
    const [first, ...rest] = paragraph?.children[0]?.children ?? [];
    const [, kind, title] = /^\[!([\w-]+)\][+-]? *(.*)$/.exec(first?.token.content ?? "") ?? [];
    if (kind === undefined) return <blockquote>{draw(children)}</blockquote>;
    const isSecret = kind.toLowerCase() === "secret";
    const words = rest[0]?.token.type === "softbreak" ? rest.slice(1) : rest;
    return (
      <div className={classes("page-callout", isSecret && "page-secret")}>
        <p className="label">{isSecret ? ["Secret", title].filter(Boolean).join(": ") : title || kind}</p>
        {words.length > 0 && <p>{draw(words)}</p>}
        {draw(others)}
      </div>
    );
  }

  return <div className="page-text">{draw(branches)}</div>;
}

function PagePicture({ address, alt }: { address: string; alt: string }): ReactNode {
  const id = /^picture:([\w-]+)$/.exec(address)?.[1];
  const picture = usePicture(id);
  if (picture) return <img src={picture.url} alt={alt} width={picture.width} height={picture.height} />;
  if (id) return <span className="hint">{alt || "A picture"}</span>;
  const why = localPath(address) === undefined ? "pictures on other sites are not loaded" : "no such picture";
  return <Broken why={why}>{alt || "A picture"}</Broken>;
}

/** A whole page: for a person, their portrait and public line come first. */
export function PageBody({ page, onOpen }: { page: PageView; onOpen: (page: string) => void }): ReactNode {
  const { person, text } = page;
  const portrait = usePicture(person?.portrait);
  return (
    <>
      {person && (
        <div className="page-person">
          {portrait && <img src={portrait.url} alt="" />}
          <p className="lead">{person.line}</p>
        </div>
      )}
      {person && text && <p className="label warn">Private notes, which are never shown</p>}
      <PageText page={page} onOpen={onOpen} />
    </>
  );
}
