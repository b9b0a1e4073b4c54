import { formatCalendarDate } from '@firstday/backend/dates';
import { Box, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Can } from '../../ui/Can';
import { Later } from '../../ui/Later';
import { LoadFailure } from '../../ui/LoadFailure';
import { useAssignees, useProfile } from '../../ui/lookups';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { useCan } from '../../ui/useCan';
import { CheckInsPanel } from '../guarantees/CheckInsPanel';
import { SetAsidePanel } from '../spam/SetAsidePanel';
import { ApplicationsToReviewPanel } from './ApplicationsToReviewPanel';
import { AppointmentsPanel } from './AppointmentsPanel';
import { AwaitingVerdictPanel } from './AwaitingVerdictPanel';
import { ClientNotesPanel } from './ClientNotesPanel';
import { FailedMail } from './FailedMail';
import { FollowUpsPanel } from './FollowUpsPanel';
import { GoLiveNotice } from './GoLiveNotice';
import { HiresToPlacePanel } from './HiresToPlacePanel';
import { InterviewsToConfirmPanel } from './InterviewsToConfirmPanel';
import { InvoicesToReissuePanel } from './InvoicesToReissuePanel';
import { NewClientsPanel } from './NewClientsPanel';
import { OverdueInvoicesPanel } from './OverdueInvoicesPanel';
import { PromisesPanel } from './PromisesPanel';
import { todayQuery } from './query';
import { RemainingApplicantsPanel } from './RemainingApplicantsPanel';
import { RepliesPanel } from './RepliesPanel';
import { RequestedProposalsPanel } from './RequestedProposalsPanel';
import { RequestedRolesPanel } from './RequestedRolesPanel';
import { TodayScopeContext } from './scope';
import { TodaySwitch } from './TodaySwitch';
import { UnansweredApplicantsPanel } from './UnansweredApplicantsPanel';
import { UnclaimedLeadsPanel } from './UnclaimedLeadsPanel';
import { UnsignedProposalsPanel } from './UnsignedProposalsPanel';
import { WaitingLeadsPanel } from './WaitingLeadsPanel';

export function TodayPage() {
  const { data: today, error, refetch } = useQuery(todayQuery);
  const weekday =
    today && new Date(today.date).toLocaleDateString('en-AU', { weekday: 'long', timeZone: 'UTC' });
  const hasLeads = useCan('list', 'leads');
  const me = useProfile().data?.id;
  const isTeam = useAssignees('clients').length > 1;
  const scope = today?.scope ?? 'everyone';
  const whose = { mine: me, unassigned: null, everyone: undefined }[scope];
  // With no leads to answer, chasing invoices is the main job, so they come first.
  const invoices = today && (
    <>
      <OverdueInvoicesPanel today={today} isAlwaysShown={!hasLeads} />
      <InvoicesToReissuePanel today={today} />
    </>
  );

  return (
    <Page
      title="Today"
      subtitle={today && `${weekday ?? ''} ${formatCalendarDate(today.date)}`}
      actions={today && isTeam && <TodaySwitch today={today} />}
    >
      <TodayScopeContext value={{ scope, whose, showsOwners: isTeam && scope === 'everyone' }}>
        <Stack spacing={2}>
          {error && <LoadFailure error={error} retry={refetch} />}
          {!today && !error && <Placeholder />}
          {today && (
            <Box
              sx={{
                display: 'grid',
                gap: 2,
                alignItems: 'start',
                gridTemplateColumns: { xs: '100%', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
              }}
            >
              <Stack spacing={2}>
                <FailedMail today={today} />
                {hasLeads ? <WaitingLeadsPanel today={today} /> : invoices}
                <SetAsidePanel />
                <UnclaimedLeadsPanel today={today} />
                <RepliesPanel today={today} />
                <ClientNotesPanel today={today} />
                <PromisesPanel today={today} />
                <InterviewsToConfirmPanel today={today} />
                <HiresToPlacePanel today={today} />
                <CheckInsPanel />
                <FollowUpsPanel key={scope} today={today} />
              </Stack>
              <Stack spacing={2}>
                {hasLeads && <AppointmentsPanel today={today} />}
                <AwaitingVerdictPanel today={today} />
                <ApplicationsToReviewPanel today={today} />
                <Later>
                  <UnansweredApplicantsPanel today={today} />
                  <RemainingApplicantsPanel today={today} />
                  {hasLeads && invoices}
                  <RequestedRolesPanel today={today} />
                  <RequestedProposalsPanel today={today} />
                  <Can action="list" resource="proposals">
                    <UnsignedProposalsPanel today={today} />
                  </Can>
                  <NewClientsPanel today={today} />
                  <GoLiveNotice />
                </Later>
              </Stack>
            </Box>
          )}
        </Stack>
      </TodayScopeContext>
    </Page>
  );
}
