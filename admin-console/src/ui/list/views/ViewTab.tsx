import { ButtonBase } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';

interface ViewTabProps {
  to: string;
  isOpen: boolean;
  title?: string;
  children: ReactNode;
}

export function ViewTab({ isOpen, ...link }: ViewTabProps) {
  const ref = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    // Only sideways: `scrollIntoView` would move the page too.
    const tab = ref.current;
    if (isOpen) tab?.parentElement?.scrollTo({ left: tab.offsetLeft - 48 });
  }, [isOpen]);
  return (
    <ButtonBase
      {...link}
      ref={ref}
      component={Link}
      aria-current={isOpen && 'page'}
      sx={{
        flex: 'none',
        gap: 0.75,
        minHeight: 42,
        px: 1.25,
        fontWeight: 600,
        color: isOpen ? 'primary.main' : 'text.secondary',
        borderBottom: 2,
        borderColor: isOpen ? 'primary.main' : 'transparent',
        ':hover': { color: 'primary.main' },
        '&.Mui-focusVisible': { outlineOffset: -2 },
        '.lucide': { width: 13, height: 13 },
      }}
    />
  );
}
