//! Changes at a table that deserve a passing word.

use room::{Key, PlayerId, PlayerView, Setup, Stage, TableView};
use rules::Seat;

use crate::namesakes::person_name;
use crate::players::{name_at, player_name};
use crate::say;
use crate::seating::Outlook;
use crate::terms::next_game;
use crate::translations::Translations;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    NewHost {
        host: PlayerId,
        /// The last that the old host showed.
        deal_no: u32,
    },
    /// Another game, or other rules, hands or clock.
    NewTerms,
    /// Somebody has begun to wait for a seat.
    Waiting(Key),
    /// With how many deals the match has given up.
    Abandoned(u32),
    ShuffledWithout(Seat),
}

impl News {
    pub fn between(old: &TableView, new: &TableView) -> Vec<News> {
        let mut news = Vec::new();
        if new.host != old.host {
            let (host, deal_no) = (new.host, old.deal_no);
            news.push(News::NewHost { host, deal_no });
        }
        let terms = |setup: &Setup| (setup.rules, setup.hands, setup.clock);
        if terms(&new.setup) != terms(&old.setup) {
            news.push(News::NewTerms);
        }
        // Those who make way for each other at a deal are no news.
        let is_news = |&key: &Key| {
            let waited = old.waiting.iter().any(|it| it.visitor.key == key);
            let sat = |it: &PlayerView| it.key == Some(key) && old.seat_of(it.id).is_some();
            key != new.key && !waited && !old.players.iter().any(sat)
        };
        let waiting = new.waiting.iter().map(|it| it.visitor.key);
        news.extend(waiting.filter(is_news).map(News::Waiting));
        if new.abandoned > old.abandoned {
            news.push(News::Abandoned(new.abandoned));
        }
        if new.game.is_some() && (new.deal_no != old.deal_no || old.game.is_none()) {
            news.extend(new.late.iter().copied().map(News::ShuffledWithout));
        }
        news
    }

    /// `None` once the person that it is about has gone.
    pub fn text(self, texts: &Translations, table: &TableView) -> Option<String> {
        Some(match self {
            News::NewHost { host, deal_no } => new_host(texts, table, host, deal_no),
            News::NewTerms => next_game(texts, &table.setup),
            News::Waiting(key) => {
                let news = match Outlook::of_watcher(table, key) {
                    Outlook::Taking(_) => "toast-joins",
                    Outlook::InLine(_) => "toast-waits",
                    _ => return None,
                };
                say!(texts, news, name = person_name(table, key)?)
            }
            News::Abandoned(deals) => say!(texts, "toast-abandoned", deals = deals),
            News::ShuffledWithout(seat) => {
                let name = name_at(texts, table, seat);
                say!(texts, "toast-shuffled-without", name = name)
            }
        })
    }
}

fn new_host(texts: &Translations, table: &TableView, host: PlayerId, deal_no: u32) -> String {
    let news = match table.me == Some(host) {
        true => say!(texts, "toast-you-host"),
        false => say!(
            texts,
            "toast-new-host",
            name = player_name(texts, table, host)
        ),
    };
    let is_same_hand = table.stage == Stage::Playing && table.deal_no == deal_no;
    match is_same_hand && table.game.is_some() && table.standstill.is_none() {
        true => say!(texts, "toast-same-cards", news = news),
        false => news,
    }
}
