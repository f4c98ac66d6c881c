## Mahjong: house rules

rule-ting-discard = 報聽的那張牌
rule-ting-discard-why = 扣著打：報聽時打出的牌背面朝上，別人看不到，也不能碰、槓、胡。
value-ting-discard-open = 明著打
value-ting-discard-hidden = 扣著打
rule-claims = 碰和槓
rule-claims-why = 別人打出的牌，是都能碰、槓，還是只有 6 點及以上的才能。
value-claims-any = 不限點數
value-claims-high = 6 點起
change-ting-discard-hidden = 扣牌報聽
change-claims-high = 6 點起碰槓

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
mj-characters = { $rank }萬
mj-dots = { $rank }筒
mj-bamboo = { $rank }條
mj-honour = { $rank ->
    [1] 東風
    [2] 南風
    [3] 西風
    [4] 北風
    [5] 紅中
    [6] 發財
   *[7] 白板
}
mj-face-down = 扣著的牌
settings-tile-indices = 牌面角標
mj-indices = 角標
mj-rules = 規則

## At the table

banker = 莊家
non_banker = 閒家
mj-banker-mark = 莊
mj-peng = 碰
mj-gang = 槓
mj-ting = 聽
mj-hu = 胡
mj-pass = 過
mj-discard = 出牌
mj-cancel = 取消
mj-gang-of = 槓{ $tile }
mj-wall = 餘牌
mj-wall-left = 牌牆還剩 { $count } 張
mj-discards-of = { $name }打過：{ $tiles }
mj-concealed = { $count } 張手牌
mj-from = ，來自{ $name }
mj-allows-ting = { $tile }，打出可聽{ $waits }
mj-waits = 聽
mj-waits-for = 聽{ $waits }
mj-points = { $points } 點
mj-unseen = 剩 { $count } 張
mj-never-wins = 不能胡
mj-self-draw-only = 只能自摸
mj-always-wins = 點炮也能胡
mj-short-points = { $points }點
mj-short-self-draw = 自摸{ $points }
mj-short-never = 不能胡
mj-short-unseen = 剩{ $count }

## The result

mj-drawn = 流局
mj-drawn-headline = 牌摸完了，沒有人胡
mj-drawn-nothing = 本局不計分，莊家連莊。
mj-drawn-gangs = 本局不計分，槓也不算，莊家連莊。
mj-won-self-draw = { $name } 自摸{ $tile }
mj-won-discard = { $name } 胡{ $tile }
mj-won-robbing = { $name } 搶槓胡{ $tile }
mj-supplied = 點炮
mj-cause-self_draw = 自摸
mj-cause-discard = 胡牌
mj-cause-robbing = 搶槓胡
mj-cause-peng = 碰
mj-cause-gang = 明槓
mj-cause-added_gang = 補槓
mj-cause-concealed_gang = 暗槓
mj-undeclared-discard = 未報聽點炮
mj-undeclared-robbing = 未報聽被搶槓
mj-undeclared-gang = 未報聽點槓
mj-each-pays = 其餘每家付 { $points }
mj-declared-each-pays = 對方已報聽，每家付 { $points }
mj-pays-alone = { $name } 付 { $points }
mj-pays-for-all = { $name } 包{ $shares ->
    [2] 兩家
   *[3] 三家
}：{ $points } × { $shares }
mj-pattern-seven_pairs = 七對
mj-pattern-seven_pairs-why = 七個對子，不能碰或槓。四張相同的算兩對。
mj-pattern-thirteen_orphans = 十三么
mj-pattern-thirteen_orphans-why = 所有的一、九和字牌各一張，其中一種成對。
mj-pattern-one_suit = 清一色
mj-pattern-one_suit-why = 整手牌只有一種花色，沒有字牌。
mj-pattern-dragon = 一條龍
mj-pattern-dragon-why = 有同一花色的一二三、四五六、七八九。

## Refusals

refused-must_discard = 請先打出一張牌
refused-no_high_wait = 聽的牌裡要有 6 點及以上的
refused-frozen = 報聽後不能換牌
refused-changes_waits = 這樣槓會改變聽的牌
refused-not_declared = 要先報聽才能胡
refused-not_a_win = 這張牌胡不了
refused-worth_too_little = 這張牌點數不夠
refused-unclaimable = 這張牌不能要
refused-wall_empty = 牌已經摸完了

## Keys

mj-keys-select = 選取，再按一次打出
mj-keys-value = 按點數選牌（0 是字牌）
mj-keys-discard = 出牌或繼續
mj-keys-gang = 槓；有幾種時再按 1、2、3
mj-keys-pass = 過
mj-keys-mouse = 用滑鼠：按一下選取一張牌，再點一次或向上拖就打出，右鍵取消。

## The rules pages

mj-rules-tiles = 基本玩法
mj-rules-claims = 碰和槓
mj-rules-ting = 聽和胡
mj-rules-patterns = 加倍牌型
mj-rules-scoring = 計分
mj-lesson-set = 萬、筒、條各從一到九，加上七種字牌，每種四張。數牌是幾就算幾點，字牌算 10 點。開啟「角標」，牌角會標出數字或字母。
mj-lesson-aim = 先湊成四組牌加一對將的人胡牌。一組是三張相同的牌，或者同一花色相連的三張。字牌不能相連。
mj-lesson-turn = 每人 13 張牌。從莊家開始，輪流摸一張、打一張。莊家胡牌或流局就連莊，別人胡牌則下家坐莊。
mj-lesson-peng = 碰：手裡有兩張相同的牌，誰打出第三張都可以碰，亮出後再打一張。箭頭指向打出這張牌的人。不能吃牌。
mj-lesson-gang = 槓：手裡有三張相同的牌，別人打出第四張就可以槓，再補摸一張。幾個人要同一張牌時，胡先於槓，槓先於碰。
mj-lesson-own-gang = 輪到自己時，可以把第四張加到碰過的牌上，或者把手裡的四張扣下。補槓的那張如果正是別人聽的牌，可以被搶槓胡。
mj-lesson-ting = 要先報聽才能胡。打出一張後只差一張就能胡，而且聽的牌裡有 6 點及以上的，就可以按「聽」。別人知道你報了聽，但不知道你聽什麼。報聽後不能換牌，也不能碰，摸什麼打什麼；不改變所聽的牌時仍然可以槓。
mj-lesson-hu = 1 點和 2 點的牌不能胡；3 到 5 點只能自摸；6 點及以上可以自摸，也可以胡別人打出的牌。幾個人同時能胡時，點炮者之後最近的一家胡。
mj-lesson-patterns = 胡這些牌型，點數翻倍。同時有幾種也只翻一次。
mj-score-self-draw = 自摸
mj-score-self-draw-pays = 其餘每家付兩倍點數：各付 18。
mj-score-declared = 已報聽的人點炮
mj-score-declared-pays = 其餘每家按點數付：各付 9。
mj-score-undeclared = 沒報聽的人點炮
mj-score-undeclared-pays = 點炮者包賠：四人時付 27。
mj-score-gang = 明槓、補槓
mj-score-gang-pays = 其餘每家按點數付：各付 7。沒報聽的人點槓，一人包賠。
mj-score-concealed = 暗槓
mj-score-concealed-pays = 其餘每家付兩倍點數：各付 14。
mj-lesson-scoring = 有人胡牌時，所有人的槓一起結算。牌摸完還沒有人胡就是流局，槓也不計分。
mj-surprises = 扣點點和一般麻將有三處不同
mj-surprise-1 = 先報聽才能胡，聽的牌裡要有 6 點及以上的。報聽後不能換牌。
mj-surprise-2 = 胡幾點就算幾分，字牌算 10 點。1、2 點不能胡，3 到 5 點只能自摸。
mj-surprise-3 = 沒報聽就點炮或點槓，要一人包賠；報聽之後點的，各家各付。
