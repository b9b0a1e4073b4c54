import type { ClientTestimonialDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useRecords } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { TestimonialLine } from './TestimonialLine';

const AT_FIRST = 8;
const ORDER: ClientTestimonialDto['status'][] = [
  'permitted',
  'published',
  'private',
  'withdrawn',
  'asked',
];

/** One client's, or else everyone's with those to decide on first. */
export function TestimonialsPanel({ clientCompanyId }: { clientCompanyId?: number }) {
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useRecords('testimonials', {
    filter: clientCompanyId ? { clientCompanyId } : {},
    sort: { field: 'updatedAt', order: 'DESC' },
    pagination: { page: 1, perPage: LIMITS.pageMax },
  });
  if (clientCompanyId && !data?.length && !error) return null;
  const all = (data ?? []).toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  return (
    <Panel title={clientCompanyId ? 'Testimonial' : 'From your clients'}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.length === 0 && (
        <SecondaryText>
          None yet. What clients write after a guarantee ends appears here, for you to publish if
          they permit it.
        </SecondaryText>
      )}
      {all.slice(0, showsAll ? undefined : AT_FIRST).map((one) => (
        <TestimonialLine key={one.id} testimonial={one} namesClient={!clientCompanyId} />
      ))}
      {!showsAll && all.length > AT_FIRST && (
        <Button size="small" variant="text" onClick={() => setShowsAll(true)}>
          Show {all.length - AT_FIRST} more
        </Button>
      )}
    </Panel>
  );
}
