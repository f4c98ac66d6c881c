## The coach

accuracy = Accuracy
history-opponents = Opponents
history-coach = Coach
coach-none = No hand has been reviewed yet. Play one, and the coach will look at your choices.
coach-busy = The coach is reviewing your hands…
coach-chart = A chart of your accuracy over time
coach-trend = { $each ->
    [1] Your latest hands
   *[other] Your latest { $hands } hands, { $each } to a point
}
coach-waiting = { $hands } still to review
coach-reasons = Your commonest mistakes
coach-no-reasons = No kind of mistake stands out.
coach-practise = Practise my mistakes
coach-due = { $later ->
    [0] { $due } to practise now
   *[other] { $due } to practise now, { $later } for another day
}
review-call = Bidding
review-try = Try again
review-answer = Answer
review-unattended = Clock or autoplay
review-unattended-count = { $turns } made by the clock or the computer, and not counted
drill-task = You went wrong here. Find a better move.
drill-tally = { $right } of { $tried } right at the first try
drill-show = Show the answer
drill-right = Right!
drill-wrong = There is better.
drill-unjudged = The expert cannot judge that use of wild cards.
drill-shown = The answer
drill-then = Your move then: { $reason }
drill-again = Try again
drill-next = Next
drill-back = Back
drill-finished = That is all for now
drill-finished-why = Those that you missed come back tomorrow, and new ones come from the hands that you play.
practice-again = Again
practice-real = Real hand
practice-now = This time
reason-missed_win = Another play would have won at once.
reason-let_last_card_out = An opponent had one card left, and this made it easier to go out.
reason-overtook_partner = It overtook a partner who had the trick.
reason-broke_bomb = It broke up a bomb or the rocket.
reason-spent_bomb = It spent a bomb that the expert would keep.
reason-broke_chain = It broke up a straight or a chain.
reason-kept_bomb = It held back a bomb that the expert would play.
reason-gave_up_lead = It let an opponent's play stand, with an answer in hand.
reason-split_group = It split a pair or a trio.
reason-overbid = As landlord this hand wins about { $chance }% of the time.
reason-underbid = As landlord this hand would win about { $chance }% of the time.
reason-rash_double = It doubled with a chance of about { $chance }%.
reason-missed_double = It did not double with a chance of about { $chance }%.
reasons-missed_win = Missing a win
reasons-let_last_card_out = Letting a last card out
reasons-overtook_partner = Overtaking a partner
reasons-broke_bomb = Breaking up a bomb
reasons-spent_bomb = Bombing too soon
reasons-broke_chain = Breaking up a chain
reasons-kept_bomb = Holding back a bomb
reasons-gave_up_lead = Passing with an answer
reasons-split_group = Splitting a pair or a trio
reasons-overbid = Bidding on a weak hand
reasons-underbid = Not bidding on a strong hand
reasons-rash_double = Doubling on a weak hand
reasons-missed_double = Not doubling on a strong hand
