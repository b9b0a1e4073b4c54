import { FileText } from 'lucide-react';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';

const StatementDialog = dialogOnDemand(
  async () => (await import('./StatementDialog')).StatementDialog,
);

export const StatementButton = ({ clientId }: { clientId: number }) => (
  <DialogButton
    size="small"
    data-command
    dialog={(close) => <StatementDialog clientId={clientId} onClose={close} />}
  >
    <FileText /> Statement
  </DialogButton>
);
