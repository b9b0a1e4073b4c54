import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { RelatedLine } from '../../ui/record/RelatedLine';
import { CalendarState, CalendarTag } from './CalendarState';
import { describeHours } from './describeHours';

/** For an admin who wonders why a time is, or is not, offered. */
export function AllCalendars() {
  const { data, error, refetch } = useQuery({
    queryKey: ['calendars'],
    queryFn: () => api.get('/api/admin/calendars'),
  });
  const yours = (
    <Button size="small" variant="text" component={Link} to="/account">
      Change yours
    </Button>
  );
  return (
    <>
      <Panel title="Who can be booked" action={yours}>
        {error && <LoadFailure error={error} retry={refetch} />}
        {data?.staff.map(({ id, name, hours, takesSalesCalls, calendar }) => (
          <RelatedLine
            key={id}
            resource="staff"
            id={null}
            name={name}
            detail={
              <>
                {describeHours(hours).join('. ')}. {!takesSalesCalls && 'No sales calls.'}
                <br />
                <CalendarState calendar={calendar} />
              </>
            }
            end={<CalendarTag calendar={calendar} />}
          />
        ))}
      </Panel>
      {data && data.contacts.length > 0 && (
        <Panel title="Clients’ calendars">
          {data.contacts.map(({ clientCompanyId, companyName, email, calendar }, at) => (
            <RelatedLine
              key={at}
              resource="clients"
              id={clientCompanyId}
              name={companyName}
              detail={
                <>
                  {email}
                  <br />
                  <CalendarState calendar={calendar} />
                </>
              }
              end={<CalendarTag calendar={calendar} />}
            />
          ))}
        </Panel>
      )}
    </>
  );
}
