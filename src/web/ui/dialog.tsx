import { type FormEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { Boundary } from "./boundary.tsx";
import { IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import { guardEnter } from "./enter-key.ts";
import { TapShield } from "./tap-shield.tsx";
import { Toasts } from "./toast.tsx";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Called on Enter, and by a button with `type="submit"`. */
  readonly onSubmit?: () => void;
  /** For a form that makes sense only when it is filled in whole: Enter goes to the next field, and sends nothing. */
  readonly enterMovesOn?: boolean;
  /** The buttons at the foot, the main one last. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/** Open for as long as it is rendered; a bottom sheet on a phone. Focus starts on `data-autofocus`, if any. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, onSubmit, enterMovesOn = false, actions, wide, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const unread = event.currentTarget.querySelector<HTMLElement>(".number-field :invalid");
    if (unread) unread.focus();
    else onSubmit?.();
  }

  return createPortal(
    <dialog
      ref={ref}
      className={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file picker's cancel bubbles, and so does that of a dialog within this one.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onPointerDown={(event) => event.target === ref.current && onClose()}
    >
      <form onSubmit={submit} onKeyDown={(event) => guardEnter(event, enterMovesOn)} noValidate>
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        <div className="dialog-body stack">
          <Boundary>{children}</Boundary>
        </div>
        {actions && <div className="dialog-foot">{actions}</div>}
      </form>
      <Toasts />
      <TapShield />
    </dialog>,
    document.body,
  );
}
