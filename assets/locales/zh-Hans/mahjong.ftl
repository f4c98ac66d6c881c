## Mahjong: house rules

rule-ting-discard = 报听的那张牌
rule-ting-discard-why = 扣着打：报听时打出的牌背面朝上，别人看不到，也不能碰、杠、胡。
value-ting-discard-open = 明着打
value-ting-discard-hidden = 扣着打
rule-claims = 碰和杠
rule-claims-why = 别人打出的牌，是都能碰、杠，还是只有 6 点及以上的才能。
value-claims-any = 不限点数
value-claims-high = 6 点起
change-ting-discard-hidden = 扣牌报听
change-claims-high = 6 点起碰杠

## Tiles

mj-rank = { $rank ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
   *[9] 九
}
mj-characters = { $rank }万
mj-dots = { $rank }筒
mj-bamboo = { $rank }条
mj-honour = { $rank ->
    [1] 东风
    [2] 南风
    [3] 西风
    [4] 北风
    [5] 红中
    [6] 发财
   *[7] 白板
}
mj-face-down = 扣着的牌
settings-tile-indices = 牌面角标
mj-indices = 角标
mj-rules = 规则

## At the table

banker = 庄家
non_banker = 闲家
mj-banker-mark = 庄
mj-peng = 碰
mj-gang = 杠
mj-ting = 听
mj-hu = 胡
mj-pass = 过
mj-discard = 出牌
mj-cancel = 取消
mj-gang-of = 杠{ $tile }
mj-wall = 余牌
mj-wall-left = 牌墙还剩 { $count } 张
mj-discards-of = { $name }打过：{ $tiles }
mj-concealed = { $count } 张手牌
mj-from = ，来自{ $name }
mj-allows-ting = { $tile }，打出可听{ $waits }
mj-waits = 听
mj-waits-for = 听{ $waits }
mj-points = { $points } 点
mj-unseen = 剩 { $count } 张
mj-never-wins = 不能胡
mj-self-draw-only = 只能自摸
mj-always-wins = 点炮也能胡
mj-short-points = { $points }点
mj-short-self-draw = 自摸{ $points }
mj-short-never = 不能胡
mj-short-unseen = 剩{ $count }

## The result

mj-drawn = 流局
mj-drawn-headline = 牌摸完了，没有人胡
mj-drawn-nothing = 本局不计分，庄家连庄。
mj-drawn-gangs = 本局不计分，杠也不算，庄家连庄。
mj-won-self-draw = { $name } 自摸{ $tile }
mj-won-discard = { $name } 胡{ $tile }
mj-won-robbing = { $name } 抢杠胡{ $tile }
mj-supplied = 点炮
mj-cause-self_draw = 自摸
mj-cause-discard = 胡牌
mj-cause-robbing = 抢杠胡
mj-cause-peng = 碰
mj-cause-gang = 明杠
mj-cause-added_gang = 补杠
mj-cause-concealed_gang = 暗杠
mj-undeclared-discard = 未报听点炮
mj-undeclared-robbing = 未报听被抢杠
mj-undeclared-gang = 未报听点杠
mj-each-pays = 其余每家付 { $points }
mj-declared-each-pays = 对方已报听，每家付 { $points }
mj-pays-alone = { $name } 付 { $points }
mj-pays-for-all = { $name } 包{ $shares ->
    [2] 两家
   *[3] 三家
}：{ $points } × { $shares }
mj-pattern-seven_pairs = 七对
mj-pattern-seven_pairs-why = 七个对子，不能碰或杠。四张相同的算两对。
mj-pattern-thirteen_orphans = 十三幺
mj-pattern-thirteen_orphans-why = 所有的一、九和字牌各一张，其中一种成对。
mj-pattern-one_suit = 清一色
mj-pattern-one_suit-why = 整手牌只有一种花色，没有字牌。
mj-pattern-dragon = 一条龙
mj-pattern-dragon-why = 有同一花色的一二三、四五六、七八九。

## Refusals

refused-must_discard = 请先打出一张牌
refused-no_high_wait = 听的牌里要有 6 点及以上的
refused-frozen = 报听后不能换牌
refused-changes_waits = 这样杠会改变听的牌
refused-not_declared = 要先报听才能胡
refused-not_a_win = 这张牌胡不了
refused-worth_too_little = 这张牌点数不够
refused-unclaimable = 这张牌不能要
refused-wall_empty = 牌已经摸完了

## Keys

mj-keys-select = 选中，再按一次打出
mj-keys-value = 按点数选牌（0 是字牌）
mj-keys-discard = 出牌或继续
mj-keys-gang = 杠；有几种时再按 1、2、3
mj-keys-pass = 过
mj-keys-mouse = 用鼠标：单击选中一张牌，再点一次或向上拖就打出，右键取消。

## The rules pages

mj-rules-tiles = 基本玩法
mj-rules-claims = 碰和杠
mj-rules-ting = 听和胡
mj-rules-patterns = 加倍牌型
mj-rules-scoring = 计分
mj-lesson-set = 万、筒、条各从一到九，加上七种字牌，每种四张。数牌是几就算几点，字牌算 10 点。打开“角标”，牌角会标出数字或字母。
mj-lesson-aim = 先凑成四组牌加一对将的人胡牌。一组是三张相同的牌，或者同一花色相连的三张。字牌不能相连。
mj-lesson-turn = 每人 13 张牌。从庄家开始，轮流摸一张、打一张。庄家胡牌或流局就连庄，别人胡牌则下家坐庄。
mj-lesson-peng = 碰：手里有两张相同的牌，谁打出第三张都可以碰，亮出后再打一张。箭头指向打出这张牌的人。不能吃牌。
mj-lesson-gang = 杠：手里有三张相同的牌，别人打出第四张就可以杠，再补摸一张。几个人要同一张牌时，胡先于杠，杠先于碰。
mj-lesson-own-gang = 轮到自己时，可以把第四张加到碰过的牌上，或者把手里的四张扣下。补杠的那张如果正是别人听的牌，可以被抢杠胡。
mj-lesson-ting = 要先报听才能胡。打出一张后只差一张就能胡，而且听的牌里有 6 点及以上的，就可以按“听”。别人知道你报了听，但不知道你听什么。报听后不能换牌，也不能碰，摸什么打什么；不改变所听的牌时仍然可以杠。
mj-lesson-hu = 1 点和 2 点的牌不能胡；3 到 5 点只能自摸；6 点及以上可以自摸，也可以胡别人打出的牌。几个人同时能胡时，点炮者之后最近的一家胡。
mj-lesson-patterns = 胡这些牌型，点数翻倍。同时有几种也只翻一次。
mj-score-self-draw = 自摸
mj-score-self-draw-pays = 其余每家付两倍点数：各付 18。
mj-score-declared = 已报听的人点炮
mj-score-declared-pays = 其余每家按点数付：各付 9。
mj-score-undeclared = 没报听的人点炮
mj-score-undeclared-pays = 点炮者包赔：四人时付 27。
mj-score-gang = 明杠、补杠
mj-score-gang-pays = 其余每家按点数付：各付 7。没报听的人点杠，一人包赔。
mj-score-concealed = 暗杠
mj-score-concealed-pays = 其余每家付两倍点数：各付 14。
mj-lesson-scoring = 有人胡牌时，所有人的杠一起结算。牌摸完还没有人胡就是流局，杠也不计分。
mj-surprises = 扣点点和普通麻将有三处不同
mj-surprise-1 = 先报听才能胡，听的牌里要有 6 点及以上的。报听后不能换牌。
mj-surprise-2 = 胡几点就算几分，字牌算 10 点。1、2 点不能胡，3 到 5 点只能自摸。
mj-surprise-3 = 没报听就点炮或点杠，要一人包赔；报听之后点的，各家各付。
