import { Button, IconButton, Typography } from '@mui/material';
import { ChevronDown, ChevronUp, Maximize2, X } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { useSteps } from '../../../ui/panel/useSteps';
import { Row } from '../../../ui/Row';
import { hairline } from '../../../ui/surfaces';

const STEPS = [
  { step: -1, label: 'Previous record', key: 'K', Icon: ChevronUp },
  { step: 1, label: 'Next record', key: 'J', Icon: ChevronDown },
] as const;

interface PanelBarProps {
  title: string;
  page: string;
  steps: ReturnType<typeof useSteps>;
  onClose: () => void;
}

export function PanelBar({ title, page, steps, onClose }: PanelBarProps) {
  return (
    <Row
      sx={{
        flexWrap: 'nowrap',
        gap: 0.5,
        px: 1.25,
        py: 0.75,
        bgcolor: 'background.paper',
        borderBottom: hairline,
        '.MuiIconButton-root': { p: { xs: 1.5, md: 1 } },
      }}
    >
      <IconButton aria-label="Close panel" title="Close (Esc)" onClick={onClose}>
        <X />
      </IconButton>
      <Typography noWrap sx={{ flex: 1, fontWeight: 600 }}>
        {title}
      </Typography>
      {steps && (
        <>
          <Typography
            role="status"
            variant="body2"
            color="textSecondary"
            sx={{ flex: 'none', px: 0.5, fontVariantNumeric: 'tabular-nums' }}
          >
            {steps.position}
          </Typography>
          {STEPS.map(({ step, label, key, Icon }) => (
            // Not `disabled`, which would drop the focus at the end of the list.
            <IconButton
              key={step}
              aria-label={label}
              aria-keyshortcuts={key}
              aria-disabled={!steps.neighbour(step)}
              title={`${label} (${key})`}
              data-repeatable
              onClick={() => steps.go(step)}
              sx={{ '&[aria-disabled=true]': { opacity: 0.35, cursor: 'default' } }}
            >
              <Icon />
            </IconButton>
          ))}
        </>
      )}
      <Button
        component={Link}
        to={page}
        size="small"
        variant="text"
        aria-label="Open full page"
        sx={{ minHeight: { xs: 40, md: 30 }, px: { xs: 1.5, md: 1 } }}
      >
        <Maximize2 />
        <Typography
          component="span"
          variant="inherit"
          sx={{ display: { xs: 'none', sm: 'inline' } }}
        >
          Open full page
        </Typography>
      </Button>
    </Row>
  );
}
