import { Button } from '@mui/material';
import { X } from 'lucide-react';
import { tagStyle } from '../../Tag';

export const FilterChip = ({ label, onRemove }: { label: string; onRemove: () => void }) => (
  <Button
    size="small"
    variant="text"
    aria-label={`Remove filter: ${label}`}
    onClick={onRemove}
    sx={{ ...tagStyle('info'), maxWidth: '100%', px: 1.25, overflowWrap: 'anywhere' }}
  >
    {label} <X />
  </Button>
);
