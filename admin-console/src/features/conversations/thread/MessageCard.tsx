import type { MessageDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { count } from '@firstday/backend/text';
import { Box, Button, ButtonBase, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Notice } from '../../../ui/Notice';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { hairline } from '../../../ui/surfaces';
import { Tag } from '../../../ui/Tag';
import { TimeAgo } from '../../../ui/TimeAgo';
import { DeliveryTag } from '../../outbox/DeliveryTag';
import { Attachments } from '../Attachments';
import { MessageBody } from './MessageBody';
import { Undelivered } from './Undelivered';

const KINDS = { personal: null, auto_reply: 'Out of office', automatic: 'Automatic' };

export function MessageCard({ message, startsOpen }: { message: MessageDto; startsOpen: boolean }) {
  const { id, direction, from, fromName, to, cc, delivery, bounce, quotedText, quotedHtml } =
    message;
  const [isOpen, setOpen] = useState(startsOpen);
  const [shown, setShown] = useState({ quotation: false, pictures: false });
  const pictures = message.attachments.filter(({ isInline }) => isInline);
  const kind = KINDS[message.kind];
  return (
    <Box
      component="article"
      aria-label={`Email from ${fromName ?? from}`}
      sx={{
        border: hairline,
        borderRadius: 1,
        bgcolor: direction === 'out' ? colours.paper : colours.surface,
      }}
    >
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        sx={{
          display: 'block',
          width: '100%',
          px: 1.75,
          py: 1.25,
          borderRadius: 1,
          font: 'inherit',
          textAlign: 'left',
        }}
      >
        <Row as="span" sx={{ rowGap: 0.25 }}>
          <Typography component="span" sx={{ minWidth: 0, fontWeight: 600 }}>
            {fromName ?? from}
          </Typography>
          {kind && <Tag>{kind}</Tag>}
          {bounce ? (
            <Tag tone="danger">Bounced</Tag>
          ) : (
            delivery && delivery.status !== 'sent' && <DeliveryTag mail={delivery} />
          )}
          <Typography component="span" variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
            <TimeAgo at={message.createdAt} />
          </Typography>
        </Row>
        <Typography
          component="span"
          variant="body2"
          color="textSecondary"
          noWrap={!isOpen}
          sx={{ display: 'block' }}
        >
          {isOpen
            ? `${from ? `${from} to` : 'To'} ${to.join(', ') || 'undisclosed recipients'}${cc.length > 0 ? `, Cc ${cc.join(', ')}` : ''}`
            : (message.problem ?? message.text.slice(0, 200))}
        </Typography>
      </ButtonBase>
      {isOpen && (
        <Stack spacing={1.25} useFlexGap sx={{ px: 1.75, pb: 1.75 }}>
          <Undelivered message={message} />
          {message.problem && <Notice severity="info">{message.problem}</Notice>}
          {message.text || message.html ? (
            <MessageBody {...message} />
          ) : (
            !message.problem && <SecondaryText>It has no text.</SecondaryText>
          )}
          <Attachments
            files={message.attachments.filter(({ isInline }) => shown.pictures || !isInline)}
            path={`/api/admin/messages/${id}`}
          />
          <Row sx={{ ml: -1, mb: -0.75, gap: 0, ':empty': { display: 'none' } }}>
            {(quotedText ?? quotedHtml) && (
              <Button
                size="small"
                variant="text"
                aria-expanded={shown.quotation}
                onClick={() => setShown({ ...shown, quotation: !shown.quotation })}
              >
                {shown.quotation ? 'Hide' : 'Show'} quoted text
              </Button>
            )}
            {pictures.length > 0 && !shown.pictures && (
              <Button
                size="small"
                variant="text"
                onClick={() => setShown({ ...shown, pictures: true })}
              >
                {count(pictures.length, 'picture')} in the text
              </Button>
            )}
          </Row>
          {shown.quotation && (
            <Box sx={{ color: 'text.secondary' }}>
              <MessageBody html={quotedHtml} text={quotedText ?? ''} />
            </Box>
          )}
        </Stack>
      )}
    </Box>
  );
}
