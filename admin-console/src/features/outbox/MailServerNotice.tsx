import { useOutboxSummary } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';

export function MailServerNotice() {
  const summary = useOutboxSummary();
  if (summary?.hasMailServer === false) {
    return (
      <Notice severity="warning">
        No mail server is set, so messages are held here for you to read. Once SMTP_URL is set, or
        the shared mailbox sends automatic email, you can release the ones that should still go.
      </Notice>
    );
  }
  if (!summary?.held) return null;
  return (
    <Notice severity="info">
      Held messages were written when there was no mail server. Each goes out only if you release
      it.
    </Notice>
  );
}
