import { Spine1798156800000 } from './1798156800000-spine.js';
import { SiteFiles1798160400000 } from './1798160400000-site-files.js';
import { FollowUps1798164000000 } from './1798164000000-follow-ups.js';
import { Contracts1798185600000 } from './1798185600000-contracts.js';
import { Accounts1798189200000 } from './1798189200000-accounts.js';
import { Duplicates1798192800000 } from './1798192800000-duplicates.js';
import { Hiring1798196400000 } from './1798196400000-hiring.js';
import { Placements1798200000000 } from './1798200000000-placements.js';
import { Speed1798203600000 } from './1798203600000-speed.js';
import { UnfinishedActions1798207200000 } from './1798207200000-unfinished-actions.js';
import { ProposalParties1798210800000 } from './1798210800000-proposal-parties.js';
import { Callers1798214400000 } from './1798214400000-callers.js';
import { Applying1798218000000 } from './1798218000000-applying.js';
import { InterviewRequests1798221600000 } from './1798221600000-interview-requests.js';
import { MailStates1798225200000 } from './1798225200000-mail-states.js';
import { RemoteRoles1798232400000 } from './1798232400000-remote-roles.js';
import { Events1798236000000 } from './1798236000000-events.js';
import { Tasks1798239600000 } from './1798239600000-tasks.js';
import { AccessLevels1798243200000 } from './1798243200000-access-levels.js';
import { RecordDefinitions1798246800000 } from './1798246800000-record-definitions.js';
import { Conversations1798250400000 } from './1798250400000-conversations.js';
import { Templates1798254000000 } from './1798254000000-templates.js';
import { SeveralFollowUps1798257600000 } from './1798257600000-several-follow-ups.js';
import { Sequences1798261200000 } from './1798261200000-sequences.js';
import { ResumeText1798264800000 } from './1798264800000-resume-text.js';
import { SearchEverything1798268400000 } from './1798268400000-search-everything.js';
import { ResumeScores1798272000000 } from './1798272000000-resume-scores.js';
import { ImportMemory1798275600000 } from './1798275600000-import-memory.js';
import { CleanAddresses1798279200000 } from './1798279200000-clean-addresses.js';
import { Pipeline1798282800000 } from './1798282800000-pipeline.js';
import { AdvertQuestions1798286400000 } from './1798286400000-advert-questions.js';
import { AnsweringApplicants1798293600000 } from './1798293600000-answering-applicants.js';
import { CandidateChecks1798297200000 } from './1798297200000-candidate-checks.js';
import { PhoneScreens1798300800000 } from './1798300800000-phone-screens.js';
import { ReviewQueue1798304400000 } from './1798304400000-review-queue.js';
import { RoleWorkspace1798308000000 } from './1798308000000-role-workspace.js';
import { SelfBooking1798311600000 } from './1798311600000-self-booking.js';
import { Presenting1798315200000 } from './1798315200000-presenting.js';
import { Briefs1798318800000 } from './1798318800000-briefs.js';
import { Calendars1798329600000 } from './1798329600000-calendars.js';
import { Guarantees1798333200000 } from './1798333200000-guarantees.js';
import { MyWork1798336800000 } from './1798336800000-my-work.js';
import { QuietAlerts1798340400000 } from './1798340400000-quiet-alerts.js';
import { Lists1798344000000 } from './1798344000000-lists.js';
import { ChangeMarker1798347600000 } from './1798347600000-change-marker.js';
import { Bin1798351200000 } from './1798351200000-bin.js';
import { Logos1798354800000 } from './1798354800000-logos.js';
import { BusinessReports1798358400000 } from './1798358400000-business-reports.js';
import { ApiKeys1798362000000 } from './1798362000000-api-keys.js';
import { Webhooks1798362000001 } from './1798362000001-webhooks.js';
import { SpamWaves1798365600000 } from './1798365600000-spam-waves.js';
import { Payments1798369200000 } from './1798369200000-payments.js';
import { ContractTerms1798372800000 } from './1798372800000-contract-terms.js';
import { Chasing1798376400000 } from './1798376400000-chasing.js';
import { Stripe1798380000000 } from './1798380000000-stripe.js';
import { Xero1798383600000 } from './1798383600000-xero.js';
import { BackupStore1798800100000 } from './1798800100000-backup-store.js';
import { RequestKeys1798800200000 } from './1798800200000-request-keys.js';
import { MailRetention1798800300000 } from './1798800300000-mail-retention.js';
import { IndexesForSize1798800300001 } from './1798800300001-indexes-for-size.js';

/** Oldest first. A released migration is never edited: add another. */
export const MIGRATIONS = [
  Spine1798156800000,
  SiteFiles1798160400000,
  FollowUps1798164000000,
  Contracts1798185600000,
  Accounts1798189200000,
  Duplicates1798192800000,
  Hiring1798196400000,
  Placements1798200000000,
  Speed1798203600000,
  UnfinishedActions1798207200000,
  ProposalParties1798210800000,
  Callers1798214400000,
  Applying1798218000000,
  InterviewRequests1798221600000,
  MailStates1798225200000,
  RemoteRoles1798232400000,
  Events1798236000000,
  Tasks1798239600000,
  AccessLevels1798243200000,
  RecordDefinitions1798246800000,
  Conversations1798250400000,
  Templates1798254000000,
  SeveralFollowUps1798257600000,
  Sequences1798261200000,
  ResumeText1798264800000,
  SearchEverything1798268400000,
  ResumeScores1798272000000,
  ImportMemory1798275600000,
  CleanAddresses1798279200000,
  Pipeline1798282800000,
  AdvertQuestions1798286400000,
  AnsweringApplicants1798293600000,
  CandidateChecks1798297200000,
  PhoneScreens1798300800000,
  ReviewQueue1798304400000,
  RoleWorkspace1798308000000,
  SelfBooking1798311600000,
  Presenting1798315200000,
  Briefs1798318800000,
  Calendars1798329600000,
  Guarantees1798333200000,
  MyWork1798336800000,
  QuietAlerts1798340400000,
  Lists1798344000000,
  ChangeMarker1798347600000,
  Bin1798351200000,
  Logos1798354800000,
  BusinessReports1798358400000,
  ApiKeys1798362000000,
  Webhooks1798362000001,
  SpamWaves1798365600000,
  Payments1798369200000,
  ContractTerms1798372800000,
  Chasing1798376400000,
  Stripe1798380000000,
  Xero1798383600000,
  BackupStore1798800100000,
  RequestKeys1798800200000,
  MailRetention1798800300000,
  IndexesForSize1798800300001,
];
