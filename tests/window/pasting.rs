//! Invitations, long texts and namesakes.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::desktop::{Desktop, Launch};
use crate::friends::{CODE, Friend};
use crate::lan;
use crate::looks::overlap;

impl Desktop {
    pub(crate) fn fill_clipboard(&self, text: &str) {
        let mut xclip = (self.run("xclip").args(["-selection", "clipboard"]))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        (xclip.stdin.take().unwrap().write_all(text.as_bytes())).unwrap();
        xclip.wait().unwrap();
        // It goes into the background before it owns the clipboard.
        self.wait("the clipboard", |_| self.clipboard() == text);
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
        let warned = host.reads("63 characters, and at most 60");
        let warning = warned.find("field-fault").unwrap();
        let mut phrases = warned
            .things
            .iter()
            .filter(|it| it.id.starts_with("phrase-"));
        assert!(!phrases.any(|phrase| overlap(phrase, warning)));
        host.check_and_photograph("chat-too-long");
        host.keys("Return");
        host.paste("type-chat", &"好".repeat(501));
        let screen = host.reads("too long for this field");
        assert_eq!(screen.find("type-chat").unwrap().typed, Some(long));
        assert!(!screen.offers("send"));
    });
}

#[test]
fn watchers_of_one_name_are_told_apart_in_chat() {
    lan::inside(|lan| {
        let host = Desktop::hosting(&format!("{CODE} --bots 2 --clock 0"), Launch::default());
        let mut watchers = [2, 3].map(|at| Friend::at(&lan, at, "Li", "join 10.77.0.1 --watch"));
        host.reads("2 watching");
        host.click("chat");
        for (watcher, (name, text)) in watchers
            .iter_mut()
            .zip([("Li (1)", "one"), ("Li (2)", "two")])
        {
            watcher.send(json!({"do": "say", "text": text}));
            host.until(name, |screen| {
                (screen.things.iter())
                    .any(|it| it.name.starts_with(name) && it.name.ends_with(text))
            });
        }
    });
}

#[test]
fn the_widest_table_name_fits_the_list_the_lobby_the_table_and_the_title() {
    lan::inside(|lan| {
        let name = "W".repeat(30);
        let options = format!("host --bots 1 --clock 0 --circle {}", &name[..12]);
        let _host = Friend::at(&lan, 2, &name, &options);
        let window = Desktop::open(&Launch::default());
        window.click("join");
        window.sees("table-0");
        window.check_and_photograph("wide-name-list");
        window.clicks(&["back", "host"]);
        window.paste("table-name", &name);
        window.click("start");
        window.reads("W…'s table");
        window.check_and_photograph("wide-name-lobby");
        window.click("start-now");
        window.my_turn();
        window.check_and_photograph("wide-name-table");
        window.clicks(&["menu", "leave", "really-leave"]);
        window.sees("continue");
        window.check_and_photograph("wide-name-title");
    });
}
