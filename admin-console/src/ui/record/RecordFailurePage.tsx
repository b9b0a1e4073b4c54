import type { ComponentProps } from 'react';
import { statusOf } from '../../api/http';
import { useDeletedEntry } from '../bin/useDeletedEntry';
import { Page } from '../Page';
import { Placeholder } from '../Placeholder';
import { RecordFailure } from './RecordFailure';

export function RecordFailurePage(failure: ComponentProps<typeof RecordFailure>) {
  const isMissing = statusOf(failure.error) === 404;
  const { entry, isLooking } = useDeletedEntry(isMissing);
  if (isLooking) return <Placeholder />;
  const ifMissing = entry ? `Deleted ${entry.kind}` : 'Not found';
  return (
    <Page title={isMissing ? ifMissing : `The ${failure.noun} could not be loaded`}>
      <RecordFailure {...failure} />
    </Page>
  );
}
