## Phones, in the window and on their page

invite-phone = 邀請手機
phones-scan = 手機連上同一個 Wi-Fi，用相機掃碼。微信的掃一掃可能打不開。
phones-type = 也可以在手機瀏覽器裡輸入
phones-other-address = 換一個位址
phones-here = 用手機的牌友：{ $names }
phones-nobody = 還沒有手機加入。
phones-claim = 把座位交給手機
phones-claim-scan = 掃碼的人會接過{ $name }的座位、手牌和分數。此碼只能用一次，別給其他人看。
trouble-no_page = 這份遊戲編譯時沒有 npm，所以不帶手機頁面。請安裝 Node.js 和 npm 後用 scripts/play 重新編譯，或者讓另一台電腦當房主。
seat-asleep = 待機
seat-phone = 手機
page-join = 入座
page-knocking = 正在請房主放你進來。
page-seeking = 請留在同一個 Wi-Fi。頁面會自動回到牌桌，換了房主也一樣。
page-replaced = 牌桌已在另一個分頁開啟
page-take-back = 在這裡玩
page-spent-claim = 這個座位碼已經失效。請向房主再要一個，或者以新玩家的身分加入。
page-seat-moved = 你的座位已轉到另一支手機或電腦。
