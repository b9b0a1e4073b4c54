import type { MailMessageDto } from '@firstday/backend/api';
import { DeleteButton } from '../../ui/record/DeleteButton';

export const DiscardButton = ({
  message,
  isSmall,
}: {
  message: MailMessageDto;
  isSmall?: boolean;
}) =>
  message.status !== 'sent' &&
  message.status !== 'sending' && (
    <DeleteButton id={message.id} noun="Message" name="this message" isSmall={isSmall}>
      <p>It will never be sent to {message.recipient}, and the history will say so.</p>
    </DeleteButton>
  );
