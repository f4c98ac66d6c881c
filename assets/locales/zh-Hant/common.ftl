## Everywhere

game-doudizhu = 鬥地主
game-zhajinhua = 炸金花
game-mahjong = 扣點點麻將
preset-standard = 標準
preset-standard-why = 常見的玩法，不加任何改動。
terms-unknown = 其他版本的遊戲或規則
back = 返回
cancel = 取消
close = 關閉
ok = 知道了
quit = 結束
page-previous = 上一頁
page-next = 下一頁
list-comma = 、
list-and = { $first }和{ $last }
list-or = { $first }或{ $last }
level-easy = 簡單
level-normal = 普通
level-expert = 高手
terms-hands = { $hands ->
    [0] 不限局數
   *[other] { $hands } 局
}
terms-clock = { $seconds ->
    [0] 不限時
   *[other] 每手 { $seconds } 秒
}
table-name = { $name }的牌桌
bot-name = { $seat ->
    [0] 電腦小平
    [1] 電腦阿寶
    [2] 電腦小靈
    [3] 電腦阿福
    [4] 電腦小美
    [5] 電腦阿龍
    [6] 電腦小雨
   *[other] 電腦阿濤
}

## Title and setup

title-tagline = 三五好友，一個網路，玩上一整晚
title-host = 建立牌桌
title-join = 加入牌桌
title-solo = 人機對戰
title-continue = 繼續比賽
unfinished = 沒打完的比賽
unfinished-more = 另有 { $count } 場
unfinished-as = 玩家：{ $name }
title-profile = { $name }：修改暱稱和頭像
setup-name = 牌桌名
setup-game = 遊戲
players = { $count } 人
players-range = { $fewest }–{ $most } 人
fewer-seats = 減少人數
more-seats = 增加人數
setup-code = 輸入六位密碼才能加入
setup-rotation = 人比座位多時，每局換人上桌
setup-hands = 局數
setup-clock = 出牌限時
setup-level-host = 託管水準
setup-level-solo = 電腦難度
setup-start-host = 開桌
setup-start-solo = 開始發牌
setup-note-host = 同一個 Wi-Fi 或有線網路裡的朋友都能看到這張牌桌。沒一起玩過的人要先敲門。
setup-note-solo = 其他座位都由電腦來坐，不需要網路。
choice-hands = { $number ->
    [0] 不限
   *[other] { $number } 局
}
choice-clock = { $number ->
    [0] 不限時
   *[other] { $number } 秒
}
table-rules = 本桌規則
house-summary = { $preset }玩法
house-changed = { $preset } + { $changes }
house-custom = 自訂：{ $changes }
house-count = { $changes } 項改動
house-change = { $changes ->
    [0] 自訂
   *[other] 已改 { $changes } 項
}
house-change-table = 換遊戲或規則
house-adopt = 就按這個玩
house-take-turns = { $people } 個人，{ $seats } 個座位，大家將輪流上桌。
next-game = 接下來玩：{ $game }
value-on = 開
value-off = 關
change-on = 有{ $rule }
change-off = 無{ $rule }
change-to = { $rule } { $value }

## The list of tables

tables-looking = 正在尋找附近的牌桌…
tables-none = 還沒有發現牌桌，仍在尋找…
tables-failed = 無法尋找牌桌：{ $cause }
tables-check-1 = 有沒有朋友點了「建立牌桌」並且已經開桌？
tables-check-2 = 你們連的是同一個 Wi-Fi 嗎？訪客網路和 VPN 會把電腦隔開。
tables-check-3 = 防火牆放行本遊戲了嗎？Windows 請查看「允許應用程式通過防火牆」；macOS 請允許取用「區域網路」。
tables-check-4 = 也可以在下面輸入房主畫面上顯示的位址。
tables-people = { $count } 人
tables-bots = { $count } 位電腦
tables-waiting = { $count } 人排隊
tables-free = { $free ->
    [0] 即將開始
   *[other] 還有 { $free } 個空位
}
tables-wait = 排隊
tables-join = 加入
tables-playing = 對局中
tables-older = 房主需要更新
tables-newer = 請更新遊戲
tables-address = 房主的位址，例如 192.168.1.20
tables-bad-address = 請輸入房主畫面上的位址，例如 192.168.1.20
tables-recent = 最近加入
connecting = 正在連線…
knocking = 正在敲門…
knocking-text = 房主還沒有和這台電腦上的你一起玩過，正在請房主讓你進去。
code = 牌桌密碼
code-ask = 這張牌桌設了密碼，房主的畫面上可以看到。
code-digits = 六位數字
code-bad = 密碼是六位數字
seeking = 正在尋找房主
seeking-text = 連不上房主{ $name }。等房主回來，或者有 { $needed } 位玩家互相連上（現在 { $found } 位），牌局就從停下的地方繼續。
seeking-host-only = 連不上房主{ $name }。等房主回來，牌局就從停下的地方繼續。
seeking-lobby = 連不上房主{ $name }。如果房主不能很快回來，牌桌就會關閉。
seeking-heir = 正在更換房主
seeking-heir-text = 房主{ $name }已經離開。等 { $needed } 位玩家互相連上（現在 { $found } 位），就由新房主接手。
seeking-table = 正在尋找牌桌
seeking-table-text = 你原來是房主。正在尋找其他玩家，他們可能已經換了房主繼續。
stalled = 等待玩家
stalled-text = 連不上{ $names }，人數不夠，牌局已暫停。其中 { $more } 位回來後，就從停下的地方繼續。
stalled-unconfirmed = 還沒有足夠多的電腦確認上一步。等它們回應，牌局就會繼續。
locked = 等人回來接著打
locked-text = 重新啟動後，單憑一台電腦打不開這一局的牌。只要{ $names }回來，就用原來的牌繼續。
host-may-deal = { $explanation }如果房主選擇不等，本局作廢，重新發牌。
locked-risk = { $warning }如果再沒有別人能打開這一局的牌，本局作廢，重新發牌。
dealing-again = 即將重新發牌
dealing-again-text = 已經沒有人能打開這一局的牌，本局作廢，馬上重新發牌。總分保留。
go-on = 不等了，繼續
go-on-warning = 如果你繼續，而他們也在別處接著打，重新連上時只保留人多一邊的牌局。
go-on-dealing = 不等了，重新發牌
go-on-dealing-warning = 如果不等，本局作廢並重新發牌，總分保留。他們若也在別處接著打，重新連上時只保留人多一邊的牌局。

## The lobby and the seats

lobby-waiting = { $free ->
    [0] 即將開始…
    [1] 只差一位，人齊自動開始
   *[other] 還差 { $free } 人，人齊自動開始
}
lobby-asking = 大家都準備好就開始
lobby-start = 不等了，現在開始
ready = 準備
lobby-add-bot = 或者請電腦入座：
lobby-free-seat = 空出座位
lobby-address = 朋友在清單裡看不到牌桌時，可以輸入這個位址
invitation = 來打牌！把這則訊息貼到遊戲裡就能加入。位址：{ $address }
invitation-with-code = 來打牌！把這則訊息貼到遊戲裡就能加入。位址：{ $address }，密碼：{ $code }
lobby-no-network = 這台電腦沒有連上網路，朋友無法加入。
lobby-other-addresses = 或 { $addresses }
lobby-copy = 複製邀請
lobby-copied = 邀請已複製，朋友可以整段貼到「加入牌桌」裡。
lobby-cannot-copy = 系統沒有可用的剪貼簿，請把位址唸給朋友。
seat-free = 虛位以待
seat-host = 房主
seat-you = 我
seat-ready = 已準備
seat-unready = 未準備
seat-left = 已離開
seat-sits-out = 下局休息
seat-away = 斷線
seat-awaited = 未返回
seat-here = 在線上
seat-found = 已連上
seat-not-found = 連不上
seat-auto = 託管中
seat-stood-in = 斷線代打
seat-stand-in = 讓電腦代打
watch = 觀戰
watchers = { $count } 人觀戰
sit-down = 坐下
knock = { $others ->
    [0] 敲門，想進來
   *[other] 和另外 { $others } 人在敲門
}
let-in = 請進
keep-out = 拒絕
people = 成員
waiting-one = { $name }等著上桌
waiting-several = { $count } 人等著上桌
toast-joins = { $name }下一局上桌
toast-waits = { $name }來了，正在等座位
stand-up = 起身讓座
keep-seat = 不讓了，接著打
ask-for-seat = 排隊上桌
only-watch = 只觀戰
choose-seat = 選座位
take-turns = 輪流上桌
take-turns-why = 每打完一局，坐得最久的人讓位給排在最前面的人。
nobody-seated = 桌上沒有人了，有人坐下才會繼續
own-standing-up = 你將在下一局起身
own-making-way = 下一局由{ $name }換你
own-taking = 下一局你上桌，換下{ $name }
own-awaiting-turn = 大家輪流上桌，你排第 { $place } 位
own-in-line = 暫時沒有空位，你排第 { $place } 位
own-watching = 你正在觀戰
person-seat = { $number } 號座
person-standing-up = 下一局起身
person-making-way = 下一局換{ $name }
person-taking = 下一局換下{ $name }
person-awaiting-turn = 排第 { $place } 位
person-in-line = 排第 { $place } 位，暫無空位
person-watching = 觀戰中
send-away = 請出牌桌
send-away-title = 請出牌桌？
send-away-player = { $name }將被請出，不能再回到這張牌桌。這一局由電腦代打，分數仍留在積分榜上。
send-away-other = { $name }將被請出，不能再回到這張牌桌。
transfer = 換了裝置？
transfer-title = 換了裝置
transfer-about = 如果{ $name }換了電腦或手機回來，可以把座位和分數交過去。原來的裝置不能再回到這張牌桌。
transfer-nobody = 請朋友用新裝置加入這張牌桌，加入後會出現在這裡。
transfer-give = 交給這位

## Any game's table

hand-of = 第 { $hand } / { $hands } 局
hand-number = 第 { $hand } 局
shuffling = 正在洗牌…
not-saving = 無法存檔
hosted-by = 房主：{ $name }
awaiting = 等{ $names }回來
awaiting-several = 等 { $count } 位玩家回來
chosen = 已選：{ $action }
toast-new-host = 現在由{ $name }擔任房主
toast-you-host = 現在由你擔任房主
toast-same-cards = { $news }，牌不變
toast-abandoned = 這一局作廢，重新發牌（本場第 { $deals } 次）
toast-shuffled-without = { $name }沒有及時回應，未參與本局洗牌
your-turn = 輪到你了
thinking = 思考中…
waiting-for-absent = 斷線了…
clock-left = 還剩 { $seconds } 秒
auto = 託管
auto-off = 取消託管
menu = 選單
pause = 休息一下
paused = 休息中
paused-by = { $name }暫停了牌局，任何人都可以繼續。
paused-unattended = 所有人都逾時了，牌局已自動暫停。任何人都可以繼續。
resume = 繼續
leave = 離開
leave-title = 離開牌桌？
quit-title = 結束遊戲？
leave-stay = 留下
leave-alone = 比賽已經存檔，可以在首頁繼續。
leave-host = 另一位玩家會接任房主，牌不變，牌局照常繼續。分數會為你保留；只要沒有別人坐，座位也還是你的。
leave-suspends = 現在沒有人能接任房主。比賽已經存檔：在首頁繼續，等另一位玩家回來，就從停下的地方接著打。
leave-voids = 現在離開，這一局就會作廢：沒有別人能保住這一局的牌。繼續比賽時會重新發牌，總分保留。
leave-guest = 比賽還沒有打完。分數會為你保留；只要沒有別人坐，座位也還是你的。
leave-unseated = 比賽還沒有打完。分數會為你保留，可以再回來。
dissolve = 申請解散
dissolve-alone = 結束比賽
vote = 解散牌桌？
vote-proposal = { $name }申請解散牌桌。沒打完的一局作廢，總分保留。
vote-deadline = { $seconds } 秒後按已有的表態決定：同意的比拒絕的多才會解散。
vote-yes = 同意
vote-no = 接著打
vote-withdraw = 撤回申請
vote-agreed = 同意
vote-refused = 拒絕
vote-undecided = 考慮中
small-joker = 小王
big-joker = 大王
card-spades = 黑桃 { $rank }
card-hearts = 紅心 { $rank }
card-clubs = 梅花 { $rank }
card-diamonds = 方塊 { $rank }
rules = 玩法

## Chat

chat = 聊天
chat-prompt = 說點什麼
chat-send = 傳送
chat-empty = 還沒有人說話。
chat-line = { $name }：{ $words }
chat-watcher-line = { $name }（觀戰）：{ $words }
text-blank = 請至少輸入一個看得見的字元。
text-too-long = 太長了：有 { $found } 個字，最多 { $most } 個。
text-too-many-bytes = 太長了，請去掉一些表情或附加符號。
text-stacked = 有一個字上疊的符號太多了。
text-overflow = 這段文字太長，輸入框放不下，沒有輸入。
phrase-0 = 大家好，開打吧！
phrase-1 = 該你啦，朋友！
phrase-2 = 這手出得漂亮！
phrase-3 = 茶都要涼啦…
phrase-4 = 容我想一想。
phrase-5 = 這把牌沒法看！
phrase-6 = 抱歉，出錯牌了。
phrase-7 = 不過癮，再來！

## Results

result-won = 勝利
result-lost = 失敗
result-total = 總分 { $total }
result-waiting = 等待其他玩家…
next-hand = 下一局
play-again = 再來一場
standings = 積分榜
standings-final = 最終排名
standings-dissolved = 比賽已提前結束
standings-won = { $hands } 局 { $won } 勝
standings-chart = 各局總分走勢圖
shuffle-verified = 本機已驗證本局洗牌
shuffle-unverified = 本局洗牌未能驗證
shuffle-failed = 發的牌與約定的洗牌結果不符！

## History and replays

history = 戰績
history-matches = 對局
history-statistics = 統計
history-circles = 親友圈
history-none = 還沒有戰績。打完的每一局都會儲存在這裡。把朋友傳來的回放檔案拖進視窗，也能觀看。
history-unfinished = 未打完
history-dissolved = 提前結束
history-replay = 觀看回放
history-no-replay = 結束時你不在，沒有回放
history-sat-out = 未上桌
history-others = 另有 { $count } 人
history-unreadable = 本頁有 { $count } 筆紀錄無法讀取
history-set-aside = 損壞的戰績已另存為 { $file }，現在是新的紀錄。
history-all = 全部對局
history-against = 作為對手
history-with = 作為搭檔
history-bot = 電腦（{ $level }）
ago-minutes = { $count ->
    [0] 剛剛
   *[other] { $count } 分鐘前
}
ago-hours = { $count } 小時前
ago-days = { $count } 天前
circle = 親友圈
setup-circle-why = 同一個親友圈的每一桌都計入總排行。
circle-no = 不計入親友圈
circle-no-why = 這一桌不計入任何總排行。
circle-founder = { $founder }建立
circle-is-new = 新的親友圈，開桌時建立
circle-ambiguous = 有好幾個親友圈叫這個名字，請選一個。
circle-new-name = 新親友圈的名字
circle-found = 新建親友圈
circle-namesake = 已經有同名的親友圈了。新建的會另外計算排行。
circle-none = 親友圈是一群固定的牌友，有自己的總排行。建立牌桌時給它取個名字，上桌的每個人都能在這裡看到。
circle-table = { $name } 第 { $number } 桌
circle-won = { $matches } 場 { $won } 次第一
replay = 回放
replay-play = 播放
replay-pause = 暫停
replay-back = 上一步
replay-forward = 下一步
replay-step = 第 { $step } 步，共 { $steps } 步
replay-seat = 換視角
replay-play-on = 從這裡打
replay-export = 匯出
replay-close = 關閉
replay-exported = 這一局已存成文字檔案。朋友把它拖進遊戲視窗就能觀看。
replay-leave-first = 請先離開牌桌，再開啟回放
practice = 從回放接著打
practice-unscored = 不計分
practice-back = 回到回放
review = 複盤
review-about = { $name }每次出手之後本方的勝率。高手電腦只根據這個座位當時能看到的牌來判斷。
review-chart = 每一手的勝率走勢圖
review-turn = 第 { $turn } 手
review-played = 實戰
review-best = 高手選擇
review-flawless = 沒有明顯的失誤。
review-unjudged = 有 { $turns } 手無法判斷，沒有計入
unreadable = { $line ->
    [0] 無法開啟這個回放：{ $cause }
   *[other] 回放的第 { $line } 行有誤：{ $cause }
}
unreadable-cannot_open = 檔案無法讀取。
unreadable-too_large = 檔案太大。
unreadable-encoding = 編碼不是 UTF-8，也不是帶 BOM 的 UTF-16。請另存為 UTF-8。
unreadable-not_a_replay = 這不是回放檔案。
unreadable-newer = 它來自更新版本的遊戲。
unreadable-several_hands = 檔案裡不止一局。
unreadable-unknown_line = 回放裡不該有這樣的一行。
unreadable-repeated = 前面已經寫過這一項。
unreadable-missing = 前面缺了一行。
unreadable-rules = 沒有這樣的規則。
unreadable-bad_value = 這個值不對。
unreadable-no_such_seat = 沒有這個座位。
unreadable-not_a_card = 沒有這張牌。
unreadable-bad_cards = 這些牌寫得不對。
unreadable-dealt_twice = 有一張牌發了兩次。
unreadable-card_count = 牌的張數不對。
unreadable-bad_deal = 不可能發出這樣的牌。
unreadable-illegal = 規則不允許這一手。
unreadable-not_shown = 儲存這一局的玩家沒見過這些牌。
unreadable-wrong_winner = 比牌的結果與牌面不符。
unreadable-unfinished = 這一局還沒打完，檔案就結束了。
unreadable-wrong_scores = 分數與牌局不符。

## Settings and keys

settings = 設定
settings-name = 暱稱
settings-random-name = 隨機
settings-avatar = 頭像
settings-avatar-number = 頭像 { $number }
settings-language = 語言
settings-system-language = 跟隨系統
settings-volume = 音量
settings-quieter = 調低音量
settings-louder = 調高音量
settings-mute = 靜音
settings-picture = 畫面
settings-full-screen = 全螢幕
settings-reduce-motion = 減少動畫
keys = 快速鍵
keys-auto = 託管
keys-chat = 聊天
keys-tab = 下一個按鈕
keys-escape = 選單或返回
keys-help = 本清單
keys-full-screen = 全螢幕

## When something goes wrong

trouble = 提示
trouble-no-font = 沒有找到中文字型。Debian 或 Ubuntu 請安裝 fonts-noto-cjk，其他系統請安裝 Noto Sans CJK，然後重新啟動遊戲。
trouble-broken-file = { $file } 的第 { $line } 行無法讀取。檔案保持原樣；改好並重新啟動之前，不會向它儲存修改。
trouble-broken-profile = { $file } 的第 { $line } 行無法讀取。不影響打牌，請在「設定」裡確認暱稱和頭像。
trouble-wrong-value = { $file } 第 { $line } 行的值無法使用，其餘內容照常生效。
trouble-read-only = 無法寫入 { $file }。請給該資料夾寫入權限，或把 DOUDIZHU_HOME 設為可寫入的資料夾。
trouble-newer-file = { $file } 來自更新版本的遊戲。檔案保持原樣，不會向它儲存修改。
trouble-file = 有檔案無法讀取或儲存。
trouble-shuffle = 第 { $hand } 局發的牌與大家共同約定的洗牌結果不符，房主的遊戲可能被改動過。
trouble-dropped = 牌桌曾分成兩邊，現在以另一邊的牌局為準。只在這一邊打過的 { $actions } 步操作（含 { $hands } 局結算）已作廢，也不留在戰績裡。
trouble-cannot_save = 比賽無法存檔，磁碟可能已滿。牌局照常進行，但重新啟動會退回上一次存檔，這一局可能作廢。
trouble-slow_disk = 這台電腦的磁碟很慢，牌局要等每次存檔完成。不會遺失任何內容。
trouble-saving_again = 已恢復存檔。
trouble-torn_save = 最後一次存檔不完整，比賽從前一次存檔繼續。
trouble-cannot_load = 存檔無法讀取，已另行保留。
trouble-cannot_announce = 牌桌無法廣播，朋友可能需要輸入位址才能加入。請在防火牆裡放行本遊戲；macOS 請允許取用「區域網路」。遊戲會繼續嘗試。
trouble-damaged_history = 戰績已損壞，已另行保留，並開始了新的紀錄。你仍在原來的親友圈裡，下次同桌時排行會補回來。
trouble-busy-history = 戰績正被別的程式佔用，請關閉它再試。
ended-unreachable = 連不上 { $address }。請確認位址正確、牌桌已開，並且沒有被防火牆攔住。
ended-no_answer = 還沒入座，房主就沒有回應了。
ended-not_a_table = 這個位址有回應，但那裡沒有牌桌。
ended-full = 牌桌已滿。
ended-wrong_version = { $older ->
    [host] 房主的遊戲版本較舊，請房主更新後再開桌。
   *[own] 房主的遊戲版本較新，請更新你的遊戲後再加入。
}
ended-wrong_code = 密碼不對，問問房主再試一次。
ended-code_needed = 這張牌桌需要密碼。
ended-no_code = 這張牌桌沒有密碼，可能不是你要找的那一張。
ended-too_many_guesses = 這張牌桌的密碼輸錯太多次了，請等一分鐘。
ended-host_left = 房主已關閉牌桌。
ended-removed = 房主請你離開了牌桌。
ended-not_let_in = 房主沒有讓你進去。
ended-too_many_knocking = 敲門的人太多了，請稍後再試。
ended-replaced = 你的座位已由另一個遊戲視窗或另一台電腦接手。
ended-cannot_listen = 無法在 { $address } 上開桌。
ended-nothing_found = 沒有找到這張牌桌。請確認在同一個網路裡，或者輸入房主的位址。
ended-several_found = 找到好幾張牌桌，請從清單裡選一張，或者輸入位址。
ended-bad_seats = 座位數不適合這個遊戲。
ended-nothing_to_resume = 沒有未打完的比賽。
ended-profile_in_use = 這位玩家已經打開了另一個遊戲視窗，請在那裡繼續比賽。
ended-several_circles = 有好幾個親友圈叫這個名字，請在建立牌桌時選一個。
ended-unknown_circle = 找不到這個親友圈，請在建立牌桌時另選一個。
ended-cannot_load = 存檔無法讀取。
ended-system = 系統出現故障。
refused-offline = 還沒有連上牌桌
refused-watching = 只有上桌的玩家可以這樣做
ended-no_room_to_watch = 觀戰的人數已滿。
trouble-cannot_record = 這一局沒能記入戰績。
refused-stale = 這一手已經過去了
refused-paused = 牌局已暫停
refused-not_now = 現在不能這樣做
refused-host_only = 只有房主可以這樣做
refused-too_fast = 太快了，歇一歇
refused-bad_seats = 人數不適合這個遊戲
refused-too_many_players = 在座的人比座位多
refused-too_many_people = 這場比賽的人數已到上限
refused-other_game = 這不是本桌遊戲的操作
refused-not_your_turn = 還沒輪到你
refused-wrong_phase = 現在不能這樣做
refused-not_held = 你沒有這些牌
