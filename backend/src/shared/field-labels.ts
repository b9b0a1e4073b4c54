/** What messages and history call a field of the API: the words beside it on screen. */
import { CAMPAIGN_LABELS } from './enquiry-options.js';
import { LANDING_FIELDS } from './landing-copy.js';
import { sentenceCase } from './text.js';

/** Only those whose own name does not read well. Each is written for the middle of a sentence. */
const LABELS = new Map(
  Object.entries({
    ...CAMPAIGN_LABELS,
    ...Object.fromEntries(LANDING_FIELDS.map(({ name, label }) => [name, label])),
    accountCode: 'income account',
    advertHtml: 'advert',
    assignedTo: 'assignee',
    author: 'name or role',
    averageReplyHours: 'average hours to reply',
    bio: 'biography',
    callDaysAhead: 'days ahead for calls',
    callNoticeHours: 'hours of notice for calls',
    callsEveryMinutes: 'minutes between start times',
    checkedOn: 'day of the check',
    claimedOn: 'claim date',
    clientCompanyId: 'client',
    closedDates: 'other days closed',
    closesAt: 'closing time',
    closesOn: 'closing date',
    content: 'note',
    createdAt: 'date added',
    doneThroughId: 'last message that is done',
    dryRun: 'preview choice',
    expiresOn: 'expiry',
    figuresConfirmed: 'confirmation of the figures',
    followUpOn: 'follow-up date',
    followUpOwner: 'follow-up owner',
    from: 'start',
    googleAdsConversion: 'Google Ads conversion',
    googleAnalyticsId: 'Google Analytics measurement ID',
    guaranteeDays: 'guarantee length',
    hasConsentedToMarketing: 'marketing consent',
    html: 'message',
    identityDocumentDays: 'days to keep identity documents',
    ids: 'selection',
    imapHost: 'IMAP server',
    imapPort: 'IMAP port',
    isRemote: 'fully remote',
    localHolidays: 'local public holidays',
    matchId: 'shortlisted candidate',
    minYearsExperience: 'years of experience wanted',
    max: 'highest',
    min: 'lowest',
    namesClient: 'naming the client',
    onTargetEarnings: 'on-target earnings',
    oneOffAccount: 'account for one-off invoices',
    placementAccount: 'account for placement fees',
    sendsFrom: 'first date',
    tenantId: 'organisation',
    opensAt: 'opening time',
    otherId: 'other record',
    otherUpdatedAt: 'time of the other record’s last edit',
    nextNumber: 'next invoice number',
    paidOn: 'payment date',
    places: 'people to hire',
    prefix: 'invoice prefix',
    proposalValidityDays: 'proposal validity',
    purchaseOrder: 'purchase-order number',
    q: 'search text',
    replacesId: 'invoice to replace',
    replyToId: 'message to answer',
    resumeUrl: 'link to resume',
    roleType: 'type',
    salaryMax: 'maximum salary',
    salaryMin: 'minimum salary',
    scoreOverride: 'score',
    sendAt: 'time to send',
    sendsAutomaticMail: 'choice for automatic email',
    sendsProposalReminders: 'automatic reminders',
    sendsReminders: 'automatic reminders',
    showsName: 'showing the name beside the logo',
    showsSalary: 'showing the salary',
    sentMailDays: 'days to keep the text of sent email',
    smtpHost: 'SMTP server',
    smtpPort: 'SMTP port',
    startsAt: 'start time',
    take: 'choice of fields',
    until: 'end',
    updatedAt: 'time of the last edit',
    urgencyScore: 'urgency',
    url: 'address',
    wanted: 'number of referees',
    withSkippedFile: 'file of skipped rows',
    requiresTwoStep: 'whether two-step sign-in is required',
    yearsExperience: 'years of experience',
  }),
);

/** `salaryMin` as `minimum salary`, and `defaultFeeCents` as `default fee`. */
export function fieldWords(field: string): string {
  const plain = field
    .replace(/^(is|has)(?=[A-Z])|(Cents|Id|Url)$/g, '')
    .replace(/Ids$/, 's')
    .replace(/(At|On)$/, (suffix) => (suffix === 'At' ? 'Time' : 'Date'));
  return (
    LABELS.get(field) ??
    sentenceCase(plain).replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())
  );
}

/** The same, to start a sentence. */
export const fieldLabel = (field: string): string =>
  fieldWords(field).replace(/^./, (letter) => letter.toUpperCase());

/** Whether the API carries it in cents. People type it, and are told of it, in dollars. */
export const isInCents = (field: string): boolean =>
  field.endsWith('Cents') || field === 'customPrice';
