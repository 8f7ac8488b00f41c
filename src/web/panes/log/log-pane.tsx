import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/controls/button.tsx";
import { Composer } from "./composer.tsx";
import { Found, Log } from "./log.tsx";

export function LogPane(): ReactNode {
  const [words, setWords] = useState<string>();
  const searching = words !== undefined;
  return (
    <>
      <div className="log-head">
        {searching ? (
          <input
            type="search"
            aria-label="Words to find"
            placeholder="Search the whole log"
            // biome-ignore lint/a11y/noAutofocus: the field appears because its button was pressed
            autoFocus
            value={words}
            onChange={(event) => setWords(event.target.value)}
          />
        ) : (
          <h2>The log</h2>
        )}
        <IconButton
          icon={searching ? "close" : "search"}
          label={searching ? "Stop searching" : "Search the log"}
          onClick={() => setWords(searching ? undefined : "")}
        />
      </div>
      {words?.trim() ? <Found words={words} /> : <Log />}
      <Composer onSent={() => setWords(undefined)} />
    </>
  );
}
