import type { MailMessageDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Send } from 'lucide-react';
import { choicesOf } from '../../ui/choices';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { RecordLink } from '../../ui/RecordLink';
import { MAIL_STATUS } from '../../ui/statuses';
import { StatusTag } from '../../ui/StatusTag';
import { TimeAgo } from '../../ui/TimeAgo';
import { DiscardButton } from './DiscardButton';
import { MailServerNotice } from './MailServerNotice';
import { RetryAllButton } from './RetryAllButton';
import { RetryButton } from './RetryButton';

const line = (message: MailMessageDto) => (
  <FeedLine
    key={message.id}
    title={
      <RecordLink resource="outbox" id={message.id}>
        {message.subjectLine}
      </RecordLink>
    }
    detail={
      <>
        To {message.recipient} · <TimeAgo at={message.createdAt} />
      </>
    }
    problem={
      message.lastError && `After ${count(message.attempts, 'attempt')}: ${message.lastError}`
    }
  >
    <StatusTag labels={MAIL_STATUS} value={message.status} />
    <RetryButton message={message} size="small" />
    <DiscardButton message={message} isSmall />
  </FeedLine>
);

export const OutboxList = () => (
  <ListPage
    resource="outbox"
    title="Outbox"
    tools={<RetryAllButton />}
    banner={<MailServerNotice />}
    filters={
      <>
        <SearchFilter placeholder="Search mail" />
        <ChoiceFilter
          source="status"
          label="State"
          all="All states"
          choices={choicesOf(MAIL_STATUS)}
        />
      </>
    }
    empty={{
      Icon: Send,
      title: 'No mail yet',
      text: 'Every message that Firstday writes appears here, with what became of it.',
    }}
    feed={(messages) => <Feed>{messages.map(line)}</Feed>}
  />
);
