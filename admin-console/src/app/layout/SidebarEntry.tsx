import { colours } from '@firstday/backend/brand';
import { Box, ButtonBase, type ButtonBaseProps } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

type EntryProps = ButtonBaseProps & {
  Icon: LucideIcon;
  to?: string;
  href?: string;
  end?: ReactNode;
};

export function SidebarEntry({ Icon, end, children, ...props }: EntryProps) {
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
      {end}
    </ButtonBase>
  );
}
