/** A labelled value in a history entry, an alert or a mail. */
export interface Fact {
  label: string;
  value: string;
}

/** Leaves out those with no value. */
export const labelled = (values: Record<string, string | null | undefined>): Fact[] =>
  Object.entries(values).flatMap(([label, value]) => (value ? [{ label, value }] : []));
