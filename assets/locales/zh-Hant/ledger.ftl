
## Dates

date-weekday = { $weekday ->
    [1] 週一
    [2] 週二
    [3] 週三
    [4] 週四
    [5] 週五
    [6] 週六
   *[7] 週日
}
date-month-short = { $month }月
date-month-name = { $month }月
date-day = { $year }年{ $month }{ $day }日 { $weekday }
date-month = { $year }年{ $month }

## A circle's ledger

circle-number = 群號 { $number }
circle-and-table = 群號 { $circle } · 第 { $table } 桌
ledger = 親友圈排行
ledger-unknown = 在這一桌打完一局，就能在這裡看到親友圈的排行。
ledger-standings = 排行
ledger-matches = 對局
ledger-manage = 管理
ledger-all-games = 全部遊戲
ledger-evening = 今晚
ledger-month = 本月
ledger-all-time = 總榜
ledger-earlier = 往前
ledger-later = 往後
ledger-count = 共 { $matches } 場
ledger-count-struck = 共 { $matches } 場，另有 { $struck } 場作廢
ledger-empty = 這裡還沒有計分的對局。
ledger-chart = 各場累計總分走勢圖
ledger-compared = 截至 { $when }（{ $ago }）與{ $name }核對的戰績。
ledger-last-match = 截至本機所知的最後一場：{ $when }。
ledger-missing = 之後的對局，等你下次坐上這個親友圈的牌桌就會補齊。
ledger-devices = { $count } 台裝置
ledger-left = 已退出
ledger-table = 第 { $number } 桌
ledger-missed = 你未參加
ledger-strike = 作廢
ledger-restore = 恢復
ledger-struck-by = 由{ $name }作廢
ledger-strike-why = 作廢的對局仍留在清單裡，但不計入排行。這一場的玩家和建立者可以作廢或恢復。
ledger-manage-why = 更正不會刪除任何紀錄。它會署上你的名字，隨戰績一起傳給其他成員。
ledger-no-corrections = 還沒有任何更正。要作廢某一場，請到「對局」。
ledger-undo = 復原
ledger-did-strike = 作廢了 { $when } 的對局
ledger-did-restore = 恢復了 { $when } 的對局
ledger-did-join = 把{ $device }併入{ $into }
ledger-did-separate = 把{ $device }重新分開
ledger-did-rename = 把親友圈改名為{ $name }
ledger-did-leave = 退出了親友圈
ledger-did-rejoin = 回到了親友圈
ledger-new-name = 親友圈的新名字
ledger-rename = 改名
ledger-join = 合併兩列
ledger-join-why = 同一位牌友用過兩台裝置時使用。本人或建立者可合併。
ledger-join-first = 哪一列是某位牌友的另一台裝置？
ledger-join-second = { $name }是誰的另一台裝置？合併後用那一列的名字。
ledger-leave = 退出親友圈
ledger-leave-why = 你的戰績會保留，其他成員會看到你已退出。再到這裡的牌桌打一局就會回來。
ledger-rejoin = 重新加入
ledger-rejoin-why = 你已退出這個親友圈，建立牌桌時不會再列出它。
not-corrected-unknown_circle = 找不到這個親友圈。
not-corrected-not_a_member = 只有建立者和在親友圈裡打完過一局的人才能更正。
not-corrected-unknown_match = 這一場已經不計入親友圈了。
not-corrected-unknown_member = 這位玩家不是親友圈的成員。
not-corrected-not_your_match = 只有這一場的玩家和建立者才能作廢或恢復。
not-corrected-not_your_row = 只有本人和建立者才能合併或分開兩列。
not-corrected-one_row = 這兩位已經是同一列了。
not-corrected-not_joined = 這台裝置已經是單獨的一列了。
not-corrected-too_many = 一個親友圈裡，每位成員最多更正 500 次，總共最多 5000 次。

## Moving to a new computer

move = 換新電腦
move-welcome = 我以前玩過
move-out-title = 在舊電腦上
move-out-why = 你的身分、戰績和親友圈都裝在一個檔案裡。把它帶到新電腦上，牌友照樣認得你。
move-secret = 請妥善保管：誰拿到它，誰就能冒充你。用完請刪除。
move-out = 儲存檔案
move-in-title = 在新電腦上
move-in-why = 把檔案拖進這個視窗，或者輸入它的位置。本機原有的內容不會被覆寫。
move-path = 檔案的位置
move-in = 匯入
move-in-found = 匯入 { $file }
move-working = 正在處理。戰績多的話要等一會兒。
move-players = 切換玩家
move-saved = 檔案已儲存。裡面有你的私密金鑰：誰拿到它，誰就能冒充你。不要交給別人，換好之後請刪除。
move-arrived = 你現在是{ $name }，下次啟動也是。帶來了 { $matches } 場對局。本機原有的戰績仍留在原來的玩家名下。檔案裡有你的私密金鑰，現在請刪除它。
move-added = { $name }本來就在這台電腦上，所以只補上了缺少的內容，共 { $matches } 場對局。檔案裡有你的私密金鑰，現在請刪除它。
move-in-use = 另一個視窗正在使用這位玩家。請先關掉它，再重新選擇。
not-moved-exists = 已經有同名的檔案了。
not-moved-wrong_file = 這不是「換新電腦」儲存的檔案，那種檔案的名字以 .ddzmove 結尾。本機沒有任何更動。
not-moved-damaged = 檔案已損壞或不完整。本機沒有任何更動。請從舊電腦重新複製。
not-moved-newer = 這個檔案來自較新版本的遊戲。請先在本機安裝那個版本。
not-moved-no_room = 這台電腦已有 64 位玩家，不能再新增了。
