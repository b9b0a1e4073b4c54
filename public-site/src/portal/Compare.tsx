import type { PortalMatchDto } from '@firstday/backend/api';
import { MATCH_STATUS } from '@firstday/backend/shortlists';
import { count, excerpt } from '@firstday/backend/text';
import { type ReactElement, useId, useState } from 'react';
import { Badge } from './Badge';
import { Dialog } from './Dialog';

const ROWS: Record<string, (match: PortalMatchDto) => ReactElement | string | false | null> = {
  'Why meet them': ({ candidate }) =>
    candidate.experienceSummary && excerpt(candidate.experienceSummary, 400),
  Match: ({ matchScore }) => matchScore !== null && `${matchScore}%`,
  Experience: ({ candidate: { yearsExperience: years } }) => years !== null && count(years, 'year'),
  Location: ({ candidate }) => candidate.location,
  'Pay expectation': ({ candidate }) => candidate.payExpectation,
  Notice: ({ candidate }) => candidate.notice,
  'Checks passed': ({ candidate }) => candidate.checks.join(', '),
  Skills: ({ candidate }) => candidate.skills.join(', '),
  Status: ({ status }) => <Badge look={MATCH_STATUS[status]} />,
};

/** As many side by side as the screen has room for. Choosing one more drops the first. */
export function Compare({ matches, onClose }: { matches: PortalMatchDto[]; onClose: () => void }) {
  const [most] = useState(() => (innerWidth < 640 ? 2 : innerWidth < 1_000 ? 3 : 4));
  const [ids, setIds] = useState(() => matches.slice(0, most).map(({ id }) => id));
  const chosen = matches.filter(({ id }) => ids.includes(id));
  const toggle = (id: number) =>
    setIds(ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id].slice(-most));
  const name = useId();
  return (
    <Dialog title="Compare candidates" isWide onClose={onClose}>
      {matches.length > most && (
        <div className="compare-choice" role="group" aria-label={`Choose up to ${most}`}>
          {matches.map(({ id, candidate }) => (
            <label key={id} className="checkbox">
              <input type="checkbox" checked={ids.includes(id)} onChange={() => toggle(id)} />
              <span>{candidate.name}</span>
            </label>
          ))}
        </div>
      )}
      <table className="compare">
        <thead>
          <tr>
            {chosen.map(({ id, candidate }) => (
              <th key={id} id={`${name}-${id}`} scope="col">
                {candidate.name}
              </th>
            ))}
          </tr>
        </thead>
        {Object.entries(ROWS).map(
          ([label, valueOf], row) =>
            chosen.some(valueOf) && (
              <tbody key={label}>
                <tr>
                  <th id={`${name}-row-${row}`} colSpan={chosen.length} scope="rowgroup">
                    {label}
                  </th>
                </tr>
                <tr>
                  {chosen.map((match) => (
                    <td key={match.id} headers={`${name}-${match.id} ${name}-row-${row}`}>
                      {valueOf(match) || <span className="optional">Not given</span>}
                    </td>
                  ))}
                </tr>
              </tbody>
            ),
        )}
      </table>
    </Dialog>
  );
}
