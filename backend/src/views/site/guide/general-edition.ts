/** The guide for an agency that does not hire for solar. It assumes no trade. */
import { type Edition, SOLAR_EDITION } from './guide-copy.js';

// prettier-ignore
export const GENERAL_EDITION: Edition = {
  chapters: [
    ...SOLAR_EDITION.chapters.slice(0, 1),
    {
      title: 'Write the brief before the ad',
      intro: '“Someone good” is not a brief. A person who thrives in a large, well-run team can sink when left to work alone, so decide which job this is.',
      blocks: [
        { heading: 'Five questions to answer on one page' },
        { points: [
          ['What must be true in 90 days?', 'Name two or three results that you could see or count.'],
          ['What does an ordinary week hold?', 'Be honest about the hours, the pace and the dull parts.'],
          ['What must they already have?', 'Any registration, licence or check without which they cannot start.'],
          ['What can you teach?', 'Your systems, usually. Care and honesty, rarely. Insist only on what you cannot teach.'],
          ['What will they earn?', 'Check which award applies, and what it says about penalty rates and allowances, at fairwork.gov.au.'],
        ] },
        { heading: 'Then go where the good ones are' },
        { points: [
          ['Ask people who see them work.', 'Your staff, suppliers and customers know who turns up and follows through.'],
          ['Look next door.', 'People in a neighbouring field often have most of the skills, and a reason to move.'],
          ['Write a plain ad.', 'Lead with the pay, the place and the hours. Ask for a resume and one sentence about recent work.'],
        ] },
        { aside: ['A message that gets answered', '“Hi Sam, I run a small team in Geelong. We have more work than we can get to, and I’m after someone with your background: steady hours, and the pay is in the link. Worth ten minutes on the phone this week?”'] },
      ],
    },
    {
      title: 'Screen by phone in ten minutes',
      intro: 'Call promising applicants the day they apply, because the good ones are talking to other employers too. Notice whether they listen, and what they ask about the work.',
      blocks: [
        { heading: 'Ask everyone the same six things' },
        { points: [
          ['What do you do now, and for whom?', 'You are listening for work that resembles yours in kind and pace.'],
          ['What were you responsible for last month?', 'People who did the work can describe it in detail.'],
          ['How much of that did you do without supervision?', 'Compare it with what your role needs.'],
          ['Why are you looking?', 'Check that your job would fix the problem and not repeat it.'],
          ['What do you need to earn?', 'If you are far apart, say so now.'],
          ['When could you start, and can you meet the essentials?', 'Work rights, any registration or licence, and any evening or weekend hours.'],
        ] },
        { paragraph: 'If the answer is yes, book the interview before you hang up. If it is no, tell them that week. In a small field, today’s applicant is next year’s colleague or referrer.' },
        { aside: ['Keep it to the job', 'Do not ask about age, family plans, health, religion or background. Such questions can breach anti-discrimination law, and they tell you nothing about the work. Ask whether the person can do what the role requires.'] },
      ],
    },
    {
      title: 'Interview questions that show the work',
      intro: 'Anyone can prepare for an interview, so ask about what happened and not what they would do. Follow each answer with “What did you do next?” until you reach detail that could not be invented.',
      blocks: [
        { heading: 'About their work' },
        { points: [
          ['Walk me through your last busy day, from start to finish.', 'Good: what came first, and why. Weak: a general theory of time management.'],
          ['Tell me about a mistake that mattered.', 'Good: whom they told, and what they changed. Weak: it was someone else’s.'],
          ['What did you do in your hardest month?', 'Good: they asked for help early. Weak: they waited for it to pass.'],
          ['How do you make sure that nothing is missed?', 'Good: a system that they can show you. Weak: they keep it in their head.'],
        ] },
        { heading: 'About working with others' },
        { points: [
          ['Explain part of your job as though I were new to it.', 'Good: plain words, and a check that you have followed.'],
          ['Tell me about someone who was upset with you.', 'Good: what the person needed, and how it ended.'],
          ['When did you last say no at work?', 'Good: a real request, a real reason, and what they offered instead.'],
          ['What has a colleague taught you lately?', 'Good: something specific, which they still do.'],
        ] },
        { aside: ['Finish with a short task, twice', 'Give them five minutes of the real job, in a made-up case. Give one piece of feedback, then run it again. How much changes the second time shows you what they will be like to coach.'] },
      ],
    },
    ...SOLAR_EDITION.chapters.slice(4, 5),
    {
      title: 'Check, offer and start well',
      intro: 'Many hires are lost in the quiet days after the last interview. Aim to call referees the same day and make the offer the next.',
      blocks: [
        { heading: 'Ask a former manager, with the candidate’s consent' },
        { points: [
          ['What were they trusted to do alone?', 'Check it against what you were told.'],
          ['Where did they need the most support?', 'Decide whether you can give it.'],
          ['Would you hire them again, for this same job?', 'Listen to the pause as well as the answer.'],
        ] },
        { heading: 'Before the first day' },
        { points: [
          ['Put the offer in writing that day.', 'Give the pay, the hours, the start date and anything that the offer depends on.'],
          ['Do the paperwork.', 'Confirm work rights and licences, and give them the Fair Work Information Statement.'],
          ['Plan the first fortnight.', 'A day meeting the team, a week beside your best person, then work of their own with a debrief each day.'],
        ] },
      ],
    },
  ],
  scorecard: [
    ['Experience', 'Has done work like yours, and knows its detail', 3],
    ['Honesty', 'Owns mistakes, and has said no when it mattered', 2],
    ['Listening', 'Asked questions before starting the task', 2],
    ['Reliability', 'Has a system, and did what they said they would', 2],
    ['Coachability', 'Was better the second time', 2],
    ['Clarity', 'Makes something technical sound simple', 1],
  ],
};
