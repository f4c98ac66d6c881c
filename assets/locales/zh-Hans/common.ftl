## Everywhere

game-doudizhu = 斗地主
game-zhajinhua = 炸金花
game-mahjong = 扣点点麻将
preset-standard = 标准
preset-standard-why = 常见的玩法，不加任何改动。
terms-unknown = 其他版本的游戏或规则
back = 返回
cancel = 取消
close = 关闭
ok = 知道了
quit = 退出
page-previous = 上一页
page-next = 下一页
list-comma = 、
list-and = { $first }和{ $last }
list-or = { $first }或{ $last }
level-easy = 简单
level-normal = 普通
level-expert = 高手
terms-hands = { $hands ->
    [0] 不限局数
   *[other] { $hands } 局
}
terms-clock = { $seconds ->
    [0] 不限时
   *[other] 每手 { $seconds } 秒
}
table-name = { $name }的牌桌
bot-name = { $seat ->
    [0] 电脑小平
    [1] 电脑阿宝
    [2] 电脑小灵
    [3] 电脑阿福
    [4] 电脑小美
    [5] 电脑阿龙
    [6] 电脑小雨
   *[other] 电脑阿涛
}

## Title and setup

title-tagline = 三五好友，一个网络，玩上一整晚
title-host = 创建牌桌
title-join = 加入牌桌
title-solo = 人机对战
title-continue = 继续比赛
unfinished = 没打完的比赛
unfinished-more = 另有 { $count } 场
unfinished-as = 玩家：{ $name }
title-profile = { $name }：修改昵称和头像
setup-name = 牌桌名
setup-game = 游戏
players = { $count } 人
players-range = { $fewest }–{ $most } 人
fewer-seats = 减少人数
more-seats = 增加人数
setup-code = 输入六位密码才能加入
setup-rotation = 人比座位多时，每局换人上桌
setup-hands = 局数
setup-clock = 出牌限时
setup-level-host = 托管水平
setup-level-solo = 电脑难度
setup-start-host = 开桌
setup-start-solo = 开始发牌
setup-note-host = 同一个 Wi-Fi 或有线网络里的朋友都能看到这张牌桌。没一起玩过的人要先敲门。
setup-note-solo = 其他座位都由电脑来坐，不需要网络。
choice-hands = { $number ->
    [0] 不限
   *[other] { $number } 局
}
choice-clock = { $number ->
    [0] 不限时
   *[other] { $number } 秒
}
table-rules = 本桌规则
house-summary = { $preset }玩法
house-changed = { $preset } + { $changes }
house-custom = 自定义：{ $changes }
house-count = { $changes } 项改动
house-change = { $changes ->
    [0] 自定义
   *[other] 已改 { $changes } 项
}
house-change-table = 换游戏或规则
house-adopt = 就按这个玩
house-take-turns = { $people } 个人，{ $seats } 个座位，大家将轮流上桌。
next-game = 接下来玩：{ $game }
value-on = 开
value-off = 关
change-on = 有{ $rule }
change-off = 无{ $rule }
change-to = { $rule } { $value }

## The list of tables

tables-looking = 正在寻找附近的牌桌…
tables-none = 还没有发现牌桌，仍在寻找…
tables-failed = 无法寻找牌桌：{ $cause }
tables-check-1 = 有没有朋友点了“创建牌桌”并且已经开桌？
tables-check-2 = 你们连的是同一个 Wi-Fi 吗？访客网络和 VPN 会把电脑隔开。
tables-check-3 = 防火墙放行本游戏了吗？Windows 请查看“允许应用通过防火墙”；macOS 请允许访问“本地网络”。
tables-check-4 = 也可以在下面输入房主界面上显示的地址。
tables-people = { $count } 人
tables-bots = { $count } 位电脑
tables-waiting = { $count } 人排队
tables-free = { $free ->
    [0] 即将开始
   *[other] 还有 { $free } 个空位
}
tables-wait = 排队
tables-join = 加入
tables-playing = 对局中
tables-older = 房主需要更新
tables-newer = 请更新游戏
tables-address = 房主的地址，例如 192.168.1.20
tables-bad-address = 请输入房主界面上的地址，例如 192.168.1.20
tables-recent = 最近加入
connecting = 正在连接…
knocking = 正在敲门…
knocking-text = 房主还没有和这台电脑上的你一起玩过，正在请房主让你进去。
code = 牌桌密码
code-ask = 这张牌桌设了密码，房主的界面上可以看到。
code-digits = 六位数字
code-bad = 密码是六位数字
seeking = 正在寻找房主
seeking-text = 连不上房主{ $name }。等房主回来，或者有 { $needed } 位玩家互相连上（现在 { $found } 位），牌局就从停下的地方继续。
seeking-host-only = 连不上房主{ $name }。等房主回来，牌局就从停下的地方继续。
seeking-lobby = 连不上房主{ $name }。如果房主不能很快回来，牌桌就会关闭。
seeking-heir = 正在更换房主
seeking-heir-text = 房主{ $name }已经离开。等 { $needed } 位玩家互相连上（现在 { $found } 位），就由新房主接手。
seeking-table = 正在寻找牌桌
seeking-table-text = 你原来是房主。正在寻找其他玩家，他们可能已经换了房主继续。
stalled = 等待玩家
stalled-text = 连不上{ $names }，人数不够，牌局已暂停。其中 { $more } 位回来后，就从停下的地方继续。
stalled-unconfirmed = 还没有足够多的电脑确认上一步。等它们回应，牌局就会继续。
locked = 等人回来接着打
locked-text = 重新启动后，单凭一台电脑打不开这一局的牌。只要{ $names }回来，就用原来的牌继续。
host-may-deal = { $explanation }如果房主选择不等，本局作废，重新发牌。
locked-risk = { $warning }如果再没有别人能打开这一局的牌，本局作废，重新发牌。
dealing-again = 即将重新发牌
dealing-again-text = 已经没有人能打开这一局的牌，本局作废，马上重新发牌。总分保留。
go-on = 不等了，继续
go-on-warning = 如果你继续，而他们也在别处接着打，重新连上时只保留人多一边的牌局。
go-on-dealing = 不等了，重新发牌
go-on-dealing-warning = 如果不等，本局作废并重新发牌，总分保留。他们若也在别处接着打，重新连上时只保留人多一边的牌局。

## The lobby and the seats

lobby-waiting = { $free ->
    [0] 即将开始…
    [1] 只差一位，人齐自动开始
   *[other] 还差 { $free } 人，人齐自动开始
}
lobby-asking = 大家都准备好就开始
lobby-start = 不等了，现在开始
ready = 准备
lobby-add-bot = 或者请电脑入座：
lobby-free-seat = 空出座位
lobby-address = 朋友在列表里看不到牌桌时，可以输入这个地址
invitation = 来打牌！把这条消息粘贴到游戏里就能加入。地址：{ $address }
invitation-with-code = 来打牌！把这条消息粘贴到游戏里就能加入。地址：{ $address }，密码：{ $code }
lobby-no-network = 这台电脑没有连上网络，朋友无法加入。
lobby-other-addresses = 或 { $addresses }
lobby-copy = 复制邀请
lobby-copied = 邀请已复制，朋友可以整段粘贴到“加入牌桌”里。
lobby-cannot-copy = 系统没有可用的剪贴板，请把地址念给朋友。
seat-free = 虚位以待
seat-host = 房主
seat-you = 我
seat-ready = 已准备
seat-unready = 未准备
seat-left = 已离开
seat-sits-out = 下局休息
seat-away = 掉线
seat-awaited = 未返回
seat-here = 在线
seat-found = 已连上
seat-not-found = 连不上
seat-auto = 托管中
seat-stood-in = 掉线代打
seat-stand-in = 让电脑代打
watch = 观战
watchers = { $count } 人观战
sit-down = 坐下
knock = { $others ->
    [0] 敲门，想进来
   *[other] 和另外 { $others } 人在敲门
}
let-in = 请进
keep-out = 拒绝
people = 成员
waiting-one = { $name }等着上桌
waiting-several = { $count } 人等着上桌
toast-joins = { $name }下一局上桌
toast-waits = { $name }来了，正在等座位
stand-up = 起身让座
keep-seat = 不让了，接着打
ask-for-seat = 排队上桌
only-watch = 只观战
choose-seat = 选座位
take-turns = 轮流上桌
take-turns-why = 每打完一局，坐得最久的人让位给排在最前面的人。
nobody-seated = 桌上没有人了，有人坐下才会继续
own-standing-up = 你将在下一局起身
own-making-way = 下一局由{ $name }换你
own-taking = 下一局你上桌，换下{ $name }
own-awaiting-turn = 大家轮流上桌，你排第 { $place } 位
own-in-line = 暂时没有空位，你排第 { $place } 位
own-watching = 你正在观战
person-seat = { $number } 号座
person-standing-up = 下一局起身
person-making-way = 下一局换{ $name }
person-taking = 下一局换下{ $name }
person-awaiting-turn = 排第 { $place } 位
person-in-line = 排第 { $place } 位，暂无空位
person-watching = 观战中
send-away = 请出牌桌
send-away-title = 请出牌桌？
send-away-player = { $name }将被请出，不能再回到这张牌桌。这一局由电脑代打，分数仍留在积分榜上。
send-away-other = { $name }将被请出，不能再回到这张牌桌。
transfer = 换了设备？
transfer-title = 换了设备
transfer-about = 如果{ $name }换了电脑或手机回来，可以把座位和分数交过去。原来的设备不能再回到这张牌桌。
transfer-nobody = 请朋友用新设备加入这张牌桌，加入后会出现在这里。
transfer-give = 交给这位

## Any game's table

hand-of = 第 { $hand } / { $hands } 局
hand-number = 第 { $hand } 局
shuffling = 正在洗牌…
not-saving = 无法存档
hosted-by = 房主：{ $name }
awaiting = 等{ $names }回来
awaiting-several = 等 { $count } 位玩家回来
chosen = 已选：{ $action }
toast-new-host = 现在由{ $name }担任房主
toast-you-host = 现在由你担任房主
toast-same-cards = { $news }，牌不变
toast-abandoned = 这一局作废，重新发牌（本场第 { $deals } 次）
toast-shuffled-without = { $name }没有及时响应，未参与本局洗牌
your-turn = 轮到你了
thinking = 思考中…
waiting-for-absent = 掉线了…
clock-left = 还剩 { $seconds } 秒
auto = 托管
auto-off = 取消托管
menu = 菜单
pause = 休息一下
paused = 休息中
paused-by = { $name }暂停了牌局，任何人都可以继续。
paused-unattended = 所有人都超时了，牌局已自动暂停。任何人都可以继续。
resume = 继续
leave = 离开
leave-title = 离开牌桌？
quit-title = 退出游戏？
leave-stay = 留下
leave-alone = 比赛已经存档，可以在首页继续。
leave-host = 另一位玩家会接任房主，牌不变，牌局照常继续。分数会为你保留；只要没有别人坐，座位也还是你的。
leave-suspends = 现在没有人能接任房主。比赛已经存档：在首页继续，等另一位玩家回来，就从停下的地方接着打。
leave-voids = 现在离开，这一局就会作废：没有别人能保住这一局的牌。继续比赛时会重新发牌，总分保留。
leave-guest = 比赛还没有打完。分数会为你保留；只要没有别人坐，座位也还是你的。
leave-unseated = 比赛还没有打完。分数会为你保留，可以再回来。
dissolve = 申请解散
dissolve-alone = 结束比赛
vote = 解散牌桌？
vote-proposal = { $name }申请解散牌桌。没打完的一局作废，总分保留。
vote-deadline = { $seconds } 秒后按已有的表态决定：同意的比拒绝的多才会解散。
vote-yes = 同意
vote-no = 接着打
vote-withdraw = 撤回申请
vote-agreed = 同意
vote-refused = 拒绝
vote-undecided = 考虑中
small-joker = 小王
big-joker = 大王
card-spades = 黑桃 { $rank }
card-hearts = 红桃 { $rank }
card-clubs = 梅花 { $rank }
card-diamonds = 方块 { $rank }
rules = 玩法

## Chat

chat = 聊天
chat-prompt = 说点什么
chat-send = 发送
chat-empty = 还没有人说话。
chat-line = { $name }：{ $words }
chat-watcher-line = { $name }（观战）：{ $words }
text-blank = 请至少输入一个看得见的字符。
text-too-long = 太长了：有 { $found } 个字，最多 { $most } 个。
text-too-many-bytes = 太长了，请去掉一些表情或附加符号。
text-stacked = 有一个字上叠的符号太多了。
text-overflow = 这段文字太长，输入框放不下，没有输入。
phrase-0 = 大家好，开打吧！
phrase-1 = 该你啦，朋友！
phrase-2 = 这手出得漂亮！
phrase-3 = 茶都要凉啦…
phrase-4 = 容我想一想。
phrase-5 = 这把牌没法看！
phrase-6 = 抱歉，出错牌了。
phrase-7 = 不过瘾，再来！

## Results

result-won = 胜利
result-lost = 失败
result-total = 总分 { $total }
result-waiting = 等待其他玩家…
next-hand = 下一局
play-again = 再来一场
standings = 积分榜
standings-final = 最终排名
standings-dissolved = 比赛已提前结束
standings-won = { $hands } 局 { $won } 胜
standings-chart = 各局总分走势图
shuffle-verified = 本机已验证本局洗牌
shuffle-unverified = 本局洗牌未能验证
shuffle-failed = 发的牌与约定的洗牌结果不符！

## History and replays

history = 战绩
history-matches = 对局
history-statistics = 统计
history-circles = 亲友圈
history-none = 还没有战绩。打完的每一局都会保存在这里。把朋友发来的回放文件拖进窗口，也能观看。
history-unfinished = 未打完
history-dissolved = 提前结束
history-replay = 观看回放
history-no-replay = 结束时你不在，没有回放
history-sat-out = 未上桌
history-others = 另有 { $count } 人
history-unreadable = 本页有 { $count } 条记录无法读取
history-set-aside = 损坏的战绩已另存为 { $file }，现在是新的记录。
history-all = 全部对局
history-against = 作为对手
history-with = 作为搭档
history-bot = 电脑（{ $level }）
ago-minutes = { $count ->
    [0] 刚刚
   *[other] { $count } 分钟前
}
ago-hours = { $count } 小时前
ago-days = { $count } 天前
circle = 亲友圈
setup-circle-why = 同一个亲友圈的每一桌都计入总排行。
circle-no = 不计入亲友圈
circle-no-why = 这一桌不计入任何总排行。
circle-founder = { $founder }创建
circle-is-new = 新的亲友圈，开桌时创建
circle-ambiguous = 有好几个亲友圈叫这个名字，请选一个。
circle-new-name = 新亲友圈的名字
circle-found = 新建亲友圈
circle-namesake = 已经有同名的亲友圈了。新建的会另外计算排行。
circle-none = 亲友圈是一群固定的牌友，有自己的总排行。创建牌桌时给它起个名字，上桌的每个人都能在这里看到。
circle-table = { $name } 第 { $number } 桌
circle-won = { $matches } 场 { $won } 次第一
replay = 回放
replay-play = 播放
replay-pause = 暂停
replay-back = 上一步
replay-forward = 下一步
replay-step = 第 { $step } 步，共 { $steps } 步
replay-seat = 换视角
replay-play-on = 从这里打
replay-export = 导出
replay-close = 关闭
replay-exported = 这一局已存成文本文件。朋友把它拖进游戏窗口就能观看。
replay-leave-first = 请先离开牌桌，再打开回放
practice = 从回放接着打
practice-unscored = 不计分
practice-back = 回到回放
review = 复盘
review-about = { $name }每次出手之后本方的胜率。高手电脑只根据这个座位当时能看到的牌来判断。
review-chart = 每一手的胜率走势图
review-turn = 第 { $turn } 手
review-played = 实战
review-best = 高手选择
review-flawless = 没有明显的失误。
review-unjudged = 有 { $turns } 手无法判断，没有计入
unreadable = { $line ->
    [0] 无法打开这个回放：{ $cause }
   *[other] 回放的第 { $line } 行有误：{ $cause }
}
unreadable-cannot_open = 文件无法读取。
unreadable-too_large = 文件太大。
unreadable-encoding = 编码不是 UTF-8，也不是带 BOM 的 UTF-16。请另存为 UTF-8。
unreadable-not_a_replay = 这不是回放文件。
unreadable-newer = 它来自更新版本的游戏。
unreadable-several_hands = 文件里不止一局。
unreadable-unknown_line = 回放里不该有这样的一行。
unreadable-repeated = 前面已经写过这一项。
unreadable-missing = 前面缺了一行。
unreadable-rules = 没有这样的规则。
unreadable-bad_value = 这个值不对。
unreadable-no_such_seat = 没有这个座位。
unreadable-not_a_card = 没有这张牌。
unreadable-bad_cards = 这些牌写得不对。
unreadable-dealt_twice = 有一张牌发了两次。
unreadable-card_count = 牌的张数不对。
unreadable-bad_deal = 不可能发出这样的牌。
unreadable-illegal = 规则不允许这一手。
unreadable-not_shown = 保存这一局的玩家没见过这些牌。
unreadable-wrong_winner = 比牌的结果与牌面不符。
unreadable-unfinished = 这一局还没打完，文件就结束了。
unreadable-wrong_scores = 分数与牌局不符。

## Settings and keys

settings = 设置
settings-name = 昵称
settings-random-name = 随机
settings-avatar = 头像
settings-avatar-number = 头像 { $number }
settings-language = 语言
settings-system-language = 跟随系统
settings-volume = 音量
settings-quieter = 调低音量
settings-louder = 调高音量
settings-mute = 静音
settings-picture = 画面
settings-full-screen = 全屏
settings-reduce-motion = 减少动画
keys = 快捷键
keys-auto = 托管
keys-chat = 聊天
keys-tab = 下一个按钮
keys-escape = 菜单或返回
keys-help = 本列表
keys-full-screen = 全屏

## When something goes wrong

trouble = 提示
trouble-no-font = 没有找到中文字体。Debian 或 Ubuntu 请安装 fonts-noto-cjk，其他系统请安装 Noto Sans CJK，然后重新启动游戏。
trouble-broken-file = { $file } 的第 { $line } 行无法读取。文件保持原样；改好并重新启动之前，不会向它保存修改。
trouble-broken-profile = { $file } 的第 { $line } 行无法读取。不影响打牌，请在“设置”里确认昵称和头像。
trouble-wrong-value = { $file } 第 { $line } 行的值无法使用，其余内容照常生效。
trouble-read-only = 无法写入 { $file }。请给该文件夹写入权限，或把 DOUDIZHU_HOME 设为可写入的文件夹。
trouble-newer-file = { $file } 来自更新版本的游戏。文件保持原样，不会向它保存修改。
trouble-file = 有文件无法读取或保存。
trouble-shuffle = 第 { $hand } 局发的牌与大家共同约定的洗牌结果不符，房主的游戏可能被改动过。
trouble-dropped = 牌桌曾分成两边，现在以另一边的牌局为准。只在这一边打过的 { $actions } 步操作（含 { $hands } 局结算）已作废，也不留在战绩里。
trouble-cannot_save = 比赛无法存档，磁盘可能已满。牌局照常进行，但重新启动会退回上一次存档，这一局可能作废。
trouble-slow_disk = 这台电脑的磁盘很慢，牌局要等每次存档完成。不会丢失任何内容。
trouble-saving_again = 已恢复存档。
trouble-torn_save = 最后一次存档不完整，比赛从前一次存档继续。
trouble-cannot_load = 存档无法读取，已另行保留。
trouble-cannot_announce = 牌桌无法广播，朋友可能需要输入地址才能加入。请在防火墙里放行本游戏；macOS 请允许访问“本地网络”。游戏会继续尝试。
trouble-damaged_history = 战绩已损坏，已另行保留，并开始了新的记录。你仍在原来的亲友圈里，下次同桌时排行会补回来。
trouble-busy-history = 战绩正被别的程序占用，请关闭它再试。
ended-unreachable = 连不上 { $address }。请确认地址正确、牌桌已开，并且没有被防火墙拦住。
ended-no_answer = 还没入座，房主就没有响应了。
ended-not_a_table = 这个地址有响应，但那里没有牌桌。
ended-full = 牌桌已满。
ended-wrong_version = { $older ->
    [host] 房主的游戏版本较旧，请房主更新后再开桌。
   *[own] 房主的游戏版本较新，请更新你的游戏后再加入。
}
ended-wrong_code = 密码不对，问问房主再试一次。
ended-code_needed = 这张牌桌需要密码。
ended-no_code = 这张牌桌没有密码，可能不是你要找的那一张。
ended-too_many_guesses = 这张牌桌的密码输错太多次了，请等一分钟。
ended-host_left = 房主已关闭牌桌。
ended-removed = 房主请你离开了牌桌。
ended-not_let_in = 房主没有让你进去。
ended-too_many_knocking = 敲门的人太多了，请稍后再试。
ended-replaced = 你的座位已由另一个游戏窗口或另一台电脑接手。
ended-cannot_listen = 无法在 { $address } 上开桌。
ended-nothing_found = 没有找到这张牌桌。请确认在同一个网络里，或者输入房主的地址。
ended-several_found = 找到好几张牌桌，请从列表里选一张，或者输入地址。
ended-bad_seats = 座位数不适合这个游戏。
ended-nothing_to_resume = 没有未打完的比赛。
ended-profile_in_use = 这位玩家已经打开了另一个游戏窗口，请在那里继续比赛。
ended-several_circles = 有好几个亲友圈叫这个名字，请在创建牌桌时选一个。
ended-unknown_circle = 找不到这个亲友圈，请在创建牌桌时另选一个。
ended-cannot_load = 存档无法读取。
ended-system = 系统出现故障。
refused-offline = 还没有连上牌桌
refused-watching = 只有上桌的玩家可以这样做
ended-no_room_to_watch = 观战的人数已满。
trouble-cannot_record = 这一局没能记入战绩。
refused-stale = 这一手已经过去了
refused-paused = 牌局已暂停
refused-not_now = 现在不能这样做
refused-host_only = 只有房主可以这样做
refused-too_fast = 太快了，歇一歇
refused-bad_seats = 人数不适合这个游戏
refused-too_many_players = 在座的人比座位多
refused-too_many_people = 这场比赛的人数已到上限
refused-other_game = 这不是本桌游戏的操作
refused-not_your_turn = 还没轮到你
refused-wrong_phase = 现在不能这样做
refused-not_held = 你没有这些牌
