import type { MailMessageDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Send } from 'lucide-react';
import { Feed, FeedLine } from '../../ui/list/Feed';
import { ChoiceFilter, SearchFilter } from '../../ui/list/filters';
import { ListPage } from '../../ui/list/ListPage';
import { MAIL_STATUS } from '../../ui/statuses';
import { choicesOf, StatusTag } from '../../ui/Tag';
import { RecordLink, When } from '../../ui/text';
import { MessageShow } from './MessageShow';
import {
  DiscardButton,
  MailServerNotice,
  REFRESH_EVERY,
  RetryAllButton,
  RetryButton,
} from './parts';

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
        To {message.recipient} · <When at={message.createdAt} />
      </>
    }
    problem={
      message.lastError && `After ${count(message.attempts, 'attempt')}: ${message.lastError}`
    }
  >
    <StatusTag looks={MAIL_STATUS} value={message.status} />
    <RetryButton message={message} size="small" />
    <DiscardButton message={message} isSmall />
  </FeedLine>
);

const OutboxList = () => (
  <ListPage<MailMessageDto>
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
    refetchInterval={REFRESH_EVERY}
    feed={(messages) => <Feed>{messages.map(line)}</Feed>}
  />
);

export const outbox = { name: 'outbox', list: OutboxList, show: MessageShow };
