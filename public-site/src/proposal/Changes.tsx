import type { DifferenceDto } from '@firstday/backend/api';
import { useEffect, useState } from 'react';
import { api, asApiError } from '../api';

const MARKS = { kept: 'span', removed: 'del', added: 'ins' } as const;

/** What differs between two versions, with old words struck out and new ones marked. */
export function Changes({ token, from, to }: { token: string; from: number; to: number }) {
  const [found, setFound] = useState<DifferenceDto[] | string>('Comparing...');
  useEffect(() => {
    api
      .get('/api/proposals/{id}/versions/{from}/compare/{to}', { path: { id: token, from, to } })
      .then(
        (differences) =>
          setFound(differences.length > 0 ? differences : 'The wording is the same.'),
        (error: unknown) => setFound(asApiError(error).message),
      );
  }, [token, from, to]);

  if (typeof found === 'string') return <p className="changes">{found}</p>;
  return (
    <dl className="changes">
      {found.map(({ label, passages }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {passages.map(({ text, change }, index) => {
              const Mark = MARKS[change];
              return <Mark key={index}>{text}</Mark>;
            })}
          </dd>
        </div>
      ))}
    </dl>
  );
}
