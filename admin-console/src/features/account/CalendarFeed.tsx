import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { DoneDialog } from '../../ui/DoneDialog';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { Setting } from './Setting';

const PATH = '/api/admin/calendar-feed';

export function CalendarFeed() {
  const isOn = useQuery({ queryKey: ['calendar-feed'], queryFn: () => api.get(PATH) }).data?.isOn;
  const start = useAction(() => api.post(PATH), { failure: 'Failed to make a link' });
  const stop = useAction(() => api.delete(PATH), {
    failure: 'Failed to turn off the feed',
    success: 'Your calendar feed is off',
  });
  return (
    <Setting
      title="Calendar feed"
      badge={isOn && <Tag tone="success">On</Tag>}
      text="Your calls, phone screens and interviews, and those assigned to nobody, in Google Calendar, Outlook or Apple Calendar. A new link ends the old one."
    >
      <Button disabled={start.isPending} onClick={() => start.mutate()}>
        {isOn ? 'Make a new link' : 'Make a link'}
      </Button>
      {isOn && (
        <Button disabled={stop.isPending} onClick={() => stop.mutate()}>
          Turn off the feed
        </Button>
      )}
      {start.data?.url && (
        <DoneDialog title="Subscribe to this address" onClose={() => start.reset()}>
          <Typography>
            In your calendar, add a calendar from a URL. Whoever has this link can read the names
            and numbers in it. It is not shown again.
          </Typography>
          <LinkToCopy url={start.data.url} label="Calendar feed link" />
        </DoneDialog>
      )}
    </Setting>
  );
}
