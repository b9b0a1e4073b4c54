import { Box } from '@mui/material';
import { useRecord } from '../../api/records';
import { LoadFailure } from '../../ui/LoadFailure';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { formatDateTime } from '../../ui/time';
import { EnrolmentLine } from './EnrolmentLine';
import { useEnrolmentsOf } from './queries';
import { StartButton } from './StartButton';
import type { Audience } from './words';

export function SequencesPanel({ type, id }: { type: Audience; id: number }) {
  const { data, error, refetch } = useEnrolmentsOf(type, id);
  const had =
    data?.filter((one) => one.endedAt && one.stepsDone).map((one) => one.sequenceId) ?? [];
  return (
    <Panel
      title="Sequences"
      action={<StartButton type={type} ids={[id]} had={had} variant="text" />}
    >
      {type === 'candidate' && <Consent id={id} />}
      {error && <LoadFailure error={error} retry={refetch} />}
      {data?.length === 0 && <SecondaryText>Not in any sequence.</SecondaryText>}
      {data?.map((enrolment) => (
        <EnrolmentLine
          key={enrolment.id}
          enrolment={enrolment}
          resource="sequences"
          id={enrolment.sequenceId}
          name={enrolment.sequenceName}
        />
      ))}
    </Panel>
  );
}

/** A lead's is among its details. */
function Consent({ id }: { id: number }) {
  const { data: candidate } = useRecord('candidates', { id });
  if (!candidate) return null;
  const { consentedAt, consentSource, unsubscribedAt } = candidate;
  const consent = consentedAt && `Given on ${formatDateTime(consentedAt)} (${consentSource ?? ''})`;
  const said = unsubscribedAt ? `Unsubscribed on ${formatDateTime(unsubscribedAt)}` : consent;
  return (
    <Box sx={{ mb: 1.25 }}>
      <Facts facts={[['Marketing', said ?? 'No consent given']]} />
    </Box>
  );
}
