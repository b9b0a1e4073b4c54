import type { SequenceDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Stack } from '@mui/material';
import { ShowBase } from 'react-admin';
import { statusOf } from '../../api/http';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { DeleteButton } from '../../ui/record/DeleteButton';
import { EditButton } from '../../ui/record/EditButton';
import { Panel } from '../../ui/record/Panel';
import { RecordColumns } from '../../ui/record/RecordColumns';
import { RecordFailure } from '../../ui/record/RecordFailure';
import { SecondaryText } from '../../ui/SecondaryText';
import { People } from './People';
import { Steps } from './Steps';
import { OnOrOff, SwitchButton } from './SwitchButton';
import { UnseenReplies } from './UnseenReplies';
import { STOPS, summaryOf } from './words';

export const SequenceShow = () => (
  <ShowBase<SequenceDto>
    redirectOnError={false}
    queryOptions={{ onError: () => undefined }}
    render={({ record, error, refetch }) => {
      if (record && statusOf(error) !== 404) return <Sequence key={record.id} sequence={record} />;
      if (!error) return <Placeholder />;
      return (
        <Page title={statusOf(error) === 404 ? 'Not found' : 'The sequence could not be loaded'}>
          <RecordFailure noun="sequence" error={error} retry={refetch} />
        </Page>
      );
    }}
  />
);

function Sequence({ sequence }: { sequence: SequenceDto }) {
  const { id, name, audience, isActive, steps, counts } = sequence;
  const actions = (
    <>
      <SwitchButton
        sequence={sequence}
        {...(!isActive && ({ variant: 'contained', color: 'secondary' } as const))}
      />
      <EditButton />
      <DeleteButton id={id} noun="Sequence" name={`“${name}”`}>
        <p>
          {counts.current > 0 && `It stops for the ${count(counts.current, audience)} in it. `}
          Its templates stay, and so do the emails, follow-ups and history on each {audience}. This
          cannot be undone.
        </p>
      </DeleteButton>
    </>
  );
  return (
    <Page
      title={name}
      subtitle={summaryOf(sequence)}
      badge={<OnOrOff sequence={sequence} />}
      back={{ to: '/sequences', label: 'Sequences' }}
      actions={actions}
    >
      <RecordColumns
        side={
          <Panel title="Steps">
            <Stack spacing={2}>
              <Steps steps={steps} isLinked />
              <SecondaryText>{STOPS[audience]}</SecondaryText>
              <UnseenReplies isFromMe={false} />
              <SecondaryText>
                Emails come from whoever started it
                {audience === 'lead' && ', or else whoever the lead is assigned to'}, or else the
                agency. They go only to those who ticked the marketing box or{' '}
                {audience === 'lead' ? 'made an enquiry' : 'applied for a role'}.
              </SecondaryText>
            </Stack>
          </Panel>
        }
      >
        <People sequence={sequence} />
      </RecordColumns>
    </Page>
  );
}
