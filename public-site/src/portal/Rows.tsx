import { count } from '@firstday/backend/text';
import { type ReactNode, useState } from 'react';

const SHOWN_AT_FIRST = 5;

/** A list whose older rows are folded away. */
export function Rows({ noun, children }: { noun: string; children: ReactNode[] }) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul className="portal-rows">{children.slice(0, showsAll ? undefined : SHOWN_AT_FIRST)}</ul>
      {children.length > SHOWN_AT_FIRST && (
        <ShowAll {...{ noun, showsAll }} total={children.length} onChange={setShowsAll} />
      )}
    </>
  );
}

interface ShowAllProps {
  noun: string;
  total: number;
  showsAll: boolean;
  onChange: (showsAll: boolean) => void;
}

export const ShowAll = ({ noun, total, showsAll, onChange }: ShowAllProps) => (
  <button
    type="button"
    className="button button-quiet"
    aria-expanded={showsAll}
    onClick={() => onChange(!showsAll)}
  >
    {showsAll ? 'Show fewer' : `Show all ${count(total, noun)}`}
  </button>
);
