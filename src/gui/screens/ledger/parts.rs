//! What the ledger's pages share.

use art::Picture;
use bevy::prelude::*;
use presentation::say;
use store::history::{Correction, Ledger, MemberStanding};

use crate::gui::action::{Command, LedgerCommand, LedgerTab, LedgerView};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::{LEDGER_LINES, ShownLedger};
use crate::gui::widgets::{Button, El, Ui, portrait, score, tag, well};

const LINE: f32 = 58.0;
pub(super) const GAP: f32 = 5.0;
/// The height of a page.
pub(super) const BODY: f32 = LEDGER_LINES as f32 * (LINE + GAP) - GAP;

/// What is on a page, and how many pages there are.
pub(super) type Body = (El, usize);

#[derive(Clone, Copy)]
pub(super) struct Open<'a> {
    pub(super) shown: &'a ShownLedger,
    pub(super) ledger: &'a Ledger,
}

impl Open<'_> {
    pub(super) fn go(self, tab: LedgerTab) -> Command {
        show(LedgerView {
            tab,
            page: 0,
            ..self.shown.view
        })
    }
}

pub(super) fn show(view: LedgerView) -> Command {
    Command::Ledger(LedgerCommand::Show(view))
}

pub(super) fn correct(correction: Correction) -> Command {
    Command::Ledger(LedgerCommand::Correct(correction))
}

pub(super) fn small(button: Button) -> Button {
    button.size(0.0, 36.0).lettering(16.0)
}

pub(super) fn note(words: String) -> El {
    (text(words, 20.0).colour(theme::MUTED)).wrap(600.0, Justify::Center)
}

pub(super) fn list(lines: impl Iterator<Item = El>) -> El {
    column(GAP).justify(JustifyContent::Start).with_all(lines)
}

pub(super) fn line(rim: Color) -> El {
    well(10.0).pad(12.0, 0.0).height(LINE).border(2.0, rim)
}

pub(super) fn face(member: &MemberStanding, size: f32, rim: Color) -> El {
    portrait(Picture::Avatar(member.person.avatar.0), size, rim)
}

/// Their face, name, record and points, for a [`line`]. `sign` is theirs in the chart.
pub(super) fn member(ui: &Ui, member: &MemberStanding, sign: Option<El>) -> [El; 3] {
    let tally = member.tally;
    let record = say!(ui, "circle-won", won = tally.won, matches = tally.played);
    let devices = (!member.joined.is_empty())
        .then(|| say!(ui, "ledger-devices", count = member.joined.len() + 1));
    let left = member.has_left.then(|| say!(ui, "ledger-left"));
    let details = (row(8.0).with(sign))
        .with(text(record, 15.0).colour(theme::MUTED))
        .with(devices.map(|words| text(words, 15.0).colour(theme::SKY)));
    let name = (row(8.0).with(text(member.person.name.shown(), 17.0).bold()))
        .with(left.map(|words| tag(words, 13.0, theme::INK, theme::MUTED)));
    let about = (column(0.0).grow().align(AlignItems::Start))
        .with(name)
        .with(details);
    [
        face(member, 44.0, theme::GOLD),
        about,
        score(tally.points, 24.0),
    ]
}
