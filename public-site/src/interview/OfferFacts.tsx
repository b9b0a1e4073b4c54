import type { OfferDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';
import { formatSalary } from '@firstday/backend/money';
import './interview.css';

export const OfferFacts = ({ offer: { salary, startDate, terms } }: { offer: OfferDto }) => (
  <dl className="offer-facts">
    <div>
      <dt>Base salary a year</dt>
      <dd>{formatSalary(salary)}</dd>
    </div>
    <div>
      <dt>First day</dt>
      <dd>{formatCalendarDate(startDate)}</dd>
    </div>
    {terms && (
      <div className="offer-terms">
        <dt>Also</dt>
        <dd>{terms}</dd>
      </div>
    )}
  </dl>
);
