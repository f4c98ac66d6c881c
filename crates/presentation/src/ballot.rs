//! A vote to dissolve the table.

use room::{Intent, TableView, Vote};

use crate::{Translations, say};

/// What this player may still do in the vote, each with the id and text of its button.
pub fn vote_choices(table: &TableView, vote: &Vote) -> Vec<(&'static str, Intent)> {
    match vote.answers.iter().find(|(id, _)| Some(*id) == table.me) {
        Some((_, None)) => vec![
            ("vote-no", Intent::Vote(false)),
            ("vote-yes", Intent::Vote(true)),
        ],
        Some(&(id, _)) if id == vote.proposer => vec![("vote-withdraw", Intent::Withdraw)],
        _ => Vec::new(),
    }
}

pub fn vote_answer(texts: &Translations, agrees: Option<bool>) -> String {
    match agrees {
        Some(true) => say!(texts, "vote-agreed"),
        Some(false) => say!(texts, "vote-refused"),
        None => say!(texts, "vote-undecided"),
    }
}
