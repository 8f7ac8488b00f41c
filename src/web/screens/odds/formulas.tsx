import type { ReactNode } from "react";
import { estimateNotice } from "../../../odds/summary.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { MOST_FORMULAS } from "./query.ts";
import { colorOf, letterOf, type Report, type Series } from "./report.ts";

interface FormulasProps {
  readonly formulas: readonly string[];
  readonly report: Report | undefined;
  readonly onChange: (formulas: readonly string[]) => void;
  readonly onEstimate: (formula: string) => void;
}

export function Formulas({ formulas, report, onChange, onEstimate }: FormulasProps): ReactNode {
  function add(list: Element | null): void {
    onChange([...formulas, ""]);
    requestAnimationFrame(() => list?.querySelector<HTMLElement>("li:last-child input")?.focus());
  }
  return (
    <div className="stack">
      <ul className="odds-formulas stack">
        {formulas.map((formula, place) => {
          const [letter, fault] = [letterOf(place), report?.faults[place]];
          const series = report?.series.find((each) => each.place === place);
          return (
            <li key={letter}>
              <Badge place={place} />
              <div className="stack tight">
                <TextField
                  label={`Formula ${letter}`}
                  hideLabel
                  placeholder="2d6 + 3"
                  value={formula}
                  error={fault?.message}
                  hint={series && <Reading series={series} />}
                  onChange={(text) => onChange(formulas.with(place, text))}
                />
                {fault?.offers && (
                  <div className="row">
                    {fault.offers.map((offer) => (
                      <Button key={offer} small onClick={() => onChange(formulas.with(place, offer))}>
                        Use <span className="mono">{offer}</span>
                      </Button>
                    ))}
                  </div>
                )}
                {fault?.costly && (
                  <Button small onClick={() => onEstimate(formula)}>
                    Estimate it by rolling
                  </Button>
                )}
              </div>
              <IconButton
                icon="close"
                label={`Remove formula ${letter}`}
                onClick={() => onChange(formulas.length > 1 ? formulas.toSpliced(place, 1) : [""])}
              />
            </li>
          );
        })}
      </ul>
      {formulas.length < MOST_FORMULAS && (
        <div className="row">
          <Button icon="plus" onClick={({ currentTarget }) => add(currentTarget.closest(".stack"))}>
            Add a formula
          </Button>
        </div>
      )}
    </div>
  );
}

export function Badge({ place }: { place: number }): ReactNode {
  return (
    <span className="odds-badge" style={{ background: colorOf(place) }}>
      {letterOf(place)}
    </span>
  );
}

function Reading({ series: { reading, warnings, estimatedFrom } }: { series: Series }): ReactNode {
  const cautions = [...warnings, ...(estimatedFrom ? [estimateNotice(estimatedFrom)] : [])];
  return (
    <>
      Read as {reading}.{cautions.length > 0 && <strong className="odds-caution warn"> {cautions.join(" ")}</strong>}
    </>
  );
}
