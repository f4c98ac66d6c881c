
## Dates

date-weekday = { $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
date-month-short = { $month }月
date-month-name = { $month }月
date-day = { $year }年{ $month }{ $day }日 { $weekday }
date-month = { $year }年{ $month }

## A circle's ledger

circle-number = 群号 { $number }
circle-and-table = 群号 { $circle } · 第 { $table } 桌
ledger = 亲友圈排行
ledger-unknown = 在这一桌打完一局，就能在这里看到亲友圈的排行。
ledger-standings = 排行
ledger-matches = 对局
ledger-manage = 管理
ledger-all-games = 全部游戏
ledger-evening = 今晚
ledger-month = 本月
ledger-all-time = 总榜
ledger-earlier = 往前
ledger-later = 往后
ledger-count = 共 { $matches } 场
ledger-count-struck = 共 { $matches } 场，另有 { $struck } 场作废
ledger-empty = 这里还没有计分的对局。
ledger-chart = 各场累计总分走势图
ledger-compared = 截至 { $when }（{ $ago }）与{ $name }核对的战绩。
ledger-last-match = 截至本机所知的最后一场：{ $when }。
ledger-missing = 之后的对局，等你下次坐上这个亲友圈的牌桌就会补齐。
ledger-devices = { $count } 台设备
ledger-left = 已退出
ledger-table = 第 { $number } 桌
ledger-missed = 你未参加
ledger-strike = 作废
ledger-restore = 恢复
ledger-struck-by = 由{ $name }作废
ledger-strike-why = 作废的对局仍留在列表里，但不计入排行。这一场的玩家和创建者可以作废或恢复。
ledger-manage-why = 更正不会删除任何记录。它会署上你的名字，随战绩一起传给其他成员。
ledger-no-corrections = 还没有任何更正。要作废某一场，请到“对局”。
ledger-undo = 撤销
ledger-did-strike = 作废了 { $when } 的对局
ledger-did-restore = 恢复了 { $when } 的对局
ledger-did-join = 把{ $device }并入{ $into }
ledger-did-separate = 把{ $device }重新分开
ledger-did-rename = 把亲友圈改名为{ $name }
ledger-did-leave = 退出了亲友圈
ledger-did-rejoin = 回到了亲友圈
ledger-new-name = 亲友圈的新名字
ledger-rename = 改名
ledger-join = 合并两行
ledger-join-why = 同一位牌友用过两台设备时使用。本人或创建者可合并。
ledger-join-first = 哪一行是某位牌友的另一台设备？
ledger-join-second = { $name }是谁的另一台设备？合并后用那一行的名字。
ledger-leave = 退出亲友圈
ledger-leave-why = 你的战绩会保留，其他成员会看到你已退出。再到这里的牌桌打一局就会回来。
ledger-rejoin = 重新加入
ledger-rejoin-why = 你已退出这个亲友圈，创建牌桌时不会再列出它。
not-corrected-unknown_circle = 找不到这个亲友圈。
not-corrected-not_a_member = 只有创建者和在亲友圈里打完过一局的人才能更正。
not-corrected-unknown_match = 这一场已经不计入亲友圈了。
not-corrected-unknown_member = 这位玩家不是亲友圈的成员。
not-corrected-not_your_match = 只有这一场的玩家和创建者才能作废或恢复。
not-corrected-not_your_row = 只有本人和创建者才能合并或分开两行。
not-corrected-one_row = 这两位已经是同一行了。
not-corrected-not_joined = 这台设备已经是单独的一行了。
not-corrected-too_many = 一个亲友圈里，每位成员最多更正 500 次，总共最多 5000 次。

## Moving to a new computer

move = 换新电脑
move-welcome = 我以前玩过
move-out-title = 在旧电脑上
move-out-why = 你的身份、战绩和亲友圈都装在一个文件里。把它带到新电脑上，牌友照样认得你。
move-secret = 请妥善保管：谁拿到它，谁就能冒充你。用完请删除。
move-out = 保存文件
move-in-title = 在新电脑上
move-in-why = 把文件拖进这个窗口，或者输入它的位置。本机原有的内容不会被覆盖。
move-path = 文件的位置
move-in = 导入
move-in-found = 导入 { $file }
move-working = 正在处理。战绩多的话要等一会儿。
move-players = 切换玩家
move-saved = 文件已保存。里面有你的私钥：谁拿到它，谁就能冒充你。不要交给别人，换好之后请删除。
move-arrived = 你现在是{ $name }，下次启动也是。带来了 { $matches } 场对局。本机原有的战绩仍留在原来的玩家名下。文件里有你的私钥，现在请删除它。
move-added = { $name }本来就在这台电脑上，所以只补上了缺少的内容，共 { $matches } 场对局。文件里有你的私钥，现在请删除它。
move-in-use = 另一个窗口正在使用这位玩家。请先关掉它，再重新选择。
not-moved-exists = 已经有同名的文件了。
not-moved-wrong_file = 这不是“换新电脑”保存的文件，那种文件的名字以 .ddzmove 结尾。本机没有任何改动。
not-moved-damaged = 文件已损坏或不完整。本机没有任何改动。请从旧电脑重新复制。
not-moved-newer = 这个文件来自更新版本的游戏。请先在本机安装那个版本。
not-moved-no_room = 这台电脑已有 64 位玩家，不能再添加了。
