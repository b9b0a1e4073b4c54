/** What the API accepts. The forms of both front ends state the same figures. */
export const LIMITS = {
  bodyKilobytes: 100,
  guideMegabytes: 10,
  photoMegabytes: 2,
  logoMegabytes: 10,
  /** Its longer side, as it reaches the API. */
  logoPixels: 2_000,
  documentMegabytes: 10,
  /** One candidate's. Their own download holds them all, in one file. */
  documents: 20,
  resumeMegabytes: 10,
  /** What one applicant may have stored in `applicantDays`. */
  applicantResumes: 20,
  applicantMegabytes: 50,
  applicantDays: 30,
  /** From all applicants together. `DAILY_RESUMES_MB` caps their size. */
  dailyResumes: 2_000,
  verifyMegabytes: 10,
  importMegabytes: 20,
  importRows: 100_000,
  importColumns: 500,
  /** What a workbook, which is a zip file, may unpack to. */
  importUnpackedMegabytes: 150,
  /** A zip of resumes: its size, its files, and what they unpack to. */
  archiveMegabytes: 500,
  archiveFiles: 10_000,
  archiveUnpackedMegabytes: 2_000,
  archiveReportDays: 30,
  shortText: 200,
  staffName: 100,
  email: 254,
  longText: 10_000,
  /** The HTML of an email or a template. */
  richText: 40_000,
  /** A received email's, and so a reply's. */
  subject: 500,
  billingAddresses: 5,
  recipients: 20,
  attachments: 10,
  /** One email's attachments together. Encoding adds a third, and providers take 25 MB. */
  attachmentMegabytes: 18,
  /** A received email, or a saved one, as it is encoded. */
  messageMegabytes: 25,
  url: 2_000,
  webhooks: 50,
  /** For a receiver to answer in. */
  webhookSeconds: 15,
  webhookLogDays: 30,
  /** How long a secret that has been replaced still signs. */
  webhookOldSecretHours: 24,
  search: 200,
  filterSkills: 20,
  tag: 50,
  /** On one record. */
  tags: 100,
  viewName: 60,
  /** One person's, of one list. */
  savedViews: 30,
  /** How far from a place a candidate may live, unless the filter says. */
  nearKmDefault: 25,
  passwordMin: 8,
  passwordMax: 200,
  feeMinCents: 100_00,
  feeMaxCents: 1_000_000_00,
  salaryMax: 10_000_000,
  interviewTimes: 5,
  /** What Xero takes in one file. */
  xeroInvoices: 500,
  reportYears: 10,
  spendMaxCents: 10_000_000_00,
  /** The records that one action covers. Their ids must fit in a body. */
  bulk: 5_000,
  /** The people whom one shortlist or placement names. */
  namedPeople: 100,
  pageDefault: 100,
  pageMax: 1_000,
  /** The largest value of a PostgreSQL integer, and so the largest id. */
  integerMax: 2_147_483_647,
} as const;

export const tooManyToSelect = (total: number): string =>
  `${total.toLocaleString('en-AU')} match, and one action covers at most ${LIMITS.bulk.toLocaleString('en-AU')}. Narrow the filter first.`;

/** What a resume may be, for a file input and for the words beside it. */
export const RESUME_KINDS = {
  accept: '.pdf,.docx,.doc,.rtf,.odt,.txt,.jpg,.jpeg,.png,.heic,.heif,.webp',
  inWords: 'PDF, Word, RTF, ODT, text or a photo',
} as const;
