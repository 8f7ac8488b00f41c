import type { ReactNode } from "react";
import { Select } from "../../ui/controls/choice.tsx";
import { useTable } from "../context/table.ts";

const CHOICES = [
  { value: "public", label: "Public rolls" },
  { value: "gm", label: "GM-only rolls" },
  { value: "blind", label: "Blind rolls" },
] as const;

/** Who sees this seat's rolls from now on. A GM's roll cannot be blind, since the GM sees all. */
export function AudienceSelect({ hideLabel }: { hideLabel?: boolean }): ReactNode {
  const { isGm, audience, setAudience } = useTable();
  const choices = CHOICES.filter(({ value }) => !isGm || value !== "blind");
  return (
    <Select
      label="Who sees your rolls"
      hideLabel={hideLabel}
      value={audience}
      choices={choices}
      onChange={setAudience}
    />
  );
}
