import { useCallback, useState } from "react";
import { recall, remember, type Scope } from "./storage.ts";

/** State that outlasts a reload. The name must stay the same for as long as the component shows. */
export function useRemembered<Value extends string>(
  name: string,
  usual: Value,
  scope?: Scope,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (recall(name, scope) as Value | undefined) ?? usual);
  const set = useCallback(
    (next: Value) => {
      remember(name, next === usual ? undefined : next, scope);
      setValue(next);
    },
    [name, usual, scope],
  );
  return [value, set];
}
