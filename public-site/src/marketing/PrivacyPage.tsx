import { tagIdsOf } from '../ad-tag';
import { telHref, useContent } from '../content';
import { Layout } from './Layout';

export function PrivacyPage() {
  const content = useContent();
  const { tradingName, abn, address, email, phone } = content;
  return (
    <Layout>
      <div className="container prose">
        <h1>Privacy</h1>
        <p className="lead">
          What we collect, why, who sees it, and how to have it corrected or removed.
        </p>

        <h2>Who we are</h2>
        <p>{`${tradingName}${abn ? ` (ABN ${abn})` : ''}, of ${address}, runs this site and collects the information described here.`}</p>

        <h2>What we collect, and why</h2>
        <ul>
          <li>
            <strong>When you enquire:</strong> your name, business, contact details and what you
            tell us about the role, so that we can reply and prepare a proposal. Without them we
            cannot call you back.
          </li>
          <li>
            <strong>When you book a call:</strong> its time, your time zone, the number to ring, and
            a scrambled form of your IP address, to limit misuse of the calendar.
          </li>
          <li>
            <strong>When you ask for our guide:</strong> your name, email address and business, so
            that we can send it.
          </li>
          <li>
            <strong>If you came from an ad or a campaign link:</strong> which one, so that we know
            what is worth paying for.
          </li>
          <li>
            <strong>When we send you a proposal:</strong> when its email and page are opened and for
            how long the page is read, with your IP address and browser. If you sign, we keep those
            with your typed name and the time, as evidence of the agreement.
          </li>
          <li>
            <strong>If you are a candidate:</strong> your contact details, resume, work history,
            skills and pay expectations, so that we can consider you for roles. Our software scores
            how your skills, years of experience, location and expected pay fit a role. A person
            decides who is put forward. If you are hired, we keep your start date, and your name on
            our invoice.
          </li>
        </ul>

        <h2>Who sees it</h2>
        <p>
          Our staff, and the providers that host this site and deliver our email, which may be
          outside Australia. We show a candidate’s details and resume, but not their current pay, to
          the employers we put them forward to. We do not sell personal information.
        </p>

        <h2>Marketing</h2>
        <p>
          We send tips, offers and news of other roles if you tick the box for them, and we keep a
          record of when and where you did. If you make an enquiry or apply for a role, we may also
          follow that up with a few emails, such as an invitation to book a call or word of a
          similar role. Each of these emails has a link to unsubscribe.
        </p>

        <h2>Cookies and your browser</h2>
        <p>
          What you type into a form is kept in your browser’s tab until you send it or close the
          tab, so that a reload does not lose it. Signing in to the client portal sets one cookie,
          which keeps you signed in.{' '}
          {tagIdsOf(content).length > 0
            ? 'We use Google’s advertising and analytics tags, which set cookies and tell Google, overseas, which pages you visit and that an enquiry was made. We do not give Google your name or contact details, and the tags never run on a proposal.'
            : 'We set no other cookies, and load nothing from other sites.'}
        </p>

        <h2>Seeing, correcting or removing your information</h2>
        <p>
          Write to <a href={`mailto:${email}`}>{email}</a> or call{' '}
          <a href={telHref(phone)}>{phone}</a>. We keep information until you ask us to remove it,
          except for signed agreements and other business records that we must keep.
        </p>

        <h2>Complaints</h2>
        <p>
          Tell us first, and we will look into it and answer in writing. If you are not satisfied,
          you can go to the{' '}
          <a href="https://www.oaic.gov.au/">Office of the Australian Information Commissioner</a>.
        </p>
      </div>
    </Layout>
  );
}
