//! The lines of a circle's ledger.

use room::{CircleId, Key, Name};
use rules::{Level, Named};
use serde::Serialize;
use store::history::{
    Applied, Correction, End, Filter, Ledger, LedgerMatch, MatchId, MemberStanding, RecordedPlayer,
    SheetLine,
};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(in crate::cli) enum Line<'a> {
    Circle {
        id: CircleId,
        number: u32,
        name: &'a Name,
        founder: &'a Name,
        left: bool,
        from: Option<u64>,
        until: Option<u64>,
        matches: usize,
        compared_at: Option<u64>,
        compared_with: Option<&'a Name>,
    },
    Standing {
        rank: usize,
        name: &'a Name,
        id: Key,
        joined: &'a [Key],
        me: bool,
        left: bool,
        matches: u64,
        won: u64,
        points: i64,
    },
    Match {
        id: &'a MatchId,
        at: u64,
        game: &'static str,
        end: End,
        players: Vec<Player<'a>>,
        struck_by: Option<&'a Name>,
    },
    Correction {
        by: &'a Name,
        at: u64,
        did: &'static str,
        #[serde(flatten)]
        subject: Subject<'a>,
    },
}

/// A line of a match's sheet.
#[derive(Serialize)]
#[serde(untagged)]
pub(in crate::cli) enum Player<'a> {
    Person { name: &'a Name, total: i64 },
    Bot { bot: Level, total: i64 },
}

impl Player<'_> {
    pub(in crate::cli) fn of(line: &SheetLine) -> Player<'_> {
        let total = line.total;
        match &line.player {
            RecordedPlayer::Member { person, .. } => Player::Person {
                name: &person.name,
                total,
            },
            RecordedPlayer::Bot(bot) => Player::Bot { bot: *bot, total },
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(in crate::cli) enum Subject<'a> {
    Match { r#match: &'a MatchId },
    Devices { device: Key, into: Key },
    Device { device: Key },
    Circle { name: &'a Name },
    Author {},
}

/// The circle, and its standings.
pub(in crate::cli) fn head<'a>(ledger: &'a Ledger, filter: &Filter) -> Vec<Line<'a>> {
    let (circle, compared) = (&ledger.known.circle, ledger.compared.as_ref());
    let circle = Line::Circle {
        id: circle.id,
        number: circle.id.number(),
        name: &circle.name,
        founder: &circle.founder_name,
        left: ledger.known.has_left,
        from: filter.period.as_ref().map(|it| it.start),
        until: filter.period.as_ref().map(|it| it.end),
        matches: ledger.standings.matches,
        compared_at: compared.map(|it| it.at),
        compared_with: compared.map(|it| &it.with),
    };
    let standing = |it: &'a MemberStanding| Line::Standing {
        rank: it.rank,
        name: &it.person.name,
        id: it.key,
        joined: &it.joined,
        me: it.includes(ledger.me),
        left: it.has_left,
        matches: it.tally.played,
        won: it.tally.won,
        points: it.tally.points,
    };
    let standings = ledger.standings.members.iter().map(standing);
    [circle].into_iter().chain(standings).collect()
}

/// The matches and corrections on its page.
pub(in crate::cli) fn lists(ledger: &Ledger) -> impl Iterator<Item = Line<'_>> {
    let corrections = ledger.corrections.items.iter();
    (ledger.matches.items.iter().map(played)).chain(corrections.map(|it| correction(&it.applied)))
}

fn played(
    LedgerMatch {
        result, struck_by, ..
    }: &LedgerMatch,
) -> Line<'_> {
    Line::Match {
        id: &result.id,
        at: result.at,
        game: result.rules.game(),
        end: result.end,
        players: result.sheet.iter().map(Player::of).collect(),
        struck_by: struck_by.as_ref(),
    }
}

fn correction(applied: &Applied) -> Line<'_> {
    Line::Correction {
        by: &applied.by,
        at: applied.at,
        did: applied.correction.name(),
        subject: match &applied.correction {
            Correction::Strike(it) | Correction::Restore(it) => Subject::Match { r#match: &it.id },
            Correction::Join { device, into } => Subject::Devices {
                device: device.key,
                into: into.key,
            },
            Correction::Separate(device) => Subject::Device { device: device.key },
            Correction::Rename(name) => Subject::Circle { name },
            Correction::Leave | Correction::Rejoin => Subject::Author {},
        },
    }
}
