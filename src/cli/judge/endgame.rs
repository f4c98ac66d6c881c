//! `solve 3455KK vs 345522`.

use doudizhu_rules::{Play, PlayRules};
use endgame::Solver;

use crate::Failure;

pub(super) fn answer(play_rules: PlayRules, position: &str) -> Result<String, Failure> {
    let kickers = play_rules.kickers;
    let classic = PlayRules {
        kickers,
        ..PlayRules::CLASSIC
    };
    if play_rules != classic {
        return Err("solve knows only the classic game's plays, without wild cards".into());
    }
    let leads = Solver::new(kickers).winning_leads(position.parse()?)?;
    Ok(Vec::from_iter(leads.iter().map(Play::to_string)).join(" "))
}
