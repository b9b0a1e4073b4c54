import { formatAppointment } from '@firstday/backend/dates';
import { Notice } from '../ui/Notice';
import './calls.css';

interface BookButtonProps {
  /** The time that is chosen, if any. */
  startsAt?: string;
  timeZone: string;
  noun?: 'call' | 'interview';
  hasTimes: boolean;
  isBusy: boolean;
  /** It was pressed before the form was complete. */
  isTried: boolean;
  problem?: string;
  /** Given while a call is being moved. */
  onKeep?: () => void;
}

/** The end of a form that books or moves a call or an interview. */
export function BookButton(props: BookButtonProps) {
  const { startsAt, timeZone, noun = 'call', hasTimes, isBusy, isTried, problem, onKeep } = props;
  return (
    <>
      <div className={startsAt ? 'picker-foot picker-foot-ready' : 'picker-foot'}>
        {(problem ?? (isTried && !startsAt)) && (
          <Notice isProblem>{problem ?? 'Choose a time first.'}</Notice>
        )}
        {startsAt && <p className="picker-chosen">{formatAppointment(startsAt, timeZone)}</p>}
        {hasTimes && (
          <button type="submit" className="button button-main" aria-disabled={isBusy}>
            {isBusy ? 'Booking...' : `${onKeep ? 'Move' : 'Book'} my ${noun}`}
          </button>
        )}
      </div>
      {onKeep && (
        <button type="button" className="button button-quiet" onClick={onKeep}>
          Keep the time that I have
        </button>
      )}
    </>
  );
}
