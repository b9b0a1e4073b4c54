import type { TodayDto } from '@firstday/backend/api';
import { formatCalendarDate, MINUTE } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { Box, Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { api } from '../../api/http';
import { Page } from '../../ui/Page';
import { LoadFailure, Notice, Placeholder } from '../../ui/states';
import { useGoLiveTasks } from '../settings/GoLive';
import { Overdue, ToPlace, ToReissue } from './Billing';
import { Diary } from './Diary';
import { FailedMail } from './FailedMail';
import { ToConfirm, ToReview } from './Hiring';
import { FollowUps, NewClients, Waiting } from './panels';
import { Requested, Unsigned } from './Unsigned';

export function TodayPage() {
  const {
    data: today,
    error,
    refetch,
  } = useQuery({
    queryKey: ['today'],
    queryFn: () => api<TodayDto>('GET', 'admin/today'),
    refetchInterval: MINUTE / 2,
  });
  const weekday =
    today && new Date(today.date).toLocaleDateString('en-AU', { weekday: 'long', timeZone: 'UTC' });
  const toReplace = useGoLiveTasks().data?.length;
  return (
    <Page title="Today" subtitle={today && `${weekday ?? ''} ${formatCalendarDate(today.date)}`}>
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
              <Waiting today={today} />
              <ToConfirm today={today} />
              <ToPlace today={today} />
              <FollowUps today={today} />
              <ToReview today={today} />
            </Stack>
            <Stack spacing={2}>
              <Diary today={today} />
              <Overdue today={today} />
              <ToReissue today={today} />
              <Requested today={today} />
              <Unsigned today={today} />
              <NewClients today={today} />
              {Boolean(toReplace) && (
                <Notice
                  severity="info"
                  action={
                    <Button size="small" component={Link} to="/settings">
                      See the list
                    </Button>
                  }
                >
                  {count(toReplace ?? 0, 'thing')} to do before your site goes live.
                </Notice>
              )}
            </Stack>
          </Box>
        )}
      </Stack>
    </Page>
  );
}
