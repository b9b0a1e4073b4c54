import type { LinkCalendarDto } from '@firstday/backend/api';
import { WHERE_TO_FIND } from '@firstday/backend/calendar-addresses';
import { MINUTE, readerTimeZone } from '@firstday/backend/dates';
import { Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { Input } from '../../ui/form/inputs/Input';
import { requiredText } from '../../ui/form/validators';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { CalendarState, CalendarTag } from './CalendarState';

const PATH = '/api/admin/profile/calendar';

export function OwnCalendar() {
  const { data, error, refetch } = useQuery({
    queryKey: ['own-calendar'],
    queryFn: () => api.get(PATH),
    refetchInterval: MINUTE,
  });
  const unlink = useAction(() => api.delete(PATH), {
    failure: 'Failed to disconnect your calendar',
    success: 'Your calendar is disconnected',
  });
  return (
    <Panel title="Your own calendar" action={data && <CalendarTag calendar={data} />}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data && (
        <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}>
          <Typography color="textSecondary">
            {data.isLinked
              ? 'Nobody is offered a time when it has you busy. It is read every 10 minutes.'
              : 'Connect it, and nobody is offered a time when you are busy. Only the times are kept.'}
          </Typography>
          {data.isLinked && (
            <Notice severity={data.failure ? 'warning' : 'info'} role="status">
              <CalendarState calendar={data} /> {data.failure && 'Those still count.'}
            </Notice>
          )}
          <Row>
            <DialogButton dialog={(close) => <AddressDialog onClose={close} />}>
              {data.isLinked ? 'Replace its address' : 'Connect your calendar'}
            </DialogButton>
            {data.isLinked && (
              <Button disabled={unlink.isPending} onClick={() => unlink.mutate()}>
                Disconnect calendar
              </Button>
            )}
          </Row>
        </Box>
      )}
    </Panel>
  );
}

function AddressDialog({ onClose }: { onClose: () => void }) {
  const toast = useToast();
  async function save({ address }: LinkCalendarDto) {
    await api.put(PATH, { body: { address, timeZone: readerTimeZone() } });
    toast.success('Your calendar is connected');
    onClose();
  }
  return (
    <FormDialog<LinkCalendarDto>
      isRoomy
      title="Connect your calendar"
      intro="Paste its private address. That is stored encrypted, and is never shown again."
      label="Connect"
      failure="Failed to connect your calendar"
      submit={save}
      onClose={onClose}
    >
      <Input
        source="address"
        label="Private calendar address"
        autoComplete="off"
        autoFocus
        validate={requiredText('Paste the address')}
      />
      <Box component="dl" sx={{ m: 0, typography: 'body2', dd: { m: 0, mb: 1 } }}>
        {Object.entries(WHERE_TO_FIND).map(([service, steps]) => (
          <div key={service}>
            <Box component="dt" sx={{ fontWeight: 600 }}>
              {service}
            </Box>
            <Box component="dd" sx={{ color: 'text.secondary' }}>
              {steps}
            </Box>
          </div>
        ))}
      </Box>
    </FormDialog>
  );
}
