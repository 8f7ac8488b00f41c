import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** On a narrow screen the sheet is long, so its headings stay within reach. */
export function Contents(): ReactNode {
  const bar = useRef<HTMLElement>(null);
  const [titles, setTitles] = useState("");
  const headings = (): HTMLElement[] => [...(bar.current?.parentElement?.querySelectorAll("h3") ?? [])];

  // The titles are read from the DOM, because each section decides for itself whether to render.
  useLayoutEffect(() =>
    setTitles(
      headings()
        .map((heading) => heading.textContent)
        .join("\n"),
    ),
  );

  return (
    <nav ref={bar} className="sheet-contents no-print" aria-label="Parts of the sheet">
      {[...new Set(titles.split("\n"))].filter(Boolean).map((title) => (
        <button
          key={title}
          type="button"
          className="bare label"
          aria-label={`Go to ${title}`}
          onClick={() =>
            headings()
              .find((heading) => heading.textContent === title)
              ?.scrollIntoView()
          }
        >
          {title}
        </button>
      ))}
    </nav>
  );
}
