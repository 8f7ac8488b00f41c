import { type CSSProperties, useLayoutEffect } from "react";
import { legibleAccents } from "../../../rulebook/accent.ts";

/** Sets the page's accent to a game's color, written as `#rgb` or `#rrggbb`. */
export function useAccent(color: string | undefined): void {
  useLayoutEffect(() => {
    const accents = color && legibleAccents(color);
    if (!accents) return;
    const { style } = document.documentElement;
    style.setProperty("--accent-light", accents.light);
    style.setProperty("--accent-dark", accents.dark);
    return () => {
      style.removeProperty("--accent-light");
      style.removeProperty("--accent-dark");
    };
  }, [color]);
}

/** The same for one element, which needs the class `accented`. */
export function accentStyle(color: string | undefined): CSSProperties {
  const accents = legibleAccents(color ?? "");
  return { "--accent-light": accents?.light, "--accent-dark": accents?.dark } as CSSProperties;
}
