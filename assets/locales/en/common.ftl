## Everywhere

game-doudizhu = Dou Dizhu
game-zhajinhua = Zha Jin Hua
game-mahjong = Mahjong
preset-standard = Standard
preset-standard-why = The usual rules, with nothing changed.
terms-unknown = A game or rules from another version
back = Back
cancel = Cancel
close = Close
ok = OK
quit = Quit
page-previous = Previous
page-next = Next
list-comma = { ", " }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
level-easy = Easy
level-normal = Normal
level-expert = Expert
terms-hands = { $hands ->
    [0] Open-ended
    [1] 1 hand
   *[other] { $hands } hands
}
terms-clock = { $seconds ->
    [0] No clock
   *[other] { $seconds } s a turn
}
table-name = { $name }'s table
bot-name = { $seat ->
    [0] Robot Ping
    [1] Robot Bao
    [2] Robot Ling
    [3] Robot Fu
    [4] Robot Mei
    [5] Robot Long
    [6] Robot Yu
   *[other] Robot Tao
}

## Title and setup

title-tagline = A few friends, one network, all evening
title-host = Host a table
title-join = Join a table
title-solo = Play the computer
title-continue = Continue the match
unfinished = Unfinished matches
unfinished-more = { $count } more
unfinished-as = Played by { $name }
title-profile = { $name }: change your name and picture
setup-name = Table name
setup-game = Game
players = { $count } players
players-range = { $fewest } to { $most } players
fewer-seats = Fewer players
more-seats = More players
setup-code = Require a six-digit code
setup-rotation = When more friends come than there are seats
setup-hands = Hands
setup-clock = Turn clock
setup-level-host = Autoplay
setup-level-solo = Computer
setup-start-host = Open the table
setup-start-solo = Deal
setup-note-host = Friends on this Wi-Fi or wired network will see the table. Anybody new to you knocks first.
setup-note-solo = The computer takes the other seats. No network is needed.
choice-hands = { $number ->
    [0] Open-ended
   *[other] { $number }
}
choice-clock = { $number ->
    [0] Off
   *[other] { $number } s
}
table-rules = House rules
house-summary = { $preset } rules
house-changed = { $preset } + { $changes }
house-custom = Custom: { $changes }
house-count = { $changes ->
    [1] 1 change
   *[other] { $changes } changes
}
house-change = { $changes ->
    [0] Change
   *[other] { $changes } changed
}
house-change-table = Change game or rules
house-adopt = Play this
house-take-turns = { $people } people and { $seats } seats, so you will take turns.
next-game = Next: { $game }
value-on = On
value-off = Off
change-on = { $rule } on
change-off = { $rule } off
change-to = { $rule } { $value }

## The list of tables

tables-looking = Looking for tables on this network…
tables-none = No table yet. Still looking…
tables-failed = Cannot look for tables: { $cause }
tables-check-1 = Has a friend clicked "Host a table" and opened it?
tables-check-2 = Are you on the same Wi-Fi? Guest networks and VPNs keep computers apart.
tables-check-3 = Does the firewall allow this game? On Windows see "Allow an app"; on macOS allow Local Network access.
tables-check-4 = Or type the address from the host's lobby below.
tables-people = { $count ->
    [1] 1 person
   *[other] { $count } people
}
tables-bots = { $count ->
    [1] 1 bot
   *[other] { $count } bots
}
tables-waiting = { $count } waiting
tables-free = { $free ->
    [0] About to play
    [1] 1 free seat
   *[other] { $free } free seats
}
tables-wait = Queue
tables-join = Join
tables-playing = Playing
tables-older = Host must update
tables-newer = Update your game
tables-address = The host's address, such as 192.168.1.20
tables-bad-address = Type the address from the host's lobby, such as 192.168.1.20
tables-recent = Recent
connecting = Connecting…
knocking = Knocking…
knocking-text = The host has not played with you on this computer before, and is being asked to let you in.
code = Table code
code-ask = This table has a code. It is shown in the host's lobby.
code-digits = Six digits
code-bad = The code is six digits
seeking = Looking for the host
seeking-text = { $name }, the host, cannot be reached. Play goes on where it stopped when they are back, or once { $needed } players have found each other ({ $found } so far).
seeking-host-only = { $name }, the host, cannot be reached. Play goes on where it stopped when they are back.
seeking-lobby = { $name }, the host, cannot be reached. The table closes unless they are back in a few seconds.
seeking-heir = Changing host
seeking-heir-text = { $name }, the host, has left. Play goes on under a new host once { $needed } players have found each other ({ $found } so far).
seeking-table = Looking for the table
seeking-table-text = You were the host. The game is looking for the others, who may have gone on under a new one.
stalled = Waiting for players
stalled-text = { $names } cannot be reached, so too few are left to play. Play goes on where it stopped once { $more ->
    [1] one of them is
   *[other] { $more } of them are
} back.
stalled-unconfirmed = Too few of the other computers have confirmed the last move. Play goes on as soon as they answer.
locked = Waiting to open the hand
locked-text = After a restart no computer can open the cards alone. The hand goes on with the same cards as soon as { $names } is back.
host-may-deal = { $explanation } If the host chooses not to wait, this hand is void and is dealt again.
locked-risk = { $warning } If nobody else can open this hand, it is void and is dealt again.
dealing-again = Dealing again
dealing-again-text = Nobody can open the cards of this hand any more, so it is void and is dealt again in a moment. The totals stand.
go-on = Go on without them
go-on-warning = If you go on and they play on elsewhere, only one match is kept when you meet again: the one in which more people played.
go-on-dealing = Deal again without them
go-on-dealing-warning = If you do not wait, this hand is void and is dealt again; the totals stand. Should they play on elsewhere, only the match in which more people played is kept.

## The lobby and the seats

lobby-waiting = { $free ->
    [0] Starting…
    [1] Waiting for one more player
   *[other] Waiting for { $free } more players
}
lobby-asking = The match starts when everybody is ready
lobby-start = Start without them
ready = I'm ready
lobby-add-bot = Or seat the computer:
lobby-free-seat = Free the seat
lobby-address = Friends who do not see the table in their list can type
invitation = Come and play! Paste this into the game to join. Address: { $address }
invitation-with-code = Come and play! Paste this into the game to join. Address: { $address }, code: { $code }
lobby-no-network = This computer is on no network, so friends cannot reach the table.
lobby-other-addresses = or { $addresses }
lobby-copy = Copy
lobby-copied = Invitation copied. A friend can paste all of it under "Join a table".
lobby-cannot-copy = This system offers no clipboard. Read out the address instead.
seat-free = Free seat
seat-host = Host
seat-you = You
seat-ready = Ready
seat-unready = Not ready
seat-left = Left
seat-sits-out = Sits out
seat-away = Away
seat-awaited = Not back
seat-here = Here
seat-found = Found
seat-not-found = Not found
seat-auto = Autoplay
seat-stood-in = Stand-in
seat-stand-in = Play for them
watch = Watch
watchers = { $count } watching
sit-down = Sit here
knock = { $others ->
    [0] asks to come in
   *[other] and { $others } more ask to come in
}
let-in = Let in
keep-out = Decline
people = People
waiting-one = { $name } is waiting
waiting-several = { $count } are waiting
toast-joins = { $name } joins at the next deal
toast-waits = { $name } is waiting for a seat
stand-up = Stand up
keep-seat = Keep my seat
ask-for-seat = Ask for a seat
only-watch = Just watch
choose-seat = Choose a seat
take-turns = Take turns
take-turns-why = After each hand, whoever has sat longest makes way for the next in line.
nobody-seated = Play waits until somebody takes a seat
own-standing-up = You stand up at the next deal
own-making-way = Next deal, { $name } has your seat
own-taking = Next deal, you take the seat of { $name }
own-awaiting-turn = Players take turns. You are number { $place } in line
own-in-line = No seat is free. You are number { $place } in line
own-watching = You are watching
person-seat = Seat { $number }
person-standing-up = Stands up at the next deal
person-making-way = Makes way for { $name }
person-taking = Next deal, in place of { $name }
person-awaiting-turn = Number { $place } in line
person-in-line = Number { $place } in line, with no seat free
person-watching = Watching
send-away = Send away
send-away-title = Send them away?
send-away-player = { $name } will have to go, and cannot come back to this table. The computer finishes their hand, and their points stay in the standings.
send-away-other = { $name } will have to go, and cannot come back to this table.
transfer = On another device?
transfer-title = On another device
transfer-about = If { $name } is back on another computer or phone, give them their seat and points there. The old one cannot come back to this table.
transfer-nobody = Ask your friend to join this table from the other device. They will appear here.
transfer-give = Give the seat

## Any game's table

hand-of = Hand { $hand } of { $hands }
hand-number = Hand { $hand }
shuffling = Shuffling…
not-saving = Not being saved
hosted-by = Host: { $name }
awaiting = Waiting for { $names }
awaiting-several = Waiting for { $count } players
chosen = You chose: { $action }
toast-new-host = { $name } is now the host
toast-you-host = You are now the host
toast-same-cards = { $news }. The cards are the same
toast-abandoned = The hand is void and is dealt again ({ $deals } so far in this match)
toast-shuffled-without = { $name } did not answer in time and took no part in this shuffle
your-turn = Your turn
thinking = Thinking…
waiting-for-absent = Away…
clock-left = { $seconds } seconds left
auto = Auto
auto-off = Stop autoplay
menu = Menu
pause = Take a break
paused = On a break
paused-by = { $name } has paused the game. Anyone can resume it.
paused-unattended = Everybody has run out of time, so the game has paused itself. Anyone can resume it.
resume = Resume
leave = Leave
leave-title = Leave the table?
quit-title = Close the game?
leave-stay = Stay
leave-alone = The match is saved. You can continue it from the title screen.
leave-host = Another player becomes the host, and the table goes on with the same cards. Your points are kept, and so is your seat until somebody else wants it.
leave-suspends = Nobody is here to take over as host. The match is saved: continue it from the title screen, and it goes on where it stopped when another player is back.
leave-voids = If you go now, this hand is void: nobody else is here who could keep its cards. It is dealt again when you continue the match, and the totals stand.
leave-guest = The match is not over. Your points are kept, and so is your seat until somebody else wants it.
leave-unseated = The match is not over. Your points are kept, and you can join again.
dissolve = Propose to stop
dissolve-alone = End the match
vote = End the match?
vote-proposal = { $name } proposes to end the match. An unfinished hand is void; the totals stand.
vote-deadline = In { $seconds } s the answers so far decide: the match ends only if more have agreed than refused.
vote-yes = Agree
vote-no = Play on
vote-withdraw = Withdraw
vote-agreed = Agreed
vote-refused = Refused
vote-undecided = Deciding
small-joker = Small joker
big-joker = Big joker
card-spades = { $rank } of spades
card-hearts = { $rank } of hearts
card-clubs = { $rank } of clubs
card-diamonds = { $rank } of diamonds
rules = How to play

## Chat

chat = Chat
chat-prompt = Say something
chat-send = Send
chat-empty = Nobody has said anything yet.
chat-line = { $name }: { $words }
chat-watcher-line = { $name } (watching): { $words }
text-blank = Type at least one character that can be seen.
text-too-long = Too long: { $found } characters, and at most { $most } fit.
text-too-many-bytes = Too long: leave out some emoji or accents.
text-stacked = One letter has too many marks on it.
text-overflow = That text is too long for this field, so none of it went in.
phrase-0 = Hello, everyone!
phrase-1 = Your move, friend!
phrase-2 = Nicely played!
phrase-3 = The tea is getting cold…
phrase-4 = Let me think.
phrase-5 = What a dreadful hand!
phrase-6 = Sorry, my mistake.
phrase-7 = One more round!

## Results

result-won = You win!
result-lost = You lose
result-total = Total { $total }
result-waiting = Waiting for the others…
next-hand = Next hand
play-again = Play again
standings = Standings
standings-final = Final standings
standings-dissolved = The match was ended
standings-won = Won { $won } of { $hands }
standings-chart = A chart of the totals, hand by hand
shuffle-verified = Shuffle verified by this computer
shuffle-unverified = This shuffle could not be checked
shuffle-failed = The cards did not match the agreed shuffle!

## History and replays

history = History
history-matches = Matches
history-statistics = Statistics
history-circles = Circles
history-none = Nothing yet. Every hand that you finish is kept here. To watch a friend's hand, drop its file on this window.
history-unfinished = unfinished
history-dissolved = ended early
history-replay = Watch the replay
history-no-replay = No replay: it ended while you were away
history-sat-out = sat out
history-others = { $count } more
history-unreadable = { $count } on this page cannot be read
history-set-aside = A damaged history was set aside as { $file }, and a new one was started.
history-all = All hands
history-against = Against
history-with = As partners
history-bot = Computer, { $level }
ago-minutes = { $count ->
    [0] Just now
   *[other] { $count } min ago
}
ago-hours = { $count } h ago
ago-days = { $count ->
    [1] 1 day ago
   *[other] { $count } days ago
}
circle = Circle
setup-circle-why = The tables of one circle add up to all-time standings.
circle-no = No circle
circle-no-why = The table counts in no all-time standings.
circle-founder = Founded by { $founder }
circle-is-new = A new circle, founded with this table
circle-ambiguous = Several circles have this name. Choose one.
circle-new-name = The name of a new circle
circle-found = New circle
circle-namesake = You already know a circle of this name. A new one would have standings of its own.
circle-none = A circle is a group of friends with all-time standings. Give it a name when you host a table, and everybody who plays there will find it here.
circle-table = { $name }, table { $number }
circle-won = First in { $won } of { $matches }
replay = Replay
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-forward = Step forward
replay-step = Step { $step } of { $steps }
replay-seat = Next seat
replay-play-on = Play on
replay-export = Export
replay-close = Close
replay-exported = The hand is saved as a text file. A friend can open it by dropping it on the game's window.
replay-leave-first = Leave the table before you open a replay
practice = Playing on from a replay
practice-unscored = Not scored
practice-back = Back to the replay
review = Review
review-about = The chance that { $name }'s side wins after each of their turns, as the expert judges it from what that seat could see.
review-chart = A chart of the chance of winning, turn by turn
review-turn = Turn { $turn }
review-played = In the hand
review-best = The expert
review-flawless = No serious mistakes.
review-unjudged = Turns that the expert could not judge, and left out: { $turns }
unreadable = { $line ->
    [0] This replay cannot be opened: { $cause }
   *[other] Line { $line } of this replay is wrong: { $cause }
}
unreadable-cannot_open = the file cannot be read.
unreadable-too_large = the file is too large.
unreadable-encoding = it is neither UTF-8 nor UTF-16 with a byte-order mark. Save it again as UTF-8.
unreadable-not_a_replay = it is not a replay.
unreadable-newer = it is from a newer version of the game.
unreadable-several_hands = the file holds more than one hand.
unreadable-unknown_line = no replay has such a line.
unreadable-repeated = an earlier line said this already.
unreadable-missing = a line is missing before it.
unreadable-rules = there is no such rule.
unreadable-bad_value = the value is not allowed.
unreadable-no_such_seat = there is no such seat.
unreadable-not_a_card = there is no such card.
unreadable-bad_cards = these cards cannot be read.
unreadable-dealt_twice = a card is dealt twice.
unreadable-card_count = the number of cards is wrong.
unreadable-bad_deal = no deal gives these cards.
unreadable-illegal = the rules do not allow this move.
unreadable-not_shown = the player who kept the hand was never shown these cards.
unreadable-wrong_winner = by the cards, this comparison ends the other way.
unreadable-unfinished = it ends before the hand does.
unreadable-wrong_scores = the scores do not fit the hand.

## Settings and keys

settings = Settings
settings-name = Nickname
settings-random-name = Random
settings-avatar = Picture
settings-avatar-number = Picture { $number }
settings-language = Language
settings-system-language = System
settings-volume = Sound
settings-quieter = Quieter
settings-louder = Louder
settings-mute = Mute
settings-picture = Display
settings-full-screen = Full screen
settings-reduce-motion = Reduce motion
keys = Keys
keys-auto = Autoplay
keys-chat = Chat
keys-tab = Next button
keys-escape = Menu, or back
keys-help = This list
keys-full-screen = Full screen

## When something goes wrong

trouble = Notice
trouble-no-font = No Chinese font was found, so the game is in English. On Debian or Ubuntu install fonts-noto-cjk; elsewhere install Noto Sans CJK. Then start the game again.
trouble-broken-file = Line { $line } of { $file } cannot be read. The file is left as it is, and changes to it are not saved until you fix it and start again.
trouble-broken-profile = Line { $line } of { $file } cannot be read. You can play all the same: check your nickname and picture under Settings.
trouble-wrong-value = The value on line { $line } of { $file } cannot be used. The rest of the file still counts.
trouble-read-only = The game cannot write to { $file }. Make that folder writable, or set DOUDIZHU_HOME to one that is.
trouble-newer-file = { $file } is from a newer version of the game. It is left as it is, and changes to it are not saved.
trouble-file = A file could not be read or saved.
trouble-shuffle = The cards of hand { $hand } did not match the shuffle that everybody agreed on. The host's game may have been altered.
trouble-dropped = The table had split, and goes on as the other side played it. What was played only on this side is dropped, from the history too. Moves: { $actions }. Finished hands: { $hands }.
trouble-cannot_save = The match cannot be saved; the disk may be full. Play goes on, but a restart would go back to the last save and could lose this hand.
trouble-slow_disk = This computer's disk is slow, so play waits for each save. Nothing is lost.
trouble-saving_again = The match is being saved again.
trouble-torn_save = The last save was cut short, so the match goes on from the one before.
trouble-cannot_load = The saved match cannot be read, and is set aside.
trouble-cannot_announce = The table cannot be announced, so friends may have to type its address. Allow the game through the firewall, or on macOS under Local Network. It keeps trying.
trouble-damaged_history = The history was damaged, so it was set aside and a new one was started. You are still in your circles, and their results come back when you next play there.
trouble-busy-history = Another program is holding the history. Close it, and try again.
ended-unreachable = { $address } cannot be reached. Check the address, that the table is open, and that no firewall is in the way.
ended-no_answer = The host stopped answering before it gave you a seat.
ended-not_a_table = Something answers at that address, but it hosts no table.
ended-full = The table is full.
ended-wrong_version = { $older ->
    [host] The host has an older version of the game, and must update it.
   *[own] The host has a newer version of the game. Update yours to join.
}
ended-wrong_code = That code is wrong. Ask the host, and try again.
ended-code_needed = This table needs its code.
ended-no_code = This table has no code, so it may not be the one you mean.
ended-too_many_guesses = Too many wrong codes were tried at this table. Wait a minute.
ended-host_left = The host has closed the table.
ended-removed = The host has sent you away from the table.
ended-not_let_in = The host did not let you in.
ended-too_many_knocking = Too many are waiting to be let in. Try again in a moment.
ended-replaced = Your seat has gone to another copy of the game, on this computer or another.
ended-cannot_listen = The table cannot be opened on { $address }.
ended-nothing_found = No such table was found. Check that you are on the same network, or type the host's address.
ended-several_found = Several tables fit. Choose one from the list, or type its address.
ended-bad_seats = That number of seats does not fit the game.
ended-nothing_to_resume = There is no unfinished match.
ended-profile_in_use = Another window of the game is open as that player. Continue the match there.
ended-several_circles = Several circles have that name. Choose one when you host a table.
ended-unknown_circle = That circle is not known here. Choose another when you host a table.
ended-cannot_load = The saved match cannot be read.
ended-system = The system reported a fault.
refused-offline = There is no connection to the table
refused-watching = Only the players can do that
ended-no_room_to_watch = The table has as many spectators as it can take.
trouble-cannot_record = This hand could not be added to the history.
refused-stale = That turn is over
refused-paused = The game is paused
refused-not_now = That cannot be done now
refused-host_only = Only the host can do that
refused-too_fast = Slow down a little
refused-bad_seats = That number of seats does not fit the game
refused-too_many_players = More people are seated than that table holds
refused-too_many_people = This match has had as many people as it can take
refused-other_game = That belongs to another game
refused-not_your_turn = It is not your turn
refused-wrong_phase = That cannot be done now
refused-not_held = You do not hold those cards
