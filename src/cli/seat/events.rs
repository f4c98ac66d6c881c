//! The lines that a table's events are printed as.

use std::time::Instant;

use peer::{Contact, Dropped, Event, Report};
use room::{Intent, Stage, TableView};
use rules::Named;

use super::{JsonSeat, print, refuse};
use crate::Failure;
use crate::cli::json::{Line, State};

impl JsonSeat {
    pub(super) fn show(&mut self, event: Event) -> Result<(), Failure> {
        match event {
            Event::Profile(_) | Event::LedgerChanged => Ok(()),
            Event::Ended(ending) => Err(ending.into()),
            Event::Report(report) => self.show_report(report),
            Event::Hosting { addresses } => {
                let addresses = Vec::from_iter(addresses.iter().map(|it| it.address));
                self.hosting_at = addresses.first().copied();
                print(Line::Hosting {
                    address: addresses.first(),
                    addresses: &addresses,
                })?;
                self.show_page_addresses()
            }
            Event::Trouble(trouble) => {
                eprintln!("doudizhu: {trouble}");
                print(Line::Trouble {
                    reason: trouble.name(),
                    detail: trouble.to_string(),
                })
            }
        }
    }

    fn show_report(&mut self, report: Report) -> Result<(), Failure> {
        print(match report {
            Report::Update { view, flags } => return self.update(view, flags),
            Report::Knocking => {
                self.start_reading_stdin();
                Line::Knocking
            }
            Report::Refused(refusal) => return refuse(refusal.name(), None),
            Report::HandOver {
                hand_no,
                scores,
                totals,
                shuffle,
            } => Line::HandOver {
                hand_no,
                scores,
                totals,
                shuffle: shuffle.name(),
            },
            Report::MatchOver { totals, dissolved } => Line::MatchOver { totals, dissolved },
            Report::Said { speaker, chat } => Line::said(speaker, chat),
            Report::Contact(Contact::Seated) => {
                (self.lost_since, self.shown) = (None, None);
                Line::Reconnected
            }
            Report::Contact(Contact::Seeking { found, needed, .. }) => {
                self.lost_since.get_or_insert_with(Instant::now);
                self.start_reading_stdin();
                Line::Seeking { found, needed }
            }
            Report::Dropped(Dropped { actions, hands, .. }) => Line::Dropped { actions, hands },
        })
    }

    /// The table ends 托管 with each match, and whenever a seat is given up.
    fn keep_auto_on(&self, view: &TableView) {
        if view.you.is_none() {
            return;
        }
        let old = self.view.as_deref();
        let is_over = |view: &TableView| matches!(view.stage, Stage::MatchOver { .. });
        let plays_again = self.stay && is_over(view) && !old.is_some_and(is_over);
        if self.shown.is_none() || plays_again || old.is_some_and(|old| old.you != view.you) {
            self.peer.ask(Intent::Auto(true), view);
        }
        // A window's host asks everybody anew after changing the game.
        let is_asked = |view: &TableView| {
            view.stage == Stage::Lobby && view.own_place().is_some_and(|it| !it.ready)
        };
        if is_asked(view) && (self.shown.is_none() || !old.is_some_and(is_asked)) {
            self.peer.ask(Intent::Ready, view);
        }
    }

    fn update(&mut self, view: Box<TableView>, flags: games::TurnFlags) -> Result<(), Failure> {
        let old = self.view.as_deref();
        if old.is_none_or(|old| old.you != view.you) {
            print(
                view.you
                    .map_or(Line::Watching, |seat| Line::Seated { seat }),
            )?;
        }
        // Watchers are not in `state`: each arrival would repeat that line, and prompt a second move.
        if old.map_or(&[][..], |old| &old.watchers) != view.watchers {
            let names = view.watchers.iter().map(|it| &it.person.name).collect();
            print(Line::Watchers { names })?;
        }
        if old.map_or(&[][..], |old| &old.waiting) != view.waiting {
            let waiting = view.waiting.iter();
            print(Line::Waiting {
                names: waiting.clone().map(|it| &it.visitor.person.name).collect(),
                seats: waiting.map(|it| it.next_seat).collect(),
            })?;
        }
        if self.auto {
            self.keep_auto_on(&view);
        }
        self.decisions += u64::from(old.is_none_or(|old| old.decision != view.decision));
        let state = State::of(&view, flags, self.decisions);
        // A repeated line would make a program send the same command twice.
        if self.shown.as_ref() != Some(&state) {
            print(Line::State {
                state: &state,
                clock_ms: view.clock.map(|clock| clock.left_ms),
            })?;
            self.shown = Some(state);
        }
        if view.is_hosting() && std::mem::take(&mut self.invites_phones) {
            self.peer.ask(Intent::InvitePhones, &view);
        }
        self.keep(view);
        self.start_reading_stdin();
        self.show_page_addresses()
    }

    fn show_page_addresses(&mut self) -> Result<(), Failure> {
        let news = (self.view.as_ref()).map(|view| self.page_addresses.news(self.hosting_at, view));
        news.into_iter().flatten().try_for_each(print)
    }
}
