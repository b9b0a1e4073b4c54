import type { ListName } from '@firstday/backend/lists';
import { Box } from '@mui/material';
import { Pencil, Plus, Users } from 'lucide-react';
import { DialogButton } from '../../DialogButton';
import { dialogOnDemand } from '../../dialogOnDemand';
import type { Arrangement } from '../useArrangement';
import { ViewTab } from './ViewTab';

const ViewDialog = dialogOnDemand(async () => (await import('./ViewDialog')).ViewDialog);

export function ViewTabs({ list, views, view, contents }: Arrangement & { list: ListName }) {
  return (
    <>
      <Box
        component="nav"
        aria-label="Saved views"
        sx={{
          position: 'relative',
          display: 'flex',
          minWidth: 0,
          overflowX: 'auto',
          scrollbarWidth: 'thin',
          mb: '-1px',
        }}
      >
        <ViewTab to={`/${list}`} isOpen={!view}>
          All
        </ViewTab>
        {views.map(({ id, name, to, isShared, staffName }) => (
          <ViewTab
            key={id}
            to={to}
            isOpen={id === view?.id}
            title={isShared ? `Shared by ${staffName}` : undefined}
          >
            {name} {isShared && <Users />}
          </ViewTab>
        ))}
      </Box>
      {view?.isEditable && (
        <DialogButton
          size="small"
          variant="text"
          aria-label="Edit view"
          title="Rename, share or delete this view"
          dialog={(close) => <ViewDialog {...{ list, contents, view }} onClose={close} />}
        >
          <Pencil />
        </DialogButton>
      )}
      <DialogButton
        size="small"
        variant="text"
        aria-label={view ? 'Save as a new view' : 'Save view'}
        dialog={(close) => <ViewDialog {...{ list, contents }} onClose={close} />}
      >
        <Plus />
        <Box
          component="span"
          sx={{ display: { xs: views.length > 0 ? 'none' : 'inline', md: 'inline' } }}
        >
          {view ? 'Save as a new view' : 'Save view'}
        </Box>
      </DialogButton>
    </>
  );
}
