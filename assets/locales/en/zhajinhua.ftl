## House rules, keys and refusals

rule-235 = 2-3-5 beats a triple
rule-235-why = A 2-3-5 that is not all of one suit beats three of a kind. Against any other hand it is the lowest.
change-235-off = No 2-3-5 rule
zjh-keys-look = Look at your cards
zjh-keys-call = Call
zjh-keys-raise = Raise
zjh-keys-stake = Then the new stake (0 is 10)
zjh-keys-compare = Compare
zjh-keys-rival = Then the rival
zjh-keys-fold = Fold
zjh-keys-mouse = With the mouse: click your cards to look at them, and a rival to compare. Right-click cancels a choice.
refused-already_looked = You have already looked
refused-raise_too_low = A raise must be above the stake
refused-raise_too_high = The stake cannot go above 10
refused-too_early = Comparing starts in round 2
refused-no_such_rival = Choose another player who is still in the hand

## The table

blind = Blind
seen = Seen
zjh-folded = Folded
zjh-out = Beaten
zjh-dealer = Dealer
zjh-winner = Winner
zjh-high_card = High card
zjh-pair = Pair
zjh-straight = Straight
zjh-flush = Flush
zjh-straight_flush = Straight flush
zjh-triple = Triple
zjh-face-down = face down
zjh-pot = Pot
zjh-stake = Stake
zjh-round = Round
zjh-paid = Paid { $paid }
zjh-look = Look
zjh-fold = Fold
zjh-call = Call · { $cost }
zjh-raise = Raise · { $cost }
zjh-top-stake = Maximum stake
zjh-compare = Compare · { $cost }
zjh-compare-later = Compare: round { $round }
zjh-which-stake = Raise the stake to
zjh-cost = pay { $cost }
zjh-which-rival = Compare with whom? It costs { $cost }.
zjh-compare-with = Compare with { $name }
zjh-called = Call { $paid }
zjh-raised = Raise to { $stake }
zjh-compared = Compared
zjh-calling = Call
zjh-comparing = Compare
zjh-wins = Wins
zjh-beats = { $winner } beats { $loser }

## The result

zjh-takes = { $name } takes the pot of { $pot }
zjh-split = { $count } players split the pot of { $pot }
zjh-outshown = Outranked
zjh-not-shown = Not shown
zjh-by-folding = Nobody else was left in round { $round }.
zjh-by-comparing = A comparison settled it in round { $round }.
zjh-by-showdown = The hands were shown after round { $round }.

## The quick duel

title-duel = Zha Jin Hua quick duel
zjh-again = Deal again
zjh-duel-win = You win!
zjh-duel-lose = You lose
zjh-duel-tie = A tie
zjh-tally = Won { $won } · Lost { $lost } · Tied { $tied }

## How to play

zjh-rules-aim = The aim
zjh-rules-hands = The hands
zjh-rules-turns = Your turn
zjh-rules-ending = The end
zjh-rules-deal = Two to eight players each put 1 point in the pot and get three cards, face down. Be the last one in the hand, by better cards or better nerves, and the pot is yours.
zjh-rules-looking = Until you look at your cards you are blind, and a call costs you the stake. Once you have looked it costs twice that. You may look at any time, and everybody sees that you did.
zjh-rules-points = The chips are only points, and your total may go below zero. The deal moves on one seat each hand, and the player after the dealer acts first.
zjh-share = { $share } of hands
zjh-rules-alike = Of two hands of one kind the higher cards win: a pair counts before its odd card. Aces are high, but A-2-3 is the lowest straight, and K-A-2 is none. Suits never decide.
zjh-rules-235 = A 2-3-5 of mixed suits is the lowest hand of all, yet it beats a triple, unless the host turns that rule off. In a showdown it wins only if it meets nothing but triples and other 2-3-5s.
zjh-rules-betting = Call to stay in. Or raise the stake, which starts at 1, to at most 10, and pay a call at the new stake. Every turn costs a whole call, whatever you paid before.
zjh-rules-comparing = From round 2 you may pay twice your call to compare with any player who is still in. The weaker hand is out, and on a tie the challenger is. The table is told only who won.
zjh-rules-folding = Fold to give up the hand and what you have paid. If your clock runs out, you fold.
zjh-rules-winning = The last player left takes the pot. If several last through round 20, they show their hands: the best wins, and equal hands split the pot.
zjh-rules-showing = When the hand is over you see your own cards, those that you were compared with, and those of a showdown. All others stay hidden, in replays too.
zjh-rules-audit = After each hand every player's computer checks that nobody chose the deal. The check reveals no hidden card, so a folded hand stays secret.
