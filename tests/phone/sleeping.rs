//! A phone is locked, reloaded and opened twice, and its host's power is cut.

use serde_json::json;

use crate::Host;
use crate::browser::{Browser, Page, SMALLEST, play_until};
use crate::lan::{self, timed};

fn cards(page: &Page) -> Vec<String> {
    page.all("card-", "")
}

#[test]
fn a_reload_or_a_second_tab_finds_the_same_seat_cards_and_selection() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--clock 0");
        let browser = Browser::start(&lan);
        let [phone, _other] = [(); 2].map(|()| browser.sit(&host.url, SMALLEST, "en"));
        let dealt = cards(&phone.until("cards", |page| !cards(page).is_empty()));
        phone.tap(&dealt[0]);
        phone.tap("menu");
        phone.tap("close");
        let is_as_before =
            |page: &Page| cards(page) == dealt && page.all("card-", "up") == dealt[..1];
        phone.does("reload");
        phone.until("the table", is_as_before);

        phone.ask("tab", json!({"url": "http://10.77.0.1:7757/"}));
        phone.until("the table", is_as_before);
        phone.does("earlier");
        assert!(cards(&phone.sees("replaced")).is_empty());
        phone.photograph("replaced");
        phone.tap("take-back");
        phone.until("the table", is_as_before);

        host.program
            .send(json!({"do": "say", "text": "Still there?"}));
        host.program.event("said");
        host.program.assert_undisturbed();
    });
}

#[test]
fn the_match_goes_on_past_a_sleeping_phone_which_wakes_to_the_current_table() {
    lan::inside(|lan| {
        let options = "--game zhajinhua --players 3 --auto --hands 0 --clock 2 --pace 0";
        let (mut host, browser) = (Host::start(&lan, options), Browser::start(&lan));
        let [sleeper, other] = [(); 2].map(|()| browser.sit(&host.url, SMALLEST, "en"));
        sleeper.does("sleep");
        host.program
            .until(|state| state["players"][1]["phone"] == "asleep");
        let hand_no = |page: &Page| {
            page.elements["hand-number"].words[5..]
                .parse::<u32>()
                .unwrap()
        };
        let then = hand_no(&other.sees("table"));
        let now = hand_no(&play_until(&[&other], |page| hand_no(page) >= then + 2));

        timed("waking", || {
            sleeper.does("wake");
            sleeper.until("the table", |page| hand_no(page) >= now)
        });
        host.program
            .until(|state| state["players"][1]["phone"] == "awake");
        host.program.assert_undisturbed();
    });
}

#[test]
fn after_a_power_cut_pages_come_back_by_themselves_to_the_same_cards() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--clock 0");
        let browser = Browser::start(&lan);
        let phones = [(); 2].map(|()| browser.sit(&host.url, SMALLEST, "en"));
        let dealt =
            (phones.each_ref()).map(|it| cards(&it.until("cards", |page| !cards(page).is_empty())));
        lan.unplug(1);
        host.program.kill();
        for phone in &phones {
            phone.sees("lost");
        }
        phones[0].photograph("lost");

        lan.plug_in(1);
        host.program = lan.start(1, host.home.path(), "host --resume --no-announce --auto");
        assert_eq!(host.program.event("phones")["url"], host.url);
        for (phone, dealt) in phones.iter().zip(dealt) {
            let page = phone.until("the table", |page| page.offers("auto"));
            assert!(dealt.iter().all(|id| page.shows(id)));
        }
        play_until(&phones.each_ref(), |page| {
            page.shows("hint") || page.shows("pass")
        });
    });
}
