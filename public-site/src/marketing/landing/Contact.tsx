import { Clock, Mail, MapPin, Phone } from 'lucide-react';
import { telHref, useContent } from '../../content';
import { BookedCall } from '../../forms/BookedCall';
import { ContactForm } from '../../forms/ContactForm';
import { Sent } from '../../forms/Sent';
import { useSentEnquiry } from '../../forms/useSentEnquiry';
import { GuideLink } from '../parts/GuideLink';

/** `17:30` as `5:30pm`, and `09:00` as `9am`. */
function clockTime(time: string) {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return `${hour % 12 || 12}${minute ? time.slice(2) : ''}${hour < 12 ? 'am' : 'pm'}`;
}

export function Contact() {
  const { phone, email, address, opensAt, closesAt, timeZone, landing } = useContent();
  const { sent, onSent } = useSentEnquiry();
  const city = timeZone.split('/').at(-1)?.replaceAll('_', ' ') ?? timeZone;
  return (
    <section className="section section-sand" id="contact">
      <div className="container split split-even contact">
        <div className="section-head">
          <h2>{landing.contactHeading}</h2>
          <p className="lead">{landing.contactLead}</p>
          <ul className="ticks">
            <li>
              <Phone /> <a href={telHref(phone)}>{phone}</a>
            </li>
            <li>
              <Mail /> <a href={`mailto:${email}`}>{email}</a>
            </li>
            <li>
              <MapPin /> {address}
            </li>
            <li>
              <Clock /> {`Mon–Fri ${clockTime(opensAt)}–${clockTime(closesAt)}, ${city} time`}
            </li>
          </ul>
        </div>
        <div className="card">
          {sent ? (
            <Sent as="h3" title="Thanks, we’ve got it.">
              <p>
                {sent.call ? (
                  <BookedCall call={sent.call} />
                ) : (
                  (sent.phoneDoubt ??
                  'We’ll call you within 4 business hours, or at a time that you choose.')
                )}
              </p>
              <a className="button button-main" href={sent.picker}>
                {sent.call ? 'See or change your call' : 'Choose a time for your call'}
              </a>
              <GuideLink>Download the Free Hiring Guide</GuideLink>
              <button type="button" className="button button-quiet" onClick={sent.startAgain}>
                Send another enquiry
              </button>
            </Sent>
          ) : (
            <ContactForm onSent={onSent} />
          )}
        </div>
      </div>
    </section>
  );
}
