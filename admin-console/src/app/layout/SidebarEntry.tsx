import { colours, type Tone } from '@firstday/backend/brand';
import { Box, ButtonBase, type ButtonBaseProps } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import { NavLink } from 'react-router-dom';
import { Tag } from '../../ui/Tag';

type EntryProps = ButtonBaseProps & {
  Icon: LucideIcon;
  to?: string;
  href?: string;
  count?: number;
  tone?: Tone;
};

export function SidebarEntry({ Icon, count, tone, children, ...props }: EntryProps) {
  return (
    <ButtonBase
      {...(props.to && { component: NavLink })}
      {...props}
      sx={{
        justifyContent: 'start',
        gap: 1.25,
        width: '100%',
        minHeight: { xs: 42, md: 28 },
        '@media (min-width: 900px) and (max-height: 920px)': { minHeight: 26 },
        px: 1.25,
        borderRadius: 1,
        color: 'text.secondary',
        font: 'inherit',
        fontWeight: 500,
        ':hover': { color: 'text.primary', bgcolor: colours.line },
        '&.active': {
          color: 'primary.main',
          bgcolor: 'background.paper',
          fontWeight: 600,
          boxShadow: `0 0 0 1px ${colours.line}`,
        },
      }}
    >
      <Icon />
      <Box component="span" sx={{ flex: 1, minWidth: 0, textAlign: 'left' }}>
        {children}
      </Box>
      {Boolean(count) && <Tag tone={tone}>{count?.toLocaleString('en-AU')}</Tag>}
    </ButtonBase>
  );
}
