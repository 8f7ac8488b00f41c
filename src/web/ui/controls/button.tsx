import type { ComponentProps, ReactNode } from "react";
import { classes } from "../browser/classes.ts";
import { Icon, type IconName } from "./icon.tsx";
import { Link } from "./link.tsx";

export interface ButtonLook {
  /** `primary` is for the one thing that a screen is for. `quiet` has no border. */
  readonly kind?: "primary" | "plain" | "quiet" | "danger";
  readonly icon?: IconName;
  /** Smaller under a mouse, and still 44 px under a finger. */
  readonly small?: boolean;
}

type ButtonProps = ButtonLook & ComponentProps<"button">;

export function Button({ kind = "plain", icon, small, className, children, ...rest }: ButtonProps): ReactNode {
  // A plus or a minus with no word beside it is a stepper, which is tapped quickly on purpose.
  const steps = (icon === "plus" || icon === "minus") && className?.includes("square");
  return (
    <button
      type="button"
      className={classes("button", kind, small && "small", className)}
      data-repeats={steps || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: IconName; label: string }): ReactNode {
  return <Button kind="quiet" className={classes("square", className)} aria-label={label} title={label} {...rest} />;
}

type LinkButtonProps = ButtonLook & ComponentProps<typeof Link>;

export function LinkButton({ kind = "plain", icon, small, children, ...rest }: LinkButtonProps): ReactNode {
  return (
    <Link className={classes("button", kind, small && "small")} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
