## Phones, in the window and on their page

invite-phone = Invite a phone
phones-scan = Scan this with the phone's camera, on the same Wi-Fi. WeChat's scanner may not open it.
phones-type = Or type this into its browser
phones-other-address = Another address
phones-here = On phones: { $names }
phones-nobody = No phone has come in yet.
phones-claim = Give the seat to a phone
phones-claim-scan = Whoever scans this gets the seat, cards and points of { $name }. It works once, so show it to nobody else.
trouble-no_page = This copy of the game was built without npm, so it has no page for phones. Install Node.js and npm and build it with scripts/play, or let another computer host.
seat-asleep = Asleep
seat-phone = Phone
page-join = Sit down
page-knocking = The host is being asked to let you in.
page-seeking = Stay on the same Wi-Fi. This page comes back by itself, also under a new host.
page-replaced = The table is open in another tab
page-take-back = Play here
page-spent-claim = That code for a seat is used up. Ask the host for a new one, or join as a newcomer.
page-seat-moved = Your seat has gone to another phone or computer.
