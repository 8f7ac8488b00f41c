import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { catchBack } from "../browser/back-button.ts";
import { classes } from "../browser/classes.ts";
import { IconButton } from "../controls/button.tsx";
import { guardEnter } from "../controls/enter-key.ts";
import { TapShield } from "../controls/tap-shield.tsx";
import { Boundary } from "../display/boundary.tsx";
import { dismissTopic, Toasts, toast } from "./toast.tsx";
import { useHalfFilled } from "./use-half-filled.ts";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Called on Enter, and by a button with `type="submit"`. */
  readonly onSubmit?: () => void;
  /** For a form that makes sense only when it is filled in whole: Enter goes to the next field, and sends nothing. */
  readonly enterMovesOn?: boolean;
  /** Whether closing would lose work. Without it, a dialog with `onSubmit` has such work once a field is changed. */
  readonly unsaved?: boolean;
  /** The buttons at the foot, the main one last. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/** Open for as long as it is rendered; a bottom sheet on a phone. Focus starts on `data-autofocus`, if any. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, onSubmit, enterMovesOn = false, unsaved, actions, wide, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const { touch, isHalfFilled } = useHalfFilled(form);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);

  /** Escape, Back or a tap outside. Any of them can be a slip, so none throws work away. */
  function dismiss(): void {
    if (!(unsaved ?? (onSubmit !== undefined && isHalfFilled()))) {
      onClose();
      return;
    }
    // A browser lets a page refuse Escape only once in a row, and then closes the dialog itself.
    if (!ref.current?.open) ref.current?.showModal();
    toast("You have not finished this.", { topic: id, action: { label: "Discard", onSelect: onClose } });
  }

  const onBack = useEffectEvent(dismiss);
  useEffect(() => catchBack(() => onBack()), []);
  useEffect(() => () => dismissTopic(id), [id]);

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
        dismiss();
      }}
      onClose={(event) => event.target === ref.current && !ref.current.open && dismiss()}
      onPointerDown={(event) => event.target === ref.current && dismiss()}
    >
      <form
        ref={form}
        onChangeCapture={touch}
        onClickCapture={touch}
        onKeyDownCapture={touch}
        onSubmit={submit}
        onKeyDown={(event) => guardEnter(event, enterMovesOn)}
        noValidate
      >
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        <div className="dialog-body stack">
          <Boundary>{children}</Boundary>
        </div>
        <Toasts />
        {actions && <div className="dialog-foot">{actions}</div>}
      </form>
      <TapShield />
    </dialog>,
    document.body,
  );
}
