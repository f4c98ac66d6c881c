
## Dates

date-weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
date-month-short = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date-month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date-day = { $weekday } { $day } { $month } { $year }
date-month = { $month } { $year }

## A circle's ledger

circle-number = No. { $number }
circle-and-table = No. { $circle } · table { $table }
ledger = Circle standings
ledger-unknown = Finish a hand at this table, and the circle's standings appear here.
ledger-standings = Standings
ledger-matches = Matches
ledger-manage = Manage
ledger-all-games = All games
ledger-evening = Tonight
ledger-month = This month
ledger-all-time = All time
ledger-earlier = Earlier
ledger-later = Later
ledger-count = Matches: { $matches }
ledger-count-struck = Matches: { $matches }, and { $struck } struck
ledger-empty = No match counts here.
ledger-chart = A chart of the totals, match by match
ledger-compared = As of { $when } ({ $ago }), when you last compared results with { $name }.
ledger-last-match = As of the last match known here, on { $when }.
ledger-missing = Later matches arrive when you next sit at one of this circle's tables.
ledger-devices = { $count } devices
ledger-left = Left
ledger-table = table { $number }
ledger-missed = Without you
ledger-strike = Strike
ledger-restore = Restore
ledger-struck-by = Struck by { $name }
ledger-strike-why = A struck match stays in this list, but counts for nobody. Its players and the founder can strike or restore it.
ledger-manage-why = Corrections delete nothing. They reach the other members with the results, under your name.
ledger-no-corrections = Nobody has corrected anything. Strike a match under Matches.
ledger-undo = Undo
ledger-did-strike = Struck the match of { $when }
ledger-did-restore = Restored the match of { $when }
ledger-did-join = Joined { $device } to { $into }
ledger-did-separate = Separated { $device } again
ledger-did-rename = Renamed the circle to { $name }
ledger-did-leave = Left the circle
ledger-did-rejoin = Came back to the circle
ledger-new-name = A new name for the circle
ledger-rename = Rename
ledger-join = Join two rows
ledger-join-why = For one friend who has played on two devices. Either of the two can do it, and so can the founder.
ledger-join-first = Which row is a friend's other device?
ledger-join-second = Whose other device is { $name }? That row keeps its name.
ledger-leave = Leave the circle
ledger-leave-why = Your results stay, and the others see that you have left. Playing at one of its tables brings you back.
ledger-rejoin = Come back
ledger-rejoin-why = You have left this circle, so it is not offered when you host a table.
not-corrected-unknown_circle = That circle is not known here.
not-corrected-not_a_member = Only the founder, and those who have finished a hand in the circle, can correct it.
not-corrected-unknown_match = That match no longer counts in the circle.
not-corrected-unknown_member = That player is not a member of the circle.
not-corrected-not_your_match = Only a match's players and the founder can strike or restore it.
not-corrected-not_your_row = Only the two themselves and the founder can join or separate two rows.
not-corrected-one_row = Those two are one row already.
not-corrected-not_joined = That device has its own row already.
not-corrected-too_many = A circle takes at most 500 corrections from one member, and 5,000 in all.

## Moving to a new computer

move = Move to a new computer
move-welcome = I have played before
move-out-title = On the old computer
move-out-why = One file holds your identity, your history and your circles. Take it to the new computer, where your friends will know you as before.
move-secret = Keep it private: whoever has it can play as you. Delete it once you have moved.
move-out = Save the file
move-in-title = On the new computer
move-in-why = Drop the file on this window, or type where it is. Nothing here is overwritten.
move-path = Where the file is
move-in = Import
move-in-found = Import { $file }
move-working = Working. A long history takes a while.
move-players = Play as
move-saved = The file is saved. It holds your secret key: whoever has it can play as you. Give it to nobody, and delete it once you have moved.
move-arrived = You now play as { $name }, also at the next start. Matches brought: { $matches }. What was played here before is kept, under its own player. Delete the file now: it holds your secret key.
move-added = { $name } was on this computer already, so only what was missing was added. Matches added: { $matches }. Delete the file now: it holds your secret key.
move-in-use = Another window is playing as that player. Close it, and choose them again.
not-moved-exists = A file of that name exists already.
not-moved-wrong_file = That is not a file from "Move to a new computer". Its name ends in .ddzmove. Nothing was changed.
not-moved-damaged = The file is damaged or cut short. Nothing was changed. Copy it from the old computer again.
not-moved-newer = A newer version of the game wrote that file. Install that version here first.
not-moved-no_room = This computer has 64 players, and no room for another.
