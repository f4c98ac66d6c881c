## House rules, keys and refusals

rule-235 = 235 吃豹子
rule-235-why = 不同花的 2、3、5 能赢豹子，遇到其他牌型则是最小的牌。
change-235-off = 235 不吃豹子
zjh-keys-look = 看牌
zjh-keys-call = 跟注
zjh-keys-raise = 加注
zjh-keys-stake = 再选加到多少（0 代表 10）
zjh-keys-compare = 比牌
zjh-keys-rival = 再选和谁比
zjh-keys-fold = 弃牌
zjh-keys-mouse = 用鼠标：点自己的牌就是看牌，比牌时点对手。按右键取消选择。
refused-already_looked = 你已经看过牌了
refused-raise_too_low = 加注必须高于当前单注
refused-raise_too_high = 单注最多加到 10
refused-too_early = 第 2 轮起才能比牌
refused-no_such_rival = 请选一位还在局中的对手

## The table

blind = 闷牌
seen = 已看牌
zjh-folded = 已弃牌
zjh-out = 比牌输
zjh-dealer = 庄家
zjh-winner = 赢家
zjh-high_card = 散牌
zjh-pair = 对子
zjh-straight = 顺子
zjh-flush = 金花
zjh-straight_flush = 顺金
zjh-triple = 豹子
zjh-face-down = 牌面朝下
zjh-pot = 底池
zjh-stake = 单注
zjh-round = 轮数
zjh-paid = 已下 { $paid }
zjh-look = 看牌
zjh-fold = 弃牌
zjh-call = 跟注 · { $cost }
zjh-raise = 加注 · { $cost }
zjh-top-stake = 单注已封顶
zjh-compare = 比牌 · { $cost }
zjh-compare-later = 第 { $round } 轮起可比牌
zjh-which-stake = 单注加到
zjh-cost = 付 { $cost }
zjh-which-rival = 和谁比牌？要付 { $cost } 分
zjh-compare-with = 和{ $name }比牌
zjh-called = 跟注 { $paid }
zjh-raised = 加注到 { $stake }
zjh-compared = 比牌
zjh-calling = 跟注
zjh-comparing = 比牌
zjh-wins = 比牌赢
zjh-beats = { $winner }比牌赢了{ $loser }

## The result

zjh-takes = { $name } 赢得底池 { $pot } 分
zjh-split = { $count } 人平分底池 { $pot } 分
zjh-outshown = 开牌输
zjh-not-shown = 未亮牌
zjh-by-folding = 第 { $round } 轮，其他人都已出局。
zjh-by-comparing = 第 { $round } 轮，比牌分出胜负。
zjh-by-showdown = 打满 { $round } 轮，开牌定胜负。

## The quick duel

title-duel = 炸金花 · 快速比牌
zjh-again = 再来一把
zjh-duel-win = 你赢了
zjh-duel-lose = 你输了
zjh-duel-tie = 平局
zjh-tally = 胜 { $won } · 负 { $lost } · 平 { $tied }

## How to play

zjh-rules-aim = 目标
zjh-rules-hands = 牌型
zjh-rules-turns = 轮到你时
zjh-rules-ending = 结束
zjh-rules-deal = 二到八人，每人往底池放 1 分，各发三张扣着的牌。靠牌大也好，靠胆大也好，留到最后的人赢走底池。
zjh-rules-looking = 没看牌叫闷牌，跟一次只付一个单注；看牌以后要付双倍。随时都可以看牌，但大家都会知道你看过了。
zjh-rules-points = 筹码只是分数，总分可以是负数。每局轮流坐庄，由庄家的下家先说话。
zjh-share = 概率 { $share }
zjh-rules-alike = 牌型相同就比点数，对子先比对子，再比单张。A 最大，但 A、2、3 是最小的顺子，K、A、2 不算顺子。花色不分大小。
zjh-rules-235 = 不同花的 2、3、5 是最小的牌，却能赢豹子（房主可以关掉这条规则）。开牌时，只有其他人全是豹子或同样的 235，它才算赢。
zjh-rules-betting = 想留在局中就跟注。也可以加注：单注从 1 起，最多加到 10，并按新的单注付一次。不管之前下过多少，每一轮都要付足。
zjh-rules-comparing = 从第 2 轮起，可以付两倍的跟注，和任何一位还在局中的人比牌。牌小的出局，一样大则发起的人出局。大家只知道谁赢了。
zjh-rules-folding = 弃牌就是放弃这一局，已经下的分不退。超时也算弃牌。
zjh-rules-winning = 最后剩下的人赢得底池。打满 20 轮还剩不止一人，就一起开牌：最大的赢，一样大的平分。
zjh-rules-showing = 一局结束后，你能看到自己的牌、和你比过的牌，以及开牌时亮出的牌。其余的牌都不公开，回放里也一样。
zjh-rules-audit = 每局结束后，每位玩家的电脑都会验证没有人做牌。验证不会公开任何暗牌，弃掉的牌仍然保密。
