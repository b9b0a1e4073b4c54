import type { SharedDto } from '@firstday/backend/api';
import { Typography } from '@mui/material';
import { DoneDialog } from '../../ui/DoneDialog';
import { LinkToCopy } from '../../ui/LinkToCopy';
import { SecondaryText } from '../../ui/SecondaryText';

export const HeldLinks = ({
  links,
  onClose,
}: {
  links: SharedDto['links'];
  onClose: () => void;
}) => (
  <DoneDialog title="Shared. Pass these links on yourself" onClose={onClose}>
    <Typography>
      No mail server is set, so nothing was sent. Each link works once, for 7 days, and is not shown
      again.
    </Typography>
    {links.map(({ email, url }) => (
      <div key={email}>
        <SecondaryText>{email}</SecondaryText>
        <LinkToCopy url={url} label={`Link for ${email}`} />
      </div>
    ))}
  </DoneDialog>
);
