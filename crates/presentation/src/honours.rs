//! Who did the most of what, for the final board.

use room::{PlayerId, TableView};
use rules::Named;

use crate::players::player_name;
use crate::say;
use crate::translations::Translations;

/// Each is a title, and who holds it with their count. Equals share one.
pub fn honours(texts: &Translations, table: &TableView) -> Vec<(String, String)> {
    let mut feats: Vec<_> = table.feats.iter().map(|it| it.1).collect();
    feats.sort();
    feats.dedup();
    let honour = |feat: games::Feat| {
        let counts = table.feats.iter().filter(|it| it.1 == feat);
        let most = counts.clone().map(|it| it.2).max()?;
        let holders: Vec<_> = counts.filter(|it| it.2 == most).map(|it| it.0).collect();
        let who = names(texts, table, &holders);
        Some((
            say!(texts, format!("honour-{}", feat.name())),
            format!("{who} ×{most}"),
        ))
    };
    feats.into_iter().filter_map(honour).collect()
}

/// `None` unless somebody is ahead.
pub fn champion(texts: &Translations, table: &TableView) -> Option<String> {
    let most = table
        .standings
        .iter()
        .map(|it| it.total)
        .max()
        .filter(|&it| it > 0)?;
    let leaders = table.standings.iter().filter(|it| it.total == most);
    let leaders: Vec<_> = leaders.map(|it| it.player).collect();
    Some(say!(
        texts,
        "champion",
        name = names(texts, table, &leaders)
    ))
}

fn names(texts: &Translations, table: &TableView, people: &[PlayerId]) -> String {
    match people {
        [only] => player_name(texts, table, *only),
        _ => say!(texts, "honour-shared", count = people.len()),
    }
}
