import type { SetAsideLeadDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { FeedLine } from '../../ui/list/FeedLine';
import { RecordLink } from '../../ui/RecordLink';
import { Tag } from '../../ui/Tag';
import { TimeAgo } from '../../ui/TimeAgo';
import { KeepButton } from './KeepButton';

const SIGNS: Record<string, string> = {
  sender: 'Same sender',
  message: 'Same message',
  phone: 'Same phone',
  repeats: 'Many forms',
  link: 'Has a link',
};

export function SetAsideLine({ lead }: { lead: SetAsideLeadDto }) {
  const { id, fullName, companyName, email, phone, message, signs, createdAt } = lead;
  return (
    <FeedLine
      title={
        <RecordLink resource="leads" id={id} opensPanel>
          {fullName}
        </RecordLink>
      }
      detail={
        <>
          {[companyName, email, phone].filter(Boolean).join(' · ')} · <TimeAgo at={createdAt} />
          <Box component="span" sx={{ display: 'block', color: 'text.primary' }}>
            {message}
          </Box>
        </>
      }
    >
      {signs.length === 0 && <Tag tone="success">No sign of spam</Tag>}
      {signs.map((sign) => (
        <Tag key={sign}>{SIGNS[sign]}</Tag>
      ))}
      <KeepButton lead={lead} />
    </FeedLine>
  );
}
