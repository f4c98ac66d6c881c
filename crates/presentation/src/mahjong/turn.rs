use mahjong_rules::View;

/// The host makes a move that is the only one, so that is no turn.
pub(crate) fn own_turn(view: &View) -> Option<usize> {
    (view.is_waited_for() && view.forced().is_none()).then(|| view.steps().len())
}
