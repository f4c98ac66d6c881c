
## Speech

say-pass-0 = 不要
say-pass-1 = 过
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
    [rJ] 勾
    [rQ] 圈
    [rK] K
    [rA] 尖
    [r2] 二
    [rB] 小王
   *[rR] 大王
}
say-pair = 对{ $rank }
say-trio = 三个{ $rank }
say-one-left = { $play }，我就剩一张牌了
say-two-left = { $play }，我就剩两张牌了
say-hu = 胡了
say-self-draw = 自摸，胡了
settings-speech = 语音
settings-speech-quieter = 语音小声些
settings-speech-louder = 语音大声些
settings-no-speech = 语音报牌只在 Windows 和 macOS 上提供。

## Each game's quick phrases, emotes and things to throw

phrase-8 = 队友，配合得真好！
phrase-9 = 你是地主派来的吧？
phrase-10 = 让我走，别拦我！
phrase-11 = 小心我有炸弹哦！
phrase-12 = 我闷到底，不看！
phrase-13 = 你肯定在诈我！
phrase-14 = 有胆就来比一比！
phrase-15 = 惹不起，我撤了。
phrase-16 = 就差一张啦！
phrase-17 = 我的牌都在谁手里？
phrase-18 = 多谢多谢，正缺它！
phrase-19 = 这张应该没人要吧？
chat-shows = 亮牌：{ $cards }
gesture-laugh = 大笑
gesture-cry = 大哭
gesture-angry = 生气
gesture-cool = 得意
gesture-sweat = 冒汗
gesture-sleepy = 犯困
gesture-flower = 送花
gesture-egg = 扔鸡蛋
gesture-tea = 倒茶
friend-more = 互动
friend-mute = 屏蔽发言
friend-unmute = 取消屏蔽

## Results and honours

see-table = 看牌桌
see-result = 看结算
sheet-hands = 每局得分
sheet-earlier = 前几局
sheet-later = 后几局
sheet-chart = 走势图
save-picture = 保存图片
picture-saved = 图片已保存，可以发给朋友了。
no-picture = 这个窗口没法存成图片，请改用系统截图。
champion = 冠军：{ $name }
honour-shared = { $count } 人并列
honour-bomb = 炸弹王
honour-spring = 春天王
honour-self_draw = 自摸王
honour-gang = 杠牌王
honour-deal_in = 点炮王
honour-blind_win = 闷牌王
honour-comparison_won = 比牌王
replay-speed = 速度：{ $times } 倍
replay-next = 下一局

## Habits

partner = 队友
undo = 悔牌
mj-no-ting = 过
mj-ask-ting = 打这张可以听牌，要报听吗？
zjh-plan-fold = 轮到就弃牌
zjh-plan-call = 跟到底
zjh-show = 亮牌
settings-large-text = 大字
settings-play = 出牌
settings-auto-pass = 要不起时自动不出
settings-pace = 电脑速度
pace-200 = 慢
pace-100 = 适中
pace-50 = 快
page-auto-pass = 自动不出
welcome = 欢迎
welcome-text = 朋友们会看到这个昵称和头像。可以直接用，也可以换，上桌以后照样能改。
welcome-keep = 就这样
profile = 昵称头像
dissolve-ask = 大家表决期间牌局暂停。解散后没打完的一局作废，总分保留。
dissolve-alone-ask = 这一场马上结束。没打完的一局作废，总分保留。
tables-return = 回到座位
rules-changed = 改动：{ $rules }
