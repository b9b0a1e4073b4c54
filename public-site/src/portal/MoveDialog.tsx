import type { ChooseInterviewTimeDto } from '@firstday/backend/api';
import { formatAppointment } from '@firstday/backend/dates';
import { TimeForm } from '../interview/TimeForm';
import { useToast } from '../ui/Toast';
import { usePortalActions } from './actions';
import { bookedTimeOf } from './bookedTimeOf';
import type { CardProps } from './card';
import { Dialog } from './Dialog';
import { Loaded } from './Loaded';

export function MoveDialog({ match, onOpen }: CardProps) {
  const { readSlots, moveInterview } = usePortalActions();
  const toast = useToast();
  const { id, candidate } = match;
  async function move(choice: ChooseInterviewTimeDto, reload: () => void) {
    await moveInterview(id, choice).catch((thrown: unknown) => {
      reload();
      throw thrown;
    });
    onOpen();
    toast({ title: 'Interview moved', text: formatAppointment(choice.startsAt) });
  }
  return (
    <Dialog title={`Move the interview with ${candidate.name}`} onClose={() => onOpen()}>
      <Loaded read={readSlots} id={id}>
        {({ slots }, reload) => (
          <TimeForm
            slots={slots}
            booked={bookedTimeOf(match) ?? undefined}
            onChoose={(choice) => move(choice, reload)}
            onKeep={() => onOpen()}
          />
        )}
      </Loaded>
      <button type="button" className="button button-quiet" onClick={() => onOpen('propose')}>
        Ask for another time
      </button>
    </Dialog>
  );
}
