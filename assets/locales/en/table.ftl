
## Speech

say-pass-0 = Pass
say-pass-1 = I pass
say-pass-2 = Can't beat it
say-rank = { $rank ->
    [r3] three
    [r4] four
    [r5] five
    [r6] six
    [r7] seven
    [r8] eight
    [r9] nine
    [rT] ten
    [rJ] jack
    [rQ] queen
    [rK] king
    [rA] ace
    [r2] two
    [rB] small joker
   *[rR] big joker
}
say-pair = Pair, { $rank }
say-trio = Trio, { $rank }
say-one-left = { $play }. Just one card left!
say-two-left = { $play }. Two cards left!
say-hu = Mahjong!
say-self-draw = Self-draw!
settings-speech = Speech
settings-speech-quieter = Quieter speech
settings-speech-louder = Louder speech
settings-no-speech = Plays are spoken on Windows and macOS.

## Each game's quick phrases, emotes and things to throw

phrase-8 = Great teamwork, partner!
phrase-9 = Whose side are you on?
phrase-10 = Let this one through!
phrase-11 = Mind my bomb…
phrase-12 = I don't even need to look.
phrase-13 = You're bluffing!
phrase-14 = Compare, if you dare!
phrase-15 = Too rich for me.
phrase-16 = Just one tile away!
phrase-17 = Who has all my tiles?
phrase-18 = Thanks for that tile!
phrase-19 = Please let this be safe…
chat-shows = I had { $cards }
gesture-laugh = Laughs
gesture-cry = Cries
gesture-angry = Fumes
gesture-cool = Struts
gesture-sweat = Sweats
gesture-sleepy = Dozes
gesture-flower = Flower
gesture-egg = Egg
gesture-tea = Tea
friend-more = More…
friend-mute = Mute them
friend-unmute = Hear them again

## Results and honours

see-table = See the table
see-result = Result
sheet-hands = Each hand
sheet-earlier = Earlier hands
sheet-later = Later hands
sheet-chart = Chart
save-picture = Save a picture
picture-saved = The picture is saved, ready to send.
no-picture = This window cannot be saved as a picture. Take a screenshot instead.
champion = First place: { $name }
honour-shared = { $count } players
honour-bomb = Most bombs
honour-spring = Most springs
honour-self_draw = Most self-draws
honour-gang = Most gangs
honour-deal_in = Dealt in most
honour-blind_win = Most blind wins
honour-comparison_won = Most comparisons won
replay-speed = Speed: { $times }×
replay-next = Next hand

## Habits

partner = Partner
undo = Take back
mj-no-ting = Pass
mj-ask-ting = Declare ting with this discard?
zjh-plan-fold = Fold in my turn
zjh-plan-call = Call to the end
zjh-show = Show my cards
settings-large-text = Large text
settings-play = Play
settings-auto-pass = Pass for me when I can't beat it
settings-pace = Bots' pace
pace-200 = Slow
pace-100 = Normal
pace-50 = Quick
page-auto-pass = Auto-pass
welcome = Welcome
welcome-text = Friends will know you by this name and face. Keep them or change them, now or at any table.
welcome-keep = That's me
profile = Name and face
dissolve-ask = Play stops while the others vote on ending the match. An unfinished hand would be void; the totals stand.
dissolve-alone-ask = The match ends now. An unfinished hand is void; the totals stand.
tables-return = Back to my seat
rules-changed = Changed: { $rules }
