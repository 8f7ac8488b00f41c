import type { KeyboardEvent } from "react";

const FIELDS = "input, select, textarea";

/**
 * A browser submits a form on Enter in any of its fields. This stops that on a checkbox, where Enter is meant to tick
 * it, and with `movesOn` in every field: the focus goes to the next field, and from the last to the main button.
 */
export function guardEnter(event: KeyboardEvent<HTMLFormElement>, movesOn: boolean): void {
  const { key, target, currentTarget: form } = event;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (key !== "Enter" || !isField || target.form !== form || target.type === "file") return;
  if (target.type === "checkbox") {
    event.preventDefault();
    target.click();
  } else if (movesOn && !event.nativeEvent.isComposing) {
    event.preventDefault();
    const stops = [...form.querySelectorAll<HTMLElement>(`:is(${FIELDS}, [type=submit]):enabled`)];
    const later = stops.slice(stops.indexOf(target) + 1).filter((stop) => stop.offsetParent !== null);
    // A key that is held down must not run on to the button, and press it.
    if (!event.repeat) later[0]?.focus();
  }
}
