import { count, excerpt } from '@firstday/backend/text';
import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { KeepButton } from './KeepButton';
import { useSetAside } from './useSetAside';

const SHOWN = 5;

/** For Today: a spam wave in one line, and the people who seem to be caught up in it. */
export function SetAsidePanel() {
  const setAside = useSetAside();
  if (!setAside) return null;
  const { total, unusual, isArriving } = setAside;
  const review = (
    <Button size="small" component={Link} to="/spam">
      Review
    </Button>
  );
  return (
    <Panel title="Set aside as possible spam" action={review}>
      <Typography color="textSecondary" sx={{ mb: unusual.length > 0 ? 1.25 : 0 }}>
        {count(total, 'lead')} came in a flood of forms{isArriving && ', which may not be over'}.{' '}
        {unusual.length > 0 && `${count(unusual.length, 'looks', 'look')} real.`}
      </Typography>
      {unusual.slice(0, SHOWN).map((lead) => (
        <RelatedLine
          key={lead.id}
          resource="leads"
          id={lead.id}
          name={lead.fullName}
          detail={[lead.companyName, excerpt(lead.message ?? '')].filter(Boolean).join(' · ')}
          end={<KeepButton lead={lead} />}
        />
      ))}
    </Panel>
  );
}
