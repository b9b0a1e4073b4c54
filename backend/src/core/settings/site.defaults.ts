import type { SiteSettings } from './site.dto.js';

/**
 * The testimonials, founders and case studies are made up. `site/samples.ts` knows a stored copy
 * by these words, so rewording one here would take the mark off it.
 */
export const DEFAULT_SITE: SiteSettings = {
  figures: [
    { value: '250+', label: 'roles filled' },
    { value: '98%', label: 'client retention' },
    { value: '48', label: 'hours to first interview' },
    { value: '$51K+', label: 'saved in recruiter fees' },
    { value: '85%', label: 'less time spent hiring' },
    { value: '250+', label: 'businesses helped' },
    { value: '50+', label: 'solar companies' },
  ],
  averageReplyHours: 2,
  figuresConfirmed: false,
  testimonials: [
    {
      quote:
        'I briefed them on Monday between site visits. By Thursday I had met three people who had all sold solar before, and I would have been happy with two of them.',
      author: 'Sales manager',
      business: 'Residential solar retailer',
    },
    {
      quote:
        'Our last recruiter’s invoice was bigger than our ute. This time I knew the price before we started, and paid it the day she walked in.',
      author: 'Owner',
      business: 'Electrical contractor',
    },
  ],
  asksForTestimonials: true,
  founders: [
    {
      name: 'Head of Clients',
      role: 'Co-founder',
      bio: 'Built and ran field sales teams in solar, and signed enough recruiters’ invoices to want another way. Takes your first call, and stays your contact until the hire has settled in.',
      photoUrl: null,
    },
    {
      name: 'Head of Talent',
      role: 'Co-founder',
      bio: 'Came from agency recruitment, where the best candidate and the biggest fee were not always the same person. Speaks to everyone on your shortlist before you do.',
      photoUrl: null,
    },
  ],
  caseStudies: [
    {
      business: 'Solar distributor',
      location: 'Melbourne',
      headline: 'Two account managers in place before the spring rush',
      challenge:
        'Two of four account managers resigned in the same month, leaving half the installer accounts with nobody to call. A job ad had drawn plenty of applicants, but none who knew an inverter from an isolator.',
      solution:
        'We went straight to trade-counter and internal sales staff at electrical wholesalers, who already knew the customers. Each was screened on account growth and product knowledge, and the interviews were booked across two mornings.',
      timeToHire: '9 days',
      costSaved: '$21,500',
      candidatesDelivered: '7',
      qualityScore: '9/10',
      quote: 'Every person we met could have done the job. The hard part was choosing.',
      author: 'General manager',
    },
    {
      business: 'Energy provider',
      location: 'Sydney',
      headline: 'A phone team of five, hired as one intake',
      challenge:
        'A new small-business plan needed five appointment setters trained and on the phones by launch day. At a percentage of each salary, the recruitment bill would have eaten the campaign’s margin.',
      solution:
        'We ran one campaign for all five seats, and had every candidate make a practice call before being shortlisted. The team leader interviewed for a single day, and the whole group started together.',
      timeToHire: '12 days',
      costSaved: '$31,250',
      candidatesDelivered: '14',
      qualityScore: '8/10',
      quote:
        'One day of interviews, one training group, and a cost I could put in the budget beforehand.',
      author: 'Head of sales',
    },
    {
      business: 'Solar installer',
      location: 'Brisbane',
      headline: 'The owner’s first salesperson, and his evenings back',
      challenge:
        'The owner was on roofs all day and quoting at night, so enquiries waited a week and went elsewhere. He had never hired for sales, and could not afford to get it wrong.',
      solution:
        'We helped him write down what the role had to achieve and set a fair base and bonus. Then we found consultants with in-home experience nearby, and gave him a scorecard to interview with.',
      timeToHire: '6 days',
      costSaved: '$8,500',
      candidatesDelivered: '4',
      qualityScore: '9/10',
      quote: 'Quotes go out the same day now, and I am home for tea.',
      author: 'Owner',
    },
  ],
  googleAdsConversion: null,
  googleAnalyticsId: null,
};
