import type { ProposalDto } from '@firstday/backend/api';
import { Notice } from '../../ui/Notice';
import { useCan } from '../../ui/useCan';
import { SETTINGS } from './ExampleSettingsWarning';

export function ExampleWarning({ proposal: { warning, status } }: { proposal: ProposalDto }) {
  const canSet = useCan('edit', 'settings');
  if (!warning) return null;
  return (
    <Notice severity="warning">
      {warning}{' '}
      {canSet ? <>Put your own in {SETTINGS}</> : 'Ask an admin to put your own in Settings'}
      {status === 'draft' ? ' before you send it.' : ', then edit and save this proposal.'}
    </Notice>
  );
}
