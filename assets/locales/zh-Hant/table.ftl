
## Speech

say-pass-0 = 不要
say-pass-1 = 過
say-pass-2 = 要不起
say-rank = { $rank ->
    [r3] 三
    [r4] 四
    [r5] 五
    [r6] 六
    [r7] 七
    [r8] 八
    [r9] 九
    [rT] 十
    [rJ] J
    [rQ] Q
    [rK] K
    [rA] A
    [r2] 二
    [rB] 小王
   *[rR] 大王
}
say-pair = 對{ $rank }
say-trio = 三個{ $rank }
say-one-left = { $play }，我就剩一張牌了
say-two-left = { $play }，我就剩兩張牌了
say-hu = 胡了
say-self-draw = 自摸，胡了
settings-speech = 語音
settings-speech-quieter = 語音小聲些
settings-speech-louder = 語音大聲些
settings-no-speech = 語音報牌只在 Windows 和 macOS 上提供。

## Each game's quick phrases, emotes and things to throw

phrase-8 = 隊友，配合得真好！
phrase-9 = 你是地主派來的吧？
phrase-10 = 讓我走，別攔我！
phrase-11 = 小心我有炸彈喔！
phrase-12 = 我悶到底，不看！
phrase-13 = 你肯定在唬我！
phrase-14 = 有膽就來比一比！
phrase-15 = 惹不起，我撤了。
phrase-16 = 就差一張啦！
phrase-17 = 我的牌都在誰手裡？
phrase-18 = 多謝多謝，正缺它！
phrase-19 = 這張應該沒人要吧？
chat-shows = 亮牌：{ $cards }
gesture-laugh = 大笑
gesture-cry = 大哭
gesture-angry = 生氣
gesture-cool = 得意
gesture-sweat = 冒汗
gesture-sleepy = 想睡
gesture-flower = 送花
gesture-egg = 丟雞蛋
gesture-tea = 倒茶
friend-more = 互動
friend-mute = 隱藏發言
friend-unmute = 取消隱藏

## Results and honours

see-table = 看牌桌
see-result = 看結算
sheet-hands = 每局得分
sheet-earlier = 前幾局
sheet-later = 後幾局
sheet-chart = 走勢圖
save-picture = 儲存圖片
picture-saved = 圖片已儲存，可以傳給朋友了。
no-picture = 這個視窗無法存成圖片，請改用系統截圖。
champion = 冠軍：{ $name }
honour-shared = { $count } 人並列
honour-bomb = 炸彈王
honour-spring = 春天王
honour-self_draw = 自摸王
honour-gang = 槓牌王
honour-deal_in = 放槍王
honour-blind_win = 悶牌王
honour-comparison_won = 比牌王
replay-speed = 速度：{ $times } 倍
replay-next = 下一局

## Habits

partner = 隊友
undo = 悔牌
mj-no-ting = 過
mj-ask-ting = 打這張可以聽牌，要報聽嗎？
zjh-plan-fold = 輪到就棄牌
zjh-plan-call = 跟到底
zjh-show = 亮牌
settings-large-text = 大字
settings-play = 出牌
settings-auto-pass = 要不起時自動不出
settings-pace = 電腦速度
pace-200 = 慢
pace-100 = 適中
pace-50 = 快
page-auto-pass = 自動不出
welcome = 歡迎
welcome-text = 朋友們會看到這個暱稱和頭像。可以直接用，也可以換，上桌以後照樣能改。
welcome-keep = 就這樣
profile = 暱稱頭像
dissolve-ask = 大家表決期間牌局暫停。解散後沒打完的一局作廢，總分保留。
dissolve-alone-ask = 這一場馬上結束。沒打完的一局作廢，總分保留。
tables-return = 回到座位
rules-changed = 改動：{ $rules }
