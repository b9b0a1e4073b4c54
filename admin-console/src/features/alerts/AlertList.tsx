import { Link as TextLink } from '@mui/material';
import { Bell } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useRecords } from '../../api/records';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { Feed } from '../../ui/list/Feed';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { ToggleFilter } from '../../ui/list/ToggleFilter';
import { useOpenAlertCount, useProfile } from '../../ui/lookups';
import { Placeholder } from '../../ui/Placeholder';
import { UndoBar, UndoBars } from '../../ui/UndoBar';
import { ALERT_NAMES } from './alert-names';
import { AlertLine } from './AlertLine';
import { AlertOwnerFilter, AlertScope } from './AlertOwner';
import { DismissButton } from './DismissButton';
import { useDismissal } from './useDismissal';

const TYPES = Object.entries(ALERT_NAMES)
  .map(([id, name]) => ({ id, name }))
  .sort((a, b) => a.name.localeCompare(b.name));

const figure = (amount?: number) => amount?.toLocaleString('en-AU') ?? '–';

export function AlertList() {
  const me = useProfile().data?.id;
  return me === undefined ? <Placeholder /> : <Alerts me={me} />;
}

function Alerts({ me }: { me: number }) {
  // What the sidebar counts. An alert closes for everyone, so Dismiss all must not start on a colleague's.
  const baseFilter = { isDismissed: false, assignedTo: [me, null] };
  const dismissal = useDismissal();
  const forMe = useOpenAlertCount();
  const pending = useRecords('alerts', {
    filter: {
      ...baseFilter,
      isSent: false,
      mailing: ['written', 'awaits_summary', 'awaits_digest'],
    },
    pagination: { page: 1, perPage: 1 },
  }).total;
  return (
    <>
      <ListPage
        resource="alerts"
        title="System Alerts & Notifications"
        subtitle={
          <>
            Yours or unassigned: {figure(forMe)}. Pending: {figure(pending)}. An alert is Pending
            until it is emailed.{' '}
            <TextLink component={Link} to="/account#alerts" underline="always">
              Choose your emails
            </TextLink>
          </>
        }
        baseFilter={baseFilter}
        addLabel="Alert all staff"
        tools={<DismissButton {...{ dismissal, baseFilter }} />}
        banner={<AlertScope />}
        filters={<SearchFilter placeholder="Search alerts" />}
        commonFilters={<ToggleFilter source="isDismissed" label="Dismissed" />}
        rareFilters={
          <>
            <ChoiceFilter source="alertType" label="Type" all="All types" choices={TYPES} />
            <AlertOwnerFilter />
          </>
        }
        bulk={{
          noun: 'alert',
          resource: 'alerts',
          actions: (ids, clear) => (
            <DismissButton {...{ dismissal, baseFilter }} ticked={{ ids, clear }} />
          ),
        }}
        empty={{
          Icon: Bell,
          title: 'No alerts at this time',
          text: 'Enquiries, applications, signatures and mentions appear here, and close once they are dealt with.',
        }}
        feed={(alerts) => (
          <Feed>
            {alerts.map((alert) => (
              <AlertLine key={alert.id} alert={alert} dismissal={dismissal} />
            ))}
          </Feed>
        )}
      />
      {dismissal.done && (
        <UndoBars>
          <UndoBar onUndo={dismissal.undo}>{dismissal.done}</UndoBar>
        </UndoBars>
      )}
    </>
  );
}
