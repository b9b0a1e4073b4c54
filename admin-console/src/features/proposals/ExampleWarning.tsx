import type { ProposalDto } from '@firstday/backend/api';
import { Notice } from '../../ui/Notice';
import { PutYourOwn } from './ExampleSettingsWarning';

export function ExampleWarning({ proposal: { warning, status } }: { proposal: ProposalDto }) {
  if (!warning) return null;
  return (
    <Notice severity="warning">
      {warning} <PutYourOwn />
      {status === 'draft' ? ' before you send it.' : ', then edit and save this proposal.'}
    </Notice>
  );
}
