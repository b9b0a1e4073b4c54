import { colours } from '@firstday/backend/brand';
import { Box, Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';

interface AddProps {
  candidateId: number;
  jobRoleId: number;
  name: string;
  /** The client gets this application's resume. */
  applicationId?: number;
}

export function AddToShortlist({ candidateId, jobRoleId, applicationId, name }: AddProps) {
  const add = useAction(
    () => api('POST', 'admin/matches', { candidateId, jobRoleId, applicationId }),
    {
      failure: 'Failed to add to the shortlist',
      success: `${name} is on the shortlist`,
    },
  );
  return (
    <Button
      size="small"
      aria-label={`Shortlist ${name}`}
      disabled={add.isPending}
      onClick={() => add.mutate()}
    >
      <Plus /> Shortlist
    </Button>
  );
}

/** A ring that fills with the score. One that was not computed is grey. */
export function Score({
  value,
  isComputed = true,
}: {
  value: number | null;
  isComputed?: boolean;
}) {
  const ink = isComputed ? colours.primaryBright : colours.lineStrong;
  return (
    <Box
      role="img"
      aria-label={value === null ? 'No score' : `Score ${value}`}
      style={{
        background: `radial-gradient(closest-side, ${colours.surface} 80%, transparent 84%), conic-gradient(${ink} ${value ?? 0}%, ${colours.line} 0)`,
      }}
      sx={{
        display: 'grid',
        flex: 'none',
        placeItems: 'center',
        width: 40,
        height: 40,
        borderRadius: '50%',
        fontSize: '0.8125rem',
        fontWeight: 600,
      }}
    >
      {value ?? '–'}
    </Box>
  );
}
