import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { api } from '../../../api/http';
import { Notice } from '../../../ui/Notice';
import type { Target } from '../../../ui/useComposer';
import { filterFor, POLLING } from '../queries';

const EXCERPT = 200;

/** Shows what a colleague, or the other person, has written since the composer opened. */
export function MailMeanwhile({ target }: { target: Target }) {
  const filter = JSON.stringify(filterFor(target));
  const { data } = useQuery({
    queryKey: ['composer', useId()],
    queryFn: () =>
      api.get('/api/admin/messages', { query: { filter, sort: '["id","DESC"]', range: '[0,0]' } }),
    // An application's mail is filed under its candidate.
    enabled: target.type !== 'application',
    gcTime: 0,
    ...POLLING,
  });
  const [seenId, setSeenId] = useState<number>();
  const latest = data?.[0];
  if (data && seenId === undefined) setSeenId(latest?.id ?? 0);
  if (!latest || latest.id <= (seenId ?? latest.id)) return null;
  const { direction, fromName, from, text } = latest;
  return (
    <Notice severity="warning" role="status">
      {fromName ?? from} has just {direction === 'in' ? 'written' : 'sent'}: “
      {text.slice(0, EXCERPT)}
      {text.length > EXCERPT && '…'}”
    </Notice>
  );
}
