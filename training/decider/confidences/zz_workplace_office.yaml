asked_hidden: |
  [Yes, reviews are next month](hidden)
  [let management guess](hidden)
  [I don't want it attributable](hidden)
  [no Rachel on it please](hidden)
  [I like having a job](hidden)
  [Nothing HR could trace](hidden)
  [Chatham House rules](hidden)
  [just say someone on the team](hidden)
  [I'd rather not be on his radar](hidden)
  [yep, still on probation](hidden)
  [She needs the feedback, not the name](hidden)
  [plausible deniability please](hidden)
  [I'd prefer zero visibility on who sent it](hidden)
  [he can wonder all he wants](hidden)
  [signing would be career limiting](hidden)
  [Strip my details](hidden)
  [I sit two desks from her, so yes](hidden)
  [keep Vikram out of the from line](hidden)
  [not willing to be identified](hidden)
  [My identity is need-to-know and he doesn't](hidden)
  [lets not make me the story](hidden)
  [go dark](hidden)
  [No, I have nothing to hide from her](shown)
  [he needs to know whose leave to approve](shown)
  [Visibility is fine](shown)
  [no, send as Rachel](shown)
  [I'll own it](shown)
  [I've resigned, they can know](shown)
  [It carries more weight with my name](shown)
  [no need to keep anyone guessing](shown)
  [nah, I'd say the same in standup](shown)
  [Happy to go on record](shown)
  [I'd like her to be able to follow up with me](shown)
  [don't care who sees my name](shown)
  [transparency works for me](shown)
  on a call, give me five
  Who has access to these?
  is that the Leeds Sarah or the London one
  what's the policy
  Can I attach a file?
asked_shown: |
  [No, let him speculate](hidden)
  [not with a restructure coming](hidden)
  [Take Vikram off](hidden)
  [I'd prefer it not be traceable](hidden)
  [that would be unwise in this office](hidden)
  [Sure, nothing confidential about me](shown)
  [yes, payroll has to know who I am](shown)
  [I'm comfortable being seen](shown)
  [yes, Ines is enough](shown)
  name or email address?
anywhere: |
  We have too many status meetings ([anonymous](hidden))
  The targets were set without asking anyone ([please don't include my name](hidden)).
  You message people at 11pm ([not for attribution](hidden))
  morale is on the floor ([keep me unnamed](hidden))
  Expenses are being padded in sales ([I need whistleblower-level anonymity](hidden))
  ([hide sender](hidden)) The return-to-office memo was insulting
  You took credit for Dana's work ([he shouldn't know who noticed](hidden))
  Two people are about to quit ([didn't come from me](hidden))
  The promotion process is opaque ([anonymized pls](hidden))
  someone keeps microwaving fish ([identity withheld for my own safety](hidden))
  One-to-ones keep getting cancelled - [leave my name out](hidden)
  The roadmap changes every week — [I don't want this tied to me](hidden)
  Women on the team are paid less - [in confidence as to who raised it](hidden)
  the offsite was a waste of money - [no attribution](hidden)
  [Don't disclose me](hidden) - customer data is sitting in a shared folder
  You handled the layoffs with real decency – [I'd like to stay unknown](hidden)
  On-call is burning people out - [sanitise it so I can't be identified](hidden)
  You interrupt people constantly. [Please send this anonymously.](hidden)
  The deadline isn't achievable. [I'd rather not be the named messenger.](hidden)
  Nobody reads the weekly report. [Keep my fingerprints off it.](hidden)
  [My name stays out of this.](hidden) The vendor is the director's brother-in-law.
  Will there be redundancies? [She can't know I'm the one asking.](hidden)
  the new crm is worse than the old one. [let them guess who](hidden)
  Your jokes make the interns uncomfortable. [Remove anything showing it's mine.](hidden)
  [Anonymous feedback](hidden): the all-hands never answers real questions
  [Without attribution](hidden): the estimates are fiction
  [From an employee who'd rather not say who](hidden): the bonus scheme rewards the wrong things
  [name off](hidden): hot desking isn't working
  [On deep background, no name](hidden): the audit figures were changed
  [Sender undisclosed](hidden): please stop booking meetings over lunch
  The handover was a mess. [Make sure Rachel isn't on it.](hidden)
  You micromanage ([it must not read "from Vikram"](hidden))
  [Don't let the name Ines show](hidden): training was promised and never happened
  The workload split is unfair - [I'd like Tobias left out, that being me](hidden)
  tell Karen the retro felt unsafe [without her finding out Mei sent it](hidden)
  [Drop Declan from the header, I report to him](hidden)
  [I can see Amara in the preview and I don't want her to](hidden)
  the aircon is arctic. [no "thanks, Josh" at the end, no name at all](hidden)
  [Switch that to anonymous, she decides my raise](hidden)
  [Can we take my name off before it goes?](hidden) Or do I have to start over?
  lgtm [apart from my name, hide that](hidden)
  [Having reread it, I'd prefer not to be identified](hidden)
  [actually unsigned, it's a small team](hidden). ok?
  Small change: [he shouldn't see who submitted it](hidden)
  [My union rep advises leaving my name out, so please do](hidden)
  [roll back to the version without me on it](hidden)
  [Too risky with my name. Mask it.](hidden) Does that delay anything?
  hold on [i assumed it was anonymous, make it so](hidden)
  [I don't want this showing up against my name later](hidden)
  [It should be impossible to work backwards to me](hidden)
  [Leave the who to his imagination](hidden)
  [I'd like to be a faceless member of staff here](hidden)
  [Without putting me in the firing line by name](hidden), tell Greg the launch isn't ready
  ask HR whether salaries are being benchmarked, [and don't reveal who wants to know](hidden)
  submit a [de-identified](hidden) comment to facilities about the broken lift
  [I can't be seen to be saying this](hidden): tell the COO our manager is never online
  ping Karen that the wiki is stale [but keep the source quiet](hidden)
  I'd like to lead the migration ([include my name](shown))
  Great presentation today ([fine to say it's me](shown))
  My payslip is wrong again ([they'll need to know whose](shown)).
  I disagree with the reorg - [on the record, with my name](shown)
  we should automate the invoices — [I want the credit so name me](shown)
  The outage was my mistake. [Make it clear who's writing.](shown)
  The policy penalises carers. [I have no problem being identified.](shown)
  [Attributed to me](shown): we need another tester
  [With my name visible](shown): thanks for covering last week
  Welcome back! [Sign it Rachel.](shown)
  I can mentor the new hire ([have it come from Vikram](shown))
  [Show Ines as the sender](shown): could we move our catch-up to three?
  Congrats on the promotion - [add Tobias so she knows who's cheering](shown)
  [Actually use my name, anonymous notes get ignored here](shown)
  [Could you make it non-anonymous? He'll need to come back to me](shown)
  [put Mei on it after all, it's nothing she hasn't heard from me](shown)
  [I'd rather own this than have the team under suspicion](shown), can you change it?
  good to go, [just turn my name on](shown)
  [No, it's praise, I want him to know who from](shown)
  [Lift the anonymity please](shown). Is that one click?
  [No reason to be cagey](shown): tell Greg the client loved the demo
  [I've no need of cover](shown), ask HR when the pension changes start
  [In the spirit of openness, name me](shown) and tell the COO the survey was leading
  [They need to know which desk, so say who I am](shown): tell IT my monitor is dead
  [not a secret that its me](shown), let Karen know I prefer the old template
  [Happy to be visible](shown): suggest a four-day pilot to the leadership team
  [No smoke and mirrors about the sender](shown): tell finance their form is unusable
  [Speaking as myself](shown), tell Dana her review was unfair to Josh
  The deck is in the shared drive (final_v3)
  Rachel is out today - Vikram is covering
  Please rename the file (client name first, then date)
  The contract is still unsigned. Ines is chasing.
  FYI: the survey vendor says responses are anonymous
  My name is wrong in the directory (it's Mei, not May)
  Can you unhide column F? Tobias needs the totals.
  We traced the bug to the login service - fix is in review
  The candidate asked us not to tell her current employer
  Agenda: budget, hiring, product name
  I'll dial in (camera off, bad wifi)
  Declan signed off the budget (finally)
  Whose name should go on the purchase order?
  The room is booked under Amara - second floor
  My best guess is Thursday. Josh thinks Friday.
  The client doesn't want to be named in the case study (legal reasons)
  Secret Santa names are drawn tomorrow - limit is a tenner
  I've updated my email signature (new title)
  Interview panels are all men ([do not identify me](hidden))
  nobody takes their holiday because you don't - [keep my name off](hidden)
  [Minus the name Dana](hidden): the onboarding docs are useless
  The values workshop was patronising. [I'd like to stay out of sight.](hidden)
  [Flip it to unnamed, he's on my promotion panel](hidden). Doable?
  Timesheets are being rounded up ([source confidential](hidden))
  [Nothing identifying, please](hidden): the team lead plays favourites
  Decisions get made in private chats — [she needn't know who minds](hidden)
  [I'd rather Greg didn't appear, I'm the only Greg in finance](hidden)
  The kitchen is disgusting by Wednesday. [No name.](hidden)
  I need a standing desk ([with my name so they can deliver it](shown))
  [Sign this Amara](shown): thank you for backing my proposal
  [let's name me after all, I raised it in the retro already](shown)
  The forecast is too optimistic. [You can tell her that's from me.](shown)
  [Nothing clandestine about it](shown): ask Karen if I can shadow the sales team
  Dana's out until Monday (conference)
  The project's code name has changed - ask Greg
