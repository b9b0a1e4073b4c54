import type { HoldingsDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { api, messageOf } from '../../api/http';
import { type ResourceWith, API_PATHS } from '../../api/resources';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { useAction } from '../../ui/useAction';
import { numberOf } from '../proposals/format';
import { usePeople } from './usePeople';

interface PersonProps {
  resource: ResourceWith<'/{id}/personal-data'>;
  person: { id: number; fullName: string };
}

const and = new Intl.ListFormat('en-AU');

export function PrivacyPanel({ resource, person }: PersonProps) {
  const path = API_PATHS[resource];
  return (
    <Panel title="Privacy requests">
      <SecondaryText>If they ask to see or erase what you hold.</SecondaryText>
      <Row sx={{ mt: 1.5 }}>
        <Button size="small" href={`${path}/${person.id}/personal-data`} download>
          Download their data
        </Button>
        <DialogButton
          size="small"
          dialog={(close) => <EraseDialog resource={resource} person={person} onClose={close} />}
        >
          Erase everywhere
        </DialogButton>
      </Row>
    </Panel>
  );
}

function EraseDialog({
  resource,
  person: { id, fullName },
  onClose,
}: PersonProps & { onClose: () => void }) {
  const { back } = usePeople();
  const path = API_PATHS[resource];
  const navigate = useNavigate();
  const { data, error } = useQuery({
    queryKey: [resource, 'getOne', id, 'holdings'],
    queryFn: () => api.get(`${path}/{id}/personal-data/summary`, { path: { id } }),
    gcTime: 0,
  });
  const erase = useAction(() => api.delete(`${path}/{id}/personal-data`, { path: { id } }), {
    failure: 'Failed to erase',
    success: 'Their data has been erased',
    deletesFrom: resource,
    onDone: () => navigate(back.to, { replace: true }),
  });
  return (
    <ConfirmDialog
      title={`Erase ${fullName} everywhere?`}
      label="Erase for good"
      isDestructive
      action={{ ...erase, isPending: erase.isPending || !data }}
      onClose={onClose}
    >
      {error && <Notice severity="error">{messageOf(error)}</Notice>}
      {data && <Holdings {...data} />}
    </ConfirmDialog>
  );
}

function Holdings(held: HoldingsDto) {
  const going = [
    held.leads > 0 && 'Their lead',
    held.candidates > 0 && 'Their candidate record',
    held.submissions > 0 && count(held.submissions, 'form submission'),
    held.applications > 0 && count(held.applications, 'application'),
    held.resumes > 0 && count(held.resumes, 'resume'),
    held.matches > 0 && count(held.matches, 'place on a shortlist', 'places on shortlists'),
    held.interviews > 0 &&
      `${count(held.interviews, 'interview')} (any that is still to come is cancelled, and only the client is told)`,
    held.bookings > 0 &&
      `${count(held.bookings, 'booked call')} (first cancel any that is still to come)`,
    held.placements > 0 && `Their name on ${count(held.placements, 'placement')}`,
    held.historyEntries > 0 &&
      count(held.historyEntries, 'note or history entry', 'notes and history entries'),
    held.alerts > 0 && count(held.alerts, 'alert'),
    held.messages > 0 && count(held.messages, 'stored email'),
    held.unsignedProposals > 0 && count(held.unsignedProposals, 'unsigned proposal'),
    held.clients.length > 0 && `Their contact details at ${and.format(held.clients)}`,
  ].filter((line) => line !== false);
  const kept = [
    ...held.signedAgreements.map((one) => `${numberOf(one)} for ${one.clientName}`),
    ...held.invoices,
  ];
  return (
    <>
      <p>This cannot be undone. It removes:</p>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {going.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </Box>
      <Notice severity="info">
        Signed agreements and invoices are business records, and stay as they are.{' '}
        {kept.length > 0
          ? `Here that is ${and.format(kept)}.`
          : 'None is addressed to this person.'}
      </Notice>
      <SecondaryText>
        An unsubscribe is still remembered, without the address itself. Nightly backups hold their
        data for seven more nights.
      </SecondaryText>
    </>
  );
}
