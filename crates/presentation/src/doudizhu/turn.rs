use doudizhu_rules::{Flags, Phase, Record, View};

/// How many words and turns the deal has had.
pub fn steps(record: &Record) -> usize {
    record.said().len() + record.turns().len()
}

pub(crate) fn own_turn(view: &View, flags: Flags) -> Option<usize> {
    let record = view.record();
    // Several may be doubling at once, so that uses no flag, and another's answer starts no turn.
    let mine = match record.phase() {
        Phase::Doubling => view.is_waited_for(),
        _ => flags.have_order,
    };
    let own_words = (record.said().iter()).filter(|(seat, _)| Some(*seat) == view.seat());
    mine.then(|| own_words.count() + record.turns().len())
}
