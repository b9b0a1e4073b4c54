import { count } from '@firstday/backend/text';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { useGoLiveTasks } from '../settings/useGoLiveTasks';

export function GoLiveNotice() {
  const toReplace = useGoLiveTasks().data?.length;
  if (!toReplace) return null;
  return (
    <Notice
      severity="info"
      action={
        <Button size="small" component={Link} to="/settings">
          See the list
        </Button>
      }
    >
      {count(toReplace, 'thing')} to do before your site goes live.
    </Notice>
  );
}
