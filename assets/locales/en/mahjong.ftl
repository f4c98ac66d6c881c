## Mahjong: house rules

rule-ting-discard = The ting discard
rule-ting-discard-why = Face down: the tile that declares ting stays hidden, and nobody can claim it.
value-ting-discard-open = Face up
value-ting-discard-hidden = Face down
rule-claims = Peng and gang
rule-claims-why = Which discards may be claimed: any, or only those worth 6 or more.
value-claims-any = Any tile
value-claims-high = 6 or more
change-ting-discard-hidden = Ting face down
change-claims-high = Claims from 6 up

## Tiles

mj-rank = { $rank }
mj-characters = { $rank } of characters
mj-dots = { $rank } of dots
mj-bamboo = { $rank } of bamboo
mj-honour = { $rank ->
    [1] east wind
    [2] south wind
    [3] west wind
    [4] north wind
    [5] red dragon
    [6] green dragon
   *[7] white dragon
}
mj-face-down = a tile face down
settings-tile-indices = Corner indices
mj-indices = Indices
mj-rules = Rules

## At the table

banker = Banker
non_banker = Non-banker
mj-banker-mark = B
mj-peng = Peng
mj-gang = Gang
mj-ting = Ting
mj-hu = Hu
mj-pass = Pass
mj-discard = Discard
mj-cancel = Cancel
mj-gang-of = Gang: { $tile }
mj-wall = Wall
mj-wall-left = Tiles in the wall: { $count }
mj-discards-of = Discarded by { $name }: { $tiles }
mj-concealed = concealed tiles: { $count }
mj-from = , from { $name }
mj-allows-ting = { $tile }; allows ting, waiting for { $waits }
mj-waits = Waits
mj-waits-for = Waiting for { $waits }
mj-points = { $points } points
mj-unseen = { $count } unseen
mj-never-wins = cannot win
mj-self-draw-only = self-draw only
mj-always-wins = also on a discard
mj-short-points = { $points } pt
mj-short-self-draw = { $points } self
mj-short-never = no win
mj-short-unseen = { $count } left

## The result

mj-drawn = No winner
mj-drawn-headline = The wall is empty, and nobody has won
mj-drawn-nothing = Nothing is paid, and the banker stays.
mj-drawn-gangs = Nothing is paid, not even for gangs, and the banker stays.
mj-won-self-draw = { $name } draws the { $tile } and wins
mj-won-discard = { $name } wins on a discarded { $tile }
mj-won-robbing = { $name } robs a gang of the { $tile }
mj-supplied = Dealt in
mj-cause-self_draw = Self-draw
mj-cause-discard = Hu
mj-cause-robbing = Robbed gang
mj-cause-peng = Peng
mj-cause-gang = Gang
mj-cause-added_gang = Added gang
mj-cause-concealed_gang = Concealed gang
mj-undeclared-discard = Fed before ting
mj-undeclared-robbing = Robbed pre-ting
mj-undeclared-gang = Gang fed pre-ting
mj-each-pays = Each of the others pays { $points }
mj-declared-each-pays = Fed after ting, so each pays { $points }
mj-pays-alone = { $name } pays { $points }
mj-pays-for-all = { $name } pays all: { $points } × { $shares }
mj-pattern-seven_pairs = Seven pairs
mj-pattern-seven_pairs-why = With no peng or gang. Four alike count as two pairs.
mj-pattern-thirteen_orphans = Thirteen orphans
mj-pattern-thirteen_orphans-why = Every 1, 9 and honour, and a second of any of them.
mj-pattern-one_suit = One suit
mj-pattern-one_suit-why = A winning hand all in one suit, without honours.
mj-pattern-dragon = Dragon
mj-pattern-dragon-why = A winning hand with 123, 456 and 789 of one suit.

## Refusals

refused-must_discard = Discard a tile first
refused-no_high_wait = Ting needs a wait worth 6 or more
refused-frozen = After ting the hand cannot change
refused-changes_waits = That gang would change your waits
refused-not_declared = Declare ting before you can win
refused-not_a_win = That tile does not complete your hand
refused-worth_too_little = That tile is worth too little
refused-unclaimable = That tile cannot be claimed
refused-wall_empty = The wall is empty

## Keys

mj-keys-select = Select; again to discard
mj-keys-value = Select by value (0: honours)
mj-keys-discard = Discard, or continue
mj-keys-gang = Gang; then 1, 2 or 3 if several
mj-keys-pass = Pass
mj-keys-mouse = With the mouse: click a tile twice, or drag it up, to discard it. Right-click clears the selection.

## The rules pages

mj-rules-tiles = The game
mj-rules-claims = Peng and gang
mj-rules-ting = Ting and hu
mj-rules-patterns = Patterns
mj-rules-scoring = Scoring
mj-lesson-set = There are four of each tile: characters, dots and bamboo from 1 to 9, and seven honours. A tile is worth its number, and an honour is worth 10. The Indices button puts a number or letter on each.
mj-lesson-aim = Be the first to make four sets and a pair. A set is three alike, or a run of three in one suit. Honours make no runs.
mj-lesson-turn = Everybody holds 13 tiles. Starting with the banker, each in turn draws one from the wall and discards one. The banker stays until another player wins.
mj-lesson-peng = Peng: with two alike, claim a third that anybody discards. Lay them down, then discard. The arrow points at whoever fed it. A run cannot be claimed.
mj-lesson-gang = Gang: with three alike, claim the fourth and draw a replacement tile. When several players claim the same discard, a win goes first.
mj-lesson-own-gang = In your own turn you may add the fourth tile to your peng, or lay four from your hand face down. A player who waits for an added tile can rob it and win.
mj-lesson-ting = You must declare ting before you can win. When a discard leaves you one tile short, and a tile that you wait for is worth 6 or more, press Ting. The others see that you have declared, but not your waits. Your hand is then frozen: you discard what you draw, and may only make a gang that keeps the same waits.
mj-lesson-hu = Hu is the win. A tile worth 1 or 2 never wins. One worth 3 to 5 wins only if you draw it yourself. One worth 6 or more also wins when another player discards it. Of several winners, the nearest after the discarder takes it.
mj-lesson-patterns = Any of these doubles the winning tile's value. Several together still double it once.
mj-score-self-draw = You draw the winning tile
mj-score-self-draw-pays = Each other player pays twice its value: 18 each.
mj-score-declared = A player who has declared discards it
mj-score-declared-pays = Each other player pays its value: 9 each.
mj-score-undeclared = A player who has not declared discards it
mj-score-undeclared-pays = The discarder pays for everybody: 27 at a table of four.
mj-score-gang = A claimed or added gang
mj-score-gang-pays = Each pays its value: 7. An undeclared discarder pays for all.
mj-score-concealed = A concealed gang
mj-score-concealed-pays = Each other player pays twice its value: 14 each.
mj-lesson-scoring = Everybody's gangs are paid when somebody wins. If the wall runs out first, nothing is paid.
mj-surprises = Kou Dian Dian is not ordinary Mahjong
mj-surprise-1 = You must declare ting before you can win, and that takes a wait worth 6 or more. After it your hand cannot change.
mj-surprise-2 = A win scores the number on its last tile, or 10 for an honour. A 1 or 2 never wins, and 3 to 5 only by self-draw.
mj-surprise-3 = Feed a win or a gang before you have declared, and you pay for everybody. After ting, each pays their own share.
