import { ShieldCheck } from 'lucide-react';
import { ListContextProvider, useListContext } from 'react-admin';
import { DialogButton } from '../../ui/DialogButton';
import { Feed } from '../../ui/list/Feed';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ListOrder } from '../../ui/panel/ListOrder';
import { ClearDialog } from './ClearDialog';
import { KeepAllDialog } from './KeepAllDialog';
import { SetAsideLine } from './SetAsideLine';
import { useSetAside } from './useSetAside';

const empty = {
  Icon: ShieldCheck,
  title: 'Nothing is set aside',
  text: 'If your site’s forms are flooded, the new leads wait here, and nobody is emailed until you keep them.',
};

/** The side panel steps through leads, which this list holds under another name. */
function LeadOrder() {
  return (
    <ListContextProvider value={{ ...useListContext(), resource: 'leads' }}>
      <ListOrder />
    </ListContextProvider>
  );
}

export function SetAsidePage() {
  const setAside = useSetAside();
  const tools = setAside && (
    <>
      <DialogButton dialog={(close) => <KeepAllDialog setAside={setAside} onClose={close} />}>
        Keep all
      </DialogButton>
      <DialogButton
        variant="contained"
        color="secondary"
        dialog={(close) => <ClearDialog setAside={setAside} onClose={close} />}
      >
        Clear the spam
      </DialogButton>
    </>
  );
  return (
    <ListPage
      resource="spam"
      title="Set aside"
      subtitle={setAside && 'These came in a flood of forms. The likeliest to be real are first.'}
      back={{ to: '/leads', label: 'Lead Pipeline' }}
      tools={tools}
      filters={<SearchFilter placeholder="Search these leads" />}
      empty={empty}
      feed={(leads) => (
        <>
          <Feed>
            {leads.map((lead) => (
              <SetAsideLine key={lead.id} lead={lead} />
            ))}
          </Feed>
          <LeadOrder />
        </>
      )}
    />
  );
}
