//! Invitations, long texts and namesakes.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::desktop::{Desktop, Launch};
use crate::friends::{CODE, Friend};
use crate::lan;

impl Desktop {
    pub(crate) fn fill_clipboard(&self, text: &str) {
        let mut xclip = (self.run("xclip").args(["-selection", "clipboard"]))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        (xclip.stdin.take().unwrap().write_all(text.as_bytes())).unwrap();
        xclip.wait().unwrap();
    }

    fn clipboard(&self) -> String {
        let xclip = self
            .run("xclip")
            .args(["-selection", "clipboard", "-o"])
            .output();
        String::from_utf8(xclip.unwrap().stdout).unwrap()
    }

    /// In place of what the field holds.
    fn paste(&self, id: &str, text: &str) {
        self.fill_clipboard(text);
        self.click(id);
        self.keys("ctrl+a ctrl+v");
    }
}

#[test]
fn the_lobby_follows_its_addresses_and_its_invitation_can_be_pasted_whole() {
    lan::inside(|lan| {
        lan.add_adapter(1, "docker0", "172.17.0.1/16");
        let host = Desktop::hosting(CODE, Launch::default());
        let lobby = host.reads("or 172.17.0.1:7757 (docker0, virtual)");
        assert_eq!(lobby.name_of("addresses"), "10.77.0.1:7757");
        lan.readdress(1);
        host.reads("10.77.0.101:7757");
        host.check_and_photograph("lobby-addresses");
        host.click("copy");
        host.reads("Invitation copied");

        let guest = Desktop::open(&Launch {
            host: 2,
            ..Launch::default()
        });
        guest.click("join");
        guest.paste("address", "10.77.0.256");
        guest.keys("Return");
        assert!(!guest.reads("Type the address from").shows("connecting"));
        guest.paste("address", &format!("Ada:\n{}\n", host.clipboard()));
        guest.keys("Return");
        guest.sees("screen-lobby");
    });
}

#[test]
fn long_texts_are_refused_in_words_and_namesakes_get_numbers() {
    lan::inside(|lan| {
        let host = Desktop::hosting(&format!("{CODE} --bots 1 --clock 0"), Launch::default());
        let mut friend = Friend::at(&lan, 2, "Tester", "join 10.77.0.1");
        let table = host.sees("screen-table");
        assert_eq!(table.name_of("seat-0"), "Tester (1)");
        assert!(table.says("Tester (2)"));
        friend.send(json!({"do": "say", "text": "Hi"}));
        host.click("chat");
        host.reads("Tester (2): Hi");

        let long = "好".repeat(58) + "，别出炸弹";
        host.paste("type-chat", &long);
        host.reads("63 characters, and at most 60");
        host.check_and_photograph("chat-too-long");
        host.keys("Return");
        host.paste("type-chat", &"好".repeat(501));
        let screen = host.reads("too long for this field");
        assert_eq!(screen.find("type-chat").unwrap().typed, Some(long));
        assert!(!screen.offers("send"));
    });
}
