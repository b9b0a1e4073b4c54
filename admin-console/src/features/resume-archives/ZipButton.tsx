import { Button } from '@mui/material';
import { FolderArchive } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useCan } from '../../ui/useCan';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { ZIPS_PATH } from './zips';

/** A phone's header has no room for it, and there Import leads to the same page. */
export function ZipButton() {
  const canImport = useCan('import', 'candidates');
  if (useIsNarrow() || !canImport) return null;
  return (
    <Button component={Link} to={ZIPS_PATH}>
      <FolderArchive /> Add a zip
    </Button>
  );
}
