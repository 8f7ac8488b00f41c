import type { ReactNode } from "react";
import type { FilePosition } from "../../../../game/document/doc.ts";
import type { Problem } from "../../../../game/document/problem.ts";
import type { Files } from "../../../../game/load/memory-reader.ts";
import { joined } from "../../../ui/display/list.tsx";

const MOST = 50;

interface ProblemListProps {
  readonly problems: readonly Problem[];
  readonly files: Files;
  readonly onShow: (at: FilePosition) => void;
}

/** Each one that lies in these files leads to its place. */
export function ProblemList({ problems, files, onShow }: ProblemListProps): ReactNode {
  if (problems.length === 0) return null;
  const lone = Object.keys(files).length === 1;
  const items = problems.slice(0, MOST).map(({ message, at }) => (
    <li>
      {at && Object.hasOwn(files, at.file) ? (
        <button type="button" className="bare" onClick={() => onShow(at)}>
          <span className="accent">
            {lone ? "Line" : `${at.file}, line`} {at.line}
          </span>{" "}
          {message}
        </button>
      ) : (
        <p>
          {at && (
            <span className="muted">
              {at.file.replace(":", ", ")}, line {at.line}
            </span>
          )}{" "}
          {message}
        </p>
      )}
    </li>
  ));
  return (
    <ul className="workshop-problem-list">
      {joined(items)}
      {problems.length > MOST && <li className="muted">And {problems.length - MOST} more.</li>}
    </ul>
  );
}
