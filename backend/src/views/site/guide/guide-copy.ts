/** The words of the built-in guide. Its only figures are arithmetic, and examples that say so. */

export type Block =
  | { paragraph: string }
  | { heading: string }
  | { points: [lead: string, text: string][] }
  | { aside: [title: string, text: string] }
  | { drawing: 'fees' | 'scorecard' };

export interface Chapter {
  title: string;
  intro: string;
  blocks: Block[];
}

export type Scorecard = [quality: string, evidence: string, weight: number][];

export interface Edition {
  chapters: Chapter[];
  scorecard: Scorecard;
}

// prettier-ignore
const CHAPTERS: Chapter[] = [
  {
    title: 'Know what you are paying for',
    intro: 'A recruiter does four things: finds people, screens them, arranges interviews and helps close the offer. None of that gets harder as the salary rises, yet the usual fee of 15 to 20 per cent does.',
    blocks: [
      { drawing: 'fees' },
      { paragraph: 'You can do all four yourself. What it takes is a clear brief, a few protected hours each week, and the discipline to ask every candidate the same questions. The rest of this guide is that method.' },
      { heading: 'If you do use a recruiter, ask first' },
      { points: [
        ['What is the percentage taken of?', 'Base salary alone, or base plus super, car and expected bonus? Is GST on top?'],
        ['When is it due?', 'On signing, on the offer, or on the first day of work?'],
        ['What if the hire leaves?', 'Get the length of the guarantee in writing, and whether it means a refund or a replacement.'],
        ['For how long do they own a candidate?', 'Some terms charge you for hiring anyone they once mentioned, in any role, many months later.'],
      ] },
    ],
  },
  {
    title: 'Write the brief before the ad',
    intro: '“A gun salesperson” is not a brief. Someone who thrives on warm, booked appointments can sink when asked to find their own, so decide which job this is.',
    blocks: [
      { heading: 'Five questions to answer on one page' },
      { points: [
        ['What must be true in 90 days?', 'Name two or three results that you can count, such as quotes presented each week.'],
        ['Where do the leads come from?', 'Be honest about how many you supply and how many they must find.'],
        ['What kind of sale is it?', 'One visit at a kitchen table is a different craft from six months with a facilities manager.'],
        ['What can you teach?', 'Product knowledge, usually. Follow-up and honesty, rarely. Insist only on what you cannot teach.'],
        ['What will an ordinary performer earn?', 'Work it out from your real numbers. Check which award applies, and what it says about commission, at fairwork.gov.au.'],
      ] },
      { heading: 'Then go where the good ones are' },
      { points: [
        ['Ask people who see them work.', 'Your installers, wholesalers and customers know which reps turn up and return calls.'],
        ['Look next door.', 'People who sell roofing, air conditioning, pools or security already know the in-home sale.'],
        ['Write a plain ad.', 'Lead with the base pay, the territory and the source of leads. Ask for a resume and one sentence about a recent sale.'],
      ] },
      { aside: ['A message that gets answered', '“Hi Sam, I run a solar business in Geelong. We have more booked appointments than we can get to, and I’m after a consultant: base plus bonus, car supplied. Worth ten minutes on the phone this week?”'] },
    ],
  },
  {
    title: 'Screen by phone in ten minutes',
    intro: 'Call promising applicants the day they apply, because the good ones are talking to your competitors too. For a sales role the call is also the first work sample: notice whether they listen, and whether they ask for a next step.',
    blocks: [
      { heading: 'Ask everyone the same six things' },
      { points: [
        ['What do you sell now, and to whom?', 'You are listening for a sale that resembles yours in size and length.'],
        ['What was your target last quarter, and what did you do?', 'People who hit their number tend to know it.'],
        ['How much of that came from leads you found yourself?', 'Compare it with what your role needs.'],
        ['Why are you looking?', 'Check that your job would fix the problem and not repeat it.'],
        ['What do you need to earn, and how much of it as base?', 'If you are far apart, say so now.'],
        ['When could you start, and can you meet the essentials?', 'Work rights, a driver’s licence, and any evening or weekend hours.'],
      ] },
      { paragraph: 'If the answer is yes, book the interview before you hang up. If it is no, tell them that week. In a local trade, today’s applicant is next year’s customer or referrer.' },
      { aside: ['Keep it to the job', 'Do not ask about age, family plans, health, religion or background. Such questions can breach anti-discrimination law, and they tell you nothing about who can sell. Ask whether the person can do what the role requires.'] },
    ],
  },
  {
    title: 'Interview questions that show the work',
    intro: 'Salespeople are good at interviews, so ask about what happened and not what they would do. Follow each answer with “What did you do next?” until you reach detail that could not be invented.',
    blocks: [
      { heading: 'For any sales role' },
      { points: [
        ['Walk me through your last sale, from first contact to signature.', 'Good: what the customer cared about, and the dates. Weak: a general theory of selling.'],
        ['Tell me about a deal that you should have won and lost.', 'Good: their own mistake, and what they changed. Weak: it was the price.'],
        ['What did you do in your worst month?', 'Good: more activity, and asking for help early. Weak: the leads were bad.'],
        ['How do you decide whom to call on a Monday morning?', 'Good: a system that they can show you. Weak: they keep it in their head.'],
      ] },
      { heading: 'For solar' },
      { points: [
        ['Here is a power bill. What would you ask before sizing a system?', 'Good: when the power is used, the tariff, the roof, shade, and plans for a battery or car.'],
        ['Explain payback to me as though I were a sceptical homeowner.', 'Good: plain words, stated assumptions, and no promise of a zero bill.'],
        ['When did you last tell someone not to buy?', 'Good: a real roof and a real reason. A rep who has never walked away will bring you complaints.'],
        ['What must a customer be told about cooling off?', 'Good: they know that door-to-door and cold-call sales carry cooling-off rights under consumer law.'],
      ] },
      { aside: ['Finish with a role-play, twice', 'Play a customer with a cheaper quote for five minutes. Give one piece of feedback, then run it again. How much changes the second time shows you what they will be like to coach.'] },
    ],
  },
  {
    title: 'The scorecard',
    intro: 'Print one for each candidate and each interviewer. Score alone, straight after the interview and before you compare notes: 1 is no evidence, 2 is vague, 3 is one solid example, and 4 is several.',
    blocks: [
      { drawing: 'scorecard' },
      { aside: ['Reading the result', 'Agree on your pass mark before you meet anyone; 36 is a 3 on every line. A 1 for honesty ends it, whatever the total. If nobody passes, keep looking: the best of a weak field is an expensive hire.'] },
    ],
  },
  {
    title: 'Check, offer and start well',
    intro: 'Many hires are lost in the quiet days after the last interview. Aim to call referees the same day and make the offer the next.',
    blocks: [
      { heading: 'Ask a former manager, with the candidate’s consent' },
      { points: [
        ['Where did they rank in the team?', 'Check it against what you were told.'],
        ['How often did their sales cancel or draw a complaint?', 'Sales that do not stick are a cost.'],
        ['Would you hire them again, for this same job?', 'Listen to the pause as well as the answer.'],
      ] },
      { heading: 'Before the first day' },
      { points: [
        ['Put the offer in writing that day.', 'Say how any bonus is worked out, when it is paid, and what happens if a customer cancels.'],
        ['Do the paperwork.', 'Confirm work rights and licences, and give them the Fair Work Information Statement.'],
        ['Plan the first fortnight.', 'A day with the installers, a week beside your best rep, then their own appointments with a debrief after each.'],
      ] },
    ],
  },
];

// prettier-ignore
const SCORECARD: Scorecard = [
  ['Results', 'Knows their numbers, in a sale like yours', 3],
  ['Honesty', 'Owns mistakes, and has turned down a bad sale', 2],
  ['Listening', 'Asked before pitching in the role-play', 2],
  ['Follow-up', 'Has a system, and used it on you', 2],
  ['Coachability', 'Was better the second time', 2],
  ['Product sense', 'Makes something technical sound simple', 1],
];

export const SOLAR_EDITION: Edition = { chapters: CHAPTERS, scorecard: SCORECARD };
