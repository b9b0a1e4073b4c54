import type { BinKind } from '@firstday/backend/bin';
import { Button } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { RESOURCE_OF } from './kinds';

/** For a toast, in which only a button can be pressed. */
export function OpenButton({ kind, id }: { kind: BinKind; id: number }) {
  const navigate = useNavigate();
  return (
    <Button
      size="small"
      sx={{ mt: 1 }}
      onClick={() => void navigate(`/${RESOURCE_OF[kind]}/${id}/show`)}
    >
      Open the {kind}
    </Button>
  );
}
