//! A phone without its link, for `tests/fuzz/page.rs`.

use room::{FromPhone, Setup, ToPhone};
use rules::{Dice, Seed};

use crate::messages::FromPage;
use crate::phone::Phone;

pub struct UnlinkedPhone {
    phone: Phone,
    dice: Dice,
}

impl UnlinkedPhone {
    /// `None` unless `json` is a page's hello.
    pub fn greeted(json: &[u8]) -> Option<(UnlinkedPhone, Option<FromPhone>)> {
        let Ok(FromPage::Hello(hello)) = serde_json::from_slice(json) else {
            return None;
        };
        let mut dice = Seed::numbered(0).dice();
        let mut phone = Phone::new(&hello, &mut dice);
        let asked = phone.wake(&hello, "table");
        Some((UnlinkedPhone { phone, dice }, asked))
    }

    pub fn hear(&mut self, json: &[u8]) -> Option<FromPhone> {
        match serde_json::from_slice(json).ok()? {
            FromPage::Tap(tap) => self.phone.take_tap(tap, "table", &mut self.dice),
            FromPage::Hello(_) | FromPage::Ping => None,
        }
    }

    pub fn tell(&mut self, told: ToPhone) {
        self.phone.take_from_room(told);
    }

    pub fn html(&mut self, setup: &Setup) -> String {
        self.phone.screen("table", setup, 0).html
    }
}
