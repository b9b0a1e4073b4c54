import { WAIT_BUSINESS_DAYS } from '@firstday/backend/answers';
import type { JobRoleDto, WaitingApplicantDto } from '@firstday/backend/api';
import { STAGE } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { Empty } from '../../ui/Empty';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { RecordPage } from '../../ui/record/RecordPage';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { Tag } from '../../ui/Tag';
import { formatDate } from '../../ui/time';
import { WriteButton } from '../conversations/WriteButton';
import { ANSWER_STATUS } from './AnswerState';
import { TurnDownDialog } from './TurnDownDialog';
import { idsOf } from './useRoleAnswers';

const AT_ONCE = 50;

export const WaitingPage = () => (
  <RecordPage resource="roles" noun="job role">
    {(role) => <Waiting role={role} />}
  </RecordPage>
);

function Waiting({ role: { id, title } }: { role: JobRoleDto }) {
  const [shown, setShown] = useState(AT_ONCE);
  const { data, error, refetch } = useQuery({
    queryKey: ['role-waiting', id],
    queryFn: () => api.get('/api/admin/job-roles/{id}/waiting', { path: { id } }),
  });
  const people = data?.people ?? [];
  const untold = people.filter(({ stage }) => stage === 'rejected');
  const open = people.filter(({ stage }) => stage !== 'rejected');
  const panel = (heading: string, some: WaitingApplicantDto[], action: string) =>
    some.length > 0 && (
      <Panel
        title={heading}
        action={
          some.length > 1 && <TurnDownButton people={some} label={`${action} all ${some.length}`} />
        }
      >
        {some.slice(0, shown).map((person) => (
          <Line key={person.id} person={person} action={action} />
        ))}
        {some.length > shown && (
          <Button size="small" variant="text" onClick={() => setShown(shown + AT_ONCE)}>
            Show {Math.min(some.length - shown, AT_ONCE)} more
          </Button>
        )}
      </Panel>
    );
  return (
    <Page
      title="Waiting to hear"
      badge={people.length > 0 && <Tag>{count(people.length, 'person', 'people')}</Tag>}
      subtitle={`These applicants have no outcome, and have not heard from you for more than ${WAIT_BUSINESS_DAYS} business days.`}
      back={{ to: `/roles/${id}/show`, label: title }}
      actions={
        open.some(({ stage }) => stage === 'new') && (
          <Button
            variant="contained"
            color="secondary"
            component={Link}
            to={`/roles/${id}/review?stage=new`}
          >
            Review new applicants
          </Button>
        )
      }
    >
      <Stack spacing={2} sx={{ maxWidth: 880 }}>
        {error && <LoadFailure error={error} retry={refetch} />}
        {!data && !error && <Placeholder />}
        {data && people.length === 0 && (
          <Empty
            Icon={MailCheck}
            title="Nobody is waiting"
            text="Today will tell you when someone has waited too long."
          />
        )}
        {panel('Turned down, and not told', untold, 'Answer')}
        {panel('No decision yet', open, 'Turn down')}
      </Stack>
    </Page>
  );
}

const TurnDownButton = ({ people, label }: { people: { id: number }[]; label: string }) => (
  <DialogButton
    size="small"
    dialog={(close) => <TurnDownDialog ids={idsOf(people)} onClose={close} />}
  >
    {label}
  </DialogButton>
);

function Line({ person, action }: { person: WaitingApplicantDto; action: string }) {
  const [label, tone] = person.answerStatus
    ? ANSWER_STATUS[person.answerStatus]
    : STAGE[person.stage];
  return (
    <RelatedLine
      resource="candidates"
      id={person.candidateId}
      name={person.fullName}
      detail={`Applied ${formatDate(person.appliedAt)}`}
      end={
        <>
          <Tag tone={tone}>{label}</Tag>
          <WriteButton target={{ type: 'application', id: person.id }} size="small" isIconOnly />
          <TurnDownButton people={[person]} label={action} />
        </>
      }
    />
  );
}
