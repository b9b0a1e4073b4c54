import type { BookingDto } from '@firstday/backend/api';
import { useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { CancelCallDialog } from './CancelCallDialog';
import { LazyCallDialog } from './LazyCallDialog';

interface Props {
  booking: BookingDto;
}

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
        dialog={(close) => <LazyCallDialog booking={booking} onClose={close} />}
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

function CancelDialog({ booking, onClose }: Props & { onClose: () => void }) {
  const cancel = useAction(
    () => api.delete('/api/admin/bookings/{id}', { path: { id: booking.id } }),
    {
      failure: 'Failed to cancel the call',
      success: 'Call cancelled',
      onDone: onClose,
    },
  );
  return <CancelCallDialog fullName={booking.fullName} action={cancel} onClose={onClose} />;
}
