## House rules

preset-classic = Classic
preset-classic-why = Bid 1 to 3 points. No doubling, and the rocket is ×3.
preset-competitive = Competitive
preset-competitive-why = Bid points. Peasants may double, and the rocket is ×2.
preset-happy = Happy
preset-happy-why = Call and rob. Anyone may double or show their hand.
rule-rocket = The rocket
rule-rocket-why = What playing both jokers multiplies the stake by.
value-rocket-3 = ×3
value-rocket-2 = ×2
rule-spring = Springs
rule-spring-why = The stake doubles if no peasant plays a card, or the landlord loses after only the first lead.
rule-bidding = Bidding
rule-bidding-why = Bid 1 to 3 points, or call for landlord and let the others rob it, at ×2 each time.
value-bidding-points = Points
value-bidding-rob = Call and rob
rule-doubling = Doubling
rule-doubling-why = Peasants: they double in secret before the kitty, and the landlord may redouble. All: anyone may double after the kitty.
value-doubling-peasants = Peasants
value-doubling-all = All
rule-open-hand = Open hand
rule-open-hand-why = Before the first lead anyone may show their cards to all, which doubles the stake once.
rule-kickers = Kickers
rule-kickers-why = Strict: the single cards added to an aeroplane or to four of a kind must all differ.
value-kickers-competitive = May repeat
value-kickers-strict = Strict
rule-wild = Wild cards
rule-wild-why = One rank is drawn for each hand. Its four cards stand for any card but a joker.
rule-deal = The deal
rule-deal-why = Clumped: the deck is barely mixed, which makes many more bombs.
value-deal-shuffled = Shuffled
value-deal-clumped = Clumped
rule-counter = Card counter
rule-counter-why = Whether players may see how many of each rank they have not seen yet.
rule-cap = Cap
rule-cap-why = The most that one peasant can win or lose in a hand.
change-rocket-2 = Rocket ×2
change-rocket-3 = Rocket ×3
change-bidding-points = Bid points
change-bidding-rob = Call and rob
change-doubling-peasants = Peasants double
change-doubling-all = All may double
change-kickers-strict = Strict kickers
change-deal-clumped = Clumped deal

## Keys and refusals

keys-move = Move along the hand
keys-select = Select the card
keys-rank = Select by rank (W: joker)
keys-clear = Clear the selection
keys-play = Play, or continue
keys-pass = Pass, or do not bid
keys-hint = Hint
keys-bid = Bid; 1 also calls or doubles
keys-sort = Sort by rank or groups
keys-counter = Card counter
keys-last-trick = Last trick
keys-mouse = With the mouse: click a card, or drag across several. Right-click plays them, and a click on the felt drops them.
refused-bid_too_low = Bid higher than the last bid
refused-not_a_play = Not a valid play
refused-wrong_kind = Play the same kind, or a bomb
refused-too_low = That is too low
refused-must_lead = You lead, so you cannot pass

## The table

landlord = Landlord
peasant = Peasant
kitty = Kitty
bid = { $points ->
    [0] No bid
   *[other] Bid { $points }
}
thrown-in = Nobody bid. Dealing again…
pass = Pass
cannot-beat = Can't beat it
hint = Hint
play-choose = Choose cards to lead
play-kind = Play · { $kind }
cards-left = { $count } cards left
one-left = 1 left
two-left = 2 left
sort-by-groups = By groups
sort-by-rank = By rank
counter = Counter
counter-small-joker = Small
counter-big-joker = Big
counter-rank = { $rank }: { $count } unseen
last-trick = Last trick
landlord-wins = The landlord wins
peasants-win = The peasants win
went-out = Went out
stake-multiplier = Multiplier
stake-each = Each peasant
stake-capped = Capped
factor-bid = Bid
factor-robs = { $times ->
    [1] 1 rob
   *[other] { $times } robs
}
factor-open_hand = Open hand
factor-landlord_double = Landlord's double
factor-bombs = { $times ->
    [1] 1 bomb
   *[other] { $times } bombs
}
factor-rocket = Rocket
factor-spring = Spring
factor-anti_spring = Anti-spring
factor-double = Doubled
factor-redouble = Redoubled
word-call = Call
word-no_call = Pass
word-rob = Rob
word-no_rob = Pass
word-double = Double
word-no_double = No double
word-redouble = Redouble
word-no_redouble = No redouble
word-open = Open hand
sealed = Decided
wild = Wild
card-wild = { $card }, wild
soft-bomb = Soft bomb
wild-bomb = Wild bomb
play-readings = Play as…
readings = Play them as
refused-needs_reading = Choose what the wild cards stand for
kind-single = Single
kind-pair = Pair
kind-trio = Trio
kind-trio_with_single = Trio with a single
kind-trio_with_pair = Trio with a pair
kind-straight = Straight
kind-pair_chain = Pair chain
kind-trio_chain = Aeroplane
kind-aeroplane_with_singles = Aeroplane with singles
kind-aeroplane_with_pairs = Aeroplane with pairs
kind-four_with_singles = Four with two singles
kind-four_with_pairs = Four with two pairs
kind-bomb = Bomb
kind-rocket = Rocket
needs-single = Needs a single above { $rank }
needs-pair = Needs a pair above { $rank }
needs-trio = Needs a trio above { $rank }
needs-trio_with_single = Needs a trio above { $rank }, with a single
needs-trio_with_pair = Needs a trio above { $rank }, with a pair
needs-straight = Needs { $length } in a row, ending above { $rank }
needs-pair_chain = Needs { $length } pairs in a row, ending above { $rank }
needs-trio_chain = Needs { $length } trios in a row, ending above { $rank }
needs-aeroplane_with_singles = Needs { $length } trios ending above { $rank }, with singles
needs-aeroplane_with_pairs = Needs { $length } trios ending above { $rank }, with pairs
needs-four_with_singles = Needs four above { $rank }, with two singles
needs-four_with_pairs = Needs four above { $rank }, with two pairs
needs-bomb = Needs a bomb above { $rank }
needs-any-bomb = Needs a bomb
needs-rocket = Needs the rocket

## How to play

rules-aim = The aim
rules-turns = Taking turns
rules-plays = The plays
rules-scoring = Scoring
rules-sides = One landlord plays against two peasants. Whoever first plays all their cards wins for their side, so the peasants work together.
rules-order = Threes are lowest. Above the aces come the twos, then the small joker and the big joker. Suits never matter.
rules-bidding = Each gets 17 cards, and bids once: 1, 2 or 3, above the last bid, or no bid. The highest bidder is the landlord and takes the three cards of the kitty. If nobody bids, the cards are dealt again.
rules-beating = The landlord leads any play. Going to the right, each player may beat it with a higher play of the same kind and the same number of cards.
rules-passing = You may always pass instead, and still play later. After two passes in a row, whoever played last leads anything they like.
rules-bombs = Four of a kind is a bomb: it beats every other kind of play, and any lower bomb. Both jokers are the rocket, which beats everything.
rules-chains = Straights (5 or more cards), pair chains (3 or more pairs) and aeroplanes (2 or more trios) run within 3 to A. Cards added to trios or to four of a kind do not count for rank, and may not be both jokers. Four with two is not a bomb.
rules-stake = The stake starts at the winning bid. Each bomb doubles it, and the rocket triples it, whoever plays them.
rules-springs = It doubles once more for a spring, when neither peasant played a card, or an anti-spring, when the landlord played only the first lead and lost.
rules-settling = Each peasant wins the stake from the landlord, or pays it. If the landlord wins this hand, that is +24 for the landlord and −12 for each peasant.

## For two and for four

game-doudizhu2 = Dou Dizhu for two
game-doudizhu4 = Dou Dizhu for four
game-doudizhu2-short = for two
game-doudizhu4-short = for four
game-doudizhu2-why = No threes or fours. Call and rob; each rob spares the peasant a card.
game-doudizhu4-why = Two decks. One landlord against three, and bombs of four to eight cards.
rule-spare = Spared cards
rule-spare-why = The peasant wins with cards still in hand: one for each rob, or for the call too.
value-spare-robs = Each rob
value-spare-call = The call too
change-spare-call = The call spares a card
rule-bombs = Bombs that pay
rule-bombs-why = Large: 6 or 7 cards double the stake; 8, or four jokers, triple it. Bombs of 4 and 5 never raise it.
value-bombs-large = Large
value-bombs-double = All ×2
value-bombs-flat = None
change-bombs-double = Large bombs ×2
change-bombs-flat = Bombs pay nothing
spared = Spared
needs-more = Needs { $count } more
nearly-out = Nearly out
counter-undealt = includes { $count } undealt
undealt = Not dealt
peasant-wins = The peasant wins
stake-whole = Stake
long-bomb = Bomb of { $size }
four-jokers = Four jokers
needs-long-bomb = Needs { $size } above { $rank }, or a longer bomb
rules-sides-2 = One landlord plays against one peasant. The landlord wins by playing every card. The peasant may be spared a few, and wins on getting down to them.
rules-order-2 = The threes and fours are taken out, so fives are lowest. Above the aces come the twos and the jokers. Suits never matter.
rules-bidding-2 = Each gets 17 cards, and 9 are not dealt. One calls, and the two may rob in turn, twice each. The last to do so is landlord and takes the kitty of three. Each rob spares the peasant a card.
rules-beating-2 = The landlord leads any play. You take turns to beat it with a higher play of the same kind and the same number of cards.
rules-passing-2 = You may always pass instead. The other player then leads anything they like.
rules-chains-2 = Straights (5 or more cards), pair chains (3 or more pairs) and aeroplanes (2 or more trios) run within 5 to A. Cards added to trios or to four of a kind do not count for rank, and may not be both jokers. Four with two is not a bomb.
rules-stake-2 = The stake starts at 1, and one to four robs make it 2, 4, 5 and 6. Each bomb doubles it, and the rocket triples it.
rules-springs-2 = It doubles once more for a spring, when the peasant played no card, or an anti-spring, when the landlord played only the first lead and lost.
rules-settling-2 = The loser pays the stake to the winner: here 12 points.
rules-sides-4 = One landlord plays against three peasants, with two decks. Whoever first plays all their cards wins for their side, so the peasants work together.
rules-bidding-4 = Each gets 25 cards, and bids once: 1, 2 or 3, above the last bid, or no bid. The highest bidder is the landlord and takes the kitty of eight, which nobody else sees.
rules-passing-4 = You may always pass instead, and still play later. After three passes in a row, whoever played last leads anything they like.
rules-bombs-4 = Four to eight of a kind is a bomb, and beats every other kind of play. A longer bomb beats a shorter, and then rank decides. All four jokers beat everything.
rules-chains-4 = Straights (5 or more cards), pair chains (3 or more pairs) and aeroplanes (2 or more trios) run within 3 to A. Trios carry only pairs, and four of a kind carries nothing. Two jokers of one colour are a pair.
rules-stake-4 = The stake starts at the winning bid. Bombs of 4 and 5 do not raise it. Each bomb of 6 or 7 doubles it; each of 8, and the four jokers, triple it.
rules-springs-4 = It doubles once more for a spring, when no peasant played a card, or an anti-spring, when the landlord played only the first lead and lost.
rules-settling-4 = Each peasant wins the stake from the landlord, or pays it. If the landlord wins this hand, that is +36 for the landlord and −12 for each peasant.
