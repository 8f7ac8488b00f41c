import type { CSSProperties, ReactNode } from "react";
import type { Track } from "../../../../rules/state/health.ts";
import { classes } from "../../../ui/browser/classes.ts";
import { joined } from "../../../ui/display/list.tsx";
import { safely } from "../../context/safely.ts";
import { isChanged, reading } from "./reading.ts";
import "./marks.css";

/** With more than these, marks cannot be taken in at a glance, and the number is shown. */
const MOST_MARKS = 24;

/** A number as the game asks for it to be drawn, or else as `children`. */
export function Marks({ instance, field, children }: Track & { children: ReactNode }): ReactNode {
  const { show, max } = field;
  const level = safely(() => instance.number(field)) ?? 0;
  const most = (max && safely(() => instance.number(max))) ?? level;
  const isCountable =
    Number.isInteger(level) && Number.isInteger(most) && level >= 0 && most >= Math.max(1, level) && most <= MOST_MARKS;
  if (!show || show === "die" || !isCountable) return children;
  const label = `${level} of ${most}`;
  if (show === "clock") {
    const style = { "--filled": `${level / most}turn`, "--segment": `${1 / most}turn` } as CSSProperties;
    return <span className="sheet-clock" role="img" aria-label={label} style={style} />;
  }
  return (
    <span className={`sheet-marks ${show}`} role="img" aria-label={label}>
      {joined(Array.from({ length: most }, (_, at) => <i className={classes(at < level && "on")} />))}
    </span>
  );
}

/** A field's value, set in bold. */
export function Reading({ instance, field }: Track): ReactNode {
  return (
    <Marks instance={instance} field={field}>
      <b className={classes(isChanged(instance, field) && "sheet-changed")}>{reading(instance, field)}</b>
    </Marks>
  );
}
