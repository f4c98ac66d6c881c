## Phones, in the window and on their page

invite-phone = 邀请手机
phones-scan = 手机连上同一个 Wi-Fi，用相机扫码。微信的扫一扫可能打不开。
phones-type = 也可以在手机浏览器里输入
phones-other-address = 换一个地址
phones-here = 用手机的牌友：{ $names }
phones-nobody = 还没有手机加入。
phones-claim = 把座位交给手机
phones-claim-scan = 扫码的人会接过{ $name }的座位、手牌和分数。此码只能用一次，别给其他人看。
trouble-no_page = 这份游戏编译时没有 npm，所以不带手机页面。请安装 Node.js 和 npm 后用 scripts/play 重新编译，或者让另一台电脑当房主。
seat-asleep = 锁屏
seat-phone = 手机
page-join = 入座
page-knocking = 正在请房主放你进来。
page-seeking = 请留在同一个 Wi-Fi。页面会自动回到牌桌，换了房主也一样。
page-replaced = 牌桌已在另一个标签页打开
page-take-back = 在这里玩
page-spent-claim = 这个座位码已经失效。请向房主再要一个，或者作为新玩家加入。
page-seat-moved = 你的座位已转到另一部手机或电脑。
