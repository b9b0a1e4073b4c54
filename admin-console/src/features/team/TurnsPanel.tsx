import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { useAssignees } from '../../ui/lookups';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { TurnsDialog } from './TurnsDialog';

export function TurnsPanel() {
  const { data, error, refetch } = useQuery({
    queryKey: ['lead-turns'],
    queryFn: () => api.get('/api/admin/lead-turns'),
  });
  const team = useAssignees('leads');
  const turnOff = useAction(() => api.put('/api/admin/lead-turns', { body: { staffIds: [] } }), {
    failure: 'Failed to turn it off',
    success: 'New leads will arrive unassigned',
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return null;
  const { staffIds } = data;
  const isOn = staffIds.length > 0;
  const actions = (
    <Row>
      <DialogButton
        size="small"
        dialog={(close) => <TurnsDialog staffIds={staffIds} onClose={close} />}
      >
        {isOn ? 'Choose people' : 'Assign in turn'}
      </DialogButton>
      {isOn && (
        <Button size="small" disabled={turnOff.isPending} onClick={() => turnOff.mutate()}>
          Turn off
        </Button>
      )}
    </Row>
  );
  return (
    <Panel title="New leads" action={actions}>
      <SecondaryText>
        {isOn
          ? 'Leads from your site are assigned in turn. Someone who writes again keeps their owner.'
          : 'Leads from your site arrive unassigned, for anyone to take.'}
      </SecondaryText>
      {isOn && (
        <Row sx={{ mt: 1.25 }}>
          {staffIds.map((id, place) => (
            <Tag key={id} tone={place === 0 ? 'info' : 'neutral'}>
              {place === 0 && 'Next: '}
              {team.find((member) => member.id === id)?.name}
            </Tag>
          ))}
        </Row>
      )}
    </Panel>
  );
}
