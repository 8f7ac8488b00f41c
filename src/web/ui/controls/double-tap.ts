import { createStore } from "../browser/store.ts";

/** A second tap this soon, in the same place, is part of the first. */
const DOUBLE_TAP_MS = 450;
/** A reply changes what a button means, and a finger that is already on its way cannot stop. */
const AFTER_REPLY_MS = 300;
const REACH_PX = { mouse: 8, finger: 24 };
const CONTROLS = "button, a[href], summary, [role=menuitem], [type=checkbox]";

interface Spot {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
}

interface Press {
  /** The button, and the form that it submits. */
  readonly controls: Element[];
  readonly at: number;
  spot?: Spot;
  unanswered: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** Where a tap is ignored just now. */
export const shield = createStore<Spot | undefined>(undefined);
const held = new Set<Element>();
/** The last press, until it is over or the user turns to something else. */
let latest: Press | undefined;
let lastTap: (Spot & { readonly at: number }) | undefined;
let touch: { readonly spot: Spot; readonly ignored: boolean } | undefined;

/**
 * Makes a double tap count once, on the whole page. A tap on a control shields its place for a moment, whatever
 * comes to lie there, and a control that has asked the server for something is held until the reply.
 * Controls inside `data-repeats`, such as steppers, take every tap.
 */
export function guardAgainstDoubleTaps(): void {
  addEventListener("pointerdown", touched, true);
  for (const type of ["pointerup", "mousedown", "mouseup", "dblclick"]) {
    addEventListener(type, (event) => touch?.ignored && ignore(event), true);
  }
  addEventListener("click", clicked, true);
  addEventListener("submit", submitted, true);
  addEventListener("keydown", keyed, true);
  addEventListener("input", ({ target }) => latest?.controls[0] !== target && moveOn(), true);
}

/** Holds the control that has just been pressed until `work` settles. Commands and requests do this by themselves. */
export function holdPressed<T>(work: Promise<T>): Promise<T> {
  const press = latest;
  if (!press) return work;
  press.unanswered += 1;
  for (const control of press.controls) held.add(control);
  press.controls.find((control) => control.matches(CONTROLS))?.setAttribute("aria-disabled", "true");
  return work.finally(() => {
    press.unanswered -= 1;
    if (press === latest) linger(press, Math.max(AFTER_REPLY_MS, press.at + DOUBLE_TAP_MS - performance.now()));
    else release(press);
  });
}

function touched(event: PointerEvent): void {
  const spot = {
    x: event.clientX,
    y: event.clientY,
    reach: REACH_PX[event.pointerType === "mouse" ? "mouse" : "finger"],
  };
  // The event's own time is used too, since a busy page may hear the second tap after the shield is down.
  const echoes =
    covers(shield.get(), spot) || (event.timeStamp - (lastTap?.at ?? 0) < DOUBLE_TAP_MS && covers(lastTap, spot));
  touch = { spot, ignored: echoes || isHeld(controlOf(event)) };
  if (touch.ignored) ignore(event);
  else moveOn();
}

function clicked(event: MouseEvent): void {
  const control = controlOf(event);
  const tap = event.detail > 0 ? touch : undefined;
  if (tap?.ignored || isHeld(control)) ignore(event);
  else if (control) begin(control, event, control.matches("input") ? undefined : tap?.spot);
}

function submitted(event: SubmitEvent): void {
  const form = event.target as Element;
  if (held.has(form)) ignore(event);
  else if (latest?.controls[0] === event.submitter) latest.controls.push(form);
  else begin(form, event);
}

function keyed(event: KeyboardEvent): void {
  const presses = event.key === "Enter" || event.key === " ";
  if (!presses) moveOn();
  else if (event.repeat && controlOf(event)?.closest("[data-repeats]") === null) ignore(event);
}

function begin(control: Element, { timeStamp: at }: Event, spot?: Spot): void {
  moveOn();
  if (control.closest("[data-repeats]")) return;
  latest = { controls: [control], at, spot, unanswered: 0 };
  lastTap = spot && { ...spot, at };
  linger(latest, DOUBLE_TAP_MS);
}

function linger(press: Press, milliseconds: number): void {
  shield.set(press.spot);
  clearTimeout(press.timer);
  press.timer = setTimeout(() => {
    shield.set(undefined);
    if (press.unanswered === 0) latest = undefined;
    release(press);
  }, milliseconds);
}

/** The user has done something else, so the next press is meant. */
function moveOn(): void {
  if (latest) {
    clearTimeout(latest.timer);
    release(latest);
  }
  latest = undefined;
  lastTap = undefined;
  shield.set(undefined);
}

function release({ controls, unanswered }: Press): void {
  if (unanswered > 0) return;
  for (const control of controls) if (held.delete(control)) control.removeAttribute("aria-disabled");
}

function covers(area: Spot | undefined, { x, y }: Spot): boolean {
  return area !== undefined && Math.max(Math.abs(area.x - x), Math.abs(area.y - y)) <= area.reach;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isHeld(control: Element | null): boolean {
  return control !== null && held.has(control);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
