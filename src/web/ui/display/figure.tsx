import { type ReactNode, useEffect, useRef, useState } from "react";

interface FigureProps {
  /** All that a screen reader gets, so the same numbers belong in a table nearby. */
  readonly caption: string;
  readonly className: string;
  /** Called again when it changes, and when the width does. */
  readonly draw: (width: number, height: number) => Element;
}

/** A chart that is drawn to fit its box. */
export function Figure({ caption, className, draw }: FigureProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width === 0 || !box.current) return;
    const picture = draw(width, box.current.clientHeight);
    picture.setAttribute("aria-hidden", "true");
    box.current.replaceChildren(picture);
  }, [draw, width]);
  return <div ref={box} className={className} role="img" aria-label={caption} />;
}
