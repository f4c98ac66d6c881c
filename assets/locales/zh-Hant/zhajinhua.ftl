## House rules, keys and refusals

rule-235 = 235 吃豹子
rule-235-why = 不同花的 2、3、5 能贏豹子，遇到其他牌型則是最小的牌。
change-235-off = 235 不吃豹子
zjh-keys-look = 看牌
zjh-keys-call = 跟注
zjh-keys-raise = 加注
zjh-keys-stake = 再選加到多少（0 代表 10）
zjh-keys-compare = 比牌
zjh-keys-rival = 再選和誰比
zjh-keys-fold = 棄牌
zjh-keys-mouse = 用滑鼠：點自己的牌就是看牌，比牌時點對手。按右鍵取消選擇。
refused-already_looked = 你已經看過牌了
refused-raise_too_low = 加注必須高於目前單注
refused-raise_too_high = 單注最多加到 10
refused-too_early = 第 2 輪起才能比牌
refused-no_such_rival = 請選一位還在局中的對手

## The table

blind = 悶牌
seen = 已看牌
zjh-folded = 已棄牌
zjh-out = 比牌輸
zjh-dealer = 莊家
zjh-winner = 贏家
zjh-high_card = 散牌
zjh-pair = 對子
zjh-straight = 順子
zjh-flush = 金花
zjh-straight_flush = 順金
zjh-triple = 豹子
zjh-face-down = 牌面朝下
zjh-pot = 底池
zjh-stake = 單注
zjh-round = 輪數
zjh-paid = 已下 { $paid }
zjh-look = 看牌
zjh-fold = 棄牌
zjh-call = 跟注 · { $cost }
zjh-raise = 加注 · { $cost }
zjh-top-stake = 單注已封頂
zjh-compare = 比牌 · { $cost }
zjh-compare-later = 第 { $round } 輪起可比牌
zjh-which-stake = 單注加到
zjh-cost = 付 { $cost }
zjh-which-rival = 和誰比牌？要付 { $cost } 分
zjh-compare-with = 和{ $name }比牌
zjh-called = 跟注 { $paid }
zjh-raised = 加注到 { $stake }
zjh-compared = 比牌
zjh-calling = 跟注
zjh-comparing = 比牌
zjh-wins = 比牌贏
zjh-beats = { $winner }比牌贏了{ $loser }

## The result

zjh-takes = { $name } 贏得底池 { $pot } 分
zjh-split = { $count } 人平分底池 { $pot } 分
zjh-outshown = 開牌輸
zjh-not-shown = 未亮牌
zjh-by-folding = 第 { $round } 輪，其他人都已出局。
zjh-by-comparing = 第 { $round } 輪，比牌分出勝負。
zjh-by-showdown = 打滿 { $round } 輪，開牌定勝負。

## The quick duel

title-duel = 炸金花 · 快速比牌
zjh-again = 再來一把
zjh-duel-win = 你贏了
zjh-duel-lose = 你輸了
zjh-duel-tie = 平手
zjh-tally = 勝 { $won } · 負 { $lost } · 平 { $tied }

## How to play

zjh-rules-aim = 目標
zjh-rules-hands = 牌型
zjh-rules-turns = 輪到你時
zjh-rules-ending = 結束
zjh-rules-deal = 二到八人，每人往底池放 1 分，各發三張扣著的牌。靠牌大也好，靠膽大也好，留到最後的人贏走底池。
zjh-rules-looking = 沒看牌叫悶牌，跟一次只付一個單注；看牌以後要付雙倍。隨時都可以看牌，但大家都會知道你看過了。
zjh-rules-points = 籌碼只是分數，總分可以是負數。每局輪流坐莊，由莊家的下家先說話。
zjh-share = 機率 { $share }
zjh-rules-alike = 牌型相同就比點數，對子先比對子，再比單張。A 最大，但 A、2、3 是最小的順子，K、A、2 不算順子。花色不分大小。
zjh-rules-235 = 不同花的 2、3、5 是最小的牌，卻能贏豹子（房主可以關掉這條規則）。開牌時，只有其他人全是豹子或同樣的 235，它才算贏。
zjh-rules-betting = 想留在局中就跟注。也可以加注：單注從 1 起，最多加到 10，並按新的單注付一次。不管之前下過多少，每一輪都要付足。
zjh-rules-comparing = 從第 2 輪起，可以付兩倍的跟注，和任何一位還在局中的人比牌。牌小的出局，一樣大則發起的人出局。大家只知道誰贏了。
zjh-rules-folding = 棄牌就是放棄這一局，已經下的分不退。逾時也算棄牌。
zjh-rules-winning = 最後剩下的人贏得底池。打滿 20 輪還剩不止一人，就一起開牌：最大的贏，一樣大的平分。
zjh-rules-showing = 一局結束後，你能看到自己的牌、和你比過的牌，以及開牌時亮出的牌。其餘的牌都不公開，回放裡也一樣。
zjh-rules-audit = 每局結束後，每位玩家的電腦都會驗證沒有人做牌。驗證不會公開任何暗牌，棄掉的牌仍然保密。
