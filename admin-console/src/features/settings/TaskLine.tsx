import type { TaskKindDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { RotateCw } from 'lucide-react';
import { api } from '../../api/http';
import { FeedLine } from '../../ui/list/FeedLine';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';

function timingOf({ nextTryAt }: TaskKindDto) {
  if (!nextTryAt) return 'Under way';
  return new Date(nextTryAt) > new Date() ? `Next try: ${formatDateTime(nextTryAt)}` : 'Due now';
}

export function TaskLine({ kind }: { kind: TaskKindDto }) {
  const { type, label, running, waiting, failing, lastError } = kind;
  const retry = useAction(() => api.post('/api/admin/tasks/{type}/retry', { path: { type } }), {
    failure: 'Failed to retry the tasks',
    success: ({ retried }) =>
      retried > 0 ? `Trying ${count(retried, 'task')} again now` : 'None is failing any more',
  });
  return (
    <FeedLine
      title={label}
      detail={timingOf(kind)}
      problem={lastError && `Last error: ${lastError}`}
    >
      {running > 0 && <Tag tone="info">{running} running</Tag>}
      {waiting > 0 && <Tag>{waiting.toLocaleString('en-AU')} waiting</Tag>}
      {failing > 0 && (
        <>
          <Tag tone="danger">{failing.toLocaleString('en-AU')} failing</Tag>
          <Button
            size="small"
            aria-label={`Try now: ${label}`}
            disabled={retry.isPending}
            onClick={() => retry.mutate()}
          >
            <RotateCw /> Try now
          </Button>
        </>
      )}
    </FeedLine>
  );
}
