import { createContext, useContext, useState } from "react";
import { recall, remember } from "../../../ui/browser/storage.ts";

/** Names the game or the table's fight that the lab is open on, so that each keeps its own setup. */
export const KeptUnder = createContext("");

/** State that outlasts a reload of this tab. It has to be plain data. */
export function useKept<T>(name: string, initial: T): [T, (change: T | ((before: T) => T)) => void] {
  const key = `lab/${useContext(KeptUnder)}/${name}`;
  const [value, setValue] = useState<T>(() => {
    const text = recall(key, "tab");
    return text === undefined ? initial : JSON.parse(text);
  });
  const keep = (change: T | ((before: T) => T)): void =>
    setValue((before) => {
      const next = change instanceof Function ? change(before) : change;
      remember(key, JSON.stringify(next), "tab");
      return next;
    });
  return [value, keep];
}
