/** What became of a message, as the records and the history show it. */
import type { DeliveryDto, MailMessageDto } from '@firstday/backend/api';
import { Button, Link, Typography } from '@mui/material';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { Notice } from '../../ui/states';
import { MAIL_STATUS } from '../../ui/statuses';
import { type Looks, Tag } from '../../ui/Tag';
import { Quiet } from '../../ui/text';
import { formatDateTime } from '../../ui/time';

const DELIVERY_STATUS: Looks<DeliveryDto['status']> = {
  ...MAIL_STATUS,
  discarded: ['Discarded', 'neutral'],
  withdrawn: ['Withdrawn', 'neutral'],
};

/** The queries that carry a message's state. */
const READERS: unknown[] = [
  'activity',
  'invoices',
  'leads',
  'outbox',
  'outbox-summary',
  'proposals',
  'today',
];

const willNotArrive = ({ status }: DeliveryDto) =>
  ['failed', 'discarded', 'withdrawn'].includes(status);

const pathOf = ({ id }: DeliveryDto) => `/outbox/${id}/show`;

const isLeaving = ({ status, lastError }: Pick<DeliveryDto, 'status' | 'lastError'>) =>
  status === 'sending' || (status === 'queued' && lastError === null);

/** Reloads the screen once an attempt that is under way has ended, so its sender sees how. */
function useFollowDelivery(mail: DeliveryDto) {
  const queryClient = useQueryClient();
  const { data, isError, dataUpdatedAt } = useQuery({
    queryKey: ['delivery', mail.id],
    queryFn: () => api<MailMessageDto>('GET', `admin/outbox/${mail.id}`),
    enabled: isLeaving(mail),
    refetchInterval: 1_500,
    gcTime: 0,
  });
  const hasEnded = isLeaving(mail) && (isError || (data !== undefined && !isLeaving(data)));
  useEffect(() => {
    if (!hasEnded) return;
    void queryClient.invalidateQueries(
      { predicate: ({ queryKey: [resource] }) => READERS.includes(resource) },
      { cancelRefetch: false },
    );
  }, [hasEnded, dataUpdatedAt, queryClient]);
}

/** With a noun, it reads as in "Reminder sent". */
export function DeliveryTag({ mail, noun }: { mail: DeliveryDto; noun?: string }) {
  useFollowDelivery(mail);
  const [label, tone] = DELIVERY_STATUS[mail.status];
  return <Tag tone={tone}>{noun ? `${noun} ${label.toLowerCase()}` : label}</Tag>;
}

/** For a list of facts. */
export const Delivery = ({ mail }: { mail: DeliveryDto }) => (
  <>
    <DeliveryTag mail={mail} />
    <Quiet>
      To {mail.recipient}
      {mail.sentAt && `, ${formatDateTime(mail.sentAt)}`}
    </Quiet>
  </>
);

/** Under a history entry. */
export function DeliveryTrouble({ mail }: { mail: DeliveryDto }) {
  useFollowDelivery(mail);
  const isInOutbox = mail.status in MAIL_STATUS;
  if (!mail.lastError || !(isInOutbox || mail.isRefused)) return null;
  return (
    <Typography variant="body2" color="error" sx={{ mt: 0.5 }}>
      {mail.lastError}{' '}
      {isInOutbox && (
        <Link
          component={RouterLink}
          to={pathOf(mail)}
          underline="always"
          sx={{ whiteSpace: 'nowrap' }}
        >
          Open in the Outbox
        </Link>
      )}
    </Typography>
  );
}

interface NoticeProps {
  mail: DeliveryDto | null;
  noun: string;
  advice: string;
}

/** At the top of a record whose email will not arrive unless staff act. */
export function DeliveryNotice({ mail, noun, advice }: NoticeProps) {
  if (!mail || !willNotArrive(mail)) return null;
  const isFailed = mail.status === 'failed';
  const why = (
    <Button size="small" component={RouterLink} to={pathOf(mail)} sx={{ whiteSpace: 'nowrap' }}>
      See why
    </Button>
  );
  return (
    <Notice severity={isFailed ? 'error' : 'warning'} action={isFailed && why}>
      <strong>
        This {noun} did not reach {mail.recipient}.
      </strong>{' '}
      Its email was {mail.isRefused ? 'refused' : isFailed ? 'not sent' : mail.status}. {advice}
    </Notice>
  );
}
