import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { api } from '../../../api/http';
import { Row } from '../../Row';
import { useAction } from '../../useAction';
import type { ViewContents } from '../useArrangement';
import type { SavedView } from './useSavedViews';

/** For a view that no longer shows what was saved. */
export function ViewChanges({ view, contents }: { view: SavedView; contents: ViewContents }) {
  const { id, updatedAt, isShared } = view;
  const update = useAction(
    () =>
      api.put('/api/admin/saved-views/{id}', { path: { id }, body: { ...contents, updatedAt } }),
    {
      failure: 'Failed to update the view',
      success: isShared ? 'View updated for the team' : 'View updated',
    },
  );
  return (
    <Row sx={{ ml: 'auto' }}>
      <Button size="small" variant="text" component={Link} to={view.to}>
        Reset view
      </Button>
      {view.isEditable && (
        <Button size="small" disabled={update.isPending} onClick={() => update.mutate()}>
          Update view
        </Button>
      )}
    </Row>
  );
}
