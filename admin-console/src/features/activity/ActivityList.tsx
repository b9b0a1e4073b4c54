import { Card } from '@mui/material';
import { History } from 'lucide-react';
import { ListPage } from '../../ui/list/ListPage';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { Timeline } from './Timeline';

export function ActivityList() {
  return (
    <ListPage
      resource="activity"
      title="Activity"
      subtitle="Who did what, and when, across the agency."
      filters={<SearchFilter placeholder="Search activity" />}
      empty={{
        Icon: History,
        title: 'Nothing has happened yet',
        text: 'Enquiries, edits, notes and signatures will appear here.',
      }}
      feed={(entries) => (
        <Card sx={{ p: 2.5 }}>
          <Timeline entries={entries} isBrief />
        </Card>
      )}
    />
  );
}
