import type { ReactNode } from 'react';
import type { Editable } from '../useRecordEdit';
import { InPlace } from './InPlace';

/** Makes a record's fields editable in place, each with the input that its form uses. */
export function editorsOf<Source extends string>(
  record: Editable & Record<NoInfer<Source>, unknown>,
  inputs: Record<Source, ReactNode>,
) {
  const field = (source: Source, label: string, shown: ReactNode) => (
    <InPlace record={{ ...record }} source={source} label={label} input={inputs[source]}>
      {shown}
    </InPlace>
  );
  return {
    field,
    /** A line for `Facts`. */
    fact: (source: Source, label: string, shown: ReactNode): [string, ReactNode] => [
      label,
      field(source, label, shown),
    ],
  };
}
