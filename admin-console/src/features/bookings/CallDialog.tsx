import type { BookingDto, LeadDto } from '@firstday/backend/api';
import { CALL_KINDS, CALLS } from '@firstday/backend/calls';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { TimeInput } from '../../ui/form/inputs/TimeInput';
import { requiredText } from '../../ui/form/validators';
import { useAssignees } from '../../ui/lookups';
import { useLatest } from '../../ui/record/useLatest';
import { formatAppointment } from '../../ui/time';
import { useToast } from '../../ui/useToast';
import { fromWallTime, toWallTime } from '../../ui/wall-time';
import { TimeWarning } from '../settings/TimeWarning';
import { CallerInput } from './CallerInput';
import type { CallTime } from './CallTime';

interface Props {
  booking: BookingDto;
}

export function CallDialog({
  booking: listed,
  lead,
  onClose,
}: Partial<Props> & { lead?: LeadDto; onClose: () => void }) {
  const toast = useToast();
  const booking = useLatest('bookings', listed);
  const person = booking ?? lead;
  const hosts = useAssignees('bookings');
  async function save(values: CallTime) {
    const body = { ...values, startsAt: fromWallTime(values.startsAt) };
    if (booking) {
      await api.put('/api/admin/bookings/{id}', {
        path: { id: booking.id },
        body: { ...body, updatedAt: booking.updatedAt },
      });
    } else if (lead) {
      await api.post('/api/admin/bookings', { body: { ...body, leadId: lead.id } });
    }
    toast.success('Call booked', formatAppointment(body.startsAt));
    onClose();
  }
  const isShared = Boolean(lead?.otherWriters.length);
  const caller = lead?.waitingWriter ?? person;
  return (
    <FormDialog<CallTime>
      isRoomy
      title={isShared ? 'Book a call' : `Call with ${person?.fullName ?? ''}`}
      intro={`${person?.email ?? ''} gets a calendar invitation, with a link to move or cancel it.`}
      label={booking ? 'Move the call' : 'Book and invite'}
      failure="Failed to book the call"
      defaultValues={{
        kind: booking?.kind ?? 'hiring',
        startsAt: booking ? toWallTime(booking.startsAt) : '',
        phone: caller?.phone ?? '',
        hostId: booking?.hostId ?? null,
        ...(isShared && { fullName: caller?.fullName }),
      }}
      submit={save}
      onClose={onClose}
    >
      <InputRow>
        <TimeInput source="startsAt" label="Starts" />
        <OneOfInput
          source="kind"
          label="Call"
          choices={CALL_KINDS.map((id) => ({
            id,
            name: `${CALLS[id].name}, ${CALLS[id].minutes} minutes`,
          }))}
        />
      </InputRow>
      <TimeWarning source="startsAt" />
      {hosts.length > 1 && (
        <ChoiceInput
          source="hostId"
          label="Who takes it"
          choices={hosts}
          helperText={
            booking
              ? 'If only this changes, the caller is not emailed.'
              : 'If you leave it, the lead’s owner, or you, or whoever is free.'
          }
          validate={booking?.hostId ? requiredText('Please choose one') : undefined}
        />
      )}
      {lead && <CallerInput lead={lead} />}
      <Input
        source="phone"
        label="Number to ring"
        type="tel"
        validate={requiredText('Phone number is required')}
      />
    </FormDialog>
  );
}
