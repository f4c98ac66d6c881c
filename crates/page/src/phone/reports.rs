//! What the room's messages do to a phone.

use art::Sound;
use presentation::{News, say, spoken_chat, spoken_step};
use room::{Dismissal, LeaveReason, Occupant, Pass, Refusal, Report, TableView, ToPhone, Wish};
use rules::Named;

use super::Phone;
use crate::command::Panel;
use crate::screens::{Door, Whereabouts};
use crate::table::Table;

impl Phone {
    pub(crate) fn take_from_room(&mut self, told: ToPhone) {
        let report = match told {
            ToPhone::Report(report) => report,
            ToPhone::Dismissed(why) => return self.go_outside(why),
        };
        match (report, &mut self.whereabouts) {
            (Report::Update { view, flags }, _) => self.update(*view, flags),
            (Report::Knocking, _) => self.whereabouts = Whereabouts::Knocking,
            // A late or doubled tap needs no comment.
            (Report::Refused(Refusal::Stale), _) => {}
            (Report::Refused(refusal), Whereabouts::At(table)) => {
                table.sent = None;
                self.complain(say!(self.texts, format!("refused-{}", refusal.name())));
            }
            (Report::Said { speaker, chat }, Whereabouts::At(table)) => {
                if let Some(line) = table.chat.add(&table.view, speaker, chat) {
                    self.speech = spoken_chat(&self.texts, &line.chat).or(self.speech.take());
                    self.sound([(Sound::Chat, 0)]);
                }
            }
            _ => {}
        }
    }

    fn go_outside(&mut self, why: Dismissal) {
        let (complaint, asks_for_code) = match why {
            Dismissal::Gone => (None, false),
            Dismissal::TurnedAway(LeaveReason::CodeNeeded) => (Some("code-ask"), true),
            Dismissal::WrongCode => (Some("ended-wrong_code"), true),
            Dismissal::TooManyGuesses => (Some("ended-too_many_guesses"), true),
            Dismissal::SpentClaim => (Some("page-spent-claim"), false),
            Dismissal::TurnedAway(reason) => (Some(reason_key(reason)), false),
        };
        let door = Door {
            complaint: complaint.map(|key| say!(self.texts, key)),
            asks_for_code,
        };
        (self.whereabouts, self.panel, self.memory.table) =
            (Whereabouts::Outside(door), None, None);
        self.pass
            .take_if(|pass| !matches!(pass, Pass::Invitation(_)));
    }

    fn update(&mut self, view: TableView, flags: games::TurnFlags) {
        let waits = view.waiting.iter().any(|it| it.visitor.key == view.key);
        if let Some((_, wish)) = &mut self.memory.table {
            *wish = if view.you.is_some() || waits {
                Wish::SeatOrWait
            } else {
                Wish::Watch
            };
        }
        // A claim brings the name that the seat had.
        if let Some(Occupant::Member { person, .. }) =
            view.me.and_then(|id| Some(&view.player(id)?.occupant))
        {
            (self.memory.name, self.memory.avatar) = (person.name.clone(), person.avatar);
        }
        if matches!(view.setup.rules, games::Rules::Mahjong(_))
            && !std::mem::replace(&mut self.memory.switches.told_of_mahjong, true)
        {
            self.panel = Some(Panel::Surprises);
        }
        let Whereabouts::At(table) = &mut self.whereabouts else {
            return self.whereabouts = Whereabouts::At(Box::new(Table::new(view, flags)));
        };
        let news = News::between(&table.view, &view).into_iter();
        let news: Vec<_> = news.filter_map(|it| it.text(&self.texts, &view)).collect();
        let is_new_stage = table.view.stage != view.stage;
        if let (Some(before), Some(game), true) = (
            &table.view.game,
            &view.game,
            table.view.deal_no == view.deal_no,
        ) {
            self.speech =
                spoken_step(&self.texts, game, before.steps()..game.steps()).or(self.speech.take());
        }
        let sounds = table.update(view, flags);
        (self.panel).take_if(|it| {
            (it.closes_with_turn() && !table.is_my_turn())
                || (it.closes_with_stage() && is_new_stage)
        });
        self.sound(sounds);
        news.into_iter().for_each(|words| self.toast(words));
    }
}

fn reason_key(reason: LeaveReason) -> &'static str {
    match reason {
        LeaveReason::Full => "ended-full",
        LeaveReason::CodeNeeded => "ended-code_needed",
        LeaveReason::NotHosting | LeaveReason::HostLeft | LeaveReason::NoAnswer => {
            "ended-host_left"
        }
        LeaveReason::Removed => "ended-removed",
        LeaveReason::Replaced => "page-seat-moved",
        LeaveReason::NoRoomToWatch => "ended-no_room_to_watch",
        LeaveReason::NotLetIn => "ended-not_let_in",
        LeaveReason::TooManyKnocking => "ended-too_many_knocking",
    }
}
