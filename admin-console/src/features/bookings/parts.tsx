import type { BookingDto, CreateBookingDto, LeadDto } from '@firstday/backend/api';
import { CALL_KINDS, CALLS, describeCall } from '@firstday/backend/calls';
import { useState } from 'react';
import { api } from '../../api/http';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { FormDialog } from '../../ui/form/ActionForm';
import { Input, InputRow, needs, OneOfInput, TimeInput } from '../../ui/form/inputs';
import { Related } from '../../ui/record/Related';
import { useLatest } from '../../ui/record/useLatest';
import { Tag } from '../../ui/Tag';
import { PhoneLink } from '../../ui/text';
import { formatAppointment, fromWallTime, toWallTime } from '../../ui/time';
import { useToast } from '../../ui/Toasts';
import { useAction } from '../../ui/useAction';
import { TimeWarning } from '../settings/TimeWarning';
import { CallerInput } from './CallerInput';

type CallTime = Omit<CreateBookingDto, 'leadId'>;

interface Props {
  booking: BookingDto;
}

export const CallDetail = ({ booking: { kind, phone } }: Props) => (
  <>
    {describeCall(kind)} · <PhoneLink phone={phone} />
  </>
);

export function CallActions({ booking }: Props) {
  const [now] = useState(Date.now);
  if (booking.status === 'cancelled') return <Tag>Cancelled</Tag>;
  if (Date.parse(booking.startsAt) <= now) return null;
  const of = `the call with ${booking.fullName}`;
  return (
    <>
      <DialogButton
        size="small"
        aria-label={`Move ${of}`}
        dialog={(close) => <CallDialog booking={booking} onClose={close} />}
      >
        Move
      </DialogButton>
      <DialogButton
        size="small"
        variant="text"
        aria-label={`Cancel ${of}`}
        dialog={(close) => <CancelDialog booking={booking} onClose={close} />}
      >
        Cancel
      </DialogButton>
    </>
  );
}

export const LeadCalls = ({ lead }: { lead: LeadDto }) => (
  <Related<BookingDto>
    title="Calls"
    resource="bookings"
    filter={{ leadId: lead.id }}
    empty="None booked."
    action={
      <DialogButton
        size="small"
        variant="text"
        dialog={(close) => <CallDialog lead={lead} onClose={close} />}
      >
        Book a call
      </DialogButton>
    }
    line={(booking) => ({
      id: null,
      name: formatAppointment(booking.startsAt),
      detail: (
        <>
          {lead.otherWriters.length > 0 && `With ${booking.fullName} · `}
          <CallDetail booking={booking} />
        </>
      ),
      end: <CallActions booking={booking} />,
    })}
  />
);

function CallDialog({
  booking: listed,
  lead,
  onClose,
}: Partial<Props> & { lead?: LeadDto; onClose: () => void }) {
  const toast = useToast();
  const booking = useLatest('bookings', listed);
  const person = booking ?? lead;
  async function save(values: CallTime) {
    const body = { ...values, startsAt: fromWallTime(values.startsAt) };
    await (booking
      ? api('PUT', `admin/bookings/${booking.id}`, { ...body, updatedAt: booking.updatedAt })
      : api('POST', 'admin/bookings', { ...body, leadId: lead?.id }));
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
      {lead && <CallerInput lead={lead} />}
      <Input
        source="phone"
        label="Number to ring"
        type="tel"
        validate={needs('Phone number is required')}
      />
    </FormDialog>
  );
}

function CancelDialog({ booking, onClose }: Props & { onClose: () => void }) {
  const cancel = useAction(() => api('DELETE', `admin/bookings/${booking.id}`), {
    failure: 'Failed to cancel the call',
    success: 'Call cancelled',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      title={`Cancel the call with ${booking.fullName}?`}
      label="Cancel the call"
      cancelLabel="Keep it"
      isDestructive
      action={cancel}
      onClose={onClose}
    >
      <p>
        They get an email that takes it out of their calendar, and lets them choose another time.
      </p>
    </ConfirmDialog>
  );
}
