import { Related } from '../../ui/record/Related';
import { MAIL_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';

export const RelatedMail = ({ filter }: { filter: object }) => (
  <Related
    title="Automatic email"
    resource="outbox"
    filter={{ ...filter, isAlert: false, isInConversation: false }}
    line={({ recipient, subjectLine, lastError, status }) => ({
      name: subjectLine,
      detail: lastError ?? `To ${recipient}`,
      end: <StatusTag labels={MAIL_STATUS} value={status} />,
    })}
  />
);
