import { type ReactNode, useState } from "react";
import type { Place } from "../../../board/place.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import { largestPicture } from "../../../table/protocol/api.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { useTable } from "../context/table.ts";
import { alignedTo, type Backdrop, holding, squaresAcross } from "./alignment.ts";
import { lengthOf, type Stroke } from "./geometry.ts";
import type { Gesture } from "./gestures.ts";
import { MapCanvas } from "./map-canvas.tsx";
import { PICTURE_TYPES, uploadPicture, usePicture } from "./picture.ts";
import { at, type TokenLook } from "./token.tsx";

interface MapEditorProps {
  readonly map: GameMap;
  readonly onChange: (map: GameMap) => void;
  readonly tokens?: readonly TokenLook[];
  readonly onMove?: (id: string, to: Place) => void;
}

const MOST_SQUARES = 2000;
const FIRST_GUESS = 30;
/** A box of several squares is easier to draw exactly than one. */
const BOX = 3;

/** The grid's size, and a picture under it. */
export function MapEditor({ map, onChange, tokens = [], onMove }: MapEditorProps): ReactNode {
  const table = useTable();
  const { square, picture } = map;
  const pixels = usePicture(picture?.id);
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [aligning, setAligning] = useState(false);
  const [box, setBox] = useState<Stroke>();
  const [selected, select] = useState<string>();
  const fit = (change: Partial<Backdrop>): unknown =>
    picture && pixels && onChange(holding(map, { ...picture, ...change }, pixels));

  async function upload(file: File): Promise<void> {
    setBusy(true);
    const loaded = await uploadPicture(table, file);
    setBusy(false);
    setRefusal(typeof loaded === "string" ? loaded : undefined);
    if (typeof loaded === "string") return;
    const scale = loaded.width / ((squaresAcross(file.name, loaded) ?? FIRST_GUESS) * square);
    onChange(holding(map, { id: loaded.id, x: 0, y: 0, scale }, loaded));
  }

  function resize(next: number): void {
    const by = next / square;
    const moved = picture && { ...picture, x: picture.x * by, y: picture.y * by, scale: picture.scale / by };
    onChange({ square: next, width: map.width * by, height: map.height * by, picture: moved });
  }

  const align: Gesture = {
    drag: setBox,
    cancel: () => setBox(undefined),
    drop(stroke) {
      setBox(undefined);
      if (!picture || lengthOf(stroke) / BOX < map.width / MOST_SQUARES) return;
      fit(alignedTo(stroke, BOX, picture, square));
      setAligning(false);
    },
  };

  const squares = (label: string, length: number, set: (length: number) => unknown): ReactNode => (
    <NumberField
      label={label}
      value={rounded(length / square)}
      min={2}
      max={MOST_SQUARES}
      onCommit={(count) => set(count * square)}
    />
  );
  const shift = (label: string, axis: "x" | "y", { scale, [axis]: offset }: Backdrop): ReactNode => (
    <NumberField label={label} value={Math.round(offset * scale)} onCommit={(by) => fit({ [axis]: by / scale })} />
  );

  return (
    <div className="map-editor">
      <div className="stack tight">
        <Button icon="upload" disabled={busy} onClick={() => pickFile(PICTURE_TYPES, upload)}>
          {busy ? "Uploading…" : picture ? "Replace it" : "Add a picture"}
        </Button>
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        {picture && pixels ? (
          <>
            <Button aria-pressed={aligning} onClick={() => setAligning(!aligning)}>
              Match its grid
            </Button>
            {squares("Squares across", pixels.width / picture.scale, (width) => fit({ scale: pixels.width / width }))}
            {shift("Shift right, in pixels", "x", picture)}
            {shift("Shift down, in pixels", "y", picture)}
          </>
        ) : (
          <>
            <p className="hint">PNG, JPEG or WebP, up to {largestPicture / 2 ** 20} MB. A bare grid works too.</p>
            {squares("Squares across", map.width, (width) => onChange({ ...map, width }))}
            {squares("Squares down", map.height, (height) => onChange({ ...map, height }))}
          </>
        )}
        <NumberField
          label={`A square is ${lengthText(table, square)}`}
          value={square}
          min={0.5}
          max={1000}
          onCommit={resize}
        />
        {picture && (
          <Button small kind="quiet" onClick={() => onChange({ ...map, picture: null })}>
            Remove the picture
          </Button>
        )}
      </div>
      <div className="stack tight">
        <MapCanvas {...{ map, tokens, selected, onMove }} onSelect={select} tool={aligning ? align : undefined}>
          {box && <Box {...box} />}
        </MapCanvas>
        <p className={aligning ? "accent" : "hint"} role="status">
          {aligning
            ? `Drag a box over ${BOX} by ${BOX} of the picture’s own squares, corner to corner. Zoom in to be exact.`
            : tokens.length > 0 && "Drag everyone to where they start."}
        </p>
      </div>
    </div>
  );
}

function Box({ from, to }: Stroke): ReactNode {
  const [width, height] = [to.x - from.x, to.y - from.y].map((length) => `calc(${Math.abs(length)} * var(--unit))`);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return (
    <div
      className="map-at map-box"
      style={{ ...at(middle), width, height, backgroundSize: `${100 / BOX}% ${100 / BOX}%` }}
    />
  );
}

function rounded(number: number): number {
  return Number(number.toFixed(2));
}
