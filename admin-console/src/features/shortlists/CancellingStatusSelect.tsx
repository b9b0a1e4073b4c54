import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { StatusLabels } from '../../ui/choices';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { StatusSelect } from '../../ui/record/StatusSelect';
import { interviewsAhead, type Scope, within } from './cancellations';
import { InterviewsToCancel } from './InterviewsToCancel';

interface Ending {
  title: string;
  label: string;
  scope: Scope;
}

interface Props<Status extends string> {
  labels: StatusLabels<Status>;
  value: Status;
  of: string;
  edit: {
    mutate: (changes: { status: Status }, options?: { onSuccess: () => void }) => void;
    reset: () => void;
    isPending: boolean;
    error: Error | null;
  };
  /** The statuses that cancel interviews. */
  endings: Partial<Record<Status, Ending>>;
}

/** A status menu that asks first when the choice would cancel an interview. */
export function CancellingStatusSelect<Status extends string>({
  edit,
  endings,
  ...select
}: Props<Status>) {
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState<Ending & { status: Status }>();
  const close = () => setAsking(undefined);

  // If they cannot be read, the dialog says so.
  const mayCancel = (scope: Scope) =>
    queryClient.query(interviewsAhead(scope)).then(
      (all) => within(scope, all).length > 0,
      () => true,
    );

  async function choose(status: Status) {
    const ending = endings[status];
    if (ending && (await mayCancel(ending.scope))) {
      edit.reset();
      setAsking({ ...ending, status });
    } else edit.mutate({ status });
  }

  return (
    <>
      <StatusSelect {...select} isBusy={edit.isPending} onChange={(one) => void choose(one)} />
      {asking && (
        <ConfirmDialog
          title={asking.title}
          label={asking.label}
          cancelLabel="Go back"
          isDestructive
          action={{
            ...edit,
            mutate: () => edit.mutate({ status: asking.status }, { onSuccess: close }),
          }}
          onClose={close}
        >
          <InterviewsToCancel {...asking.scope} />
        </ConfirmDialog>
      )}
    </>
  );
}
