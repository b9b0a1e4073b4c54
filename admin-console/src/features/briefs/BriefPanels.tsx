import type { JobRoleDto, StaffBriefDto } from '@firstday/backend/api';
import * as dates from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { Button, Stack } from '@mui/material';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Placeholder } from '../../ui/Placeholder';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { formatDateTime } from '../../ui/time';
import { useAction } from '../../ui/useAction';
import { DraftsPanel } from './DraftsPanel';
import { useBrief } from './useBrief';

const LazyBriefDialog = dialogOnDemand(async () => (await import('./BriefDialog')).BriefDialog);

/** The client's brief, what is drafted from it, and when they can interview. */
export function BriefPanels({ role }: { role: JobRoleDto }) {
  const { data: brief, error, refetch } = useBrief(role.id);
  if (error && !brief) return <LoadFailure error={error} retry={refetch} />;
  if (!brief) return <Placeholder />;
  const { confirmedAt, interviews, mayEditInterviews } = brief;
  const edit = (label: string, hasRole: boolean, isMain = false) => (
    <DialogButton
      size="small"
      {...(isMain && { variant: 'contained', color: 'secondary' })}
      dialog={(close) => (
        <LazyBriefDialog {...{ brief, hasRole }} roleId={role.id} onClose={close} />
      )}
    >
      {label}
    </DialogButton>
  );
  const isWaiting = !confirmedAt && !role.publishedAt && role.status === 'active';
  return (
    <>
      <DraftsPanel role={role} brief={brief} />
      <Panel
        title="Brief"
        action={
          mayEditInterviews &&
          edit(confirmedAt ? 'Change brief' : 'Take the brief', true, isWaiting)
        }
      >
        {confirmedAt ? (
          <Facts
            facts={[
              ['Must-haves', brief.role.mustHaves.join('\n')],
              [
                'Start',
                brief.role.startsOn
                  ? dates.formatCalendarDate(brief.role.startsOn)
                  : 'As soon as possible',
              ],
              ['Confirmed', formatDateTime(confirmedAt)],
            ]}
          />
        ) : (
          <SecondaryText>
            {isWaiting && role.proposalId
              ? 'The client has yet to confirm it, from their receipt or their portal. You can take it for them on a call.'
              : 'None has been taken. It fills in the role, and drafts its advert, questions and scorecard.'}
          </SecondaryText>
        )}
      </Panel>
      <Panel
        title="Interview times"
        action={
          mayEditInterviews && edit(interviews.timeZone ? 'Change times' : 'Add times', false)
        }
      >
        {interviews.timeZone ? (
          <Plan brief={brief} role={role} timeZone={interviews.timeZone} />
        ) : (
          <SecondaryText>None yet, so candidates cannot book themselves in.</SecondaryText>
        )}
      </Panel>
    </>
  );
}

function Plan({
  brief,
  role,
  timeZone,
}: {
  brief: StaffBriefDto;
  role: JobRoleDto;
  timeZone: string;
}) {
  const {
    interviewerName: fullName,
    interviewerEmail: email,
    place,
    minutes,
    openHours,
    booksAtOnce,
  } = brief.interviews;
  const [first, last] = [openHours[0], openHours.at(-1)];
  const admit = useAction(
    () =>
      api.post('/api/admin/client-companies/{id}/contacts', {
        path: { id: role.clientCompanyId },
        body: { fullName, email },
      }),
    {
      failure: 'Failed to add the contact',
      success: ({ maySignIn }) =>
        maySignIn
          ? `${fullName} has access`
          : `${fullName} is a contact with no access. Restore it on the client’s page`,
    },
  );
  return (
    <Stack spacing={1.5}>
      <Facts
        facts={[
          [
            'Open',
            first && last ? (
              `${count(openHours.length, 'hour')}, from ${dates.formatAppointment(first, timeZone)} to ${dates.formatDate(last, timeZone)}`
            ) : (
              <Tag tone="warning">None to come</Tag>
            ),
          ],
          ['With', `${fullName}, for ${minutes} minutes`],
          ['Where', place],
          [
            'Candidates book',
            booksAtOnce ? 'As soon as they are presented' : 'Once the client says yes',
          ],
        ]}
      />
      {!brief.hasInterviewerAccess && email && (
        <Notice
          severity="warning"
          action={
            <Button size="small" disabled={admit.isPending} onClick={() => admit.mutate()}>
              Give access
            </Button>
          }
        >
          {email} has no access to the portal, so invitations go to the client’s main contact.
        </Notice>
      )}
    </Stack>
  );
}
