import { type RefObject, useLayoutEffect, useRef } from "react";

interface HalfFilled {
  /** Call it before the user's first change reaches the page's state. */
  touch(): void;
  isHalfFilled(): boolean;
}

/** Whether the fields of a form hold anything other than what they did before the user touched it. */
export function useHalfFilled(form: RefObject<HTMLFormElement | null>): HalfFilled {
  const untouched = useRef("");
  const touched = useRef(false);
  useLayoutEffect(() => {
    if (!touched.current) untouched.current = contents(form.current);
  });
  return {
    touch() {
      touched.current = true;
    },
    isHalfFilled: () => touched.current && contents(form.current) !== untouched.current,
  };
}

function contents(form: HTMLFormElement | null): string {
  const fields = form?.querySelectorAll<HTMLInputElement>("input:not([type=search]), textarea, select") ?? [];
  return JSON.stringify(Array.from(fields, ({ value, checked }) => [value, checked]));
}
