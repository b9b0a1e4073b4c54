/** Words that tell a job's title and an employer from a person's name. */
import { plainWords } from '../../../../shared/text.js';

export const setOf = (words: string) => new Set(words.trim().split(/\s+/));

const TITLES = setOf(`
  accountant administrator admin adviser advisor advocate agent aide ambassador analyst apprentice
  architect artist assembler assessor assistant associate attendant attorney auditor babysitter banker
  barista bartender bdm boilermaker bookkeeper bricklayer broker buyer cabinetmaker cadet canvasser
  caregiver carer caretaker cashier ceo cfo chef cio cleaner clerk closer coach concierge concreter
  consultant contractor controller coo coordinator copywriter counsellor counselor courier crew cto
  dentist designer detailer developer devops director dispatcher drafter draftsman economist editor
  educator electrician engineer estimator executive expert facilitator fellow fitter founder freelancer
  fundraiser generalist glazier graduate groundskeeper hairdresser handyman hostess housekeeper inspector installer
  instructor intern investigator journalist kitchenhand labourer laborer landscaper lawyer leader
  lecturer librarian lifeguard machinist manager marketer mechanic member mentor merchandiser midwife
  nanny officer operator owner paralegal paramedic partner pharmacist photographer physician
  physiotherapist picker planner plasterer plumber postdoc practitioner president principal producer
  professional professor programmer promoter psychologist receptionist recruiter registrar rep
  representative researcher rigger roofer salesman salesperson scaffolder scheduler scientist secretary
  server setter solicitor specialist storeman storeperson strategist student superintendent supervisor
  surveyor teacher technician telemarketer teller tester therapist tiler tradesman trainee trainer
  treasurer tutor underwriter volunteer vp waiter waitress webmaster welder worker writer`);

/** These are surnames too, or as often part of an employer's name. */
const TITLES_OR_NAMES = setOf(`
  baker barber builder butcher captain carpenter chief cook driver foreman gardener guard hand head host
  joiner lead mason nurse packer painter porter sales steward support`);

const EMPLOYERS = setOf(`
  academy agency associates australia bank cafe centre center clinic co college company consulting corp
  corporation council department electrical energy enterprises foundation gmbh group holdings hospital
  hotel inc industries institute insurance labs limited llc llp logistics ltd motors partners plc pty
  recruitment restaurant school services solar solutions studio systems tafe technologies trust
  university`);

const LINES_OF_WORK = setOf(`
  accounting administration advertising analytics automotive banking care childcare civil cleaning cloud
  commercial communications computer construction creative design digital engineering enthusiast estate
  finance financial fitness food graphic health healthcare hospitality human industrial industry legal
  maintenance manufacturing mechanical media medical mining network nursing property quality relations
  renewables research resources safety science security social strategy supply technical technology
  tourism trades transport warehouse web`);

const has = (text: string, words: Set<string>) =>
  plainWords(text)
    .split(' ')
    .some((word) => words.has(word));

export const isSurelyTitle = (text: string) => has(text, TITLES);
export const couldBeTitle = (text: string) => isSurelyTitle(text) || has(text, TITLES_OR_NAMES);
export const isLineOfWork = (text: string) => has(text, LINES_OF_WORK);
export const couldBeEmployer = (text: string) => has(text, EMPLOYERS);

/** Known ones, and those shaped like "BCom", "B.Bus", "GradDipEd" or "CFP". */
const LETTERS =
  /^(?:[ACFGM]{0,2}(?:CPA|AICD|CIPD|AHRI|CCA|IPA|RICS|RACGP)|CA|RN|BN|JP|MD|CFA|E?MBA|OAM|NER|RPEQ|Ph\.?D|M\.D|[BM]\.?[A-Z]{1,3}[a-z]{1,4}|CP?Eng|(?:Grad|Adv)?(?:Dip|Cert)[A-Z]\w*|[B-DF-HJ-NP-TV-XZ]{3,5})\.?$/;

/** Whether a word is one of the letters after a name. */
export const isQualification = (word: string) => LETTERS.test(word);

const isOneCase = (text: string) => text === text.toUpperCase() || text === text.toLowerCase();

/** "MARY-JANE MCLEOD" as "Mary-Jane McLeod". Mixed case is left as it was written. */
export const capitalised = (text: string) =>
  isOneCase(text)
    ? text.toLowerCase().replace(/(?<=^|[ '’.-]|\bmc)\p{L}/gu, (letter) => letter.toUpperCase())
    : text;
