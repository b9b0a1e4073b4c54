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
            cannot call you back. If our forms are being flooded with spam, we also keep a scrambled
            form of your IP address until we have checked your enquiry.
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
            <strong>If you came from an ad, a job board or a referral link:</strong> which one, kept
            with your enquiry or application, so that we know what is worth paying for.
          </li>
          <li>
            <strong>When we send you a proposal:</strong> when its email and page are opened and for
            how long the page is read, with your IP address and browser. If you sign, we keep those
            with your typed name and the time, as evidence of the agreement.
          </li>
          {content.usesStripe && (
            <li>
              <strong>When you pay an invoice online:</strong> the amount, the date and the kind of
              payment. You give your card or bank details to Stripe, on its own page, and they never
              reach this site. Stripe may hold them outside Australia, under{' '}
              <a href="https://stripe.com/au/privacy">its privacy policy</a>.
            </li>
          )}
          <li>
            <strong>After a hire starts:</strong> our notes of how the employer and the hire say
            that it is going. If you write us a testimonial, we keep each version, how you asked to
            be credited, and any permission that you gave. We publish it only with that permission,
            which you can withdraw from the same link.
          </li>
          <li>
            <strong>If you are a candidate:</strong> your contact details, resume, work history,
            skills and pay expectations, and your answers to a role’s questions, so that we can
            consider you for roles. We also keep how far you got, our notes, our emails with you,
            and any other document that you give us. If you apply twice, we keep what you sent each
            time. If you are hired, we keep your start date, and your name on our invoice.
          </li>
          <li>
            <strong>If a job board or someone else sends us your resume:</strong> their email, with
            your details and whatever is attached, and who sent it.
          </li>
          <li>
            <strong>When we phone you about a role:</strong> when we rang, and our notes and ratings
            of the call, including your results, pay, notice and availability. If you do not go
            further, we note why.
          </li>
          <li>
            <strong>When we put you forward to an employer:</strong> how and when you agreed to
            that, what we told them about you, and when they looked at it. We also keep your
            interview times, what the employer made of them, and any offer with your answer.
          </li>
          <li>
            <strong>If you connect your calendar in the client portal:</strong> its address, and the
            times when you are busy, so that we do not offer them. We keep nothing else about your
            events, and delete both when you disconnect it.
          </li>
          <li>
            <strong>When we check your right to work:</strong> the identity documents, visa details,
            licences or certificates that you give us, and who checked, when, the result and any
            expiry date. Without them we may be unable to put you forward.
          </li>
          <li>
            <strong>When we check references:</strong> the names and contact details of the referees
            whom you give us, and what they tell us about your work. Please ask them first.
          </li>
          <li>
            <strong>If you are a referee:</strong> your name, contact details and how you know the
            candidate, which they gave us, and your answers, so that we can judge whether they suit
            a role.
          </li>
          <li>
            <strong>If you agree to be kept for other roles:</strong> that you agreed, and when, so
            that we can contact you when one suits. You can take it back on your application’s page,
            and we record that too. Taking it back does not remove your details: for that, see
            below.
          </li>
        </ul>

        <h2>How software helps us decide</h2>
        <p>
          Our software helps us decide which candidates to approach or phone, which to put forward
          to an employer, and which not to take further. It does so in two ways:
        </p>
        <ul>
          <li>
            <strong>A match score</strong> compares your skills, years of experience, location and
            expected pay with a role’s. It reads them from your resume, your application and our
            record of you. An employer may see the score if we put you forward.
          </li>
          <li>
            <strong>Must-have questions</strong> flag an application when an answer is not what the
            role needs. They may be about your right to work, licence, car, notice or pay, or
            something else that the work calls for.
          </li>
        </ul>
        <p>
          The score and the flags only sort and mark applications. A person makes every decision,
          and nobody is turned down automatically.
        </p>

        <h2>Who sees it</h2>
        <p>
          Our staff, and the providers that host this site and deliver our email, which may be
          outside Australia. An employer to whom we put a candidate forward sees their name and our
          summary of them. We may add their resume, contact details, expected pay, notice and which
          checks they passed, but not their current pay. We do not sell personal information.
        </p>
        <p>
          If you are a candidate, this site does not show an employer your answers to a role’s
          questions, our notes of calls, our reasons for not going further, your other documents,
          the details of your right-to-work checks or your referees’ answers. We tell a referee who
          named them, and this site does not show you their answers.
        </p>
        <p>
          Anyone with the link that we email you can see where your application stands, replace its
          resume or withdraw it, so keep the link to yourself.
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
          tab, so that a reload does not lose it. So is the name of the ad or link that brought you,
          until you close the tab. Signing in to the client portal sets one cookie, which keeps you
          signed in.{' '}
          {tagIdsOf(content).length > 0
            ? 'We use Google’s advertising and analytics tags, which set cookies and tell Google, overseas, which pages you visit and that an enquiry was made. We do not give Google your name or contact details, and the tags never run on a proposal.'
            : 'We set no other cookies, and load nothing from other sites.'}
        </p>

        <h2>Seeing, correcting or removing your information</h2>
        <p>
          Write to <a href={`mailto:${email}`}>{email}</a> or call{' '}
          <a href={telHref(phone)}>{phone}</a>. We keep information until you ask us to remove it,
          except for signed agreements and other business records that we must keep. We may delete
          copies of identity and visa documents sooner, and keep only the record of the check. A
          record that our staff delete can be restored for 30 days, and is then removed. What we
          remove at your request cannot be restored that way.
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
