import { type ReactNode, useEffect } from "react";
import { classes } from "../browser/classes.ts";
import { Icon } from "../controls/icon.tsx";
import { Link } from "../controls/link.tsx";

interface PageProps {
  readonly title: string;
  /** A sentence under the title. */
  readonly lead?: ReactNode;
  /** Set at the right of the running head. */
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/** The frame of every screen but the table's. */
export function Page({ title, lead, actions, narrow, wide, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className={classes("page", narrow && "narrow", wide && "wide")}>
      <header className="running-head">
        <Link href="/" className="wordmark">
          <Icon name="die" />
          Rulewright
        </Link>
        <div className="row">{actions}</div>
      </header>
      <main className="stack loose">
        <div className="page-title">
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}

interface SectionProps {
  readonly title: string;
  /** Set at the end of the heading's rule. */
  readonly actions?: ReactNode;
  readonly level?: 2 | 3;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A heading in small capitals over a rule. */
export function Section({ title, actions, level = 2, className, children }: SectionProps): ReactNode {
  const Heading = `h${level}` as const;
  return (
    <section className={classes("section", className)}>
      <div className="section-head">
        <Heading>{title}</Heading>
        {actions && <div className="row no-print">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Rulewright`;
  }, [title]);
}
