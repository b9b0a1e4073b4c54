import type { InterviewDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box } from '@mui/material';
import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useOutboxSummary } from '../../ui/lookups';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { LoadFailure, Notice } from '../../ui/states';
import type { Looks } from '../../ui/Tag';
import { formatAppointment } from '../../ui/time';

const SHOWN = 8;

/** Whose interviews a change cancels. */
export interface Scope {
  of: Partial<
    Record<'matchId' | 'jobRoleId' | 'candidateId' | 'clientCompanyId', number | number[]>
  >;
  except?: (interview: InterviewDto) => boolean;
}

/** Filling a role leaves its hires' own interviews. */
export const isWithHire = ({ matchStatus }: InterviewDto) => matchStatus === 'hired';

function interviewsAhead({ of }: Scope) {
  const search = new URLSearchParams({
    filter: JSON.stringify({ ...of, isAhead: true }),
    sort: '["startsAt","ASC"]',
    range: '[0,999]',
  });
  return queryOptions({
    queryKey: ['interviews', 'ahead', of],
    queryFn: () => api<InterviewDto[]>('GET', `admin/interviews?${search.toString()}`),
    staleTime: 0,
  });
}

const within = ({ except }: Scope, all: InterviewDto[]) => all.filter((one) => !except?.(one));

/** For a dialog, to show the interviews that confirming it cancels. */
export function InterviewsToCancel(scope: Scope) {
  const { data = [], error, refetch } = useQuery(interviewsAhead(scope));
  const isHeld = useOutboxSummary()?.hasMailServer === false;
  const interviews = within(scope, data);
  const isOneRole = 'jobRoleId' in scope.of || 'matchId' in scope.of;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (interviews.length === 0) return null;
  return (
    <Notice severity="warning">
      <strong>This cancels {count(interviews.length, 'interview')}.</strong>
      <Box component="ul" sx={{ my: 0.75, pl: 2.5, display: 'grid', gap: 0.5 }}>
        {interviews.slice(0, SHOWN).map((one) => (
          <li key={one.id}>
            {one.candidateName}
            {!isOneRole && ` for ${one.roleTitle} at ${one.clientName}`}
            <div>{one.startsAt ? formatAppointment(one.startsAt) : 'Not yet confirmed'}</div>
            {one.startsAt && !one.candidateEmail && 'They have no email, so tell them yourself.'}
          </li>
        ))}
        {interviews.length > SHOWN && <li>And {interviews.length - SHOWN} more</li>}
      </Box>
      {!interviews.some(({ startsAt }) => startsAt)
        ? 'Nobody is emailed.'
        : isHeld
          ? 'No mail server is set, so the cancellations will wait in the Outbox.'
          : 'Whoever was invited gets an email that takes it out of their calendar.'}
    </Notice>
  );
}

interface Ending {
  title: string;
  label: string;
  scope: Scope;
}

interface Props<Status extends string> {
  looks: Looks<Status>;
  value: Status;
  of: string;
  edit: {
    mutate: (changes: { status: Status }, options?: { onSuccess: () => void }) => void;
    reset: () => void;
    isPending: boolean;
    error: Error | null;
  };
  /** The statuses that cancel interviews. */
  endings: Partial<Record<Status, Ending>>;
}

/** A status menu that asks first when the choice would cancel an interview. */
export function CancellingStatusSelect<Status extends string>({
  edit,
  endings,
  ...select
}: Props<Status>) {
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState<Ending & { status: Status }>();
  const close = () => setAsking(undefined);

  // If they cannot be read, the dialog says so.
  const mayCancel = (scope: Scope) =>
    queryClient.query(interviewsAhead(scope)).then(
      (all) => within(scope, all).length > 0,
      () => true,
    );

  async function choose(status: Status) {
    const ending = endings[status];
    if (ending && (await mayCancel(ending.scope))) {
      edit.reset();
      setAsking({ ...ending, status });
    } else edit.mutate({ status });
  }

  return (
    <>
      <StatusSelect {...select} isBusy={edit.isPending} onChange={(one) => void choose(one)} />
      {asking && (
        <ConfirmDialog
          title={asking.title}
          label={asking.label}
          cancelLabel="Go back"
          isDestructive
          action={{
            ...edit,
            mutate: () => edit.mutate({ status: asking.status }, { onSuccess: close }),
          }}
          onClose={close}
        >
          <InterviewsToCancel {...asking.scope} />
        </ConfirmDialog>
      )}
    </>
  );
}
