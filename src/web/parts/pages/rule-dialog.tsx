import type { ReactNode } from "react";
import { useState } from "react";
import { sameName } from "../../../formula/suggest.ts";
import type { Game } from "../../../game/model/game.ts";
import { bookOf } from "../../../rulebook/book.ts";
import { memo } from "../../../table/memo.ts";
import { useTable } from "../context/table.ts";
import { RulebookDialog } from "../rulebook/dialog.tsx";
import { Broken, TextLink } from "./link-looks.tsx";

const articlesOf = memo((game: Game) => bookOf(game).flatMap(({ articles, entries }) => [...articles, ...entries]));

/** A link that opens the rulebook at one rule. */
export default function RuleLink({ name, label }: { name: string; label: string }): ReactNode {
  const { game } = useTable();
  const [isOpen, setOpen] = useState(false);
  const article = articlesOf(game).find((it) => sameName(it.label, name) || sameName(it.key, name));
  if (!article) return <Broken why="no such rule">{label}</Broken>;
  return (
    <>
      <TextLink onClick={() => setOpen(true)}>{label}</TextLink>
      {isOpen && <RulebookDialog game={game} at={article} onClose={() => setOpen(false)} />}
    </>
  );
}
