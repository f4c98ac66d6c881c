# The network check. `doudizhu doctor` prints the English too, so each message is one line with
# plain arguments.
doctor = Network check
doctor-network = Network
doctor-open = Check the network
doctor-busy = Listening to the network, and calling the tables on it…
doctor-failed = The network cannot be checked: { $cause }
doctor-address = The host's address, if you know it, such as 192.168.1.20
doctor-again = Check again

doctor-interfaces = This computer
doctor-interfaces-none = No network is connected
doctor-interface-lan = { $name } { $address }
doctor-interface-self_assigned = { $name } { $address } (no router)
doctor-interface-vpn = { $name } { $address } (VPN)
doctor-interface-virtual = { $name } { $address } (virtual)
doctor-multicast-works = Multicast works: other devices are heard
doctor-multicast-alone = Multicast is sent, but no other device is heard
doctor-multicast-blocked = Multicast is blocked on this computer
doctor-multicast-unused = No other device is heard, as is usual here
doctor-port-number = Port { $port }
doctor-port-usual = Free for a table
doctor-port-other = Free for a table; { $usual } is already in use
doctor-port-hosting = A table on this computer is listening
doctor-port-denied = The system does not let the game listen

doctor-hosts = Tables
doctor-hosts-none = None was heard
doctor-host-named = { $name } at { $address }
doctor-host-unheard = { $address }
doctor-answer-game = The game answers
doctor-answer-other_version = Its network version is { $theirs }, and yours is { $ours }
doctor-answer-other_program = Something answers, but not the game
doctor-answer-refused = The computer is there, but the port is closed
doctor-answer-silence = No answer
doctor-answer-unreachable = There is no way to that address
doctor-answer-forbidden = This computer did not let the call out

doctor-verdict-healthy = The network is fine
doctor-verdict-healthy-advice = The table at { $address } is in the list, and it answers.
doctor-verdict-own_table = The table is on this computer
doctor-verdict-own_table-advice = To see whether others can get in, have a friend run this check with { $address }.
doctor-verdict-by_address_only = The game answers, but its table is not in the list
doctor-verdict-by_address_only-advice = Join by typing its address: { $address }
doctor-verdict-cannot_join = The table at { $address } cannot be joined
doctor-verdict-cannot_join-advice = Running this check on the host's computer too may tell you more.
doctor-verdict-no_table = No table was found
doctor-verdict-no_table-advice = Check again with the address from the host's lobby, to narrow down the cause.
doctor-verdict-here-advice = The cause seems to be on this computer.

doctor-causes-one = The likely cause
doctor-causes-several = Possible causes, the likeliest first
doctor-cause-no_network = This computer is not on a local network
doctor-cause-no_network-advice = Connect it to the same Wi-Fi or router as the host. A phone's hotspot will do.
doctor-cause-not_hosting = The table is not open
doctor-cause-not_hosting-advice = One of you clicks "Host a table", opens it, and leaves the game running.
doctor-cause-wrong_address = The address or name is wrong
doctor-cause-wrong_address-advice = Compare it with the host's lobby. An address can change from one day to the next.
doctor-cause-own_firewall = A firewall on this computer
doctor-cause-own_firewall-advice = Allow doudizhu through it. On Windows set the network to Private; on macOS allow Local Network access.
doctor-cause-host_firewall = A firewall on the host's computer
doctor-cause-host_firewall-advice = The host allows doudizhu through it, and turns off any VPN. On Windows, the host sets the network to Private.
doctor-cause-isolation = The Wi-Fi keeps its devices apart
doctor-cause-isolation-advice = Guest, hotel and campus Wi-Fi often do. Use the main Wi-Fi or a phone's hotspot, or turn off the router's "AP isolation".
doctor-cause-vpn = A VPN or proxy on this computer
doctor-cause-vpn-advice = Turn it off while you play, or turn on its setting that allows the local network.
doctor-cause-other_subnet = The host is on another subnet
doctor-cause-other_subnet-advice = Connect both computers to the same router. Their addresses then usually differ only in the last number.
doctor-cause-other_version = The host has another version of the game
doctor-cause-other_version-advice = Install the same version on both computers.
doctor-cause-other_program = Another program has that port
doctor-cause-other_program-advice = Type the whole address from the host's lobby, with the number after the colon.
doctor-cause-no_multicast = The table's announcements are lost on the way
doctor-cause-no_multicast-advice = The router or a firewall drops multicast (mDNS, UDP port 5353). Play itself does not need it.

crash-notice = The game crashed the last time it ran. If you report that, please send this log with it:
