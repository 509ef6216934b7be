"""Every threshold. The chances are calibrated, so each follows from what a mistake costs the user."""

# Acts
ACT = 0.5
CONSENT = 0.6  # a wrong yes makes a call, and a missed one costs a second asking
CANCEL = 0.6  # a wrong one loses the task
OFFER_TO_CANCEL = 0.35
GIVE_UP_FOR_ANOTHER = 0.35  # the user is turning to another task in any case
RESTART = 0.7  # a wrong one loses every task
WORTH_ROUTING = 0.12  # that a message in mid-task is a request; below it no task is scored

# Values
FILL_ASKED = 0.25  # the alternative is to ask again
FILL = 0.4  # a wrong value is seen in the summary, and a missed one is asked for again
FILL_OPTIONAL = 0.5  # a missed one is never asked for
OVERWRITE = 0.5
OVERWRITE_IN_PASSING = 0.6  # a day or a time, while the user is answering something else
FILL_COMPLETING = 0.15  # the rest of a name or an address whose first part has been read
ANOTHER_VALUE = 0.5  # a second value for one field
IMPLIED = 0.5  # an option that the words do not name, whatever was asked
IMPLIED_FLAG = 0.8  # an optional yes-or-no field that no word names: unsent, the service has its default
RULE_OUT = 0.5  # that a value which is meant is refused

FILL_FILTER = 0.35  # a wrong one is named above the list, and without it the list is no answer
FILL_CHANGE = 0.35  # the first of an update, which would otherwise have to ask what should change
WORTH_MENTIONING = 0.25  # words that did not fill a field of a record
CONCEIVABLE = 0.03  # below it a reading is left out of the decoding
WORTH_A_LOOK = 0.06  # that a glance got a field wrong, for the reader to be asked: a run of the model
IN_A_VALUE = 0.05  # that a word is part of a worded value, for extents round it to be judged

# Businesses and tasks
NAMED = 0.4
NAMED_INSTEAD = 0.6  # of the business that was named before
START = 0.3  # a third of the requests that it was fitted on are near misses, far more than in use
OFFER_TO_START = 0.15
READ_RECORDS = 0.4  # among hundreds, the wrong one may look like an answer, or ask what nobody knows
CHANGE_RECORDS = 0.55
ACT_AT_ONCE = 0.45  # no summary would show the mistake
DELETE = 0.5  # where the service keeps no records
DELETE_UNSAID = 0.8  # … and the message does not sound like a wish to be rid of something
OFFER_RECORDS = 0.07  # a button costs little
CLOSE_IN_RECORDS = 0.2
OTHER_BOOKING = 0.04  # that another business's is meant, for the bot to ask before it cancels or changes one
PICK_AMONG_OFFERED = 0.1
SWITCH = 0.55
MAY_BE_A_REQUEST = 0.3  # in mid-task, where the message plainly fits another job
CLOSE = 0.15  # a smaller lead over another job is a question
UNFIT = 0.2  # as a share of the best fit, below which a candidate is ruled out
SAME_JOB = 0.4  # the likeness of two summaries, for both to be candidates when both fit
SAME_THING = 0.65  # … and for one to stay although only the other is named
BOTH_FIT = 0.55  # when they are in different domains
MORE_DOUBT = 5  # how many times likelier than the best a rival or such a twin may be not to fit
WORTH_CUTTING = 0.005  # for both parts to be routed
LIKELY_CUT = 0.05  # below it, both must plainly be requests
PLAIN_REQUEST = 0.8
SECOND_TASK = 0.5
SECOND_REQUEST = 0.25  # that the second part is a request, which may lean on the verb of the first
WORTH_A_DECOY = 0.05  # by how much a common errand is nearer than any offer, for the reader to see it

# The reader as the gate's witness
WITNESS_OF_CONSENT = 0.5
WITNESS_OF_CONSENT_IN_A_QUESTION = 0.95
WITNESS_OF_AN_OPTION = 0.15

# The parts of a visit
PURPOSE = 0.5
MAY_BE_UPKEEP = 0.1  # below it, details that fit a booking and its change are for the booking
MAY_BE_A_CHANGE = 0.25  # where the message fits no task; a summary follows
PICK = 0.25  # when the words do fit an item of the list
REFINE = 0.35  # a search costs nothing
ANSWER = 0.5
MAY_HELP = 0.15  # it is quoted as what it is, beside "I don't know"
MAY_HELP_OR_MISLEAD = 0.3  # … if it is a "yes", or a week's hours
MAY_BE_A_YES = 0.25  # a tag that is neither the answer nor a yes is only noise
SAY_YES = 0.85  # a false yes is far worse than a plain "it lists…"
MAY_BE_A_QUESTION = 0.12  # where the document has an answer to it, or the message does nothing else

# Senses
FLAG = 0.8  # a yes or a no; the alternative is to ask again
HIDE = 0.6
HIDE_IN_A_TEXT = 0.85  # a wrong one may cut the text, and a missed one is asked about next
MAY_WISH_TO_HIDE = 0.06  # from here the user is asked, and never named unasked
ASK_AGAIN = 0.2  # … although they have agreed to be named
SHOW = 0.93  # a name cannot be taken back
RELAY = 0.5
MAY_RELAY = 0.2  # below it, no words of a request are its text
ONLY_ASKS = 0.7  # for a task that changes something at once, or deletes, not to start
FORBIDS = 0.7
MAY_FORBID = 0.35  # from here what would act with no summary is only offered
REMOVES = 0.6
DICTATED = 0.6  # that an answer is the text, whatever it speaks of; a summary follows
LABEL = 0.4  # that a word is in a name; a wrong one is asked about, and a missed one may be replaced
SURE = 0.9  # for a task to go before an owner's own answer to a question
INVITATION = 0.6  # a summary follows
