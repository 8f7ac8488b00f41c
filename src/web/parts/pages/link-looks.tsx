import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";

export function TextLink({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="page-link" onClick={onClick}>
      {children}
    </button>
  );
}

export function PageButton(props: ComponentProps<typeof Button>): ReactNode {
  return <Button small className="page-button" {...props} />;
}

export function Broken({ why, children }: { why: string; children: ReactNode }): ReactNode {
  return (
    <span className="page-broken">
      {children} <span className="bad small-text">({why})</span>
    </span>
  );
}
