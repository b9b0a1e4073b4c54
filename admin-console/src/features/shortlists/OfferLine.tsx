import type { MakeOfferDto, MatchDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatSalary } from '@firstday/backend/money';
import { OFFER_STATUS } from '@firstday/backend/shortlists';
import { Box } from '@mui/material';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/FormDialog';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { useOutboxSummary } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { useAction } from '../../ui/useAction';
import { useToast } from '../../ui/useToast';
import { useBrief } from '../briefs/useBrief';
import { INSET } from './ClientNotes';

interface Props {
  match: MatchDto;
}

export function OfferLine({ match }: Props) {
  const { offer, candidate } = match;
  if (!offer) return null;
  return (
    <Row sx={{ ...INSET, justifyContent: 'space-between', bgcolor: colours.primarySoft }}>
      <Box sx={{ flex: '1 1 220px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <StatusTag labels={OFFER_STATUS} value={offer.status} />{' '}
        <strong>{formatSalary(offer.salary)}</strong>, starting{' '}
        {formatCalendarDate(offer.startDate)}
        {offer.terms && <SecondaryText>{offer.terms}</SecondaryText>}
      </Box>
      {offer.status === 'open' && (
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Withdraw the offer to ${candidate.fullName}`}
          dialog={(close) => <WithdrawDialog match={match} onClose={close} />}
        >
          Withdraw
        </DialogButton>
      )}
    </Row>
  );
}

export function OfferButton({ match }: Props) {
  const label = match.offer?.status === 'open' ? 'Change offer' : 'Make offer';
  return (
    <DialogButton
      size="small"
      variant="text"
      aria-label={`${label} to ${match.candidate.fullName}`}
      dialog={(close) => <OfferDialog match={match} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}

function OfferDialog({ match, onClose }: Props & { onClose: () => void }) {
  const toast = useToast();
  const isHeld = useOutboxSummary()?.hasMailServer === false;
  const { id, candidate, clientName, offer } = match;
  const role = useBrief(match.jobRoleId).data?.role;
  async function make({ salary, startDate, terms }: MakeOfferDto) {
    await api.post('/api/admin/matches/{id}/offer', {
      path: { id },
      body: { salary, startDate, terms },
    });
    toast.success('Offer made');
    onClose();
  }
  return (
    <FormDialog<MakeOfferDto>
      isRoomy
      title={`Offer from ${clientName} to ${candidate.fullName}`}
      intro="They can accept it online, which confirms their start date."
      label="Send the offer"
      busyLabel="Sending..."
      failure="Failed to make the offer"
      defaultValues={
        offer ?? { salary: role?.salaryMin ?? role?.salaryMax, startDate: role?.startsOn }
      }
      submit={make}
      onClose={onClose}
    >
      <InputRow>
        <SalaryInput source="salary" label="Base salary a year" />
        <DayInput source="startDate" label="First day" />
      </InputRow>
      <LongInput source="terms" label="Anything else that they should read (optional)" />
      {!candidate.email && (
        <Notice severity="warning">
          They have no email address. Tell them yourself, and set them to Hired if they accept.
        </Notice>
      )}
      {candidate.email && isHeld && (
        <Notice severity="warning">
          No mail server is set, so the offer will wait in the Outbox.
        </Notice>
      )}
    </FormDialog>
  );
}

function WithdrawDialog({ match: { id, candidate }, onClose }: Props & { onClose: () => void }) {
  const withdraw = useAction(() => api.delete('/api/admin/matches/{id}/offer', { path: { id } }), {
    failure: 'Failed to withdraw the offer',
    success: ({ offer }) =>
      offer?.status === 'withdrawn' ? 'Offer withdrawn' : 'They had already answered it',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title={`Withdraw the offer to ${candidate.fullName}?`}
      label="Withdraw"
      isDestructive
      action={withdraw}
      onClose={onClose}
    >
      <p>
        {candidate.email
          ? 'They are emailed that it is no longer open.'
          : 'They have no email address, so tell them yourself.'}
      </p>
    </ConfirmDialog>
  );
}
