//! All that is shown of one circle: its standings, the matches behind them, and its corrections.

use room::{Key, Name};
use rusqlite::Connection;

use super::comparisons::{self, Comparison};
use super::corrected::{Applied, Corrected, Rights};
use super::correction_rows::Kinds;
use super::database::{Access, Sql};
use super::selection::Selection;
use super::tally::Scope;
use super::{
    CircleId, Correction, Entry, Filter, History, KnownCircle, MOST_LISTED, Match, Page, Standings,
};
use crate::Error;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ledger {
    pub known: KnownCircle,
    /// This player's identity, and what they may correct.
    pub me: Key,
    pub rights: Rights,
    /// Those that the circle has played, whatever the filter.
    pub games: Vec<&'static str>,
    pub standings: Standings,
    /// Newest first, struck ones too.
    pub matches: Page<LedgerMatch>,
    /// Newest first, whatever the filter.
    pub corrections: Page<LedgerCorrection>,
    /// When the last match before the filter's period was played.
    pub earlier: Option<u64>,
    /// Likewise, the first after it.
    pub later: Option<u64>,
    /// What the other members have played since then is missing.
    pub compared: Option<Comparison>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LedgerMatch {
    pub result: Match,
    /// Whether this player had a part in it, on any of their devices.
    pub is_own: bool,
    pub struck_by: Option<Name>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LedgerCorrection {
    pub applied: Applied,
    /// For a strike or a join that is in force, if this player may take it back.
    pub undo: Option<Correction>,
}

impl History {
    /// With that page of both lists, which hold `size` items, at most 100. `None` if this player
    /// has neither founded the circle nor finished a hand in it.
    pub fn ledger(
        &self,
        circle: CircleId,
        filter: &Filter,
        page: usize,
        size: usize,
    ) -> Result<Option<Ledger>, Error> {
        let (me, turn) = (self.own_key()?, self.turn()?);
        let Some(known) = turn.circle(circle)? else {
            return Ok(None);
        };
        let size = size.min(MOST_LISTED);
        let skip = page.saturating_mul(size);
        turn.transact(Access::Read, |db| {
            let corrected = Corrected::read(db, known.circle.clone(), Kinds::All)?;
            let selection = Selection { db, circle, filter };
            let [earlier, later] = selection.neighbours()?;
            Ok(Some(Ledger {
                known: known.clone(),
                me,
                rights: corrected.rights(me),
                games: games(db, circle)?,
                standings: Standings::of(&selection, &corrected)?,
                matches: matches(&selection, &corrected, me, skip, size)?,
                corrections: corrections(&corrected, me, skip, size),
                earlier,
                later,
                compared: comparisons::latest(db, circle)?,
            }))
        })
    }
}

fn games(db: &Connection, circle: CircleId) -> Sql<Vec<&'static str>> {
    let mut games = Vec::new();
    for game in games::Rules::PRESETS.iter().map(games::Rules::game) {
        if !games.contains(&game) && Scope::GameInCircle(circle, game).listed(db)? > 0 {
            games.push(game);
        }
    }
    Ok(games)
}

fn matches(
    selection: &Selection,
    corrected: &Corrected,
    me: Key,
    skip: usize,
    size: usize,
) -> Sql<Page<LedgerMatch>> {
    let found = selection.entries(|_| true, skip, size)?;
    let is_mine = |key| corrected.row_of(key) == corrected.row_of(me);
    let listed = |Entry { result, me }| LedgerMatch {
        is_own: me.is_some() || result.tallies().any(|(key, _)| is_mine(key)),
        struck_by: corrected.struck_by(&result.id).cloned(),
        result,
    };
    Ok(Page {
        total: selection.count()?,
        unreadable: found.iter().filter(|it| it.is_none()).count(),
        items: found.into_iter().flatten().map(listed).collect(),
    })
}

fn corrections(corrected: &Corrected, me: Key, skip: usize, size: usize) -> Page<LedgerCorrection> {
    let listed = |(place, applied): (usize, &Applied)| LedgerCorrection {
        applied: applied.clone(),
        undo: corrected.undoing(place, corrected.rights(me)),
    };
    let newest_first = corrected.log.iter().enumerate().rev();
    Page {
        total: corrected.log.len(),
        unreadable: 0,
        items: newest_first.skip(skip).take(size).map(listed).collect(),
    }
}
