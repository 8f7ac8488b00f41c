import type { ReactNode } from "react";
import { useState } from "react";
import { openedPage } from "../../parts/pages/opened.ts";
import { classes } from "../../ui/browser/classes.ts";
import { useStore } from "../../ui/browser/store.ts";
import { Empty } from "../../ui/display/empty.tsx";
import { OpenPage } from "./open-page.tsx";
import { PageList } from "./page-list.tsx";
import "./journal.css";

/** The list of pages beside the open one, or on a narrow screen, one of the two. */
export default function JournalPane(): ReactNode {
  const opened = useStore(openedPage);
  const [fresh, setFresh] = useState<string>();
  const begin = (page: string): void => {
    setFresh(page);
    openedPage.set(page);
  };
  return (
    <div className={classes("journal", opened !== undefined && "reading")}>
      <PageList opened={opened} onAdded={begin} />
      <div className="journal-page" key={opened}>
        {opened === undefined ? (
          <Empty title="The journal">Choose a page, or press New to write one.</Empty>
        ) : (
          <OpenPage id={opened} isFresh={opened === fresh} onSettled={() => setFresh(undefined)} />
        )}
      </div>
    </div>
  );
}
