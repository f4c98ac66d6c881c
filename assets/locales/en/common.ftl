## Everywhere

game-doudizhu = Dou Dizhu
game-zhajinhua = Zha Jin Hua
game-mahjong = Mahjong
preset-standard = Standard
terms-unknown = A game or rules from another version
back = Back
cancel = Cancel
close = Close
ok = OK
quit = Quit
page-previous = Previous
page-next = Next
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
title-profile = { $name }: change your name and picture
setup-name = Listed as
setup-game = Game
players = { $count } players
players-range = { $fewest } to { $most } players
fewer-seats = Fewer players
more-seats = More players
setup-code = Joining takes a six-digit code
setup-replaces = A new match takes the place of your unfinished one.
setup-hands = Hands
setup-clock = Turn clock
setup-level-host = Autoplay
setup-level-solo = Computer
setup-start-host = Open the table
setup-start-solo = Deal
setup-note-host = Friends on this Wi-Fi or wired network will see the table and can join it.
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
house-summary = { $changes ->
    [0] { $preset } rules
    [1] { $preset } rules, 1 change
   *[other] { $preset } rules, { $changes } changes
}
house-change = { $changes ->
    [0] Change
   *[other] { $changes } changed
}
house-change-table = Change game or rules
house-adopt = Play this
next-game = Next: { $game }
value-on = On
value-off = Off

## The list of tables

tables-looking = Looking for tables on this network…
tables-none = No table yet. Still looking…
tables-failed = Cannot look for tables: { $cause }
tables-check-1 = Has a friend clicked "Host a table" and opened it?
tables-check-2 = Are you on the same Wi-Fi? Guest networks and VPNs keep computers apart.
tables-check-3 = Does the firewall allow this game? On Windows set the network to Private; on macOS allow Local Network access.
tables-check-4 = Or type the address from the host's lobby below.
tables-seats = { $taken } / { $seats } seated
tables-join = Join
tables-full = Full
tables-playing = Playing
tables-other-version = Other version
tables-address = The host's address, such as 192.168.1.20
tables-bad-address = Type the address from the host's lobby, such as 192.168.1.20
tables-recent = Recent
connecting = Connecting…
code = Table code
code-ask = This table has a code. It is shown in the host's lobby.
code-digits = Six digits
code-bad = The code is six digits
seeking = Reconnecting…
seeking-text = Looking for the host and the other players. The match goes on by itself once the host is back, or once { $needed } players find each other ({ $found } so far).
stalled = Waiting for players
stalled-text = Most of the players cannot be reached, so play has stopped. It goes on when they are back.
go-on = Go on without them
go-on-warning = If you go on and they play on elsewhere, only one of the two matches is kept when you meet again.

## The lobby and the seats

lobby-waiting = { $free ->
    [0] Starting…
    [1] Waiting for one more player
   *[other] Waiting for { $free } more players
}
lobby-add-bot = Or seat the computer:
lobby-free-seat = Free the seat
lobby-address = Friends who do not see the table in their list can type
lobby-no-network = This computer is on no network, so friends cannot reach the table.
seat-free = Free seat
seat-host = Host
seat-you = You
seat-ready = Ready
seat-away = Away
seat-auto = Autoplay
seat-stood-in = Stand-in
seat-stand-in = Play for them
watch = Watch
watchers = { $count } watching
watching = You are watching ({ $count } in all)
sit-down = Sit here
sit-claimed = Reserved for the next match
sit-instead = Replace { $name }

## Any game's table

hand-of = Hand { $hand } of { $hands }
hand-number = Hand { $hand }
shuffling = Shuffling…
not-saving = Not being saved
toast-new-host = { $name } is now the host
toast-abandoned = The hand could not go on and is dealt again ({ $deals } so far in this match)
toast-shuffled-without = { $name } did not answer in time and took no part in this shuffle
your-turn = Your turn
thinking = Thinking…
waiting-for-absent = Away…
clock-left = { $seconds } seconds left
auto = Auto
auto-off = Stop autoplay
menu = Menu
pause = Take a break
paused = A break
paused-by = { $name } has paused the game. Anyone can resume it.
resume = Resume
leave = Leave
leave-title = Leave the table?
leave-stay = Stay
leave-alone = The match is saved. You can continue it from the title screen.
leave-host = The match is not over. The others can go on with a new host, and your seat is held.
leave-guest = The match is not over. Your seat is held, and you can join again.
dissolve = Propose to stop
dissolve-alone = End the match
vote = Dissolve the room?
vote-proposal = { $name } proposes to end the match. An unfinished hand is void; the totals stand.
vote-deadline = If undecided, the room dissolves in { $seconds } s
vote-yes = Agree
vote-no = Play on
vote-agreed = Agrees
vote-refused = Refuses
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
shuffle-limits = The check shows that nobody chose the deal. It cannot show that nobody looked: the host's computer holds all the cards.

## History and replays

history = History
history-matches = Matches
history-statistics = Statistics
history-circles = Circles
history-none = Nothing yet. Every hand that you finish is kept here. To watch a friend's hand, drop its file on this window.
history-unfinished = unfinished
history-dissolved = ended early
history-replay = Watch the replay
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
setup-circle = A name, or none
setup-circle-why = The tables of one circle add up to all-time standings.
circle-none = A circle is a group of friends with all-time standings. Give it a name when you host a table, and everybody who plays there will find it here.
circle-unplayed = This circle has not finished a match of this game yet.
circle-table = { $name }, table { $number }
circle-about = Founded by { $founder } · Matches: { $matches }
circle-won = First in { $won } of { $matches }
circle-chart = A chart of the all-time totals, match by match
circle-next = Next circle
replay = Replay
replay-play = Play
replay-pause = Pause
replay-back = One step back
replay-forward = One step on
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
review-played = Played
review-best = The expert
review-flawless = No play cost much.
review-unjudged = Turns that the expert could not judge, and left out: { $turns }
unreadable = { $line ->
    [0] This replay cannot be opened: { $cause }
   *[other] Line { $line } of this replay is wrong: { $cause }
}
unreadable-cannot_open = the file cannot be read.
unreadable-too_large = the file is too large.
unreadable-encoding = it is neither UTF-8 nor UTF-16 with a byte-order mark. Save it again as UTF-8.
unreadable-not_a_replay = it is no replay.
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
settings-random-name = Draw one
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
trouble-broken-file = Line { $line } of { $file } cannot be read. The file is left as it is, and changes to it are not saved until you mend it and start again.
trouble-newer-file = { $file } is from a newer version of the game. It is left as it is, and changes to it are not saved.
trouble-file = A file could not be read or saved.
trouble-shuffle = The cards of hand { $hand } did not match the shuffle that everybody agreed on. The host's game may have been altered.
trouble-dropped = The table went on without this computer, so what only it had seen was dropped. Moves: { $actions }. Finished hands: { $hands }.
trouble-cannot_save = The match cannot be saved; the disk may be full. Play goes on, but a restart would go back to the last save.
trouble-saving_again = The match is being saved again.
trouble-torn_save = The last save was cut short, so the match goes on from the one before.
trouble-cannot_load = The saved match cannot be read, and is set aside.
trouble-cannot_announce = The table cannot be announced, so friends must type its address.
ended-unreachable = { $address } cannot be reached. Check the address, that the table is open, and that no firewall is in the way.
ended-no_answer = The host stopped answering before it gave you a seat.
ended-not_a_table = Something answers at that address, but it hosts no table.
ended-full = The table is full.
ended-wrong_version = The host has another version of the game (its network version is { $theirs }, yours is { $ours }). Install the same version on both computers.
ended-wrong_code = That code is wrong. Ask the host, and try again.
ended-code_needed = This table needs its code.
ended-no_code = This table has no code, so it may not be the one you mean.
ended-too_many_guesses = Too many wrong codes were tried at this table. Wait a minute.
ended-host_left = The host has closed the table.
ended-removed = The host has freed your seat.
ended-replaced = Another copy of your game has taken your seat.
ended-cannot_listen = The table cannot be opened on { $address }.
ended-nothing_found = No such table was found. Check that you are on the same network, or type the host's address.
ended-several_found = Several tables fit. Choose one from the list, or type its address.
ended-bad_seats = That number of seats does not fit the game.
ended-nothing_to_resume = There is no unfinished match.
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
refused-other_game = That belongs to another game
refused-not_your_turn = It is not your turn
refused-wrong_phase = That cannot be done now
refused-not_held = You do not hold those cards
